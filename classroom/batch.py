"""The tasks of `rqsm batch`. Each takes one JSON object and gives one, with the site's own models."""

import asyncio
import json
import sys
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from accounts.models import User
from assessment.grading import Criterion, Examination, Task, examine, second_opinion
from classroom.demo import SAMPLE
from classroom.terminal import Terminal, throwaway_student, uploaded
from dialogue.engine.meaning import Act, Verdict
from dialogue.floor import trial
from dialogue.floor.actions import BadAction
from documents.loading import load_reading, reading_of
from documents.models import Reading
from documents.parsers.document import Block, BlockKind, Document, UnreadableFile
from documents.text import ReadingText, storable
from documents.verification import Label
from inference.chat import ChatFailure
from inference.encoder import load_encoder
from inference.entailment import load_entailment
from inference.purposes import Purpose, available, engage

Record = dict[str, Any]

READINGS_KEPT = 32
WAIT_SECONDS = 120
LABELS = {Verdict.RIGHT: Label.SUPPORTED, Verdict.WRONG: Label.CONTRADICTED}


class BadLine(Exception):
    """A line of input cannot be answered. The message names the cause."""


def record_of(line: bytes) -> Record:
    try:
        record = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise BadLine("The line is not UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise BadLine(f"The line is not JSON: {error}") from error
    if not isinstance(record, dict):
        raise BadLine("The line is not a JSON object.")
    return record


def text_field(record: Record, name: str) -> str:
    value = record.get(name)
    if not isinstance(value, str):
        raise BadLine(f'"{name}" must be a string.' if name in record else f'"{name}" is missing.')
    # JSON can hold a NUL or half a surrogate pair, which no path or tokenizer takes.
    return storable(value)


def texts_field(record: Record, name: str) -> list[str]:
    texts = record.get(name)
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise BadLine(f'"{name}" must be a list of strings.')
    return [storable(text) for text in texts if storable(text).strip()]


def hear_intent(record: Record) -> Record:
    event, _, _ = trial.heard(text_field(record, "text"), _reading_at(str(SAMPLE)))
    return {"intent": event.intent, "confidence": event.confidence, "act": event.understanding.act}


def chat(record: Record) -> Record:
    near, messages = (
        _squeezed(text_field(record, "near") if "near" in record else ""),
        texts_field(record, "messages"),
    )
    if not messages:
        raise BadLine('"messages" holds nothing to say.')
    terminal = Terminal(_student(), _uploaded_at(text_field(record, "reading")))
    unit = next((unit for unit in terminal.live.reading.units if near in _squeezed(unit.text)), None)
    if unit is None:
        raise BadLine('No unit of the reading holds the words in "near".')
    terminal.go_to(unit.position)
    try:
        said = [terminal.enter(message) for message in messages][-1]
    except BadAction as refusal:
        raise BadLine(str(refusal)) from refusal
    verdict = next((entry["verdict"] for entry in said if entry["verdict"]), None)
    return {
        "said": [{key: entry[key] for key in ("role", "text", "voice", "citations")} for entry in said],
        "covered": all(entry["covered"] for entry in said),
        "verdict": None if verdict == Verdict.UNSETTLED else verdict,
    }


def _squeezed(text: str) -> str:
    """Its letters and figures alone, as a file's spaces, hyphens and ligatures seldom survive copying."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def ask_reading(record: Record) -> Record:
    path, question = text_field(record, "reading"), text_field(record, "question")
    move = trial.tried(question, _reading_at(path), Act.QUESTION).move
    quoted = move.sentences if move.covered else ()
    return {
        "covered": move.covered,
        "quotes": [sentence.text for sentence in quoted],
        "pages": [sentence.page for sentence in quoted],
    }


def verify_claim(record: Record) -> Record:
    passage, claim = text_field(record, "passage"), text_field(record, "claim")
    if not passage.strip() or not claim.strip():
        return {"label": Label.NOT_IN_TEXT, "evidence": None, "confidence": 1.0}
    evidence = trial.tried(
        claim,
        reading_of(Document("text", "", (Block(BlockKind.PARAGRAPH, passage),), language="en"), ""),
        Act.VIEW,
    ).evidence
    label, chance = (
        LABELS.get(evidence.verdict, Label.NOT_IN_TEXT),
        0.5 if evidence.chance is None else evidence.chance,
    )
    is_settled = label != Label.NOT_IN_TEXT
    return {
        "label": label,
        "evidence": evidence.findings[0].best.text if is_settled else None,
        "confidence": round(max(chance, 1 - chance) if is_settled else 1 - abs(2 * chance - 1), 4),
    }


def grade_answer(record: Record) -> Record:
    question, answer = text_field(record, "question"), text_field(record, "answer")
    references = texts_field(record, "references")
    if not references:
        raise BadLine('"references" holds no answer to grade against.')
    encoder, entailment = load_encoder(settings.RQSM_ENCODER), load_entailment(settings.RQSM_ENTAILMENT_MODEL)
    task = Task(question, references[0], [Criterion("", references[0], alternatives=references[1:])])
    examination = examine(task, answer, encoder, entailment)
    if examination.is_open and available():
        examination = asyncio.run(_with_model(examination))
    marking = examination.marking()
    return {"score": marking.score, "sure": marking.sure}


async def _with_model(examination: Examination) -> Examination:
    try:
        async with engage(Purpose.MARK, None, wait=WAIT_SECONDS) as model:
            return await second_opinion(examination, model)
    except ChatFailure as failure:
        print(f"{failure} This answer is graded without it.", file=sys.stderr)
        return examination


@lru_cache(maxsize=READINGS_KEPT)
def _reading_at(path: str) -> ReadingText:
    try:
        return load_reading(Path(path))
    except UnreadableFile as error:
        raise BadLine(f"{path}: {error.notice}") from error


@cache
def _student() -> User:
    return throwaway_student()


@cache
def _uploaded_at(path: str) -> Reading:
    if not Path(path).is_file():
        raise BadLine(f"{path}: there is no such file.")
    try:
        return uploaded(Path(path), _student())
    except CommandError as error:
        raise BadLine(str(error)) from error


TASKS: dict[str, Callable[[Record], Record]] = {
    "intent": hear_intent,
    "chat": chat,
    "ask": ask_reading,
    "verify": verify_claim,
    "grade": grade_answer,
}
