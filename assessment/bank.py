"""Write a reading's questions by rule, for the units that have none written yet."""

import logging
from collections.abc import Sequence
from datetime import timedelta
from uuid import uuid4

from django.db import transaction
from django.db.models import QuerySet

from assessment import trials, writing
from assessment.drafts import question_of
from assessment.models import Bank, Question
from assessment.writing import QuestionDraft
from background import leases
from documents.models import Reading
from documents.queries import text_of
from documents.text import UnitText

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=10)  # renewed after every unit


def unheld() -> QuerySet[Bank]:
    return leases.unheld(Bank.objects.filter(pending=True))


def write(reading_id: int) -> None:
    holder = uuid4().hex
    if not leases.claim(Bank.objects.filter(reading=reading_id, pending=True), LEASE, holder=holder):
        return
    held = Bank.objects.filter(reading=reading_id, holder=holder)
    try:
        while bank := held.filter(pending=True).select_related("reading__course").first():
            _Writer(bank, held).write_version()
    except Exception:
        logger.exception("The questions on reading %s could not be written.", reading_id)
        held.update(pending=False, failed=True, held_until=None)


class _Writer:
    def __init__(self, bank: Bank, held: QuerySet[Bank]) -> None:
        self.bank, self.held, self.reading = bank, held, bank.reading
        self.text = text_of(bank.reading.version.pk)

    def write_version(self) -> None:
        done = set(self.bank.written_units)
        units = [unit for unit in self.text.units if unit.id not in done]
        built = writing.write_questions(self.text, [unit.position for unit in units]) if units else []
        exercises = writing.exercises_in(self.text) if units else []
        for unit in units:
            if not self._keep(unit, [draft for draft in (*built, *exercises) if draft.unit == unit.position]):
                return
        with transaction.atomic():
            # Under the lock that publishing takes. If a newer version has come, the job goes round again.
            latest = Reading.objects.select_for_update().filter(pk=self.reading.pk).first()
            if latest and latest.current_version_id == self.reading.current_version_id:
                self.held.update(pending=False, failed=False, held_until=None)
                trials.want_opening(latest)

    @transaction.atomic
    def _keep(self, unit: UnitText, drafts: Sequence[QuestionDraft]) -> bool:
        """False if the job was lost to another worker, or its reading deleted."""
        self.bank.written_units.append(unit.id)
        if not leases.renew(self.held, LEASE, written_units=self.bank.written_units):
            return False
        # Questions that followed their sentences here are not written again, retired ones included.
        moved = self.reading.questions.filter(unit=unit.id)
        known = {_identity(question) for question in moved}
        rows = [question_of(draft, self.reading, unit, _author_of(draft)) for draft in drafts]
        Question.objects.bulk_create(row for row in rows if _identity(row) not in known)
        return True


def _author_of(draft: QuestionDraft) -> Question.Author:
    return Question.Author.RULES if draft.model_answer else Question.Author.BOOK


def _identity(question: Question) -> object:
    return (
        question.prompt
        if question.author == Question.Author.BOOK
        else (question.kind, *question.evidence_ids)
    )
