from dataclasses import replace

import pytest

from dialogue.engine.events import Focused, Forked, MessageSent, PanelSwitched, RegisterChanged
from dialogue.engine.state import Cue, Kind, Reaction, Reason
from dialogue.evidence.reasons_to_react import KINDS
from dialogue.voices.speech import Citation
from roles.defaults import builtin_panels
from roles.spec import INTERJECTIONS
from tests.dialogue.study import METHOD, PITFALLS, Study
from tests.documents.rhetoric.texts import sample, sentence_starting

SENATE = builtin_panels()["senate"]


@pytest.fixture
def study():
    study = Study(PITFALLS, first="explain")
    study.go()
    return study


def is_new(study, entry):
    heard = {quote for each in study.entries if each.cue.number < entry.cue.number for quote in each.cited}
    return bool(entry.cited) and heard.isdisjoint(entry.cited)


def test_a_second_view_quotes_something_new(study):
    _, second = study.send(MessageSent("What is a confounder? What do you all think?"))
    assert second.says("second.open") and is_new(study, second)


def test_each_step_of_a_guide_quotes_something_new(study):
    (opening,) = study.send(Focused("challenger"))
    assert opening.says("guide.open") and all(
        is_new(study, each) for each in (opening, study.go(), study.go())
    )


def test_a_guide_answers_compares_and_keeps_to_a_constraint(study):
    study.send(Focused("challenger"))
    replies = [study.say(text) for text in ("compare confounders and reverse causation", "shorter please")]
    assert [(each.cue.role, each.move) for each in replies] == [
        ("challenger", "compare"),
        ("challenger", "summarize"),
    ]


def test_a_new_guide_is_told_what_the_last_advised(study):
    (advice,) = study.send(Focused("summarizer"))
    (opening,) = study.send(Focused("challenger"))
    assert "Summarizer" in opening.prose and advice.cited[0][:20] in opening.prose


def test_a_new_panel_hears_the_ground_and_the_question_but_not_the_old_arguments(study):
    study.record = replace(study.record, brought="Is luck a cause?")
    (opening,) = study.send(PanelSwitched(study.state.setup))
    assert all(words in opening.prose for words in ("Is luck a cause?", "part 2", "How Comparisons Mislead"))
    assert opening.steps.scene.history == ()


def test_a_side_track_starts_from_what_was_last_quoted(study):
    (opening,) = study.send(Forked("challenger"))
    assert opening.says("what_if.invite_close") and set(opening.cited) <= set(study.entries[0].cited)


def interjection(study, role, reason, reaction):
    sentence = sentence_starting(sample(), "A larger sample")
    entry = study.speak(
        Cue(1, Kind.INTERJECTION, role, PITFALLS, reason, reaction=reaction, sentence=sentence.id)
    )
    assert entry.speech.citations == (Citation.of(sentence),)
    return entry.text


@pytest.mark.parametrize("language", ["en", "es", "de"])
@pytest.mark.parametrize("cause", KINDS)
def test_every_reaction_is_one_cited_line(cause, language):
    study = Study(PITFALLS, language=language)
    for kind in INTERJECTIONS:
        for upheld in (True, False):
            reaction = Reaction(kind, cause, "challenger", "explainer", 0.9 * upheld, "end", upheld=upheld)
            for role, reason in (
                ("challenger", "interjects"),
                ("summarizer", "rules"),
                ("explainer", "responds"),
            ):
                text = interjection(study, role, Reason(reason), reaction)
                assert len(text.split()) > 1 and not set("{\n") & set(text)


def test_a_late_correction_in_an_old_log_still_quotes_its_sentence():
    assert "A larger sample" in interjection(Study(PITFALLS), "challenger", Reason.CORRECTS_STUDENT, None)


def test_the_senate_cries_in_latin_and_a_faction_speaks_as_one():
    study = Study(PITFALLS, panel=SENATE)
    together = Reaction("collective", "contrast", "tribune", "censor", 0.5, "end", chorus=("quaestor",))
    chorus = interjection(study, "tribune", Reason.INTERJECTS, together)
    assert chorus.startswith(SENATE.cries["objection"]) and "Populares" in chorus
    point = Reaction("procedural", "long_floor", "tribune", "censor", 0.5, "end")
    assert interjection(study, "consul", Reason.RULES, point).startswith(SENATE.cries["overruled"])


def argued(study, role, sharpness):
    return study.speak(Cue(9, Kind.TURN, role, METHOD, Reason.QUEUE, sharpness=sharpness))


def test_a_debater_answers_the_last_speaker_with_the_same_quotes_and_sharpens():
    study = Study(METHOD, panel=SENATE)
    study.entries += [argued(study, "censor", 0), argued(study, "consul", 0)]
    plain, *turns = (argued(study, "tribune", sharpness) for sharpness in (0, 1, 2, 3, 9))
    assert len({turn.text for turn in turns}) == 3
    assert all(turn.quotes == plain.quotes and "Censor" in turn.prose for turn in turns[:2])


def test_the_chair_and_a_reply_take_no_side():
    calm, heated = Study(METHOD, panel=SENATE), Study(METHOD, panel=SENATE)
    heated.send(RegisterChanged("debate"))
    assert argued(calm, "consul", 3).text == argued(calm, "consul", 0).text
    assert heated.say("I disagree").text == calm.say("I disagree").text
