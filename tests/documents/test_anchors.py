from hypothesis import given, settings
from hypothesis import strategies as st

from documents.anchors import align, as_runs, from_runs
from tests.syllabus.book import section, sentence


@settings(derandomize=True, max_examples=50)
@given(st.frozensets(st.integers(0, 40)))
def test_runs_hold_a_set_exactly(anchors):
    assert from_runs(as_runs(anchors)) == anchors


def test_sentences_are_found_where_they_have_moved_with_their_short_neighbours():
    one, two = [*section(10, 2), "For example:"], [*section(20, 2), "For example:"]
    assert align(one + two, two + one) == {0: 3, 1: 4, 2: 5, 3: 0, 4: 1, 5: 2}


def test_a_reworded_sentence_is_the_same_and_one_put_before_it_is_new():
    old = section(10, 3)
    new = [old[0], sentence(99), old[1].replace("was", "had been"), old[2]]
    assert align(old, new) == align(old, new, likeness=0) == {0: 0, 2: 1, 3: 2}


def test_a_short_sentence_that_two_texts_share_by_chance_is_not_one():
    assert not align(
        [sentence(1), "Yes.", *section(10, 9)][::-1] + section(30, 9), [sentence(2), "Yes.", sentence(3)]
    )


def test_text_with_no_spaces_and_text_that_repeats_are_paired():
    assert align(["蜜蜂通过跳舞来告诉同伴花在哪里。"], ["蜜蜂通过跳舞来告诉同伴花在那里。"]) == {0: 0}
    assert align(["Again."] * 3000, ["Again."] * 3001) == {at: at for at in range(3000)}
