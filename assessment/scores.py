"""The one way in which an answer gets its score. Call these with the attempt locked."""

from collections.abc import Sequence
from datetime import datetime
from statistics import fmean

from assessment import hooks
from assessment.models import Answer, Attempt

MARKED = ["state", "score", "grader", "sure", "provisional", "feedback", "graded_at", "tries", "held_until"]


def locked(attempt_id: int) -> Attempt:
    """The attempt as it now stands, held until the transaction ends."""
    return Attempt.objects.select_for_update().get(pk=attempt_id)


def give(
    answer: Answer, score: float, grader: Answer.Grader, now: datetime, *, provisional: bool = False
) -> None:
    """Nothing is stored before `publish`."""
    answer.state, answer.score, answer.grader = Answer.State.GRADED, score, grader
    answer.provisional, answer.graded_at, answer.held_until = provisional, now, None


def publish(attempt: Attempt, answers: Sequence[Answer], *, can_wait: bool = False) -> None:
    """Store these answers' marks, and pass them on to the total, progress and the LMS."""
    for answer in answers:
        answer.save(update_fields=MARKED)
    add_up(attempt)
    hooks.answers_graded.send(Answer, attempt=attempt, answers=answers, can_wait=can_wait)


def record(
    answer: Answer, score: float, grader: Answer.Grader, now: datetime, *, provisional: bool = False
) -> None:
    give(answer, score, grader, now, provisional=provisional)
    publish(answer.attempt, [answer])


def add_up(attempt: Attempt) -> None:
    """Questions count alike. There is no total while an answer has no score."""
    marks = list(attempt.answers.filter(dropped=False).values_list("score", "provisional", "review_wanted"))
    scores = [score for score, _, _ in marks if score is not None]
    attempt.score = fmean(scores) if scores and len(scores) == len(marks) else None
    attempt.provisional = any(provisional or under_review for _, provisional, under_review in marks)
    attempt.save(update_fields=["score", "provisional"])
