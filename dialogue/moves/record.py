"""What a tutor is told of the student's session and earlier work."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Miss:
    """A question of a check, whose answer the student has been shown."""

    prompt: str
    response: str
    model_answer: str
    evidence: tuple[str, ...]  # sentence ids; never empty
    feedback: str = ""
    options: tuple[str, ...] = ()
    right: str = ""  # the right option
    was_right: bool = False  # a student may also discuss an answer that earned its marks


@dataclass(frozen=True)
class Result:
    unit: int
    dimension: str
    missed: bool


@dataclass(frozen=True)
class Past:
    """The student's earlier work on this reading."""

    scores: tuple[float, ...] = ()  # of each attempt, oldest first, from 0 to 1
    results: tuple[Result, ...] = ()  # of each answer
    covered: frozenset[int] = frozenset()  # the units that some session has walked through
    confusions: tuple[int, ...] = ()  # the unit of each request to explain


@dataclass(frozen=True)
class Record:
    units: tuple[int, ...] = ()  # the positions that the session may draw on
    walked: tuple[int, ...] = ()  # those that it has covered
    is_excerpt: bool = False  # questions too are answered from `units` alone
    brought: str = ""  # the student's open question, for a new panel
    # For a mode
    misses: tuple[Miss, ...] = ()  # taken up before anything else
    past: Past = Past()
    examined: frozenset[str] = frozenset()  # sentences that graded work asks about, its answers not yet out
    resumes: int | None = None  # the unit at which the panel would go on
    follows_check: bool = False
