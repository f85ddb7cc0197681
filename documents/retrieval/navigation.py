"""Work out which unit a student wants to move to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from documents.retrieval.outline import Outline
from documents.retrieval.phrasebook import Pattern, pattern
from documents.retrieval.places import label_in, runs_under
from documents.retrieval.relevance import Scorer
from documents.retrieval.request import subject_words, tidied
from documents.retrieval.words import folded, words_of
from documents.text import UnitText

OFFERED = 3
# A unit is as relevant as this many of its best sentences, so that a passing mention does not win.
TELLING_SENTENCES = 5
CLEAR_LEAD = 1.05
NAMED_SECTIONS = ("introduction", "methodology", "conclusion")
CLAUSE_BREAK = re.compile(r"[,;!?]+\s*|[.:]\s+|\s[-–—]\s")


@dataclass(frozen=True)
class UnitMatch:
    position: int | None  # None when unsure
    nearest: tuple[int, ...]  # the likeliest allowed units, best first


class Navigator:
    """Reads one request, for a student who is at `current` and may go to any of `allowed`."""

    def __init__(
        self,
        units: Sequence[UnitText],
        outline: Outline,
        scorer: Scorer,
        allowed: Sequence[int],
        current: int,
    ) -> None:
        self.units, self.outline, self.scorer = units, outline, scorer
        self.phrasebook = scorer.phrasebook
        self.allowed = sorted(set(allowed) & set(range(len(units))))
        self.current = current

    def find(self, request: str) -> UnitMatch:
        if not self.allowed:
            return UnitMatch(None, ())
        guess = self._offer_around(self.current)
        for clause in reversed(CLAUSE_BREAK.split(self._cue("clause_joint").sub(",", tidied(request)))):
            wanted = self._cue("refusal").split(clause, maxsplit=1)[0]
            if match := self._by_number(wanted):
                return match
            if match := self._by_subject(wanted):
                # Without "to" or "about", the words may be an aside: "next, this is dull".
                if match.position is not None or self._cue("destination").search(wanted):
                    return match
                guess = match
            if match := self._by_direction(clause):
                return match
        return guess

    def _by_number(self, clause: str) -> UnitMatch | None:
        label = label_in(clause, self.outline)
        if label is None:
            return None
        runs = runs_under(label, self.units, self.outline)
        if runs or label.kind != "page":
            return self._first_under(runs)
        page = int(label.number.split(".")[0])
        away = {
            unit.position: min(abs(own - page) for own in unit.pages) for unit in self.units if unit.pages
        }
        return self._offer_around(min(away, key=away.__getitem__, default=self.current))

    def _by_subject(self, clause: str) -> UnitMatch | None:
        words = self._destination_words(clause)
        if not words:
            return None
        stems = {self.scorer.words.known_stem(word) for word in words}
        if headings := self.outline.named(stems):
            return self._first_under(headings)
        return self._by_section(" ".join(words)) or self._by_content(" ".join(words))

    def _destination_words(self, clause: str) -> list[str]:
        for kind in ("first", "last"):
            clause = self._cue(kind).sub(" ", clause) if self._ends_with(kind, clause) else clause
        kept = [word for word in words_of(clause) if not self._is_travel(word)]
        return subject_words(" ".join(kept), self.phrasebook)

    def _is_travel(self, word: str) -> bool:
        return folded(word) in self.phrasebook.travel

    def _ends_with(self, kind: str, clause: str) -> bool:
        return any(match.end() >= len(clause.rstrip(". ")) for match in self._cue(kind).finditer(clause))

    def _by_section(self, subject: str) -> UnitMatch | None:
        """The units of the kind that "the conclusion" or "the methods" names, whatever their headings."""
        kinds = [kind for kind in NAMED_SECTIONS if self._cue(kind).fullmatch(subject)]
        if positions := [unit.position for unit in self.units if unit.document_section in kinds]:
            return self._first_under([positions])
        return self._offer_around(len(self.units)) if "conclusion" in kinds else None

    def _by_content(self, subject: str) -> UnitMatch:
        relevance = self.scorer.relevance(subject)
        rows = {position: self.scorer.positions == position for position in self.allowed}
        worth = {
            position: np.sort(relevance.scores[own])[-TELLING_SENTENCES:].sum()
            for position, own in rows.items()
        }
        best, *others = sorted(self.allowed, key=lambda position: -worth[position])
        rival = next((other for other in others if not self._are_one_passage(best, other)), None)
        leads = rival is None or worth[best] >= CLEAR_LEAD * worth[rival]
        is_sure = leads and relevance.answers[rows[best]].any()
        return UnitMatch(best if is_sure else None, (best, *others)[:OFFERED])

    def _are_one_passage(self, one: int, other: int) -> bool:
        path = self.units[one].heading_path
        return path == self.units[other].heading_path and (bool(path) or abs(one - other) == 1)

    def _by_direction(self, clause: str) -> UnitMatch | None:
        goes_back = self._cue("previous").search(clause)
        if self._cue("first").search(clause):
            return self._first_under([self.allowed[:1]])
        if goes_back:
            return self._step(-1, clause)
        if self._cue("last").search(clause):
            return self._first_under([self._stops(clause)[-1:]])
        return self._step(1, clause) if self._cue("next").search(clause) else None

    def _step(self, direction: int, clause: str) -> UnitMatch:
        counts = [self.phrasebook.numbers.get(word.lower(), word) for word in words_of(clause)]
        count = next((int(count) for count in counts if re.fullmatch(r"[1-9]", str(count))), 1)
        stops = self._stops(clause)
        here = sum(stop <= self.current for stop in stops) - 1
        there = here + direction * count
        return self._first_under([[stops[there]]] if 0 <= there < len(stops) else [])

    def _stops(self, clause: str) -> list[int]:
        """Where a step can land: the start of each chapter if the request speaks of one, else each unit."""
        if not self._cue("chapter").search(clause):
            return self.allowed
        return self._starts(self.outline.chapters) or self.allowed

    def _starts(self, runs: list[list[int]]) -> list[int]:
        """The first allowed unit of each run that has one."""
        open_parts = (set(run).intersection(self.allowed) for run in runs)
        return list(dict.fromkeys(min(part) for part in open_parts if part))

    def _first_under(self, headings: list[list[int]]) -> UnitMatch:
        if starts := self._starts(headings):
            return UnitMatch(starts[0], tuple(starts[:OFFERED]))
        return self._offer_around(next((run[0] for run in headings if run), self.current))

    def _offer_around(self, position: int) -> UnitMatch:
        others = [other for other in self.allowed if other != self.current]
        others.sort(key=lambda other: (abs(other - position), -other))
        return UnitMatch(None, tuple(others[:OFFERED]))

    def _cue(self, kind: str) -> Pattern:
        return pattern(rf"\b(?:{self.phrasebook.moves[kind]})\b")
