"""Work out what a message asks for."""

from dataclasses import replace

from dialogue.engine.events import MessageHeard
from dialogue.engine.state import OTHER, TOPIC_PIVOT, Message
from dialogue.listening.intent import classify
from dialogue.listening.second_opinion import settle_intent
from dialogue.live import Live
from dialogue.provider import student_payer
from dialogue.voices.tutoring.wording import may_ask_to_move
from documents.retrieval import index_of
from inference.chat import ChatFailure, ChatServer
from inference.redaction import redact
from inference.usage import metered


def hear(live: Live, message: Message) -> MessageHeard:
    if message.intent:
        return heard_as(live, message, message.intent, 1.0)
    heard = classify(message.text, live.panel.intent_examples)
    return heard_as(live, message, heard.intent, round(heard.confidence, 3))


def heard_as(live: Live, message: Message, intent: str, confidence: float) -> MessageHeard:
    heard = MessageHeard(message.number, intent, confidence)
    if intent != TOPIC_PIVOT:
        return heard
    if (
        live.state.detour
        and not message.intent
        and not may_ask_to_move(message.text, live.session.course.language)
    ):
        return replace(heard, intent=OTHER)
    match = index_of(live.reading).find_units(message.text, live.scope, live.state.unit)
    return replace(heard, target=match.position, nearest=match.nearest)


async def second_opinion(live: Live, message: Message, server: ChatServer) -> str | None:
    text = redact(message.text) if live.session.course.redact else message.text
    try:
        async with metered(student_payer(live.session), "intent", wait=0) as call:
            return await settle_intent(server, text, call)
    except ChatFailure:
        return None
