import json
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from documents.loading import reading_of, with_encoder
from documents.parsers.document import BlockKind, UnreadableFile
from documents.parsers.reader import read_file
from documents.text import UnitText
from roles.assignment import Score, assign
from roles.defaults import default_panel

Report = dict[str, Any]


class Command(BaseCommand):
    help = "Show the headings, units and queues that files would get. Nothing is stored."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument("--json", action="store_true", dest="as_json", help="one JSON object a file")
        parser.add_argument("--password", default="", help="of encrypted files")

    def handle(self, *, files: list[str], as_json: bool, password: str, **options: Any) -> None:
        failures = 0
        for file in files:
            try:
                report = inspect(file, password)
            except UnreadableFile as error:
                failures += 1
                self.stderr.write(f"{file}: {error.notice}")
                if as_json:
                    self.stdout.write(json.dumps({"file": file, "error": str(error.notice)}))
            else:
                self.stdout.write(json.dumps(report) if as_json else "\n".join(readable(report)) + "\n\n")
            self.stdout.flush()
        if failures:
            raise CommandError(f"{failures} of {len(files)} files could not be read.")


def inspect(file: str, password: str) -> Report:
    document, encoder = with_encoder(read_file(Path(file), password=password))
    reading = reading_of(document, Path(file).name, encoder)
    queues = assign(reading, default_panel())
    headings = [block for block in document.blocks if block.kind == BlockKind.HEADING]
    return {
        "file": file,
        "title": reading.title,
        "byline": reading.byline,
        "format": document.format,
        "language": reading.language,
        "encoder": reading.encoder,
        "pages": document.pages,
        "headings": [
            {"text": block.text, "level": block.level, "page": block.page, "skipped": block.skipped}
            for block in headings
        ],
        "warnings": [{"text": str(notice), "page": notice.page} for notice in document.warnings],
        "units": [unit_report(unit, queue) for unit, queue in zip(reading.units, queues, strict=True)],
    }


def unit_report(unit: UnitText, queue: tuple[Score, ...]) -> Report:
    names = [default_panel().role(score.role).name for score in queue]
    return {
        "id": unit.id,
        "title": unit.title,
        "text": unit.text,
        "document_section": unit.document_section,
        "position": unit.position,
        "similarity_score": unit.similarity_score,
        "word_count": unit.word_count,
        "pages": unit.pages,
        "metadata": {"heading_path": unit.heading_path, "complexity": unit.complexity, "tags": unit.tags},
        "queue": names,
        "scores": {name: asdict(score) for name, score in zip(names, queue, strict=True)},
    }


def readable(report: Report) -> Iterator[str]:
    units = report["units"]
    facts = [report["format"], report["language"], report["pages"] and f"{report['pages']} pages"]
    facts += [f"{len(units)} units", f"{sum(unit['word_count'] for unit in units):,} words"]
    yield from filter(None, [report["title"], report["byline"]])
    yield f"{report['file']}: {', '.join(filter(None, facts))}"
    for warning in report["warnings"]:
        yield f"Warning{_on_pages([warning['page']])}: {warning['text']}"
    if report["headings"]:
        yield "\nHeadings"
    for heading in report["headings"]:
        skipped = f" (skipped: {heading['skipped']})" if heading["skipped"] else ""
        yield f"{'  ' * heading['level']}{heading['text']}{_on_pages([heading['page']])}{skipped}"
    yield "\nUnits"
    for unit in units:
        traits = [unit["document_section"], f"{unit['metadata']['complexity']} complexity"]
        yield f"{unit['position']:>4}  {unit['title']}{_on_pages(unit['pages'])}"
        yield f"      {unit['word_count']} words, {', '.join([*traits, *unit['metadata']['tags']])}"
        yield "      " + " > ".join(f"{name} {score['total']:.1f}" for name, score in unit["scores"].items())


def _on_pages(pages: list[int]) -> str:
    if not any(pages):
        return ""
    return f", p. {pages[0]}" if len(pages) == 1 else f", pp. {pages[0]}-{pages[-1]}"
