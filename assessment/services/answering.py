"""A student's way through an attempt: save, open the book, submit."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from assessment import marking, scores
from assessment.models import Answer, Attempt, Kind, Question
from assessment.services.refusal import Refused
from assessment.services.starting import start_section_question
from assessment.tasks import grade_answer
from courses.access import require_active
from documents.text import storable

LONGEST_ANSWER = 10_000  # characters
RESENT_WITHIN = timedelta(minutes=10)


@transaction.atomic
def save_answer(*, answer: Answer, choice: str = "", text: str = "", now: datetime | None = None) -> None:
    attempt = scores.locked(answer.attempt_id)
    require_active(attempt.course)
    if attempt.submitted_at:
        raise Refused(_("This attempt has been submitted, so it can no longer be changed."))
    if attempt.graded_check and attempt.graded_check.has_closed(now):
        raise Refused(_("This check has closed. What you had saved by then is submitted."))
    if answer.open_book and not attempt.book_opened_at:
        raise Refused(_("Finish the closed-book questions first."))
    if attempt.book_opened_at and not answer.open_book:
        raise Refused(_("The closed-book answers were locked when you opened the book."))
    if choice and choice not in answer.options:
        raise Refused(_("That is not one of this question's options."))
    text = "" if answer.kind == Kind.MULTIPLE_CHOICE else storable(text).replace("\r\n", "\n")
    if len(text) > LONGEST_ANSWER:
        reason = _("An answer can have at most %(most)d characters.") % {"most": LONGEST_ANSWER}
        raise Refused(reason)
    answer.choice, answer.text = choice, text
    answer.save(update_fields=["choice", "text"])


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
    _submit(attempt.pk, now or timezone.now())
    attempt.refresh_from_db()


def submit_overdue(*, now: datetime | None = None, **attempts: object) -> int:
    """Submit as saved what was left open at a closing date. Returns how many there were."""
    now = now or timezone.now()
    overdue = Attempt.objects.filter(submitted_at=None, graded_check__closes_at__lte=now, **attempts)
    attempt_ids = list(overdue.values_list("pk", flat=True))
    for attempt_id in attempt_ids:
        _submit(attempt_id, now)
    return len(attempt_ids)


@transaction.atomic
def answer_section_question(
    *, student: User, question: Question, choice: str = "", text: str = "", now: datetime | None = None
) -> Answer:
    """Record an attempt of one question. The same answer sent again soon after is that same attempt."""
    attempt = start_section_question(student=student, question=question, now=now)
    answer = attempt.answers.get()
    save_answer(answer=answer, choice=choice, text=text, now=now)
    if not answer.response:
        raise Refused(_("Give an answer first."))
    if marking.explains_too_much(answer):
        raise Refused(_("Explain in at most two sentences."))
    earlier = question.answers.filter(
        attempt__student=student,
        attempt__kind=Attempt.Kind.SECTION,
        attempt__started_at__gt=attempt.started_at - RESENT_WITHIN,
    )
    if same := earlier.exclude(pk=answer.pk).filter(choice=answer.choice, text=answer.text).last():
        attempt.delete()
        return same
    submit(attempt=attempt, now=now)
    return attempt.answers.get()


@transaction.atomic
def _submit(attempt_id: int, now: datetime) -> None:
    attempt = scores.locked(attempt_id)
    if attempt.submitted_at:
        return
    closes_at = attempt.graded_check.closes_at if attempt.graded_check else None
    attempt.submitted_at = min(now, closes_at or now)
    attempt.save(update_fields=["submitted_at"])
    for answer in attempt.answers.all():
        score = marking.score_by_key(answer)
        if score is None:
            answer.state = Answer.State.WAITING
            answer.save(update_fields=["state"])
            grade_answer.delay_on_commit(answer.pk)
        else:
            scores.record(answer, score, Answer.Grader.KEY, attempt.submitted_at)
