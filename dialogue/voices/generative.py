"""A language model's voice. Each sentence is checked before it is shown, and code attaches the citations."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import aclosing
from itertools import groupby

from dialogue.moves.move import Move
from dialogue.voices.checking import Checker, Standing
from dialogue.voices.quoting import Quoting
from dialogue.voices.sentences import FINISHED, LIST_MARK, plain, take_sentences
from dialogue.voices.speech import Citation, Part, PartKind, Speech
from documents.rhetoric.quotability import is_question
from documents.text import Sentence, count_words
from inference.chat import Message, Model

MOST_TOKENS = 200
ENOUGH_WORDS = 75  # no sentence is begun after these
STANDS_ALONE_WORDS = 35
SHORTEST_WORDS = 4  # "No." says nothing that can be checked, so it waits for the sentence after it
# Nothing has checked a model's own references, and quotation marks would pass its words off as the reading's.
REFERENCE = re.compile(r" (?:\[[Ss^]\d{1,3}\]|[(\[](?:pp?\.|pages?) ?\d[\d ,–-]*[)\]])")
LABEL = re.compile(r"^#+ |^\**(?:Question|Answer)\**:\** ")
QUOTATION = re.compile(r'["“]([^"“”]*(?: [^"“”]*){3})["”]')


class Writing:
    """A move's body as a model writes it."""

    def __init__(self, move: Move, quoting: Quoting, checker: Checker) -> None:
        self.move, self.quoting, self.checker = move, quoting, checker
        self.shown: list[tuple[PartKind, str]] = []
        self.is_unfit = False  # a sentence failed its check, and the rest was not read
        self.contradiction: tuple[str, Sentence] | None = None
        self._held = ""

    async def run(
        self, model: Model, prompt: Sequence[Message], show: Callable[[Speech], Awaitable[None]]
    ) -> None:
        """Raises `ChatFailure`, perhaps after some sentences."""
        pending = ""
        async with aclosing(model.write(prompt, max_tokens=MOST_TOKENS)) as pieces:
            async for piece in pieces:
                finished, pending = take_sentences(pending + piece)
                for sentence in finished:
                    if await self._take(sentence):
                        await show(self.so_far)
                    if self.is_unfit or self._has_said_enough():
                        return
        if not model.hit_limit or FINISHED.search(pending):
            await self._take(pending, is_last=True)

    async def _take(self, sentence: str, *, is_last: bool = False) -> bool:
        text = self._held + sentence
        if not is_last and (count_words(plain(text)) < SHORTEST_WORDS or text.rstrip().endswith(":")):
            self._held = text
            return False
        self._held = ""
        if not plain(text):
            return False
        checked = await asyncio.to_thread(self.checker.check, plain(text))
        self.is_unfit = checked.standing == Standing.UNFIT
        self.contradiction = (plain(text), checked.against) if checked.against else None
        # The move has a question of its own, and a turn ends with one thing to do.
        is_second_question = bool(self.quoting.close) and is_question(plain(text))
        if checked.standing in (Standing.IDLE, Standing.UNFIT) or is_second_question:
            return False
        kind = PartKind.MARKDOWN if checked.standing == Standing.GROUNDED else PartKind.ANALOGY
        self.shown.append((kind, self._tidied(text)))
        return True

    def _has_said_enough(self) -> bool:
        words = sum(count_words(text) for _, text in self.shown)
        return words >= ENOUGH_WORDS or bool(self.question)

    def _tidied(self, text: str) -> str:
        passage = " ".join(sentence.text for sentence in self.move.sentences).casefold()
        text = QUOTATION.sub(
            lambda found: found[0] if found[1].casefold().strip(".,") in passage else found[1], text
        )
        return REFERENCE.sub("", LABEL.sub("", text))

    @property
    def is_enough(self) -> bool:
        """Whether what has passed can stand without the rest."""
        return sum(count_words(text) for _, text in self.shown) >= STANDS_ALONE_WORDS

    @property
    def question(self) -> str:
        """The one that the model ended on, if it did."""
        last = plain(self.shown[-1][1]) if self.shown else ""
        follows = len(self.shown) > 1 or any(part.kind == PartKind.QUOTE for part in self.quoting.lead)
        return last if is_question(last) and follows else ""

    @property
    def so_far(self) -> Speech:
        return Speech((*self.quoting.lead, *self._written(), *source_of(self.move)))

    @property
    def speech(self) -> Speech:
        return Speech((*self.so_far.parts, *self.quoting.close))

    def _written(self) -> list[Part]:
        # A list reads badly in pieces, so it is the role's own if any of it is.
        is_list = any(LIST_MARK.match(text) for _, text in self.shown)
        own = any(kind == PartKind.ANALOGY for kind, _ in self.shown)
        runs = groupby(self.shown, key=lambda line: PartKind.ANALOGY if is_list and own else line[0])
        return [Part(kind, "".join(text for _, text in run).strip()) for kind, run in runs]


def source_of(move: Move) -> tuple[Part, ...]:
    """The passage that a model's words rest on."""
    return (Part(PartKind.SOURCE, "", tuple(map(Citation.of, move.sentences))),) if move.sentences else ()
