"""What a student's words cover, leave out or reverse, against a sentence of the reading."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from assessment.grading import coverage
from assessment.grading.words import grammars
from dialogue.voices.phrases import phrasebook_for
from documents.retrieval.words import WORD, folded, stem_of, stems_of
from inference.encoder import Encoder
from languages.codes import base_language

ENOUGH, SOMETHING = 0.5, 0.25
MIN_LETTERS = 3
MAX_PHRASE_WORDS, MAX_BRIDGE_WORDS = 8, 3
SAME_CLAUSE_WORDS = 2
CLAUSE_END = re.compile(r"[,;:.!?](?!\d)|[()—“”\"]")


class Verdict(Enum):
    RIGHT = auto()
    PARTLY = auto()
    REVERSED = auto()
    OFF = auto()


@dataclass(frozen=True)
class Comparison:
    verdict: Verdict
    covered: tuple[str, ...] = ()  # phrases of the answer, the weightiest first
    missing: tuple[str, ...] = ()  # phrases of the reference, likewise
    reversed: str = ""  # the student's clause that says the opposite


class Comparer:
    def __init__(self, language: str) -> None:
        self.language = language
        self.grammar = max(grammars(), key=lambda grammar: grammar.language == base_language(language))
        self.hears = phrasebook_for(language).hears

    def compare(self, reference: str, answer: str, encoder: Encoder, *, given: str = "") -> Comparison:
        """The words of `given`, the question, earn nothing and are not missed."""
        shown, used = self.stems(given), self.stems(answer)
        wanted = self.stems(reference) - shown or self.stems(reference)
        found = coverage(reference, answer, encoder, question=given)
        # The grader knows near words, so a paraphrase is not told that it left out the original.
        absent = self.stems(" ".join(found.missing)) & wanted - used or wanted - used
        covered, missing = self.phrases(answer, wanted & used), self.phrases(reference, absent)
        if clause := self._reversal(reference, answer):
            return Comparison(Verdict.REVERSED, covered, missing, clause)
        share = max(len(wanted & used) / max(len(wanted), 1), found.share if used - shown else 0)
        if found.negated and share >= ENOUGH:
            return Comparison(Verdict.REVERSED, covered, missing, answer)
        verdict = Verdict.RIGHT if share >= ENOUGH else Verdict.PARTLY if share >= SOMETHING else Verdict.OFF
        return Comparison(verdict, covered, missing)

    def stems(self, text: str) -> set[str]:
        return {stem_of(word, self.language) for word in WORD.findall(text) if self._is_content(word)}

    def holds(self, text: str, phrase: str) -> bool:
        """Whether the text has the phrase, whatever the endings of its words."""
        wanted, words = (" ".join(stems_of(each, self.language)) for each in (phrase, text))
        return bool(wanted) and f" {wanted} " in f" {words} "

    def phrases(self, text: str, stems: set[str]) -> tuple[str, ...]:
        """The stretches of the text that these words make, with the small words between; longest first."""
        found = [phrase for clause in self._pieces(text) for phrase in self._stretches(clause, stems)]
        return tuple(sorted(dict.fromkeys(found), key=len, reverse=True))

    def _pieces(self, text: str) -> list[str]:
        return [piece for clause in CLAUSE_END.split(text) for piece in self.hears["turn"].split(clause)]

    def _stretches(self, clause: str, stems: set[str]) -> list[str]:
        words = list(WORD.finditer(clause))
        runs: list[list[int]] = []
        for row in (row for row, word in enumerate(words) if self._is_in(word[0], stems)):
            between = words[runs[-1][-1] + 1 : row] if runs else []
            is_bridged = len(between) <= MAX_BRIDGE_WORDS and not any(self._is_content(w[0]) for w in between)
            if runs and is_bridged and (not between or row - runs[-1][0] < MAX_PHRASE_WORDS):
                runs[-1].append(row)
            else:
                runs.append([row])
        return [clause[words[run[0]].start() : words[run[-1]].end()] for run in runs]

    def _is_in(self, word: str, stems: set[str]) -> bool:
        return self._is_content(word) and stem_of(word, self.language) in stems

    def _is_content(self, word: str) -> bool:
        # Scripts without spaces come one character to a word.
        is_long = len(word) >= MIN_LETTERS or word.isdigit() or not word.isascii()
        return is_long and self.grammar.is_content(word)

    def _clauses(self, text: str) -> list[str]:
        parts = (part for piece in CLAUSE_END.split(text) for part in self.hears["joint"].split(piece))
        return [part.strip() for part in parts if part.strip()]

    def _reversal(self, reference: str, answer: str) -> str:
        """A clause of the answer that has a clause of the reference's words, and the other sign."""
        originals = self._clauses(reference)
        for clause in self._clauses(answer) if originals else ():
            used = self.stems(self.hears["upward"].sub("", self.hears["downward"].sub("", clause)))
            shared = [len(used & self.stems(original)) for original in originals]
            # A word of their own may be what turns it back: "not the left" and "the right" agree.
            if max(shared) < SAME_CLAUSE_WORDS or used - self.stems(reference):
                continue
            nearest = [original for original, n in zip(originals, shared, strict=True) if n == max(shared)]
            if all(self._is_opposite(clause, original) for original in nearest):
                return clause
        return ""

    def _is_opposite(self, one: str, other: str) -> bool:
        def has(name: str, clause: str) -> bool:
            return bool(self.hears[name].search(clause))

        def is_negated(clause: str) -> bool:
            words = WORD.findall(self.grammar.false_negations.sub(" ", clause))
            return not self.grammar.negations.isdisjoint(map(folded, words))

        def direction(clause: str) -> int:
            return has("upward", clause) - has("downward", clause)

        return (is_negated(one) != is_negated(other)) != (direction(one) * direction(other) < 0)
