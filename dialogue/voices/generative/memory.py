"""What a model is told of the conversation, to a token budget and with no call to summarise it.

In order of claim on the budget: the question that opened the topic and the student's latest message,
which are never cut; the last two rounds in full; earlier rounds in brief; a sentence for each earlier topic.
"""

import re
from collections.abc import Callable, Iterable
from itertools import groupby

from dialogue.voices.brief import Brief, Said
from dialogue.voices.generative.sentences import is_question, sentences_of, words_of
from dialogue.voices.prompts import Templates
from inference.chat import estimate_tokens

FULL_ROUNDS = 2
RECENT_ROUNDS = 5  # summarised even when their topic has closed
MOST_OLDER_TOKENS = 1200  # every token is paid for on every turn, however large the model's window
SUMMARY_SHARE = 0.7  # of the room for older things, when there are earlier topics to tell of too
GIST_WORDS = 28
SHORTEST_POSITION_WORDS = 6
REASON = re.compile(r"\b(?:because|since|therefore|thus|so that|which means|unless|otherwise|but|if)\b", re.I)

Run = list[tuple[int, Said]]  # entries with their places in the history


def recall(brief: Brief, templates: Templates, content: Callable[[str], str], *, tokens: int) -> list[str]:
    """Lines of the conversation, oldest first. Only the lines that are never cut can exceed `tokens`."""
    return _Memory(brief, templates, content, tokens).lines()


class _Memory:
    def __init__(
        self, brief: Brief, templates: Templates, content: Callable[[str], str], tokens: int
    ) -> None:
        self.brief = brief
        self.templates = templates
        self.content = content
        self.room = tokens
        self.history = [
            (place, said) for place, said in enumerate(_before_message(brief)) if said.text.strip()
        ]
        self.kept: dict[int, str] = {}  # each line by the place of an entry that it stands for
        self.told: set[int] = set()

    def lines(self) -> list[str]:
        if not self.history:
            return []
        for place, said in self._never_cut():
            self._keep([(place, said)], self._in_full(said))
        if self.brief.panel.tuning.context_turns > 0:
            rounds = _runs(self.history, lambda said: said.round)
            self._keep_last_rounds(rounds[-FULL_ROUNDS:])
            self.room = min(self.room, MOST_OLDER_TOKENS)
            topics = _runs(self.history, lambda said: said.topic)
            self._keep_summaries(rounds, spare=self.room * (1 - SUMMARY_SHARE) if topics[1:] else 0)
            self._keep_topics(topics[:-1])
        return [line for _, line in sorted(self.kept.items())]

    def _never_cut(self) -> Run:
        asked = [(place, said) for place, said in self.history if not said.role]
        topic = self.history[-1][1].topic
        opener = [entry for entry in asked if entry[1].topic == topic][:1]
        latest = [] if self.brief.message else asked[-1:]
        return opener + [entry for entry in latest if entry not in opener]

    def _keep_last_rounds(self, rounds: list[Run]) -> None:
        entries = [entry for run in rounds for entry in run][-self.brief.panel.tuning.context_turns :]
        for place, said in reversed(self._untold(entries)):
            if not self._keep_if_room([(place, said)], self._in_full(said)):
                return

    def _keep_summaries(self, rounds: list[Run], *, spare: float) -> None:
        topic = self.history[-1][1].topic
        for age, run in enumerate(reversed(rounds)):
            if age >= RECENT_ROUNDS and run[0][1].topic != topic:
                return
            untold = self._untold(run)
            if untold and not self._keep_if_room(untold, self._in_brief(untold), spare=spare):
                return

    def _keep_topics(self, topics: list[Run]) -> None:
        for run in reversed(topics):
            untold = self._untold(run)
            if untold and not self._keep_if_room(untold, self._in_a_sentence(untold)):
                return

    def _untold(self, entries: Run) -> Run:
        return [(place, said) for place, said in entries if place not in self.told]

    def _keep_if_room(self, entries: Run, line: str, *, spare: float = 0) -> bool:
        fits = _cost(line) <= self.room - spare
        if fits:
            self._keep(entries, line)
        return fits

    def _keep(self, entries: Run, line: str) -> None:
        self.kept[entries[0][0]] = line
        self.told.update(place for place, _ in entries)
        self.room -= _cost(line)

    def _in_full(self, said: Said) -> str:
        return self._named(said.role, said.text)

    def _in_brief(self, run: Run) -> str:
        first_words: dict[str, str] = {}
        for _, said in run:
            first_words[said.role] = f"{first_words.get(said.role, '')}\n{said.text}"
        positions = (self._named(role, _position_and_argument(text)) for role, text in first_words.items())
        return self.templates.fill("round", positions=" | ".join(positions))

    def _in_a_sentence(self, run: Run) -> str:
        opening = run[0][1]
        units = self.brief.reading.units
        title = units[opening.unit].title if opening.unit < len(units) else self.brief.reading.title
        gist = self._named(opening.role, _shortened(_statements(opening.text)[0]))
        return self.templates.fill("topic", title=self._one_line(title), gist=gist)

    def _named(self, role: str, text: str) -> str:
        speaker = self._one_line(role) or self.templates.fill("student")
        return self.templates.fill("said", speaker=speaker, text=self._one_line(text))

    def _one_line(self, text: str) -> str:
        """So that a line break in a message cannot begin another speaker's line."""
        return self.content(" ".join(text.split()))


def _before_message(brief: Brief) -> tuple[Said, ...]:
    ends_with_message = (
        brief.history and not brief.history[-1].role and brief.history[-1].text == brief.message
    )
    return brief.history[:-1] if ends_with_message else brief.history


def _runs(entries: Iterable[tuple[int, Said]], key: Callable[[Said], int]) -> list[Run]:
    return [list(run) for _, run in groupby(entries, key=lambda entry: key(entry[1]))]


def _cost(line: str) -> int:
    return estimate_tokens(line + "\n")


def _statements(text: str) -> list[str]:
    """The sentences that say something; failing that, the whole text."""
    return [
        sentence
        for sentence in sentences_of(text)
        if len(words_of(sentence)) >= SHORTEST_POSITION_WORDS
        and not is_question(sentence)
        and not sentence.endswith(":")
    ] or [text]


def _position_and_argument(text: str) -> str:
    """A speaker's first statement, and the later one that gives most reasons or stays closest to it."""
    position, *others = _statements(text)
    subject = set(words_of(position))
    ranked = sorted(
        others, key=lambda other: (-len(REASON.findall(other)), -len(subject & set(words_of(other))))
    )
    return " ".join(_shortened(sentence) for sentence in [position, *ranked[:1]])


def _shortened(sentence: str) -> str:
    words = sentence.split()
    return " ".join(words[:GIST_WORDS]) + ("…" if words[GIST_WORDS:] else "")
