"""Decide a mode's next step, from the open point and what the student has just done."""

from collections.abc import Callable
from typing import NamedTuple

from dialogue.voices import quoting
from dialogue.voices.brief import Brief
from dialogue.voices.phrases import TUTORING, cue_in
from dialogue.voices.quoting.replies import FOLLOW_UPS, MAX_COURTESY_WORDS
from dialogue.voices.speech import Part, PartKind
from dialogue.voices.tutoring import explaining, probing, questioning, reviewing
from dialogue.voices.tutoring.comparing import Verdict
from dialogue.voices.tutoring.lesson import OWN_QUESTION, Lesson
from dialogue.voices.tutoring.memo import Point
from dialogue.voices.tutoring.script import Script
from dialogue.voices.tutoring.tutorial import Stage, Tutorial
from documents.retrieval import subject_of

REQUESTS = (*FOLLOW_UPS, "summary_request")


class Mode(NamedTuple):
    begin: Callable[[Script], None]  # take up the next point
    respond: Callable[[Script, Point], None]  # to the student's try at it
    proceed: Callable[[Script, Point], None] | None = None  # on Continue; without it, the next point begins
    help: Callable[[Script, Point], None] | None = None  # on "I don't know"; without it, as on Continue


MODES = {
    "socratic": Mode(questioning.begin, questioning.respond, questioning.proceed),
    "clarify": Mode(explaining.clarify, explaining.check, help=explaining.reveal),
    "challenge": Mode(probing.challenge, probing.weigh_reasoning, probing.press),
    "teach": Mode(probing.be_taught, probing.puzzle, probing.prompt_teacher),
    "quiz": Mode(questioning.begin, questioning.respond, questioning.proceed),
    "technical": Mode(explaining.dissect, explaining.check_step, explaining.next_step),
    "review": Mode(reviewing.review, explaining.check, help=explaining.reveal),
}


def lesson_for(brief: Brief, tutorial: Tutorial) -> Lesson:
    script, mode = Script(brief, tutorial), MODES[tutorial.mode]
    if script.has_moved or script.memo.mode != tutorial.mode:
        script.drop()
    if tutorial.stage == Stage.CLOSING:
        reviewing.sum_up(script)
    elif tutorial.stage == Stage.OPENING:
        _open(script, mode)
    elif brief.moved:
        script.opening = (Part(PartKind.PROSE, script.word("moved", title=script.place(script.unit))),)
        mode.begin(script)
    elif brief.message:
        _reply(script, mode)
    else:
        _go_on(script, mode)
    return script.lesson()


def may_ask_to_move(message: str, language: str) -> bool:
    """An answer that names a subject is easily heard as a wish to go there, so in a mode it must say so."""
    return bool(cue_in(message, "move", language)) or not TUTORING.has(language)


def _open(script: Script, mode: Mode) -> None:
    if opening := script.brief.panel.modes[script.tutorial.mode].opening:
        script.opening = (Part(PartKind.PROSE, opening),)
    script.drop()
    # A review is of the record as it now stands, and a mode that ran out starts over.
    if mode.begin is reviewing.review or script.tutorial.mode in script.memo.spent:
        script.used.clear()
    script.memo.spent = [other for other in script.memo.spent if other != script.tutorial.mode]
    mode.begin(script)


def _go_on(script: Script, mode: Mode) -> None:
    if script.memo.point and mode.proceed:
        mode.proceed(script, script.memo.point)
    else:
        mode.begin(script)


def _reply(script: Script, mode: Mode) -> None:
    point = script.memo.point
    if point and questioning.option_chosen(script, point) and not script.request.is_question:
        mode.respond(script, point)
    elif point and mode.help and _is_stuck(script):
        mode.help(script, point)
    elif _wants_next_step(script) or _is_stuck(script):
        _go_on(script, mode)
    elif point and _is_a_try(script, point):
        mode.respond(script, point)
    else:
        _answer_from_reading(script, mode)


def _wants_next_step(script: Script) -> bool:
    takes_a_side = script.tutorial.mode == "challenge" and script.memo.point and script.hears("verdict")
    return bool(script.hears("onward")) and not takes_a_side


def _is_stuck(script: Script) -> bool:
    """ "Not sure, maybe the weather" is a try."""
    cue = script.hears("stuck")
    rest = script.phrasebook.hears["stuck"].sub("", script.request.message.replace(cue, ""))
    return bool(cue) and not subject_of(rest, script.brief.language)


def _is_a_try(script: Script, point: Point) -> bool:
    """Whether the message answers the open question. "Is it the third factor?" does."""
    request, brief = script.request, script.brief
    if brief.selection or brief.offered:
        return False
    if request.is_question:
        guesses = script.hears("guess") and point.answer
        return bool(guesses) and (
            bool(questioning.option_chosen(script, point))
            or script.compare(point.answer, request.message, point.question).verdict != Verdict.OFF
        )
    if script.tutorial.mode == "challenge" and brief.intent == "objection":
        return True
    is_short = len(request.message.split()) <= MAX_COURTESY_WORDS
    asks_for_help = brief.intent in REQUESTS and is_short and request.sounds_like("talk")
    is_courtesy = not request.subject and any(map(request.sounds_like, ("thanks", "greeting", "farewell")))
    return not (asks_for_help or is_courtesy)


def _answer_from_reading(script: Script, mode: Mode) -> None:
    speech, tutorial = quoting.speak(script.brief), script.tutorial
    secret, cited = script.secret, speech.citations
    if secret and (not script.request.subject or any(c.sentence in secret.evidence for c in cited)):
        # Asking the question back is no way round the hints.
        _go_on(script, mode)
        return
    if tutorial.is_excerpt and cited and not any(citation.unit in tutorial.units for citation in cited):
        script.say("beyond_excerpt", title=script.place(cited[0].unit))
    else:
        script.step = OWN_QUESTION
        script.parts = list(speech.parts)
    if script.memo.point and script.memo.asked:
        if len(script.parts) > 1 and script.parts[-1].kind == PartKind.PROSE:
            script.parts.pop()  # its own closing question would compete with the open one
        script.add_closing(script.word("back_to", question=script.memo.asked))
