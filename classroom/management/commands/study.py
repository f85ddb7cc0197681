import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from classroom.terminal import Terminal, as_prose, throwaway_student, uploaded
from dialogue.floor.actions import BadAction
from inference.purposes import built_in_running


class Command(BaseCommand):
    help = "Study a file in the terminal. An empty line is Continue; any other is a message or a /command."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--json", action="store_true", help="one JSON object for each thing said")
        parser.add_argument("--password", default="", help="of an encrypted PDF")

    def handle(self, *args: Any, file: Path, password: str, **options: Any) -> None:
        if not file.is_file():
            raise CommandError(f"{file}: there is no such file.")
        student = throwaway_student()
        reading = uploaded(file, student, password)
        with built_in_running():
            self.converse(Terminal(student, reading), as_json=options["json"])

    def converse(self, terminal: Terminal, *, as_json: bool) -> None:
        if sys.stdin.isatty():
            self.stderr.write("Press Enter to continue, or type a message. Ctrl+D leaves.", str)
        for line in sys.stdin.buffer:
            try:
                said = terminal.enter(line.decode("utf-8-sig", errors="replace"))
            except BadAction as refusal:
                self.stderr.write(str(refusal))
                continue
            for thing in said:
                self.stdout.write(json.dumps(thing) if as_json else as_prose(thing))
            self.stdout.flush()
