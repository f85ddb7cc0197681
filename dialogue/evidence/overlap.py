"""Which of a sentence's words a student's own have, and which they leave out."""

import re
from collections.abc import Iterator
from itertools import pairwise

from assessment.grading import coverage
from assessment.grading.words import grammars
from documents.retrieval.words import WORD, stem_of
from inference.encoder import Encoder
from languages.codes import base_language

MIN_LETTERS = 3
MAX_PHRASE_WORDS, MAX_BRIDGE_WORDS = 6, 2
CLAUSE_END = re.compile(r"[,;:.!?](?!\d)|[()—“”\"]")

Phrases = tuple[str, ...]


class Overlap:
    def __init__(self, language: str) -> None:
        self.language = language
        self.grammar = max(grammars(), key=lambda grammar: grammar.language == base_language(language))

    def held_and_missing(
        self, reference: str, answer: str, given: str, encoder: Encoder
    ) -> tuple[Phrases, Phrases]:
        """The words of `given`, the question, earn nothing and are not missed."""
        used = self.stems(answer)
        wanted = self.stems(reference) - self.stems(given) or self.stems(reference)
        # The grader knows near words, so a paraphrase is not told that it left out the original.
        unmatched = self.stems(" ".join(coverage(reference, answer, encoder, question=given).missing))
        return self.phrases(answer, wanted & used), self.phrases(
            reference, unmatched & wanted - used or wanted - used
        )

    def swapped(self, claim: str, passage: str) -> Phrases:
        """("total cost", "average cost"), where the passage never speaks of a cost that is not the average.

        Entailment models, and small language models too, take such a claim for what the passage says.
        """
        known = list(self._qualified(passage))
        for qualifier, head, said in self._qualified(claim):
            uses = [(other, phrase) for other, word, phrase in known if word == head]
            others = {other for other, _ in uses}
            if qualifier and len(uses) > 1 and len(others) == 1 and not others & {"", qualifier}:
                return said, uses[0][1]
        return ()

    def _qualified(self, text: str) -> Iterator[tuple[str, str, str]]:
        """For each word of content: the stem of any that precedes it, its own, and the two as written."""
        for clause in CLAUSE_END.split(text):
            for before, word in pairwise(["", *WORD.findall(clause)]):
                if self._is_content(word):
                    qualifier = stem_of(before, self.language) if self._is_content(before) else ""
                    yield qualifier, stem_of(word, self.language), f"{before} {word}"

    def stems(self, text: str) -> set[str]:
        return {stem_of(word, self.language) for word in WORD.findall(text) if self._is_content(word)}

    def phrases(self, text: str, stems: set[str]) -> Phrases:
        """The stretches of the text that these words make, with the small words between; longest first."""
        found = [phrase for clause in CLAUSE_END.split(text) for phrase in self._stretches(clause, stems)]
        return tuple(sorted(dict.fromkeys(found), key=len, reverse=True))

    def _stretches(self, clause: str, stems: set[str]) -> list[str]:
        words = list(WORD.finditer(clause))
        runs: list[list[int]] = []
        for row in (row for row, word in enumerate(words) if self.stems(word[0]) & stems):
            between = words[runs[-1][-1] + 1 : row] if runs else []
            is_bridged = len(between) <= MAX_BRIDGE_WORDS and not any(self._is_content(w[0]) for w in between)
            if runs and is_bridged and (not between or row - runs[-1][0] < MAX_PHRASE_WORDS):
                runs[-1].append(row)
            else:
                runs.append([row])
        return [clause[words[run[0]].start() : words[run[-1]].end()] for run in runs]

    def _is_content(self, word: str) -> bool:
        # Scripts without spaces come one character to a word.
        is_long = len(word) >= MIN_LETTERS or word.isdigit() or not word.isascii()
        return is_long and self.grammar.is_content(word)
