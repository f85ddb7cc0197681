"""Write a reading's questions, a few units at a time, for the units that have none written yet."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import asdict
from datetime import timedelta
from uuid import uuid4

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from assessment import writing
from assessment.models import Bank, Kind, Question
from assessment.models.questions import FALSE, TRUE, new_option, quoted
from assessment.writing import QuestionDraft
from courses.models import Course
from documents.models import Reading
from documents.queries import text_of
from documents.text import ReadingText, UnitText, storable
from inference.chat import ChatFailure, Outcome
from inference.entailment import load_entailment
from inference.purposes import Purpose, available, engage
from inference.usage import Payer

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=10)  # renewed after every unit
SLOT_WAIT_SECONDS = 120
BUDGET_SHARE = 0.5  # of the course's day, so that a textbook leaves students something
# After any other failure, the model is not asked about the remaining units.
FAILURES_OF_ONE_UNIT = {
    Outcome.MALFORMED,
    Outcome.EMPTY,
    Outcome.CUT_SHORT,
    Outcome.FILTERED,
    Outcome.TOO_LONG,
}


def unheld() -> QuerySet[Bank]:
    return Bank.objects.filter(Q(held_until=None) | Q(held_until__lt=timezone.now()), pending=True)


def write(reading_id: int) -> None:
    holder = uuid4().hex
    if not unheld().filter(reading=reading_id).update(holder=holder, held_until=timezone.now() + LEASE):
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
        # Nobody has agreed that a student's private reading may go to a provider.
        self.consented = not bank.reading.private_to_id
        self.has_model = available(Purpose.WRITE_QUESTIONS, consented=self.consented)

    def write_version(self) -> None:
        follow_text(self.reading, self.text)
        done = set(self.bank.written_units)
        units = [unit for unit in self.text.units if unit.id not in done]
        built = writing.write_questions(self.text, [unit.position for unit in units]) if units else []
        for unit in units:
            drafts = self._from_model(unit)
            author = Question.Author.MODEL if drafts else Question.Author.RULES
            drafts = drafts or [draft for draft in built if draft.unit == unit.position]
            if not self._keep(unit, drafts, author):
                return
        with transaction.atomic():
            # Under the lock that publishing takes. If a newer version has come, the job goes round again.
            latest = Reading.objects.select_for_update().filter(pk=self.reading.pk).first()
            if latest and latest.current_version_id == self.reading.current_version_id:
                self.held.update(pending=False, failed=False, held_until=None)

    def _from_model(self, unit: UnitText) -> Sequence[QuestionDraft]:
        if not self.has_model:
            return []
        try:
            drafts = asyncio.run(_ask(self.reading.course, self.text, unit, self.consented))
        except ChatFailure as failure:
            self.held.update(model_failure=failure.reason)
            if failure.outcome not in FAILURES_OF_ONE_UNIT:
                self.has_model = False
            return []
        return drafts and writing.checked(drafts, self.text, load_entailment(settings.RQSM_ENTAILMENT_MODEL))

    @transaction.atomic
    def _keep(self, unit: UnitText, drafts: Sequence[QuestionDraft], author: Question.Author) -> bool:
        """False if the job was lost to another worker, or its reading deleted."""
        self.bank.written_units.append(unit.id)
        if not self.held.update(written_units=self.bank.written_units, held_until=timezone.now() + LEASE):
            return False
        # Questions that followed their sentences here are not written again, retired ones included.
        moved = self.reading.questions.filter(unit=unit.id)
        known = {(question.kind, tuple(question.evidence_ids)) for question in moved}
        rows = [_question_of(draft, self.reading, unit, author) for draft in drafts]
        Question.objects.bulk_create(row for row in rows if (row.kind, tuple(row.evidence_ids)) not in known)
        return True


async def _ask(course: Course, text: ReadingText, unit: UnitText, consented: bool) -> list[QuestionDraft]:
    daily = settings.RQSM_COURSE_DAILY_TOKENS if course.daily_tokens is None else course.daily_tokens
    payer = Payer(course.pk, course_daily_tokens=daily and max(int(daily * BUDGET_SHARE), 1))
    async with engage(Purpose.WRITE_QUESTIONS, payer, consented=consented, wait=SLOT_WAIT_SECONDS) as model:
        return await writing.write_with_model(model, text, unit.position, language=course.language)


def _question_of(draft: QuestionDraft, reading: Reading, unit: UnitText, author: Question.Author) -> Question:
    options = [new_option(storable(text)) for text in draft.options]
    key = ""
    if draft.kind == Kind.TRUE_FALSE:
        key = TRUE if draft.answer else FALSE
    elif draft.kind == Kind.MULTIPLE_CHOICE:
        key = options[draft.options.index(str(draft.answer))]["id"]
    return Question(
        reading=reading,
        unit=unit.id,
        kind=draft.kind.value,
        dimension=draft.dimension.value,
        difficulty=draft.difficulty,
        prompt=storable(draft.prompt),
        options=options,
        key=key,
        model_answer=storable(draft.model_answer),
        evidence=[quoted(sentence) for sentence in draft.evidence],
        rubric=[asdict(criterion) for criterion in draft.rubric],
        author=author,
    )


def follow_text(reading: Reading, text: ReadingText) -> None:
    """When a unit is split, merged or corrected, its questions go where their sentences went."""
    unit_ids = {unit.id for unit in text.units}
    by_text = {sentence.text: sentence for sentence in text.sentences.values()}
    for question in reading.questions.only("reading", "unit", "evidence"):
        found = [text.sentences.get(old["id"]) or by_text.get(old["text"]) for old in question.evidence]
        sentences = [sentence for sentence in found if sentence]
        if not sentences or len(sentences) < len(found):
            continue
        unit = question.unit if question.unit in unit_ids else text.units[sentences[0].unit].id
        evidence = [quoted(sentence) for sentence in sentences]
        if (unit, evidence) != (question.unit, question.evidence):
            question.unit, question.evidence = unit, evidence
            question.save(update_fields=["unit", "evidence"])
