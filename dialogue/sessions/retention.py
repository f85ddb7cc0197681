"""Remove the words of old sessions. Who spoke when, and on which unit, stays: progress rests on that."""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.db.models import IntegerField, QuerySet
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils import timezone

from dialogue import hooks
from dialogue.models import Event, Session

# The fields of events and of the state that can hold what somebody said. No rule of the engine reads them,
# so a log without them still replays to its snapshot.
WORDY = {
    "text",
    "selection",
    "asked",
    "claim",
    "parts",
    "memo",
    "table",
    "items",
    "questions",
    "aspect",
    "constraint",
    "limits",
}
# Keyed by the names that instructors give to roles, which may be any of the above.
BY_ROLE = {"setup", "locks", "shifts"}
SWEEP_BATCH = 200
REST_SECONDS = 3600
RESTING = "retention-resting"


def remove_old_transcripts(now: datetime | None = None) -> None:
    if not settings.RQSM_TRANSCRIPT_DAYS or cache.get(RESTING):
        return
    due = _due((now or timezone.now()) - timedelta(days=settings.RQSM_TRANSCRIPT_DAYS))
    batch = list(due.values_list("pk", flat=True)[:SWEEP_BATCH])
    for session_id in batch:
        with transaction.atomic():
            # Its student may have come back since the list was made.
            if session := due.select_for_update().filter(pk=session_id).first():
                _erase(session)
    if len(batch) < SWEEP_BATCH:
        cache.set(RESTING, True, REST_SECONDS)


def _due(cutoff: datetime) -> QuerySet[Session]:
    last_event = Cast(KT("snapshot__number"), IntegerField())
    return Session.objects.filter(updated_at__lt=cutoff, erased_through__lt=last_event)


def _erase(session: Session) -> None:
    rows = list(session.events.filter(number__gt=session.erased_through))
    for row in rows:
        row.data = _without_words(row.data)
    Event.objects.bulk_update(rows, ["data"], batch_size=SWEEP_BATCH)
    session.misreads.all().delete()
    session.contradictions.all().delete()
    session.snapshot, session.partial = _without_words(session.snapshot), []
    session.erased_through = session.snapshot["number"]
    session.save(update_fields=["snapshot", "partial", "erased_through"])
    hooks.transcript_erased.send(Session, session=session)


def _without_words(stored: Any, name: str = "") -> Any:
    if stored is None or name in BY_ROLE:
        return stored
    if name in WORDY:
        return type(stored)()
    if isinstance(stored, dict):
        return {key: _without_words(value, key) for key, value in stored.items()}
    return [_without_words(item) for item in stored] if isinstance(stored, list) else stored
