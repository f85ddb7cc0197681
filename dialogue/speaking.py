"""Choose the voice for a cue, and find its words or the means to generate them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from dialogue import notebook, prepared, queries, seminars, tutorials
from dialogue.engine.events import Grounds
from dialogue.engine.state import Cue, Kind
from dialogue.generation import Generation
from dialogue.live import Live
from dialogue.models import Note
from dialogue.provider import class_payer, server_for, student_payer
from dialogue.voices import quoting, tutoring
from dialogue.voices.brief import Brief
from dialogue.voices.prompts import load_templates
from dialogue.voices.seminar import Worked
from dialogue.voices.speech import Part, Speech
from dialogue.voices.tutoring.lesson import OWN_QUESTION, Lesson
from inference.chat import ChatServer
from inference.usage import site_server

QUOTING_MEMORY = 20  # turns and replies that the quoting voice avoids repeating
GENERATIVE_MEMORY = 1000  # the prompt summarises these to its token budget


@dataclass(frozen=True)
class Words:
    speech: Speech
    voice: str = "quoting"
    cut: bool = False
    fallback: str = ""


@dataclass(frozen=True)
class Script:
    """Words that are ready, or a call to make. With both, the words are for when the call fails."""

    words: Words | None = None
    generation: Generation | None = None
    table: Part | None = None  # goes before what the model writes
    memo: dict[str, Any] | None = None  # of the table


def plan(live: Live, cue: Cue) -> Script:
    if cue.kind == Kind.INTERJECTION:
        return Script(Words(seminars.interjection(live, cue, brief_for(live, cue, QUOTING_MEMORY))))
    session, personal = live.session, server_for(live.session)
    worked = None
    if seminars.has_work(cue):
        worked = seminars.work_on(live, cue, brief_for(live, cue, QUOTING_MEMORY))
    notes = notebook.notes_of(session)
    if not worked and (server := site_server()) and is_shared(live, cue, notes, consents=bool(personal)):
        return shared_turn(live, cue, server)
    memo = worked.memo if worked and worked.memo else None
    # A plan is figures that code worked out, which a model could only get wrong.
    if not personal or (cue.work and cue.work.plan):
        return Script(Words(quote(live, cue, worked, notes)), memo=memo)
    generation = Generation(
        personal,
        brief_for(live, cue, GENERATIVE_MEMORY),
        session.course,
        session.prompt_version,
        student_payer(session),
        cue.kind,
        instructions=(*(worked.directions if worked else ()), *seminars.directions(live, cue, notes)),
        found=worked.found if worked else None,
    )
    return (
        Script(Words(worked.speech), generation, worked.table, memo) if worked else Script(None, generation)
    )


def is_shared(live: Live, cue: Cue, notes: Sequence[Note], *, consents: bool) -> bool:
    """Whether the class's prepared turn will do. A private reading has no class, and is its student's own."""
    if cue.kind != Kind.TURN or cue.sharpness or live.session.reading.private_to_id:
        return False
    # A student who declined the provider keeps the class's turns, which hold no word of theirs.
    return (cue.shared and not notes) if consents else not notebook.standing_constraint(live, notes)


def shared_turn(live: Live, cue: Cue, server: ChatServer) -> Script:
    session, shelf = live.session, prepared.Shelf.of(live)
    if turn := shelf.find(cue.unit, cue.role):
        return Script(Words(shelf.speech_of(turn), "prepared"))
    brief, payer = shelf.brief(cue.unit, cue.role), class_payer(session.course)
    return Script(
        None, Generation(server, brief, session.course, session.prompt_version, payer, prepared.PURPOSE)
    )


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
    standing = seminars.directions(live, cue, notebook.notes_of(session))
    payer = student_payer(session, cue.mode)
    instructions = (live.panel.modes[cue.mode].instructions, step, *standing)
    return lesson, Generation(
        server, brief, session.course, session.prompt_version, payer, cue.kind, instructions
    )


def quote(live: Live, cue: Cue, worked: Worked | None = None, notes: Sequence[Note] | None = None) -> Speech:
    if worked and cue.reason not in seminars.ARGUED:
        return worked.speech
    brief = brief_for(live, cue, QUOTING_MEMORY)
    notes = notebook.notes_of(live.session) if notes is None else notes
    return seminars.styled(live, cue, brief, worked.speech if worked else quoting.speak(brief), notes)


def grounds(live: Live, cue: Cue, speech: Speech) -> tuple[Grounds, ...]:
    return seminars.grounds(live, brief_for(live, cue, len(live.panel.roles)), speech)


def brief_for(live: Live, cue: Cue, memory: int) -> Brief:
    return Brief(
        reading=live.reading,
        unit=live.reading.units[cue.unit],
        panel=live.panel,
        role=live.panel.role(cue.role),
        language=live.session.course.language,
        history=queries.history(live, last=memory),
        message=cue.asked or (cue.message.text if cue.message else ""),
        selection=cue.message.selection if cue.message else "",
        intent=cue.intent,
        moved=cue.moved,
        offered=cue.offered,
    )
