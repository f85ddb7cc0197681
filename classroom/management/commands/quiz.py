import asyncio
import json
from argparse import ArgumentParser
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from assessment.writing import QuestionDraft, checked, select, sound, write_questions, write_with_model
from documents.loading import load_reading
from documents.parsers.document import UnreadableFile
from documents.text import ReadingText
from inference.chat import ChatFailure, Outcome
from inference.entailment import UnusableModel, load_entailment
from inference.purposes import Purpose, available, built_in_running, engage

DEFAULT_COUNT = 10
KEPT_PER_UNIT = 2  # about as many of a model's questions pass the checks


class Command(BaseCommand):
    help = "Write questions on a file, with the language model if there is one. Nothing is stored."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--json", action="store_true", help="one JSON object for each question")
        parser.add_argument("--count", type=int, default=DEFAULT_COUNT, help="how many questions")
        parser.add_argument("--password", default="", help="of an encrypted PDF")

    def handle(self, *args: Any, file: Path, count: int, password: str, **options: Any) -> None:
        if count < 1:
            raise CommandError("--count must be 1 or more.")
        if not file.is_file():
            raise CommandError(f"{file}: there is no such file.")
        try:
            reading = load_reading(file, password)
        except UnreadableFile as error:
            raise CommandError(f"{file}: {error.notice}") from error
        drafts = write_questions(reading)
        with built_in_running(Purpose.WRITE_QUESTIONS):
            if available(Purpose.WRITE_QUESTIONS):
                drafts = sound([*self.from_model(reading, drafts, count), *drafts])
        questions = select(drafts, count)
        if not questions:
            raise CommandError(f"{file}: the text has no statement that a question can be made of.")
        for number, question in enumerate(questions, start=1):
            self.stdout.write(
                json.dumps(as_record(question)) if options["json"] else as_prose(number, question)
            )
        if len(questions) < count:
            self.stderr.write(f"The text gives only {len(questions)} sound questions.")

    def from_model(
        self, reading: ReadingText, by_rule: list[QuestionDraft], count: int
    ) -> list[QuestionDraft]:
        """On just enough units, those with most to ask about first, so that a book costs no more."""
        promising = [draft.unit for draft in select(by_rule, count)] + [
            unit.position for unit in reading.units
        ]
        units = list(dict.fromkeys(promising))[: count // KEPT_PER_UNIT + 1]
        drafts = asyncio.run(self.ask(reading, units))
        try:
            return checked(drafts, reading, load_entailment(settings.RQSM_ENTAILMENT_MODEL)) if drafts else []
        except UnusableModel as error:
            self.stderr.write(f"{error} The questions are written by rule.")
            return []

    async def ask(self, reading: ReadingText, units: list[int]) -> list[QuestionDraft]:
        drafts = []
        for unit in units:
            try:
                async with engage(Purpose.WRITE_QUESTIONS, None) as model:
                    drafts += await write_with_model(model, reading, unit, language=reading.language)
            except ChatFailure as failure:
                self.stderr.write(f"Unit {unit}: {failure} Questions written by rule make up the number.")
                if failure.outcome != Outcome.MALFORMED:
                    break
        return drafts


def as_record(question: QuestionDraft) -> dict[str, Any]:
    return {
        "kind": question.kind,
        "unit": question.unit,
        "prompt": question.prompt,
        "options": question.options,
        "answer": question.answer,
        "evidence": [sentence.text for sentence in question.evidence],
        "model_answer": question.model_answer,
        "dimension": question.dimension,
        "difficulty": question.difficulty,
        "rubric": [vars(criterion) for criterion in question.rubric],
    }


def as_prose(number: int, question: QuestionDraft) -> str:
    options = [
        f"   {letter}) {option}" for letter, option in zip(ascii_lowercase, question.options, strict=False)
    ]
    answer = question.answer if question.options else question.model_answer
    return "\n".join([f"{number}. {question.prompt}", *options, f"   Answer: {answer}", "", ""])
