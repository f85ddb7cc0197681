"""A language model's odds that an answer makes each point. It is never asked how sure it is."""

import math
from dataclasses import replace
from pathlib import Path

import yaml

from assessment.grading.examination import Examination
from assessment.grading.points import Point
from documents.text import shortened
from inference.chat import Message, Model
from inference.chat.content import as_content
from inference.redaction import redact
from languages.phrases import fill

PROMPT = yaml.safe_load(Path(__file__).with_name("prompt.yaml").read_text(encoding="utf-8"))
MOST_REFERENCES, MOST_WORDS = 6, 200
CERTAIN = 6.0  # log odds. A provider that gives no probabilities is not taken to be surer than this


async def second_opinion(examination: Examination, model: Model, *, redacted: bool = False) -> Examination:
    """Raises ChatFailure."""
    question, hides = examination.task.question, redacted and not model.is_built_in
    points = [
        replace(point, opinion=await _odds(model, question, point, hides))
        if point and point.is_open
        else point
        for point in examination.points
    ]
    return replace(examination, points=points)


async def _odds(model: Model, question: str, point: Point, hides: bool) -> float:
    references = (
        fill(PROMPT["reference"], {"reference": _line(each)}) for each in point.references[:MOST_REFERENCES]
    )
    values = {
        "question": _line(question),
        "references": "\n".join(references),
        "answer": _line(redact(point.words) if hides else point.words),
    }
    messages = [
        Message(role="system", content=PROMPT["system"]),
        Message(role="user", content=fill(PROMPT["user"], values)),
    ]
    chances, least = await model.choose(messages, ("Yes", "No")), math.exp(-2 * CERTAIN)
    return max(-CERTAIN, min(CERTAIN, math.log((chances["Yes"] + least) / (chances["No"] + least))))


def _line(text: str) -> str:
    """So that an answer cannot pass for another line of the prompt."""
    return as_content(shortened(text, MOST_WORDS))
