import asyncio
import json
import math
from argparse import ArgumentParser
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from assessment.writing import (
    QuestionDraft,
    briefs_for,
    passes_trial,
    select,
    sound,
    write_questions,
    write_with_model,
)
from documents.loading import load_reading
from documents.parsers.document import UnreadableFile
from documents.text import ReadingText
from inference.chat import ChatFailure, Model
from inference.entailment import UnusableModel, load_entailment
from inference.purposes import Purpose, available, built_in_running, engage

DEFAULT_COUNT = 10
BY_THE_MODEL = 0.4  # of the questions
TRIES = 3  # for each that is wanted
WAIT_SECONDS = 120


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
        by_rule = write_questions(reading)
        with built_in_running():
            questions = self.with_model(reading, by_rule, count) if available() else select(by_rule, count)
        if not questions:
            raise CommandError(f"{file}: the text has no statement that a question can be made of.")
        for number, question in enumerate(questions, start=1):
            self.stdout.write(
                json.dumps(as_record(question)) if options["json"] else as_prose(number, question)
            )
        if len(questions) < count:
            self.stderr.write(f"The text gives only {len(questions)} sound questions.")

    def with_model(
        self, reading: ReadingText, by_rule: list[QuestionDraft], count: int
    ) -> list[QuestionDraft]:
        """On just enough units, so that a book costs no more than a chapter."""
        kept: list[QuestionDraft] = []
        try:
            asyncio.run(self.fill(kept, reading, by_rule, count))
        except (ChatFailure, UnusableModel) as failure:
            self.stderr.write(f"{failure} Questions written by rule make up the number.")
            return select(sound([*kept, *by_rule]), count)
        return select(kept, count)

    async def fill(
        self, kept: list[QuestionDraft], reading: ReadingText, by_rule: list[QuestionDraft], count: int
    ) -> None:
        entailment, wanted = load_entailment(settings.RQSM_ENTAILMENT_MODEL), math.ceil(BY_THE_MODEL * count)
        ranked = select(by_rule, TRIES * count)
        units = list(dict.fromkeys([*(each.unit for each in ranked), *range(len(reading.units))]))[
            : TRIES * count
        ]
        briefs = sorted(
            (brief for unit in units for brief in briefs_for(reading, unit)), key=lambda each: -each.worth
        )

        async def offer(model: Model, draft: QuestionDraft | None) -> None:
            if (
                draft
                and draft in sound([*kept, draft])
                and await passes_trial(model, draft, reading, entailment)
            ):
                kept.append(draft)

        async with engage(Purpose.WRITE_QUESTIONS, None, wait=WAIT_SECONDS) as model:
            for brief in briefs[: TRIES * wanted]:
                if len(kept) < wanted:
                    await offer(model, await write_with_model(model, brief, reading))
            for draft in ranked:
                if len(kept) < count:
                    await offer(model, draft)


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
