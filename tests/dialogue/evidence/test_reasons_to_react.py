import pytest

from dialogue.evidence.reasons_to_react import KINDS, LONG_WORDS, reasons_to_react
from roles.defaults import builtin_panels
from tests.dialogue.study import Study
from tests.documents.rhetoric.texts import sample, sentence_starting


def grounds_against(start, position, words=30):
    study = Study(position, panel=builtin_panels()["senate"])
    cited = [sentence_starting(sample(), start).id] if start else []
    return reasons_to_react("censor", cited, words, study.scene, study.state)


@pytest.mark.parametrize(
    ("quoted", "position", "cause", "role", "reason"),
    [
        ("The obvious stand-in", 1, "qualification", "tribune", "However, people who"),
        ("A confounder is", 1, "support", "praetor", "For example, students"),
        ("The p-value is", 3, "contrast", "quaestor", "Many people believe"),
        ("The chance that", 3, "striking", "praetor", "The chance that"),
        ("A placebo is", 1, "outside_unit", "tribune", "A placebo is"),
    ],
)
def test_the_role_whose_move_it_suits_has_the_best_reason(quoted, position, cause, role, reason):
    grounds = grounds_against(quoted, position)
    best = next(each for each in grounds if each.cause == cause)
    assert (best.role, best.kind, best.sentence) == (
        role,
        KINDS[cause],
        sentence_starting(sample(), reason).id,
    )
    assert all(each.role != "censor" and 0 < each.strength <= 1 for each in grounds)


def test_with_no_reason_in_the_text_nobody_reacts():
    assert grounds_against("Sometimes the world", 4) == grounds_against("", 0) == ()


def test_a_long_turn_is_a_point_of_order_for_all_but_the_chair():
    grounds = grounds_against("Sometimes the world", 4, LONG_WORDS)
    assert {each.cause for each in grounds} == {"long_floor"}
    assert "consul" not in {each.role for each in grounds}
