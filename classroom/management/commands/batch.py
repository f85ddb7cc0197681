import json
import sys
from argparse import ArgumentParser
from contextlib import nullcontext
from typing import Any, BinaryIO

from django.core.management.base import BaseCommand, CommandError

from classroom.batch import TASKS, BadLine, record_of
from inference.entailment import UnusableModel
from inference.purposes import built_in_running


class Command(BaseCommand):
    help = (
        "Try the site's models on JSON lines from standard input. intent takes {text}, "
        "chat takes {reading, near, messages}, "
        "ask takes {reading, question}, verify takes {passage, claim} and "
        "grade takes {question, references, answer}. Nothing is stored."
    )
    requires_system_checks = []
    stealth_options = ("stdin",)

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("task", choices=list(TASKS))

    def handle(self, *, task: str, stdin: BinaryIO | None = None, **options: Any) -> None:
        with nullcontext() if task == "intent" else built_in_running():
            self.answer(task, stdin or sys.stdin.buffer)

    def answer(self, task: str, lines: BinaryIO) -> None:
        failures = 0
        for number, line in enumerate(lines, start=1):
            if not line.strip():
                continue
            try:
                result = TASKS[task](record_of(line))
            except BadLine as error:
                failures += 1
                self.stderr.write(f"Line {number}: {error}")
                result = {"error": str(error)}
            except UnusableModel as error:
                raise CommandError(str(error)) from error
            self.stdout.write(json.dumps(result))
            self.stdout.flush()
        if failures:
            raise CommandError(f"Lines that could not be answered: {failures}.")
