"""A move: what to say, with no wording yet."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from dialogue.engine.meaning import Question, Verdict
from dialogue.understanding.memo import Memo
from documents.text import Sentence


class MoveKind(StrEnum):
    """The first five are the roles' own moves, by the names that a panel gives them."""

    EXPLAIN = "explain"
    CHALLENGE = "challenge"
    SUMMARIZE = "summarize"
    EXEMPLIFY = "exemplify"
    CONTRAST = "contrast"
    ANSWER = "answer"
    COMPARE = "compare"
    ASK = "ask"
    HINT = "hint"
    CONFIRM = "confirm"
    CORRECT = "correct"
    DECLINE = "decline"
    GUIDE = "guide"  # point to the study guide
    REMARK = "remark"


@dataclass(frozen=True)
class Phrase:
    key: str  # in the phrase files
    values: dict[str, "Value"] = field(default_factory=dict)
    own: tuple[str, ...] = ()  # the panel's own wordings, which take the place of the key's
    is_markdown: bool = False  # it holds what the staff wrote in the margins


# A tuple is a list of terms, which the voice joins.
Value = str | tuple[str, ...] | Phrase


@dataclass(frozen=True)
class Quotation:
    frame: Phrase | None
    sentences: tuple[Sentence, ...]
    located: bool = True  # say where it is from, if that is another part


@dataclass(frozen=True)
class Table:
    headings: tuple[Phrase, ...]
    rows: dict[
        str, tuple[tuple[Sentence, ...], ...]
    ]  # each item's cells; an empty one where the reading is silent


Line = Phrase | Quotation | Table | str


@dataclass(frozen=True)
class Task:
    """What a language model is to write in place of the body."""

    name: str  # in the prompts
    values: dict[str, str] = field(default_factory=dict)
    questions: tuple[Question, ...] = ()  # those that it is to answer


@dataclass(frozen=True)
class Move:
    kind: MoveKind
    lead: tuple[Line, ...]  # a verdict, an opening or a table, which code words in any voice
    body: tuple[Line, ...]
    question: Line | None  # the one that `memo` holds open
    close: tuple[Line, ...]  # what follows the body, the question included
    task: Task | None
    memo: Memo
    unit: int
    about: Sentence | None = None  # cited, and not quoted
    context: tuple[
        Sentence, ...
    ] = ()  # already in view: a model reads it, and the quoting voice does not repeat it
    verdict: Verdict | None = None
    covered: bool = True
    spent: bool = False  # the mode has no further step
    table: dict[str, Any] | None = None  # for "add D"

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        """What the body rests on, best first."""
        lines = [line for line in (*self.body, *self.lead) if isinstance(line, Quotation)]
        quoted = [each for line in lines for each in line.sentences]
        cells = [
            cell
            for line in self.lead
            if isinstance(line, Table)
            for row in line.rows.values()
            for cell in row[:1]
        ]
        others = [sentence for cell in cells for sentence in cell] + ([self.about] if self.about else [])
        return tuple(dict.fromkeys([*self.context, *quoted] or others))
