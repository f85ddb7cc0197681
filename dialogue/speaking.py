"""Choose the voice for a cue, and find its words or the means to generate them."""

from dataclasses import dataclass, replace

from dialogue import prepared, queries, tutorials
from dialogue.engine.state import Cue, Kind, Reason
from dialogue.generation import Generation
from dialogue.live import Live
from dialogue.provider import class_payer, server_for, student_payer
from dialogue.voices import quoting, tutoring
from dialogue.voices.brief import Brief
from dialogue.voices.prompts import load_templates
from dialogue.voices.speech import Speech
from dialogue.voices.tutoring.lesson import OWN_QUESTION, Lesson
from inference.usage import site_server

QUOTING_MEMORY = 20  # turns and replies that the quoting voice avoids repeating
GENERATIVE_MEMORY = 1000  # the prompt summarises these to its token budget


@dataclass(frozen=True)
class Words:
    speech: Speech
    voice: str = "quoting"
    cut: bool = False
    fallback: str = ""


def plan(live: Live, cue: Cue) -> Words | Generation:
    server = site_server()
    if not server or cue.kind == Kind.INTERJECTION:
        return Words(quote(live, cue))
    session, personal = live.session, server_for(live.session)
    # A student who declined the provider keeps the class's turns, which hold no word of theirs.
    if cue.shared or (cue.kind == Kind.TURN and not personal):
        shelf = prepared.Shelf.of(live)
        if turn := shelf.find(cue.unit, cue.role):
            return Words(shelf.speech_of(turn), "prepared")
        brief = shelf.brief(cue.unit, cue.role)
        return Generation(
            server,
            brief,
            session.course,
            session.prompt_version,
            class_payer(session.course),
            prepared.PURPOSE,
        )
    if not personal:
        return Words(quote(live, cue))
    brief = brief_for(live, cue, GENERATIVE_MEMORY)
    return Generation(server, brief, session.course, session.prompt_version, student_payer(session), cue.kind)


def plan_lesson(live: Live, cue: Cue) -> tuple[Lesson, Generation | None]:
    """A mode's turn is always worked out in the quoting voice. A model may then reword it."""
    session = live.session
    lesson = tutoring.lesson_for(brief_for(live, cue, QUOTING_MEMORY), tutorials.tutorial_for(live, cue))
    server = server_for(session) if lesson.step else None
    if not server:
        return lesson, None
    brief = brief_for(live, replace(cue, unit=lesson.about), GENERATIVE_MEMORY)
    if lesson.step != OWN_QUESTION:
        brief = replace(brief, notes=Speech(lesson.body).text)
    step = load_templates(session.prompt_version).turn["steps"][lesson.step]
    payer, instructions = student_payer(session, cue.mode), (live.panel.modes[cue.mode].instructions, step)
    return lesson, Generation(
        server, brief, session.course, session.prompt_version, payer, cue.kind, instructions
    )


def quote(live: Live, cue: Cue) -> Speech:
    brief = brief_for(live, cue, QUOTING_MEMORY)
    match cue.reason:
        case Reason.CORRECTS_STUDENT:
            return quoting.correct_student(brief, live.reading.sentences[cue.sentence])
        case Reason.CORRECTS_PANEL:
            return quoting.correct_panel(brief, cue.claim, live.reading.sentences[cue.sentence])
    return quoting.speak(brief)


def brief_for(live: Live, cue: Cue, memory: int) -> Brief:
    return Brief(
        reading=live.reading,
        unit=live.reading.units[cue.unit],
        panel=live.panel,
        role=live.panel.role(cue.role),
        language=live.session.course.language,
        history=queries.history(live, last=memory),
        message=cue.message.text if cue.message else "",
        selection=cue.message.selection if cue.message else "",
        intent=cue.intent,
        moved=cue.moved,
        offered=cue.offered,
    )
