"""A question as plain values, before anyone has stored or approved it."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from assessment.grading.marks import Criterion
from documents.text import Sentence

EASY, MEDIUM, HARD = 1, 2, 3
BLANK = "_____"
ANY_BLANK = re.compile(r"_{3,}")
# The instruction may quote a heading.
QUOTED_STATEMENT = re.compile(
    r"^(?!true or false)(?:[^“„]|(?<=\w )“[^”]*”)*[?:.] [“„](.*)[”“]$"
    r"|^true or false(?:[^:?“]|“[^”]*”)*[:?]\s*[“„]?(.*?)[”“]?$",
    re.IGNORECASE,
)


class Kind(StrEnum):
    MULTIPLE_CHOICE = "multiple_choice"
    TRUE_FALSE = "true_false"
    SHORT_ANSWER = "short_answer"
    ESSAY = "essay"


class Dimension(StrEnum):
    FACTUAL = "factual"
    INFERENCE = "inference"
    STRUCTURE = "structure"
    EVALUATION = "evaluation"


@dataclass(frozen=True)
class QuestionDraft:
    kind: Kind
    unit: int  # the unit's position
    prompt: str
    options: tuple[str, ...]  # multiple choice only
    answer: str | bool  # the right option's text, the statement's truth, or the model answer
    model_answer: str
    dimension: Dimension
    difficulty: int  # EASY to HARD
    evidence: tuple[Sentence, ...]
    rubric: tuple[Criterion, ...]  # for true/false, of the explanation; empty for multiple choice
    worth: float = 0.5  # 0 to 1: how much it deserves a place in a short quiz

    @property
    def statement(self) -> str:
        """The prompt without the instruction that leads up to its statement."""
        match = QUOTED_STATEMENT.match(self.prompt)
        return (match[1] or match[2] or "") if match else self.prompt

    def completed(self, option: str) -> str:
        """What choosing an option claims."""
        if ANY_BLANK.search(self.prompt):
            return ANY_BLANK.sub(lambda _: option, self.statement)
        return f"{self.prompt} {option}"


def lot(text: str) -> int:
    """A number that looks random and is the same in every process."""
    return int.from_bytes(hashlib.blake2s(text.encode(errors="replace"), digest_size=4).digest())


def shuffled(options: Iterable[str], seed: str) -> tuple[str, ...]:
    return tuple(sorted(options, key=lambda option: lot(option + seed)))
