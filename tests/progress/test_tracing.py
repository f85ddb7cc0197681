from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from progress.learning.tracing import Aid, Level, Observation, aid_of, level_of, trace, update

NOON = datetime(2030, 1, 2, 12, tzinfo=UTC)
KINDS = ["multiple_choice", "true_false", "short_answer", "essay"]


def test_one_answer_moves_the_estimate_as_bayes_rule_says():
    right, wrong = (Observation("multiple_choice", score, options=4) for score in (1, 0))
    assert trace([right]) == pytest.approx(0.1 + 0.9 * 0.36 / (0.36 + 0.15))
    assert trace([wrong]) == pytest.approx(0.1 + 0.9 * 0.04 / (0.04 + 0.45))


def test_an_answer_that_is_easier_to_guess_or_look_up_shows_less():
    written = trace([Observation("short_answer", 1)])
    chosen = trace([Observation("multiple_choice", 1, options=4)])
    looked_up = trace([Observation("multiple_choice", 1, Aid.HELPED, options=4)])
    assert written > chosen > looked_up


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("aid", Aid)
def test_a_first_right_answer_is_never_shaky_and_a_first_wrong_one_always_is(kind, aid):
    assert level_of(trace([Observation(kind, 1, aid, options=2)])) != Level.SHAKY
    assert level_of(trace([Observation(kind, 0, aid, options=2)])) == Level.SHAKY


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.floats(0, 1), st.sampled_from(KINDS), st.floats(0, 1), st.floats(0, 1))
def test_a_higher_score_never_gives_a_lower_estimate(known, kind, one, other):
    low, high = (update(known, Observation(kind, score)) for score in sorted([one, other]))
    assert 0 < low <= high + 1e-12 <= 1 + 1e-9


@pytest.mark.parametrize(
    ("open_book", "hours_before", "aid"),
    [
        (True, [48], Aid.HELPED),
        (False, [48, 23], Aid.HELPED),
        (False, [24], Aid.RECALLED),
        (False, [48, -1], Aid.RECALLED),
        (False, [], Aid.COLD),
    ],
)
def test_recall_takes_a_closed_book_and_a_day(open_book, hours_before, aid):
    contacts = [NOON - timedelta(hours=hours) for hours in hours_before]
    assert aid_of(NOON, open_book=open_book, contacts=contacts) == aid
