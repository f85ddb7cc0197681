"""Choose a check's questions from those that it may use."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from assessment.blueprint import PART_OF_DIMENSION, Blueprint, Part
from assessment.models import Answer, Kind, Question


def part_of(question: Question | Answer) -> Part:
    return PART_OF_DIMENSION[question.dimension]


def part_counts(questions: Iterable[Question | Answer]) -> dict[Part, int]:
    counts = Counter(map(part_of, questions))
    return {part: counts[part] for part in Part}


def in_asking_order(questions: Iterable[Question]) -> list[Question]:
    return sorted(questions, key=lambda question: list(Part).index(part_of(question)))


@dataclass
class Draw:
    blueprint: Blueprint
    rng: random.Random
    times_asked: Mapping[int, int] = field(default_factory=dict)  # by question id
    favoured: Collection[int] = ()
    aimed: Collection[str] = ()  # the sentences that an instructor's goals are on
    chosen: list[Question] = field(default_factory=list)

    def by_blueprint(self, pool: Iterable[Question]) -> list[Question]:
        """Where a part runs short, the other parts make up the length."""
        pool = list(pool)
        for part, count in self.blueprint.counts.items():
            self.take(count, [question for question in pool if part_of(question) == part])
        rest = [question for question in pool if question not in self.chosen]
        self.take(self.blueprint.length - len(self.chosen), rest)
        return in_asking_order(self.chosen)

    def take(self, count: int, pool: list[Question]) -> list[Question]:
        left = self.rng.sample(pool, len(pool))
        taken: list[Question] = []
        while left and len(taken) < count:
            taken.append(self._best(left))
            left.remove(taken[-1])
            self.chosen.append(taken[-1])
        return taken

    def _best(self, candidates: list[Question]) -> Question:
        # Two questions on one sentence tend to answer each other.
        sentences = {sentence for question in self.chosen for sentence in question.evidence_ids}
        readings = Counter(question.reading_id for question in self.chosen)
        units = Counter(question.unit for question in self.chosen)
        kinds = Counter(question.kind for question in self.chosen)

        def cost(question: Question) -> tuple[int, ...]:
            return (
                question.pk not in self.favoured,
                question.is_keyless and any(each.is_keyless for each in self.chosen),
                not sentences.isdisjoint(question.evidence_ids),
                readings[question.reading_id],
                self.times_asked.get(question.pk, 0),
                question.status != Question.Status.APPROVED,
                not any(id_ in self.aimed for id_ in question.evidence_ids),
                question.kind == Kind.ESSAY and part_of(question) != Part.SYNTHESIS,
                abs(question.difficulty - self.blueprint.difficulty)
                + units[question.unit]
                + kinds[question.kind],
            )

        return min(candidates, key=cost)
