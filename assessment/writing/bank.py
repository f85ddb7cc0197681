"""Write a reading's questions by rule: draft all that each unit allows, then keep a balanced few."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate

import numpy as np

from assessment.writing.clauses import Clauses
from assessment.writing.definitions import Definitions
from assessment.writing.drafts import Dimension, Kind, QuestionDraft
from assessment.writing.essays import Essays
from assessment.writing.peers import Peers
from assessment.writing.reversals import contradiction_questions, true_false_questions
from assessment.writing.source import Source
from assessment.writing.structure import illustration_questions, placement_questions
from assessment.writing.vetting import Sieve
from documents.text import ReadingText, Sentence
from inference.encoder import Vectors

# A short reading gets more for each unit, so that its bank can still fill a check.
PER_UNIT, MAX_PER_UNIT, FULL_BANK = 3, 8, 64
PLENTY = 80  # a reading with fewer statements cannot spare four for one question
MIN_WORTH = 0.35
SAME_POINT = 0.86
# What a draft's worth loses for each question of its kind in the unit, and for its kind's share of the bank.
SAME_KIND, BY_SHARE, SURPLUS_TRUTH = 0.1, 0.4, 0.15
# Few claims can be weighed, and an exam needs one, so the first is not spent on a plainer question.
FIRST_EVALUATION = 0.5
# Of true statements over false ones: while the bank is filled, and at the end.
MAX_SURPLUS, MAX_LEAD = 4, 2


def write_questions(reading: ReadingText, units: Sequence[int] | None = None) -> list[QuestionDraft]:
    """In reading order, and the same every time. Raises IndexError if `units` names no position."""
    positions = range(len(reading.units)) if units is None else sorted(set(units))
    if unknown := [position for position in positions if not 0 <= position < len(reading.units)]:
        raise IndexError(f"The reading has no unit {unknown[0]}.")
    if not positions:
        return []
    bank = _Bank(Source(reading))
    asked = sum(len(section.units) for section in bank.source.sections)
    quota = min(MAX_PER_UNIT, max(PER_UNIT, math.ceil(FULL_BANK / max(asked, 1))))
    for unit in positions:
        bank.fill(unit, quota)
    for unit in positions:
        bank.add_explanation(unit)
    drafts = [replace(draft, worth=round(min(draft.worth, 1.0), 3)) for draft in _balanced(bank.drafts)]
    return sorted(drafts, key=lambda draft: draft.unit)


class _Bank:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.drafts: list[QuestionDraft] = []
        self._asked: set[str] = set()  # sentence ids
        self._terms: set[frozenset[str]] = set()
        self._points: list[Vectors] = []
        self._kinds: Counter[Kind] = Counter()
        self._more_true = 0
        self._sieve = Sieve(source.grammar)
        self._definitions, self._clauses, self._peers = Definitions(source), Clauses(source), Peers(source)
        self._essays = Essays(source, self._asked)

    def fill(self, unit: int, quota: int) -> None:
        left = [draft for draft in self._candidates(unit) if draft.worth >= MIN_WORTH]
        kinds: Counter[Kind] = Counter()
        while left and kinds.total() < quota:
            best = max(left, key=lambda draft: self._appeal(draft) - SAME_KIND * kinds[draft.kind])
            left.remove(best)
            if (
                self._is_fresh(best)
                and not (best.kind == Kind.ESSAY and kinds[Kind.ESSAY])
                and self._sieve.keep(best)
            ):
                self._add(best)
                kinds[best.kind] += 1

    def add_explanation(self, unit: int) -> None:
        """Last, so that it can prefer points that no other question shows."""
        kept = (draft for draft in self._essays.explanations(unit) if self._sieve.keep(draft))
        if draft := next(kept, None):
            self.drafts.append(draft)

    @cached_property
    def _has_plenty(self) -> bool:
        counts = (len(self.source.statements(unit.position)) for unit in self.source.reading.units)
        return any(total >= PLENTY for total in accumulate(counts))

    def _candidates(self, unit: int) -> Iterator[QuestionDraft]:
        yield from self._definitions.questions(unit)
        yield from placement_questions(self.source, unit)
        yield from self._essays.evaluations(unit)
        if self.source.is_english:
            yield from self._clauses.questions(unit)
            yield from self._peers.questions(unit)
            yield from illustration_questions(self.source, unit)
            yield from contradiction_questions(self.source, unit) if self._has_plenty else ()
            yield from true_false_questions(self.source, unit)

    def _appeal(self, draft: QuestionDraft) -> float:
        appeal = draft.worth - BY_SHARE * self._kinds[draft.kind] / max(len(self.drafts), 1)
        if draft.dimension == Dimension.EVALUATION and not any(
            kept.dimension == Dimension.EVALUATION for kept in self.drafts
        ):
            appeal += FIRST_EVALUATION
        if draft.kind == Kind.TRUE_FALSE:
            appeal -= SURPLUS_TRUTH * max(0, self._more_true if draft.answer else -self._more_true)
        return appeal

    def _is_fresh(self, draft: QuestionDraft) -> bool:
        """A summary or a glossary repeats a point in other words, which the sieve cannot see."""
        if draft.answer is True and self._more_true >= MAX_SURPLUS:
            return False
        if any(sentence.id in self._asked for sentence in _shown(draft)):
            return False
        is_repeated = (
            bool(self._points) and np.max(np.array(self._points) @ self._vector(draft)) >= SAME_POINT
        )
        return not is_repeated and self._definitions.term_of(draft) not in self._terms

    def _add(self, draft: QuestionDraft) -> None:
        self.drafts.append(draft)
        self._asked.update(sentence.id for sentence in _shown(draft))
        self._points.append(self._vector(draft))
        self._kinds[draft.kind] += 1
        if term := self._definitions.term_of(draft):
            self._terms.add(term)
        if draft.kind == Kind.TRUE_FALSE:
            self._more_true += 1 if draft.answer else -1

    def _vector(self, draft: QuestionDraft) -> Vectors:
        return self.source.rhetoric.passage(draft.evidence[0]).vector


def _shown(draft: QuestionDraft) -> tuple[Sentence, ...]:
    """The sentences that a question uses up. An essay shows its claim only."""
    return draft.evidence[:1] if draft.kind == Kind.ESSAY else draft.evidence


def _balanced(drafts: list[QuestionDraft]) -> list[QuestionDraft]:
    """Without the weakest of whichever are in surplus, true statements or false, beyond a small lead."""
    sides = [[draft for draft in drafts if draft.answer is truth] for truth in (True, False)]
    fewer, more = sorted(sides, key=len)
    surplus = set(sorted(more, key=lambda draft: -draft.worth)[len(fewer) + MAX_LEAD :])
    return [draft for draft in drafts if draft not in surplus]
