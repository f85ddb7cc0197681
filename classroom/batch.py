"""The tasks of `rqsm batch`. Each takes one JSON object and gives one, with the site's own models."""

import json
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings

from assessment.grading import grade
from dialogue.listening.intent import classify
from documents.loading import load_reading
from documents.parsers.document import UnreadableFile
from documents.retrieval import index_of
from documents.sentences import split_sentences
from documents.text import ReadingText, storable
from documents.verification import verify
from inference.encoder import load_encoder
from inference.entailment import load_entailment

Record = dict[str, Any]

READINGS_KEPT = 32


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


def hear_intent(record: Record) -> Record:
    heard = classify(text_field(record, "text"))
    return {"intent": heard.intent, "confidence": heard.confidence}


def ask_reading(record: Record) -> Record:
    path, question = text_field(record, "reading"), text_field(record, "question")
    finding = index_of(_reading_at(path)).ask(question)
    quoted = finding.sentences if finding.covered else ()
    return {
        "covered": finding.covered,
        "quotes": [sentence.text for sentence in quoted],
        "pages": [sentence.page for sentence in quoted],
    }


def verify_claim(record: Record) -> Record:
    sentences, claim = split_sentences(text_field(record, "passage")), text_field(record, "claim")
    encoder, entailment = load_encoder(settings.RQSM_ENCODER), load_entailment(settings.RQSM_ENTAILMENT_MODEL)
    verdict = verify(claim, sentences, encoder, entailment)
    return {
        "label": verdict.label,
        "evidence": None if verdict.evidence is None else sentences[verdict.evidence],
        "confidence": round(verdict.confidence, 4),
    }


def grade_answer(record: Record) -> Record:
    question, answer = text_field(record, "question"), text_field(record, "answer")
    references = record.get("references")
    if not isinstance(references, list) or not all(isinstance(text, str) for text in references):
        raise BadLine('"references" must be a list of strings.')
    references = [storable(text) for text in references if storable(text).strip()]
    if not references:
        raise BadLine('"references" holds no answer to grade against.')
    encoder, entailment = load_encoder(settings.RQSM_ENCODER), load_entailment(settings.RQSM_ENTAILMENT_MODEL)
    result = grade(question, references, answer, encoder, entailment)
    return {"score": result.score, "sure": result.sure}


@lru_cache(maxsize=READINGS_KEPT)
def _reading_at(path: str) -> ReadingText:
    try:
        return load_reading(Path(path))
    except UnreadableFile as error:
        raise BadLine(f"{path}: {error.notice}") from error


TASKS: dict[str, Callable[[Record], Record]] = {
    "intent": hear_intent,
    "ask": ask_reading,
    "verify": verify_claim,
    "grade": grade_answer,
}
