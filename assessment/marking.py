"""Mark a submitted answer: by its key at once, or by its rubric in a worker."""

import asyncio
import logging
from dataclasses import asdict
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.queries import consent_of, current_provider
from assessment import grading, scores
from assessment.grading.marks import Criterion, Marking
from assessment.models import Answer, Kind
from documents.sentences import split_sentences
from inference.chat import ChatFailure
from inference.encoder import load_encoder
from inference.entailment import load_entailment
from inference.purposes import Purpose, available, engage
from inference.usage import Payer

logger = logging.getLogger(__name__)

EXPLANATION_SENTENCES = 2
CHOICE_SHARE = 0.5  # of a true/false question; the explanation earns the rest
LEASE = timedelta(minutes=5)  # longer than a model's timeouts and retries together
MOST_TRIES = 3


def score_by_key(answer: Answer) -> float | None:
    """None where the student's own words have to be read."""
    right, wrote = answer.choice == answer.asked["key"], bool(answer.text.strip())
    if answer.kind == Kind.MULTIPLE_CHOICE:
        return float(right)
    if answer.kind == Kind.TRUE_FALSE and not (right and wrote):
        return CHOICE_SHARE if right else 0.0
    return None if wrote else 0.0


def explains_too_much(answer: Answer) -> bool:
    return answer.kind == Kind.TRUE_FALSE and len(split_sentences(answer.text)) > EXPLANATION_SENTENCES


def unheld() -> QuerySet[Answer]:
    free = Q(held_until=None) | Q(held_until__lt=timezone.now())
    return Answer.objects.filter(free, state=Answer.State.WAITING)


def mark_by_rubric(answer_id: int, now: datetime | None = None) -> None:
    if not unheld().filter(pk=answer_id).update(held_until=timezone.now() + LEASE, tries=F("tries") + 1):
        return
    answer = Answer.objects.select_related("attempt__course", "reading_version").get(pk=answer_id)
    result = None
    if answer.tries <= MOST_TRIES:  # beyond that, this answer is what kills the workers
        try:
            result = _marking_of(answer)
        except Exception:
            logger.exception("Answer %s could not be marked.", answer_id)
    with transaction.atomic():
        attempt = scores.locked(answer.attempt_id)
        # An instructor may have marked it in the meantime.
        if waiting := attempt.answers.filter(pk=answer_id, state=Answer.State.WAITING).first():
            if result:
                _keep(waiting, *result, now or timezone.now())
            else:
                _leave_to_a_person(waiting)


def _marking_of(answer: Answer) -> tuple[Marking, Answer.Grader]:
    host = current_provider()
    consented = bool(host and consent_of(answer.attempt.student_id, host))
    if available(Purpose.MARK, consented=consented):
        try:
            return asyncio.run(_with_model(answer, consented)), Answer.Grader.MODEL
        except ChatFailure as failure:
            logger.info("Answer %s is marked without the language model: %s", answer.pk, failure)
    encoder = load_encoder(answer.reading_version.encoder)
    entailment = load_entailment(settings.RQSM_ENTAILMENT_MODEL)
    language = answer.attempt.course.language
    marking = grading.grade_by_rubric(*_task(answer), _words(answer), encoder, entailment, language=language)
    return marking, Answer.Grader.LOCAL


async def _with_model(answer: Answer, consented: bool) -> Marking:
    course = answer.attempt.course
    payer = Payer(
        course.pk, answer.attempt.student_id, None, course.daily_tokens, course.student_daily_tokens
    )
    async with engage(Purpose.MARK, payer, consented=consented) as model:
        return await grading.grade_with_model(
            model,
            *_task(answer),
            _words(answer),
            redacted=course.redact,
            language=course.language,
        )


def _task(answer: Answer) -> tuple[str, str, list[Criterion], list[str]]:
    """The question, its model answer, its rubric and its evidence."""
    asked = answer.asked
    rubric = [Criterion(**criterion) for criterion in asked["rubric"]]
    return answer.prompt, asked["model_answer"], rubric, [sentence["text"] for sentence in asked["evidence"]]


def _words(answer: Answer) -> str:
    """An attempt that was submitted as saved may hold a longer explanation than the page accepts."""
    if explains_too_much(answer):
        return " ".join(split_sentences(answer.text)[:EXPLANATION_SENTENCES])
    return answer.text.strip()


def _keep(answer: Answer, marking: Marking, grader: Answer.Grader, now: datetime) -> None:
    score = marking.score
    if answer.kind == Kind.TRUE_FALSE:
        score = CHOICE_SHARE + (1 - CHOICE_SHARE) * score
    answer.sure, answer.feedback = marking.sure, [asdict(mark) for mark in marking.criteria]
    provisional = not marking.sure or (answer.attempt.is_graded and grader != Answer.Grader.MODEL)
    scores.record(answer, score, grader, now, provisional=provisional)


def _leave_to_a_person(answer: Answer) -> None:
    answer.state, answer.sure, answer.provisional, answer.held_until = Answer.State.FAILED, False, True, None
    answer.save()
    scores.add_up(answer.attempt)
