"""What the course's staff have said about the reading."""

from dataclasses import dataclass, field

from inference.encoder import Vectors


@dataclass(frozen=True)
class Remark:
    """Pinned to a sentence."""

    sentence: str
    text: str
    by: str
    corrects: bool


@dataclass(frozen=True)
class Answered:
    """The question is there only as a vector, since a student asked it in their own words."""

    answer: str
    by: str
    vector: Vectors = field(repr=False, compare=False)


@dataclass(frozen=True)
class Goals:
    instructions: str
    goals: tuple[str, ...]


@dataclass(frozen=True)
class Guiding:
    id: int
    sentence: str
    question: str
    model_answer: str


@dataclass(frozen=True)
class Staff:
    remarks: tuple[Remark, ...] = ()
    answers: tuple[Answered, ...] = ()
    errand: Goals | Remark | Guiding | None = (
        None  # what this turn passes on; None too if it has been deleted
    )

    @property
    def corrected(self) -> frozenset[str]:
        return frozenset(remark.sentence for remark in self.remarks if remark.corrects)
