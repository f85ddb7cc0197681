from dataclasses import replace

import numpy as np
import pytest

from documents.text import ReadingText, UnitText
from roles.assignment import Score, assign
from roles.defaults import default_panel
from roles.spec import PanelSpec, RoleSpec


def unit(words="", section="body", **measures):
    """A hundred words, so that a count is also a rate."""
    text = " ".join([words, *["sand"] * (100 - len(words.split()))])
    return UnitText("id", 0, "Title", text, section, (), np.zeros((0, 1)), **measures)


def queues(*units, panel=None):
    return assign(ReadingText("Title", "en", "", units), panel or default_panel())


def lexical(triggers, *texts):
    panel = PanelSpec("Panel", (RoleSpec("a", "A", triggers=triggers),))
    return [queue[0].lexical for queue in queues(*map(unit, texts), panel=panel)]


@pytest.mark.parametrize(
    ("section", "leader"),
    [
        ("introduction", "explainer"),
        ("body", "challenger"),
        ("methodology", "misconception-spotter"),
        ("technical", "misconception-spotter"),
        ("conclusion", "summarizer"),
    ],
)
def test_the_section_chooses_the_leader_of_a_plain_unit(section, leader):
    [queue] = queues(unit(section=section))
    assert queue[0].role == leader
    assert sorted(score.role for score in queue) == sorted(role.key for role in default_panel().roles)


def test_a_score_keeps_its_parts():
    hard = unit("explain explain", "technical", tags=("definitions",), complexity="high")
    explainer = queues(hard, unit())[0][0]
    assert explainer == Score("explainer", total=4.2, weight=8, structural=2, lexical=2, topic=4)


def test_triggers_count_only_above_their_usual_rate_and_up_to_the_cap():
    assert lexical(("but",), "but but", "but but") == [0, 0]
    assert lexical(("but",), "but but but", "but") == [2, 0]
    assert lexical(("but",), "but " * 40, "") == [10, 0]


def test_triggers_are_whole_words_taken_literally_in_any_case():
    assert lexical(("not", "a.c"), "nothing knot abc", "") == [0, 0]
    assert lexical(("such as", "C++", "don't"), "Such\nas c++ don’t", "") == [3, 0]


def test_a_tie_goes_to_the_role_listed_first():
    twins = PanelSpec("Twins", (RoleSpec("z", "Z"), RoleSpec("a", "A")))
    assert [score.role for score in queues(unit(), panel=twins)[0]] == ["z", "a"]


def test_the_panels_own_shares_are_used():
    panel = default_panel()
    by_weight = replace(panel, tuning=replace(panel.tuning, structural_share=0, topic_share=0))
    assert queues(unit(section="conclusion"), panel=by_weight)[0][0].role == "misconception-spotter"
