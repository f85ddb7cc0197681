"""A student's way through an attempt: save, open the book, submit.

`now` is when the request came. What came in time counts, even if the attempt was closed while it waited.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from assessment import keys, scores
from assessment.models import Answer, Attempt
from assessment.services.refusal import Refused
from assessment.tasks import queue_marking
from courses.access import require_active
from documents.text import storable

LONGEST_ANSWER = 10_000  # characters
RUSH = timedelta(minutes=2)  # before a check closes. Marking and progress wait until it is over
SAVED = ["choice", "text", "revision", "saved_in", "saved_at"]


class Step(StrEnum):
    STAY = ""
    OPEN_BOOK = "open-book"
    SUBMIT = "submit"


@dataclass(frozen=True)
class Entry:
    """One answer as a page has it."""

    choice: str = ""
    text: str = ""
    seen: int = 0  # the answer's revision when the page was made


class Overtaken(Refused):
    """Another tab has saved a newer answer."""


def save_answers(
    *, attempt: Attempt, entries: Mapping[int, Entry], tab: str = "", step: Step = Step.STAY, now: datetime
) -> dict[int, Refused]:
    """All in one transaction. Returns what is wrong, by answer, and then does not take the step."""
    require_active(attempt.course)
    if attempt.own_check and attempt.own_check.has_closed(now):
        raise Refused(_("This check has closed. What you had saved by then is submitted."))
    with transaction.atomic():
        attempt.refresh_from_db(
            fields=["submitted_at", "book_opened_at"], from_queryset=Attempt.objects.select_for_update()
        )
        if attempt.submitted_at and attempt.submitted_at <= now:
            raise Refused(_("This attempt has been submitted, so it can no longer be changed."))
        answers = list(attempt.answers.all() if step else attempt.answers.filter(pk__in=entries))
        faults, changed = {}, []
        for answer in (each for each in answers if each.pk in entries):
            try:
                if _save(answer, entries[answer.pk], tab, now):
                    changed.append(answer)
                if step and keys.explains_too_much(answer):
                    raise Refused(_("Explain in at most two sentences."))
            except Refused as refusal:
                faults[answer.pk] = refusal
        if attempt.submitted_at:
            _mark(attempt, changed, now)
        elif step == Step.SUBMIT and not faults:
            _submit(attempt, answers, now)
        elif step == Step.OPEN_BOOK and not faults:
            open_book(attempt=attempt, now=now)
    return faults


def save_answer(*, answer: Answer, choice: str = "", text: str = "", now: datetime | None = None) -> None:
    attempt = Attempt.objects.select_related("course", "graded_check").get(pk=answer.attempt_id)
    entries = {answer.pk: Entry(choice, text, answer.revision)}
    for refusal in save_answers(attempt=attempt, entries=entries, now=now or timezone.now()).values():
        raise refusal
    answer.refresh_from_db(fields=SAVED)


def _save(answer: Answer, entry: Entry, tab: str, now: datetime) -> bool:
    """Whether it changed."""
    opened_at = answer.attempt.book_opened_at
    text = storable(entry.text).replace("\r\n", "\n") if answer.takes_words else ""
    differs = (entry.choice, text) != (answer.choice, answer.text)
    if answer.open_book and not opened_at:
        raise Refused(_("Finish the closed-book questions first."))
    if differs and opened_at and opened_at <= now and not answer.open_book:
        raise Refused(_("The closed-book answers were locked when you opened the book."))
    if entry.choice and entry.choice not in answer.options:
        raise Refused(_("That is not one of this question's options."))
    if len(text) > LONGEST_ANSWER:
        raise Refused(_("An answer can have at most %(most)d characters.") % {"most": LONGEST_ANSWER})
    if tab != answer.saved_in and entry.seen != answer.revision:
        if differs and (own := " ".join([answer.options.get(entry.choice, ""), text]).strip()):
            words = _("Another tab has saved a newer answer here, which stands. This tab had: “%(own)s”")
            raise Overtaken(words % {"own": own})
        return False
    if answer.saved_at and now < answer.saved_at:
        return False
    if differs:
        answer.choice, answer.text, answer.saved_in = entry.choice, text, tab
        answer.revision += 1
    answer.saved_at = now
    answer.save(update_fields=SAVED)
    return differs


def open_book(*, attempt: Attempt, now: datetime | None = None) -> None:
    """Go on to the open-book questions, if there are any. The closed-book ones are locked for good."""
    require_active(attempt.course)
    if attempt.answers.filter(open_book=True).exists():
        unopened = Attempt.objects.filter(pk=attempt.pk, book_opened_at=None, submitted_at=None)
        unopened.update(book_opened_at=now or timezone.now())
    attempt.refresh_from_db()


def submit(*, attempt: Attempt, now: datetime | None = None) -> None:
    """Submitting again changes nothing."""
    require_active(attempt.course)
    submit_as_saved(attempt.pk, now or timezone.now())
    attempt.refresh_from_db()


def submit_overdue(*, now: datetime | None = None, **attempts: object) -> int:
    """Submit as saved what was left open at a closing date. Returns how many there were."""
    now = now or timezone.now()
    may_have_closed = Q(graded_check__closes_at__lte=now) | Q(graded_check__exceptions__closes_at__lte=now)
    unsubmitted = Attempt.objects.filter(may_have_closed, submitted_at=None, **attempts).distinct()
    attempt_ids = [
        each.pk
        for each in unsubmitted.select_related("graded_check")
        if each.own_check and each.own_check.has_closed(now)
    ]
    for attempt_id in attempt_ids:
        submit_as_saved(attempt_id, now)
    return len(attempt_ids)


@transaction.atomic
def submit_as_saved(attempt_id: int, now: datetime) -> None:
    attempt = scores.locked(attempt_id)
    if not attempt.submitted_at:
        _submit(attempt, list(attempt.answers.all()), now)


def _submit(attempt: Attempt, answers: Sequence[Answer], now: datetime) -> None:
    closes_at = attempt.own_check.closes_at if attempt.own_check else None
    attempt.submitted_at = min(now, closes_at or now)
    attempt.save(update_fields=["submitted_at"])
    _mark(attempt, answers, now)


def _mark(attempt: Attempt, answers: Sequence[Answer], now: datetime) -> None:
    closes_at = attempt.own_check.closes_at if attempt.own_check else None
    is_rush = bool(closes_at and now < closes_at < now + RUSH and not attempt.rehearsal)
    for answer in answers:
        keys.mark_by_key(answer, attempt.submitted_at or now)
        if is_rush and answer.state == Answer.State.WAITING:
            answer.held_until = closes_at
    if answers:
        scores.publish(attempt, answers, can_wait=is_rush)
        queue_marking(answers)
