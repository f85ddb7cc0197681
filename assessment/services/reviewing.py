"""What people do about a score: mark their own answer, ask for a review, confirm and override."""

from collections.abc import Iterable
from datetime import datetime
from itertools import groupby

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from assessment import queries, scores
from assessment.models import Answer, Attempt, Ruling
from assessment.services.refusal import Refused
from courses.access import require_active
from documents.text import storable


@transaction.atomic
def self_mark(*, answer: Answer, score: float, now: datetime | None = None) -> None:
    """In practice, where the grader was unsure or failed."""
    _lock(answer)
    _require_shown(answer, now)
    _require_score(score)
    if answer.grader == Answer.Grader.SELF:
        return
    if answer.attempt.is_for_a_grade or not answer.provisional:
        raise Refused(_("This answer is not yours to mark."))
    scores.record(answer, score, Answer.Grader.SELF, now or timezone.now())


@transaction.atomic
def request_review(*, answer: Answer, note: str, now: datetime | None = None) -> None:
    _lock(answer)
    _require_shown(answer, now)
    if answer.reading.private_to_id:
        raise Refused(_("Your instructors cannot see a private reading, so they cannot review this."))
    if answer.attempt.rehearsal or answer.dropped:
        raise Refused(_("This answer counts for nothing, so there is nothing to review."))
    answer.review_wanted, answer.review_note = True, storable(note).strip()
    answer.save(update_fields=["review_wanted", "review_note"])
    scores.add_up(answer.attempt)


@transaction.atomic
def confirm(*, answer: Answer, by: User, reason: str = "", now: datetime | None = None) -> None:
    """Let the score stand."""
    _lock(answer)
    if answer.score is None:
        raise Refused(_("This answer has no score to confirm. Give it one."))
    if answer.provisional or answer.review_wanted:
        _rule(answer, by, answer.score, reason, now)


@transaction.atomic
def override(*, answer: Answer, by: User, score: float, reason: str, now: datetime | None = None) -> None:
    """Replacing a settled score takes a reason, which the student sees. Replacing a suggestion does not."""
    _lock(answer)
    _require_score(score)
    if answer.state == Answer.State.OPEN:
        raise Refused(_("This answer has not been submitted."))
    if score == answer.score:
        confirm(answer=answer, by=by, reason=reason, now=now)
    elif answer.score is not None and not answer.provisional and not reason.strip():
        raise Refused(_("Give a reason for changing the score. The student will see it."))
    else:
        _rule(answer, by, score, reason, now)


def settle(*, answers: Iterable[Answer], by: User, score: float | None, reason: str = "") -> int:
    """Give a score, or with None the suggested ones, to those that still wait. Returns how many."""
    count, now = 0, timezone.now()
    ordered = sorted(answers, key=lambda answer: answer.attempt_id)
    for attempt_id, own in groupby(ordered, key=lambda answer: answer.attempt_id):
        shown = {answer.pk: answer.score for answer in own}
        with transaction.atomic():
            if not (attempt := Attempt.objects.select_for_update().filter(pk=attempt_id).first()):
                continue
            require_active(attempt.course)
            settled = []
            for answer in attempt.answers.filter(pk__in=shown, provisional=True, review_wanted=False):
                given = answer.score if score is None else score
                if given is not None and answer.score == shown[answer.pk]:
                    _require_score(given)
                    _note_ruling(answer, by, given, reason, now)
                    settled.append(answer)
            scores.publish(attempt, settled)
            count += len(settled)
    return count


def _note_ruling(answer: Answer, by: User, score: float, reason: str, now: datetime) -> None:
    Ruling.objects.create(
        answer=answer,
        by=by,
        before=answer.score,
        after=score,
        reason=storable(reason).strip(),
        created_at=now,
    )
    scores.give(answer, score, Answer.Grader.INSTRUCTOR, now)


def _rule(answer: Answer, by: User, score: float, reason: str, now: datetime | None) -> None:
    _note_ruling(answer, by, score, reason, now or timezone.now())
    answer.review_wanted = False
    answer.save(update_fields=["review_wanted"])
    scores.publish(answer.attempt, [answer])


def _lock(answer: Answer) -> None:
    attempt = scores.locked(answer.attempt_id)
    require_active(attempt.course)
    answer.refresh_from_db()
    answer.attempt = attempt


def _require_shown(answer: Answer, now: datetime | None) -> None:
    if answer not in queries.shown_answers(answer.attempt, now):
        raise Refused(_("This answer's result is not shown yet."))


def _require_score(score: float) -> None:
    if not 0 <= score <= 1:
        raise Refused(_("A score lies between 0 and 100%."))
