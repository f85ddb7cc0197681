"""The shape of every prompt: a fixed opening, a short passage, the student's words, and one job.

A small model reads some tens of tokens a second. So the jobs for one reply, judging and then wording,
differ only in their last lines, and the model reads the rest once.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

import yaml

from dialogue.engine.meaning import Question
from dialogue.understanding.scene import Scene
from documents.text import Sentence, shortened
from inference.chat import Message, Model, estimate_tokens
from inference.chat.content import as_content
from inference.redaction import redact
from languages.phrases import fill

PROMPTS = Path(__file__).with_name("prompts.yaml")
SENTENCE_WORDS = 150  # a table or a listing counts as one sentence
# What must be left beside a whole reading. It is fixed, or the opening would change from turn to turn.
ROOM_FOR_A_TURN = 3000
MOST_CHARACTERS_PER_TOKEN = 8
CONVERSATION_TOKENS = 1200


@cache
def prompts() -> dict[str, str]:
    return yaml.safe_load(PROMPTS.read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Prompter:
    scene: Scene
    model: Model
    redacted: bool = False
    whole_reading: bool = False  # for a provider; the built-in model would take minutes over it

    def messages(self, sentences: Sequence[Sentence], *blocks: str, first: str = "") -> list[Message]:
        """The blocks come from `filled`. So does `first`, which many passages share and so stays cached."""
        passage = self.filled(prompts()["passage"], sentences=_as_text(sentences))
        earlier = "" if self.model.is_built_in else self._conversation()
        turn = "\n\n".join(filter(None, (first, earlier, passage, *blocks)))
        return [Message(role="system", content=self._opening()), Message(role="user", content=turn)]

    def filled(self, template: str, **values: str) -> str:
        hides = self.redacted and not self.model.is_built_in
        return fill(
            template, {name: as_content(redact(text) if hides else text) for name, text in values.items()}
        )

    def asked(self, question: Question) -> str:
        template = prompts()["follow_up" if question.context else "question"]
        return self.filled(template, question=_one_line(question.text), context=_one_line(question.context))

    def stated(self, claim: str) -> str:
        """With the tutor's question, if it answers one."""
        asked = self.scene.memo.asked if self.scene.open_point else ""
        return self.filled(
            prompts()["answer" if asked else "statement"], question=asked, claim=_one_line(claim)
        )

    def _opening(self) -> str:
        reading, opening = self.scene.reading, prompts()["opening"]
        room = self.model.context_tokens - ROOM_FOR_A_TURN
        fits = sum(len(unit.text) for unit in reading.units) <= room * MOST_CHARACTERS_PER_TOKEN
        if self.model.is_built_in or not self.whole_reading or not fits:
            return opening
        text = "\n\n".join(unit.text for unit in reading.units)
        whole = f"{opening}\n\n{self.filled(prompts()['whole_reading'], title=reading.title, text=text)}"
        return whole if estimate_tokens(whole) <= room else opening

    def _conversation(self) -> str:
        """The latest entries that fit, each on a line that no message can break out of."""
        panel, room = self.scene.panel, min(CONVERSATION_TOKENS, self.model.context_tokens // 4)
        lines: list[str] = []
        for said in reversed(self.scene.history[-panel.tuning.context_turns :]):
            message = f"{prompts()['student']}: {_one_line(said.message)}\n" if said.message else ""
            entry = f"{message}{_one_line(panel.role(said.role).name)}: {_one_line(said.text)}"
            room -= estimate_tokens(entry)
            if room < 0:
                break
            lines.insert(0, entry)
        return self.filled(prompts()["conversation"], lines="\n".join(lines)) if lines else ""


def _as_text(sentences: Sequence[Sentence]) -> str:
    def text(sentence: Sentence) -> str:
        is_long = len(sentence.text.split()) > SENTENCE_WORDS
        return shortened(sentence.text, SENTENCE_WORDS) if is_long else sentence.text

    paragraphs = groupby(sentences, key=lambda sentence: (sentence.unit, sentence.block))
    return "\n".join(" ".join(map(text, paragraph)) for _, paragraph in paragraphs)


def _one_line(text: str) -> str:
    return " ".join(text.split())
