"""The one way in which an answer gets its score. Call these with the attempt locked."""

from datetime import datetime
from statistics import fmean

from assessment import hooks
from assessment.models import Answer, Attempt


def locked(attempt_id: int) -> Attempt:
    """The attempt as it now stands, held until the transaction ends."""
    return Attempt.objects.select_for_update().get(pk=attempt_id)


def record(
    answer: Answer, score: float, grader: Answer.Grader, now: datetime, *, provisional: bool = False
) -> None:
    answer.state, answer.score, answer.grader = Answer.State.GRADED, score, grader
    answer.provisional, answer.graded_at, answer.held_until = provisional, now, None
    answer.save()
    add_up(answer.attempt)
    hooks.answer_graded.send(Answer, answer_id=answer.pk)


def add_up(attempt: Attempt) -> None:
    """Questions count alike. There is no total while an answer has no score."""
    marks = list(attempt.answers.values_list("score", "provisional"))
    scores = [score for score, _ in marks if score is not None]
    attempt.score = fmean(scores) if len(scores) == len(marks) else None
    attempt.provisional = any(provisional for _, provisional in marks)
    attempt.save(update_fields=["score", "provisional"])
