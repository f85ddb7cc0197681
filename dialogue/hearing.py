"""Work out what a message asks for, whom it is for, and what work it needs."""

from dataclasses import asdict, replace

from dialogue import queries
from dialogue.engine.events import MessageHeard
from dialogue.engine.state import OTHER, TOPIC_PIVOT, Message, Pace, Plan, Work
from dialogue.listening import routing
from dialogue.listening.intent import Heard, classify
from dialogue.listening.requests import Constraint, merged, read_request
from dialogue.listening.second_opinion import settle_intent
from dialogue.live import Live
from dialogue.planning import fit_plan
from dialogue.provider import student_payer
from dialogue.voices.tutoring.tutor import may_ask_to_move
from documents.retrieval import index_of, subject_of
from inference.chat import ChatFailure, ChatServer
from inference.redaction import redact
from inference.usage import metered
from roles.spec import INTENTS

SURE_OF_BARE_REQUEST = 0.9
UNSURE_ROUTES = ("unclear", "remark")
# These are about what is under discussion, whatever their words.
CONNECTED_WORK = ("about", "extend", "constraint", "goal", "view")


def hear(live: Live, message: Message) -> MessageHeard:
    if message.intent:
        return with_target(live, message, MessageHeard(message.number, message.intent, 1.0))
    heard = classify(message.text, live.panel.intent_examples)
    return heard_as(live, message, heard.intent, round(heard.confidence, 3))


def heard_as(live: Live, message: Message, intent: str, confidence: float) -> MessageHeard:
    state, language = live.state, live.session.course.language
    history = queries.history(live, last=routing.RECENT_ENTRIES, interjections=False)
    route = routing.Route("addressed", message.to, message.text)
    if message.to not in state.place.queue:
        route = routing.route(
            message.text,
            heard=Heard(intent, confidence),
            panel=live.panel,
            history=history,
            threshold=state.setup.rules.confidence_threshold,
            language=language,
        )
    if route.how == "addressed" and not subject_of(route.text, language):
        intent, confidence = asked_of(live, route, Heard(intent, confidence))
    work = None if state.detour or message.selection else work_for(live, route.text)
    if intent == TOPIC_PIVOT and (work or (state.detour and not may_ask_to_move(route.text, language))):
        # "Only chapter 3" names a place, and so may an answer in a mode, but neither asks to go there.
        intent = OTHER
    may_turn = route.how not in ("answer", "reference") and not (work and work.kind in CONNECTED_WORK)
    heard = MessageHeard(
        message.number,
        intent,
        confidence,
        route=route.how,
        role=route.role,
        asked="" if route.text == message.text else route.text,
        work=work,
        new_topic=may_turn
        and not state.detour
        and routing.is_new_topic(route.text, live.reading, live.reading.units[state.unit], history),
    )
    return with_target(live, message, heard)


def asked_of(live: Live, route: routing.Route, heard: Heard) -> tuple[str, float]:
    """Heard without the name. If it asks nothing plain, as in "your view?", the role does its job."""
    bare = classify(route.text, live.panel.intent_examples)
    if bare.confidence >= SURE_OF_BARE_REQUEST:
        return bare.intent, round(bare.confidence, 3)
    return max(INTENTS, key=live.panel.role(route.role).aligned), heard.confidence


def with_target(live: Live, message: Message, heard: MessageHeard) -> MessageHeard:
    if heard.intent != TOPIC_PIVOT:
        return heard
    match = index_of(live.reading).find_units(heard.asked or message.text, live.scope, live.state.unit)
    return replace(heard, target=match.position, nearest=match.nearest)


def work_for(live: Live, text: str) -> Work | None:
    seminar, language = live.state.seminar, live.session.course.language
    request = read_request(text, comparing=bool(seminar.table), panel=live.panel, language=language)
    if request.kind == "plain" and not request.constraint.touches_turn:
        return None
    constraint, plan = request.constraint, None
    if request.kind == "constraint" and constraint.touches_plan:
        earlier = Constraint(**seminar.limits)
        constraint = merged(Constraint(minutes=earlier.minutes, only=earlier.only), constraint)
        plan = plan_for(live, constraint)
    return Work(request.kind, request.items, request.aspect, asdict(constraint), plan)


def plan_for(live: Live, constraint: Constraint) -> Plan:
    state, size = live.state, len(live.panel.roles)
    free = state.plannable
    if not free:
        return Plan((), state.pace)
    fitted = fit_plan(live.reading, free, constraint, pace_turns=state.pace.turns(size), panel_size=size)
    pace = next(pace for pace in (state.pace, *Pace) if pace.turns(size) == fitted.turns_per_unit)
    return Plan(fitted.units, pace, fitted.minutes, fitted.met)


def is_unsure(live: Live, heard: MessageHeard) -> bool:
    """Whether a language model's opinion of the intent could change who answers."""
    state = live.state
    is_settled = heard.work or state.detour or state.seminar.guide or heard.route not in UNSURE_ROUTES
    return not is_settled and heard.confidence < state.setup.rules.confidence_threshold


async def second_opinion(live: Live, message: Message, server: ChatServer) -> str | None:
    text = redact(message.text) if live.session.course.redact else message.text
    try:
        async with metered(student_payer(live.session), "intent", wait=0) as call:
            return await settle_intent(server, text, call)
    except ChatFailure:
        return None
