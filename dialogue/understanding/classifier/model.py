"""The fitted classifier: a linear model, stored beside the examples that it was fitted on.

It scores kinds of message, a kind being an act with an intent. The chance of an act or of an intent is the
sum over its kinds, which lets one label cover messages as unlike as "huh?" and "who was Bismarck".
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from dialogue.understanding.classifier.features import CUES
from inference.encoder import DEFAULT_ENCODER, Vectors
from roles.spec import INTENTS, OTHER

LABELS = (*INTENTS, OTHER)
ACTS = (
    "question",  # about the subject matter, standing on its own
    "follow_up",  # a specific question that needs the previous exchange
    "request",  # about whatever was just said, with no subject of its own
    "view",  # an assertion that could be right or wrong, or an answer
    "overview",  # wants a summary of the whole reading, or of everything so far
    "stuck",  # does not know, or demands the answer
    "hint",  # wants help without the solution
    "thanks",
    "greeting",
    "farewell",
    "assent",  # also small talk
    "course",  # deadlines, grades, what is on the exam
    "help",  # what the panel is and what it can do
    "author",  # who wrote this reading, where and when
    "quiz",
    "guide",  # wants a study guide
    "socratic",
    "teach",  # wants to do the explaining
    "challenge",  # wants to be argued with
    "review",  # asks how they are doing
    "technical",  # wants a walk through it line by line
    "leave",  # the quiz or mode, for the panel
    "faster",
    "slower",
    "mute",  # the roles' interjections
    "unmute",
)
UNSORTED = "unsorted"  # in place of an act, for examples whose act depends on the context
EXAMPLES = Path(__file__).with_name("examples")
WEIGHTS = Path(__file__).with_name("weights.npz")


class Example(NamedTuple):
    message: str
    act: str
    intent: str


@dataclass(frozen=True)
class Head:
    """Turns the scores of kinds into the chances of acts, or of intents."""

    members: NDArray[np.bool_]  # a row for each kind and a column for each label
    temperature: float

    @classmethod
    def over(cls, labels: Sequence[str], label_of_each_kind: Sequence[str], temperature: float = 1.0) -> Self:
        return cls(np.array(label_of_each_kind)[:, None] == np.array(labels), temperature)

    def chances(self, scores: NDArray[np.floating]) -> NDArray[np.float64]:
        return softmax(scores / self.temperature) @ self.members


@dataclass(frozen=True)
class Model:
    """The weights and the bias have a column for each kind."""

    common_words: frozenset[str]
    rows: dict[str, int]  # a word feature's row in word_weights
    word_weights: NDArray[np.floating]
    meaning_weights: NDArray[np.floating]
    bias: NDArray[np.floating]
    acts: Head
    intents: Head
    digest: str  # of the data that it was fitted on

    def scores(self, words: dict[str, float], meaning: Vectors) -> NDArray[np.float64]:
        known = {self.rows[name]: value for name, value in words.items() if name in self.rows}
        by_words = np.array(list(known.values())) @ self.word_weights[list(known)]
        return by_words + meaning @ self.meaning_weights + self.bias

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            common_words=_packed(sorted(self.common_words)),
            names=_packed(self.rows),
            word_weights=self.word_weights.astype(np.float16),
            meaning_weights=self.meaning_weights.astype(np.float16),
            bias=self.bias,
            act_members=self.acts.members,
            act_temperature=self.acts.temperature,
            intent_members=self.intents.members,
            intent_temperature=self.intents.temperature,
            digest=self.digest,
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            return cls(
                common_words=frozenset(_unpacked(saved["common_words"])),
                rows={name: row for row, name in enumerate(_unpacked(saved["names"]))},
                word_weights=saved["word_weights"].astype(np.float32),
                meaning_weights=saved["meaning_weights"].astype(np.float32),
                bias=saved["bias"],
                acts=Head(saved["act_members"], float(saved["act_temperature"])),
                intents=Head(saved["intent_members"], float(saved["intent_temperature"])),
                digest=str(saved["digest"]),
            )


def softmax(scores: NDArray[np.floating]) -> NDArray[np.float64]:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True), dtype=np.float64)
    return odds / odds.sum(axis=-1, keepdims=True)


def labelled_examples() -> list[Example]:
    return [example for act in (*ACTS, UNSORTED) for example in _examples_of(act)]


def data_digest() -> str:
    sources = (DEFAULT_ENCODER, labelled_examples(), CUES.read_text(encoding="utf-8"))
    return hashlib.sha256(ascii(sources).encode()).hexdigest()


def _examples_of(act: str) -> Iterator[Example]:
    """An act's file holds a message on each line, under headings such as [objection] that give the intent."""
    headings = {f"[{label}]": label for label in LABELS}
    intent = OTHER
    for line in (EXAMPLES / f"{act}.txt").read_text(encoding="utf-8").splitlines():
        if line in headings:
            intent = headings[line]
        elif line.strip():
            yield Example(line, act, intent)


def _packed(names: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(names).encode(), dtype=np.uint8)


def _unpacked(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")
