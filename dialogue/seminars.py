"""Match the engine's seminar cues to the functions that find their words."""

from collections.abc import Sequence

from dialogue import log, notebook, planning, queries
from dialogue.engine.events import Grounds
from dialogue.engine.reactions import PROCEDURAL
from dialogue.engine.state import COLLEGIAL, DEBATE, Cue, Kind, Reason, Work
from dialogue.listening.requests import Constraint, merged
from dialogue.live import Live
from dialogue.models import Note
from dialogue.voices import quoting, seminar
from dialogue.voices.brief import Brief
from dialogue.voices.seminar import Worked
from dialogue.voices.speech import Speech

OPENINGS = (Reason.TAKES_FOCUS, Reason.RETURNS_TO_FOCUS, Reason.TAKES_OVER, Reason.OPENS_TRACK)
# Work that is a role's own argument, and so takes on the register and the student's constraints.
ARGUED = (Reason.SECOND_OF_TWO,)
LOOKED_BACK = 20  # turns and replies
# A role holds the floor too long with this many words, or this many turns and replies in a row.
LONG_WORDS, LONG_RUN = 170, 3
LONG_STRENGTH = 0.8


def has_work(cue: Cue) -> bool:
    is_guides_step = cue.reason == Reason.GUIDES and cue.kind == Kind.TURN
    return is_guides_step or cue.reason in (*OPENINGS, *ARGUED) or bool(cue.work and cue.work.kind != "plain")


def work_on(live: Live, cue: Cue, brief: Brief) -> Worked:
    if cue.work:
        return _requested(live, cue.work, brief)
    match cue.reason:
        case Reason.SECOND_OF_TWO:
            return seminar.second_view(brief)
        case Reason.OPENS_TRACK:
            return seminar.what_if(brief)
        case Reason.TAKES_OVER:
            asked = [spoke.cue for spoke in queries.spoken(live.session, last=LOOKED_BACK)]
            questions = [each.message.text for each in asked if each.message and _is_open(each, cue)]
            return seminar.handover(brief, questions[-1] if questions else "", live.state.covered)
        case Reason.TAKES_FOCUS | Reason.RETURNS_TO_FOCUS:
            return seminar.guide(
                brief,
                advised_by=live.panel.role(cue.advised_by).name if cue.advised_by else "",
                advice=_last_words(live, cue.advised_by) if cue.advised_by else None,
                returning=cue.reason == Reason.RETURNS_TO_FOCUS,
            )
    return seminar.deeper(brief)


def _is_open(asked: Cue, now: Cue) -> bool:
    """Whether a reply was to a question of the student's own on the topic at hand."""
    is_arrangement = asked.work and asked.work.kind in ("about", "constraint", "goal")
    is_own_words = bool(asked.message and not asked.message.intent)
    return asked.topic == now.topic and is_own_words and asked.route != "remark" and not is_arrangement


def _requested(live: Live, work: Work, brief: Brief) -> Worked:
    match work.kind:
        case "about":
            return seminar.about(brief)
        case "broad":
            return seminar.broad(brief, work.items)
        case "compare":
            return seminar.compare(brief, work.items, work.aspect)
        case "extend":
            return seminar.extend(brief, live.state.seminar.table, work.items)
        case "what_if":
            return seminar.what_if(brief)
        case "constraint" if plan := work.plan:
            turns = plan.pace.turns(len(live.panel.roles))
            return seminar.planned(brief, planning.Plan(plan.units, turns, plan.minutes, plan.met))
        case "constraint":
            return seminar.redo(brief, _last_words(live), Constraint(**work.constraint))
    return seminar.noted(brief, work.kind)


def _last_words(live: Live, role: str = "") -> Speech:
    """The last turn or reply, of one role if it is named."""
    for spoke in reversed(queries.spoken(live.session, last=LOOKED_BACK)):
        if spoke.cue.kind != Kind.INTERJECTION and role in ("", spoke.cue.role):
            return log.load_speech(spoke.parts)
    return Speech(())


def _register(cue: Cue) -> str:
    return DEBATE if cue.sharpness else COLLEGIAL


def _constraint(live: Live, cue: Cue, notes: Sequence[Note]) -> Constraint:
    standing = notebook.standing_constraint(live, notes)
    return merged(standing, Constraint(**cue.work.constraint)) if cue.work else standing


def styled(live: Live, cue: Cue, brief: Brief, speech: Speech, notes: Sequence[Note]) -> Speech:
    """Quoted words under the student's constraints, in the session's register."""
    constraint = _constraint(live, cue, notes)
    speech = seminar.constrained(speech, constraint) if constraint.touches_turn else speech
    return seminar.in_register(speech, brief, _register(cue), cue.sharpness)


def directions(live: Live, cue: Cue, notes: Sequence[Note]) -> tuple[str, ...]:
    """The same for a model, with the notebook."""
    return (
        *seminar.notebook_directions([(note.kind, note.text) for note in notes]),
        *(() if cue.work else seminar.register_directions(_register(cue), cue.sharpness)),
        *seminar.directions_for(_constraint(live, cue, notes)),
    )


def grounds(live: Live, brief: Brief, speech: Speech) -> tuple[Grounds, ...]:
    sentences, speaker = live.reading.sentences, brief.role.key
    found = [
        Grounds(each.role, each.kind, each.cause, each.strength, each.sentence, sentences[each.sentence].unit)
        for each in seminar.grounds_for(brief, speech)
    ]
    is_long = len(speech.text.split()) >= LONG_WORDS or live.state.recent[-LONG_RUN:] == (speaker,) * LONG_RUN
    for cited in speech.citations[-1:] if is_long else ():
        listeners = [role for role in live.state.place.queue if role not in (speaker, live.state.setup.chair)]
        found += [
            Grounds(role, PROCEDURAL, "long_floor", LONG_STRENGTH, cited.sentence, cited.unit)
            for role in listeners
        ]
    return tuple(found)


def interjection(live: Live, cue: Cue, brief: Brief) -> Speech:
    sentence, reaction, role = live.reading.sentences[cue.sentence], cue.reaction, live.panel.role
    if cue.reason == Reason.CORRECTS_STUDENT:
        return quoting.correct_student(brief, sentence)
    if cue.reason == Reason.CORRECTS_PANEL or not reaction:
        return quoting.correct_panel(brief, cue.claim, sentence)
    if cue.reason == Reason.RULES:
        target = role(reaction.target)
        return seminar.rule(
            brief, cause=reaction.cause, upheld=reaction.upheld, target=target, sentence=sentence
        )
    if cue.reason == Reason.RESPONDS:
        return seminar.respond(brief, kind=reaction.kind, target=role(reaction.source), sentence=sentence)
    return seminar.interject(
        brief,
        kind=reaction.kind,
        cause=reaction.cause,
        target=role(reaction.target),
        sentence=sentence,
        intensity=reaction.intensity,
        chorus=[role(member) for member in reaction.chorus],
    )
