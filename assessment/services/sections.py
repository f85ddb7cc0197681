"""The one question that is asked during study."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from assessment import keys
from assessment.models import Answer, Attempt, Question
from assessment.services.answering import save_answer, submit
from assessment.services.refusal import Refused
from assessment.services.starting import start_section_question
from documents.queries import text_of
from syllabus.recording import note_answer

RESENT_WITHIN = timedelta(minutes=10)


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
    if keys.explains_too_much(answer):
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
    _note_for_credit(answer, attempt)
    return attempt.answers.get()


def _note_for_credit(answer: Answer, attempt: Attempt) -> None:
    """It was asked in the conversation, so it counts as a tutor's question does."""
    text = text_of(answer.reading_version_id)
    if not attempt.rehearsal and (
        on := next(filter(None, map(text.sentences.get, answer.evidence_ids)), None)
    ):
        note_answer(
            student_id=attempt.student_id,
            reading_id=answer.reading_id,
            now=attempt.started_at,
            text=text,
            on=on,
            answer=answer.text,
            asked=answer.prompt,
            is_choice=bool(answer.choice),
        )
