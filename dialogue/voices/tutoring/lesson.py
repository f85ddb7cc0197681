"""A mode's turn, split into what a language model may reword and what it may not."""

from dataclasses import dataclass, replace
from typing import Any

from dialogue.voices.speech import Part, PartKind, Speech
from dialogue.voices.tutoring.comparing import Comparer
from dialogue.voices.tutoring.memo import Point

OWN_QUESTION = "own_question"
GIVEN_AWAY = 0.4  # of the answer's words that the student had not been shown


@dataclass(frozen=True)
class Lesson:
    opening: tuple[Part, ...]
    body: tuple[Part, ...]  # the one piece that a model rewords
    question: tuple[Part, ...]
    step: str  # a key of `steps` in the prompts, or OWN_QUESTION; empty if there is nothing to reword
    about: int  # the unit of the body
    unit: int  # the unit that it ends on
    memo: dict[str, Any]
    spent: bool
    secret: Point | None  # the open question, whose answer must not be given yet
    language: str  # the reading's

    @property
    def speech(self) -> Speech:
        return Speech((*self.opening, *self.body, *self.question))

    def reworded(self, words: Speech) -> Speech | None:
        """With a model's words for the body's prose; None if they give the answer away."""
        parts = words.parts
        if self.secret:
            if self._gives_away(self.secret, words.text):
                return None
            # A citation shows its sentence.
            hidden = self.secret.evidence
            parts = tuple(
                replace(part, citations=tuple(c for c in part.citations if c.sentence not in hidden))
                for part in parts
            )
        quotes = [part for part in self.body if part.kind == PartKind.QUOTE and self.step != OWN_QUESTION]
        return Speech((*self.opening, *parts, *quotes, *self.question))

    def _gives_away(self, secret: Point, text: str) -> bool:
        comparer = Comparer(self.language)
        if secret.right and comparer.holds(text, secret.right):
            return True
        hidden = comparer.stems(secret.answer) - comparer.stems(f"{secret.question} {self.speech.text}")
        return bool(hidden) and len(hidden & comparer.stems(text)) >= GIVEN_AWAY * len(hidden)
