"""Have a session's next message understood."""

from dataclasses import replace

from dialogue.engine.events import MessageHeard
from dialogue.engine.state import Message
from dialogue.floor.provider import has_consented, student_payer
from dialogue.floor.scenes import Threading, scene_of
from dialogue.sessions import queries
from dialogue.sessions.live import LiveSession
from dialogue.understanding.foreign import foreign_language, translated
from dialogue.understanding.understand import understand
from inference.chat import ChatFailure
from inference.encoder import DEFAULT_ENCODER
from inference.purposes import Purpose, available, engage
from inference.redaction import redact
from languages.codes import base_language


async def hear(live: LiveSession, message: Message, threading: Threading, *, wait: float) -> MessageHeard:
    heard, needs_translation = await threading(as_written)(live, message)
    if not needs_translation:
        return heard
    if not (translation := await _translation(live, message, threading, wait)):
        return replace(heard, understanding=replace(heard.understanding, untranslated=True))
    scene = await threading(scene_of)(live)
    again = await threading(understand)(message, scene, live.state, live.scope, translation=translation)
    return replace(again, understanding=replace(again.understanding, language=heard.understanding.language))


def as_written(live: LiveSession, message: Message) -> tuple[MessageHeard, bool]:
    """With whether the reading's encoder cannot read its language."""
    if message.again is not None:
        return replace(
            queries.heard(live.session, message.again), message=message.number, new_topic=False
        ), False
    scene = scene_of(live)
    heard = understand(message, scene, live.state, live.scope)
    language = "" if message.act or heard.work else foreign_language(message.text, scene)
    if language and language != base_language(scene.language):
        heard = replace(heard, understanding=replace(heard.understanding, language=language))
    return heard, bool(language) and live.reading.encoder == DEFAULT_ENCODER


async def _translation(live: LiveSession, message: Message, threading: Threading, wait: float) -> str:
    consented = await threading(has_consented)(live.session)
    if not available(consented=consented):
        return ""
    try:
        async with engage(
            Purpose.UNDERSTAND, student_payer(live.session), consented=consented, wait=wait
        ) as model:
            hides = live.session.course.redact and not model.is_built_in
            return await translated(
                redact(message.text) if hides else message.text, live.reading.language, model
            )
    except ChatFailure:
        return ""
