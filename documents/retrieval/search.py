"""Find the passage that answers a question.

Runs of a few sentences are ranked by meaning, by words and by nearness to the student. A reranker reads the
best of them beside the question, and then the sentences of the very best. docs/measurements.md says how the
weights were chosen.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from documents.retrieval.lexical import Scores
from documents.retrieval.phrasebook import SHARED_LANGUAGE
from documents.retrieval.relevance import Scorer
from documents.retrieval.words import words_of
from documents.rhetoric.quotability import is_question
from documents.text import Sentence, UnitText
from inference.encoder import normalised
from inference.reranker import load_reranker
from languages.codes import base_language

RUN_WORDS, RUN_SENTENCES = 45, 4
RERANKED_RUNS, BEST_RUNS = 24, 8
ANSWER_WORDS = 120
# All on the reranker's scale.
BY_MEANING, BY_WORDS, BY_NEARNESS = 12.0, 5.0, 5.0
FIRST_NEARNESS = 3.0  # less before reranking, so that a passage from elsewhere gets its chance
BY_SENTENCE = 0.7
WELL_BEHIND = 10.0  # such a sentence would be padding
POOR_SENTENCE, POOR_PART = 3.0, 3.0
# An answer often follows the sentence that names its subject, and shares few words with the question.
FOLLOWING, PER_STEP = 4, 0.5
ELSEWHERE = 0.3  # a cosine, below which the reading is about something else


@dataclass(frozen=True)
class Found:
    best: Sentence
    sentences: tuple[Sentence, ...]  # in runs, that of `best` first
    reserve: tuple[Sentence, ...]  # the next best
    cosine: float  # of the nearest run
    odds: float | None  # the reranker's, for the best run; None where it cannot read the language

    @property
    def is_near(self) -> bool:
        return self.cosine >= ELSEWHERE


class Search:
    def __init__(self, units: Sequence[UnitText], scorer: Scorer) -> None:
        self.scorer, self.sentences = scorer, scorer.sentences
        self.lengths = [len(words_of(sentence.text)) for sentence in self.sentences]
        self.runs = np.array(list(self._runs(units)))
        sums = np.pad(np.vstack([unit.vectors for unit in units]), ((1, 0), (0, 0))).cumsum(axis=0)
        self.vectors = normalised(sums[self.runs[:, 1]] - sums[self.runs[:, 0]])
        self.positions = scorer.positions[self.runs[:, 0]]
        is_aside = [scorer.phrasebook.is_aside(unit.heading_path) for unit in units]
        self.is_aside = np.array(is_aside)[self.positions]
        self.reranks = base_language(scorer.words.language) == SHARED_LANGUAGE

    def _runs(self, units: Sequence[UnitText]) -> Iterable[tuple[int, int]]:
        """From each sentence, as many as make a short passage; none that is only the tail of another."""
        first = 0
        for unit in units:
            last = first + len(unit.sentences)
            for start in range(first, last):
                end = start + 1
                while end < min(last, start + RUN_SENTENCES) and sum(self.lengths[start:end]) < RUN_WORDS:
                    end += 1
                yield start, end
                if end == last:
                    break
            first = last

    def find(
        self, asked: str, context: str, near: Collection[int], within: Collection[int], words: int
    ) -> Found:
        """`near` and `within` hold positions of units."""
        question = f"{context} {asked}".strip()
        vector = self.scorer.vector_of(question)
        cosines = self.scorer.cosines_to(vector)
        nearest = np.array([cosines[start:end].max() for start, end in self.runs])
        meaning = (self.vectors @ vector + nearest) / 2
        scores = BY_MEANING * meaning + BY_WORDS * self._words_held(question) - POOR_PART * self.is_aside
        nearness = (
            np.max([1 / (1 + abs(self.positions - unit)) for unit in near], axis=0) if near else 0 * scores
        )
        allowed = np.flatnonzero(np.isin(self.positions, list(within))) if within else np.arange(len(scores))
        tried = allowed[
            np.argsort(-(scores + FIRST_NEARNESS * nearness)[allowed], kind="stable")[:RERANKED_RUNS]
        ]

        odds = self._odds(question, [self.runs[run] for run in tried], meaning[tried])
        totals = (scores + BY_NEARNESS * nearness)[tried] + odds
        best_runs = {int(tried[k]): float(totals[k]) for k in np.argsort(-totals, kind="stable")[:BEST_RUNS]}
        # The context finds the place, and the question itself the sentence.
        ranked = self._ranked(asked, best_runs, cosines)
        least = max(ranked.values()) - WELL_BEHIND
        close = [row for row, score in ranked.items() if score >= least]
        chosen = self._filled(close, words)
        reserve = self._filled([row for row in ranked if row not in chosen], words)
        return Found(
            self.sentences[chosen[0]],
            self._in_runs(chosen),
            self._in_runs(reserve),
            float(meaning[tried].max()),
            float(odds.max()) if self.reranks else None,
        )

    def _words_held(self, question: str) -> Scores:
        stems = self.scorer.subject_stems(question)
        held = np.vstack([np.zeros((1, len(stems))), self.scorer.words.presence(stems)]).cumsum(axis=0)
        return (held[self.runs[:, 1]] > held[self.runs[:, 0]]) @ self.scorer.words.shares(stems)

    def _odds(self, question: str, spans: Sequence[Sequence[int]], cosines: Scores) -> Scores:
        if not self.reranks:
            return BY_MEANING * cosines
        texts = [" ".join(sentence.text for sentence in self.sentences[start:end]) for start, end in spans]
        return load_reranker().scores(question, texts)

    def _ranked(self, question: str, runs: dict[int, float], cosines: Scores) -> dict[int, float]:
        """The sentences of the runs, best first, each by its best run and by itself."""
        by_run = {row: runs[run] for run in reversed(runs) for row in range(*self.runs[run])}
        top, total = next(iter(runs.items()))
        end = int(self.runs[top][1])
        for step, row in enumerate(range(end, min(end + FOLLOWING, len(self.sentences))), start=1):
            if self.sentences[row].unit == self.positions[top]:
                by_run[row] = max(by_run.get(row, -np.inf), total - PER_STEP * step)
        rows = list(by_run)
        own = self._odds(question, [(row, row + 1) for row in rows], cosines[rows])
        scores = {
            row: by_run[row] + BY_SENTENCE * odds - POOR_SENTENCE * is_question(self.sentences[row].text)
            for row, odds in zip(rows, own.tolist(), strict=True)
        }
        return dict(sorted(scores.items(), key=lambda scored: -scored[1]))

    def _filled(self, rows: list[int], room: int) -> list[int]:
        chosen: dict[str, int] = {}
        for row in rows:
            if self.sentences[row].text not in chosen and (not chosen or self.lengths[row] <= room):
                chosen[self.sentences[row].text] = row
                room -= self.lengths[row]
        return list(chosen.values())

    def _in_runs(self, rows: list[int]) -> tuple[Sentence, ...]:
        """Neighbours together and in reading order, the run with the best sentence first."""
        runs: list[list[int]] = []
        for row in sorted(rows):
            if runs and are_together(self.sentences[runs[-1][-1]], self.sentences[row]):
                runs[-1].append(row)
            else:
                runs.append([row])
        runs.sort(key=lambda run: min(map(rows.index, run)))
        return tuple(self.sentences[row] for run in runs for row in run)


def are_together(first: Sentence, second: Sentence) -> bool:
    """Whether the second stands in the first's paragraph, or is the code, list or formula that comes next."""
    follows = second.block == first.block + 1 and (first.text.endswith(":") or not second.is_prose)
    return first.unit == second.unit and (first.block == second.block or follows)
