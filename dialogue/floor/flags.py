"""List for the instructor what the reading contradicts: a student's view, or a model's withheld sentence."""

from typing import Any

from dialogue.engine import events
from dialogue.engine.meaning import Act, Verdict
from dialogue.models import Contradiction
from dialogue.sessions.live import LiveSession
from documents.text import Sentence


def list_contradiction(
    claim: str, sentence: Sentence, reading_id: int, speaker: str = "", **source: object
) -> None:
    Contradiction.objects.create(
        reading_id=reading_id,
        speaker=speaker,
        claim=claim,
        sentence=sentence.id,
        quote=sentence.text,
        page=sentence.page,
        **source,
    )


def on_event_appended(live: LiveSession, event: events.Event, **hook: Any) -> None:
    if not isinstance(event, events.Spoke) or event.verdict != Verdict.WRONG:
        return
    understanding, message = event.cue.understanding, event.cue.message
    if understanding.act == Act.VIEW and event.focus and message and message.again is None:
        sentence = live.reading.sentences[event.focus]
        list_contradiction(understanding.claim, sentence, live.session.reading_id, session=live.session)
