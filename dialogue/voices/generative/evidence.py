"""Check what a model cites and quotes against the sentences that it was shown."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from dialogue.voices.brief import Brief
from dialogue.voices.generative.prompt import Prompt
from dialogue.voices.generative.sentences import words_of
from documents.text import Sentence
from inference.encoder import Vectors, load_encoder

# Cosines between a statement and a sentence. Whether the statement is true is for the entailment check.
RELATED = 0.3  # below this, a label that exists is still not about the statement
SUPPORTING = 0.55  # from this, a sentence is cited though the model did not cite it
MUCH_NEARER = 0.2  # a label that trails the nearest sentence by this is the model's slip
MOST_CITED = 3


class Evidence:
    def __init__(self, prompt: Prompt, brief: Brief) -> None:
        self.brief = brief
        self.labels = prompt.labels
        self.sentences = list(prompt.labels.values())
        self._rows = {sentence: row for row, sentence in enumerate(self.sentences)}
        self._cosines: dict[str, Vectors] = {}

    def quoted(self, words: str) -> list[Sentence]:
        """The sentences that hold these words in this order, case and punctuation aside."""
        wanted = _spaced(words)
        if not wanted.strip():
            return []
        for sentences, texts, whole in self._units:
            start = whole.find(wanted)
            if start >= 0:
                return _spanned(sentences, texts, start, start + len(wanted) - 1)
        return []

    def is_students(self, words: str) -> bool:
        return _spaced(words) in _spaced(self.brief.message)

    def support(self, statement: str, cited: Sequence[Sentence], *, search: bool) -> list[Sentence]:
        """Those of the cited sentences that bear on the statement; failing that, one that does."""
        if not self.sentences or not (cited or search):
            return []
        cosines = self._cosines_to(statement)
        nearest = int(cosines.argmax())
        is_supported = cosines[nearest] >= SUPPORTING
        least = max(RELATED, cosines[nearest] - MUCH_NEARER) if is_supported else RELATED
        bearing = [
            sentence for sentence in cited if self._is_translated or cosines[self._rows[sentence]] >= least
        ]
        if bearing:
            return sorted(bearing, key=lambda sentence: -cosines[self._rows[sentence]])[:MOST_CITED]
        return [self.sentences[nearest]] if is_supported else []

    @property
    def _is_translated(self) -> bool:
        """An encoder of one language cannot judge a statement in another."""
        return self.brief.language[:2] != (self.brief.reading.language or "en")[:2]

    def _cosines_to(self, statement: str) -> Vectors:
        if statement not in self._cosines:
            vector = load_encoder(self.brief.reading.encoder).encode([statement])[0]
            self._cosines[statement] = self._vectors @ vector
        return self._cosines[statement]

    @cached_property
    def _vectors(self) -> Vectors:
        units = self.brief.reading.units
        return np.stack(
            [units[each.unit].vectors[units[each.unit].sentences.index(each)] for each in self.sentences]
        )

    @cached_property
    def _units(self) -> list[tuple[list[Sentence], list[str], str]]:
        """The units that the model saw any of, the current one first, each as a run of words."""
        positions = dict.fromkeys([self.brief.unit.position, *(sentence.unit for sentence in self.sentences)])
        units = []
        for position in positions:
            sentences = [each for each in self.brief.reading.units[position].sentences if words_of(each.text)]
            texts = [_spaced(sentence.text)[:-1] for sentence in sentences]
            units.append((sentences, texts, "".join(texts) + " "))
        return units


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "


def _spanned(sentences: Sequence[Sentence], texts: Sequence[str], start: int, end: int) -> list[Sentence]:
    spanned, offset = [], 0
    for sentence, text in zip(sentences, texts, strict=True):
        if offset < end and start < offset + len(text):
            spanned.append(sentence)
        offset += len(text)
    return spanned
