"""What the reading has to say to a cue."""

from dataclasses import dataclass, field
from typing import Any

from assessment.grading import Examination
from dialogue.engine.meaning import Question, Verdict
from dialogue.understanding.staff import Answered
from documents.rhetoric import Excerpt
from documents.text import Sentence


@dataclass(frozen=True)
class Finding:
    """For one question, or one claim."""

    question: Question
    best: Sentence
    sentences: tuple[Sentence, ...]  # in runs, that of `best` first
    is_near: bool = True  # false if the reading is about something else altogether
    covered: bool | None = None  # None if nothing could judge it, and these are only the nearest
    reserve: tuple[Sentence, ...] = ()  # the next best, for a language model to try


@dataclass(frozen=True)
class Evidence:
    in_view: tuple[Excerpt, ...]  # what "this" means; for a turn, the role's share of the unit. Never empty
    focus: Excerpt  # the one of those that matters most
    is_selection: bool = False
    findings: tuple[Finding, ...] = ()
    answered: Answered | None = None  # by the staff, when someone asked the same
    # On a view or an answer
    verdict: Verdict = Verdict.UNSETTLED
    chance: float | None = None  # that it is right; for a question, that the reading covers it
    examination: Examination | None = None  # the grader's, of an answer to a question that has a key
    held: tuple[str, ...] = ()  # phrases of the student's that the answer wanted, the weightiest first
    missing: tuple[str, ...] = ()  # and those that they left out
    swapped: tuple[str, ...] = ()  # a term of the student's, and the one that the reading has in its place
    table: dict[str, Any] = field(default_factory=dict)  # the comparison so far
