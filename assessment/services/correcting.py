"""Put earlier marks right: after a key is corrected, or a question is dropped from a check."""

from copy import copy
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from assessment import keys, queries, scores
from assessment.following import says_the_same
from assessment.models import Answer, Check, Kind, Question, Ruling
from assessment.services.refusal import Refused
from assessment.tasks import queue_marking
from courses.access import require_active


@dataclass(frozen=True)
class Correction:
    answer: Answer  # with the key as it now stands
    is_marked_again: bool
    after: float | None  # None where its words have to be read again

    @property
    def changes_score(self) -> bool:
        return self.is_marked_again and (self.after is None or self.after != self.answer.score)


def corrections_for(question: Question) -> list[Correction]:
    """For the answers that were asked with another key. Nothing is stored."""
    answers = question.answers.select_related("attempt__student").order_by("attempt_id")
    return [correction for answer in answers if (correction := _correction(answer, question))]


def _correction(answer: Answer, question: Question) -> Correction | None:
    corrected = copy(answer)
    corrected.asked = answer.asked | {"key": _key_among(answer, question)}
    # An explanation cannot be wanted of those who were given no box for one.
    if answer.takes_words or answer.kind != Kind.TRUE_FALSE:
        corrected.asked |= {"model_answer": question.model_answer, "rubric": question.rubric}
    if _basis(corrected) == _basis(answer):
        return None
    before, after = keys.score_by_key(answer), keys.score_by_key(corrected)
    # Where the key gives what it gave, a score that a person has set stands.
    is_marked_again = answer.state != Answer.State.OPEN and (after is None or after != before)
    return Correction(corrected, is_marked_again, after)


def _basis(answer: Answer) -> tuple[object, ...]:
    asked = answer.asked
    points = [
        (each["expects"], each.get("weight", 1), [*each.get("alternatives", ())]) for each in asked["rubric"]
    ]
    return asked["key"], answer.takes_words and (asked["model_answer"], points)


def _key_among(answer: Answer, question: Question) -> str:
    """An option is known by its words, or if a typo was mended by its id. Empty if it was not shown."""
    if question.kind != Kind.MULTIPLE_CHOICE:
        return question.key
    right = next(option["text"] for option in question.options if option["id"] == question.key)
    by_words = (pk for pk, text in answer.options.items() if text == right)
    return next(by_words, question.key if says_the_same(answer.options.get(question.key, ""), right) else "")


@transaction.atomic
def mark_again(*, question: Question, by: User) -> None:
    """Totals, progress, cards and the LMS follow."""
    require_active(question.reading.course)
    now, reason = timezone.now(), _("The question's key was corrected.")
    for found in corrections_for(question):
        attempt = scores.locked(found.answer.attempt_id)
        if not (correction := _correction(attempt.answers.get(pk=found.answer.pk), question)):
            continue
        answer, before = correction.answer, correction.answer.score
        answer.save(update_fields=["asked"])
        if correction.is_marked_again:
            keys.mark_by_key(answer, now)
            if answer.score is not None and answer.score != before:
                Ruling.objects.create(answer=answer, by=by, before=before, after=answer.score, reason=reason)
            scores.publish(attempt, [answer])
            queue_marking([answer])
    leave_marks(question=question)


def leave_marks(*, question: Question) -> None:
    require_active(question.reading.course)
    Question.objects.filter(pk=question.pk).update(has_old_marks=False)


@transaction.atomic
def drop_question(*, check: Check, question: Question) -> None:
    """It counts for nobody, whether they have taken the check or not."""
    require_active(check.course)
    if not queries.asked_in(check).exclude(pk=question.pk).exists():
        raise Refused(_("A check needs at least one question."))
    check.questions.remove(question)
    for attempt_id in (
        check.attempts.filter(answers__question=question).order_by("pk").values_list("pk", flat=True)
    ):
        attempt = scores.locked(attempt_id)
        dropped = attempt.answers.filter(question=question)
        dropped.update(dropped=True)
        if attempt.submitted_at:
            scores.publish(attempt, list(dropped))
