import pytest

from dialogue.voices import seminar
from dialogue.voices.quoting import speak
from dialogue.voices.seminar.grounds import KINDS
from dialogue.voices.speech import Citation, Part, PartKind, Speech
from roles.defaults import builtin_panels
from roles.spec import INTERJECTIONS
from tests.dialogue.quoting.seminar import Seminar, quotes, role_with
from tests.documents.rhetoric.texts import sample, sentence_starting

SENATE = builtin_panels()["senate"]
CENSOR, CONSUL, TRIBUNE = map(SENATE.role, ("censor", "consul", "tribune"))


def grounds_against(start, position, **reply):
    sentence = sentence_starting(sample(), start)
    speech = Speech((Part(PartKind.QUOTE, sentence.text, (Citation.of(sentence),)),))
    return seminar.grounds_for(Seminar(position, panel=SENATE).brief(CENSOR, **reply), speech)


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
    assert grounds_against("Sometimes the world", 4) == []
    assert (
        seminar.grounds_for(Seminar().brief(role_with("explain")), Speech((Part(PartKind.PROSE, "Hi."),)))
        == []
    )


def test_neither_a_reply_nor_the_chair_raises_a_point_of_order():
    assert "consul" not in {
        each.role for each in grounds_against("A placebo is", 1) if each.kind == "procedural"
    }
    assert "procedural" not in {each.kind for each in grounds_against("A placebo is", 1, message="placebo?")}


@pytest.mark.parametrize("language", ["en", "es", "de"])
@pytest.mark.parametrize("cause", [*KINDS, "long_floor", "contradiction"])
def test_every_reaction_is_one_cited_line(cause, language):
    talk, sentence = Seminar(1, language=language), sentence_starting(sample(), "A larger sample")
    brief, about = talk.brief(role_with("challenge")), {"target": role_with("explain"), "sentence": sentence}
    speeches = [seminar.rule(brief, cause=cause, upheld=upheld, **about) for upheld in (True, False)]
    for kind in INTERJECTIONS:
        speeches.append(seminar.interject(brief, kind=kind, cause=cause, intensity=0.9, **about))
        speeches.append(seminar.respond(brief, kind=kind, **about))
    for speech in speeches:
        assert speech.citations == (Citation.of(sentence),)
        assert len(speech.text.split()) > 1 and not set("{\n") & set(speech.text)


def test_the_senate_cries_in_latin_and_a_faction_speaks_as_one():
    talk, sentence = Seminar(1, panel=SENATE), sentence_starting(sample(), "A larger sample")
    about = {"target": CENSOR, "sentence": sentence}
    chorus = seminar.interject(
        talk.brief(TRIBUNE),
        kind="collective",
        cause="contrast",
        intensity=0.5,
        chorus=[SENATE.role("quaestor")],
        **about,
    ).text
    assert chorus.startswith(SENATE.cries["objection"]) and "Populares" in chorus and sentence.text in chorus
    ruling = seminar.rule(talk.brief(CONSUL), cause="long_floor", upheld=False, **about).text
    assert ruling.startswith(SENATE.cries["overruled"])


def test_a_debater_answers_the_last_speaker_with_the_same_quotes_and_sharpens():
    talk = Seminar(2, panel=SENATE)
    talk.turn(CENSOR)
    talk.turn(CONSUL)
    brief = talk.brief(TRIBUNE)
    plain = speak(brief)
    argued = [seminar.in_register(plain, brief, "debate", sharpness) for sharpness in (1, 2, 3, 9)]
    assert len(set(argued)) == 3
    assert all(quotes(speech) == quotes(plain) and "Censor" in speech.parts[0].text for speech in argued[:2])
    assert len({seminar.register_directions("debate", sharpness) for sharpness in (1, 2, 3)}) == 3


def test_the_collegial_register_the_chair_and_a_reply_are_left_alone():
    talk = Seminar(2, panel=SENATE)
    for brief, register in (
        (talk.brief(TRIBUNE), "collegial"),
        (talk.brief(CONSUL), "debate"),
        (talk.brief(TRIBUNE, message="What is a placebo?"), "debate"),
    ):
        assert seminar.in_register(speak(brief), brief, register, 3) == speak(brief)
    assert seminar.register_directions("collegial", 3) == ()
