"""Choose a spread of questions from a bank."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, TypeVar

from assessment.writing.drafts import Kind

# Anything with `kind` and `unit`. `dimension`, `answer` and `worth` count where it has them.
Question = TypeVar("Question")

USUAL_WORTH = 0.5
# What a question's worth loses for each one already chosen that is like it.
SAME_UNIT, SAME_DIMENSION, SAME_TRUTH, NEARBY = 0.15, 0.1, 0.25, 0.25
SAME_KIND = {Kind.MULTIPLE_CHOICE: 0.4, Kind.SHORT_ANSWER: 0.4, Kind.TRUE_FALSE: 1.5, Kind.ESSAY: 3.0}
# Kinds and dimensions are weighed as shares of at least this many, so that a short quiz still mixes them.
MIN_SHARE_OF = 3


def select(drafts: Sequence[Question], count: int) -> list[Question]:
    """Up to `count`, best first. Any first few are spread over units, kinds and truth values too."""
    left: list[Any] = list(drafts)
    chosen: list[Question] = []
    tally = _Tally(len({draft.unit for draft in left}), count)
    places = {unit: place for place, unit in enumerate(dict.fromkeys(draft.unit for draft in left))}
    while left and len(chosen) < count:
        best = left.pop(max(range(len(left)), key=lambda row: tally.appeal(left[row], places)))
        tally.add(best, places)
        chosen.append(best)
    return chosen


class _Tally:
    def __init__(self, units: int, count: int) -> None:
        self.stretch = max(1, units // max(count, 1))  # units of a long reading that count as near
        self.chosen = 0
        self.counts: Counter[tuple[str, Any]] = Counter()

    def appeal(self, draft: Any, places: dict[Any, int]) -> float:
        unit, stretch, kind, dimension, truth = (self.counts[trait] for trait in self._traits(draft, places))
        shares = SAME_KIND.get(draft.kind, 1.0) * kind + SAME_DIMENSION * dimension
        surplus = 0
        if draft.kind == Kind.TRUE_FALSE:
            surplus = 2 * truth - kind
        repeats = SAME_UNIT * unit + NEARBY * stretch * (self.stretch > 1) + SAME_TRUTH * max(surplus, 0)
        return getattr(draft, "worth", USUAL_WORTH) - repeats - 2 * shares / max(self.chosen, MIN_SHARE_OF)

    def add(self, draft: Any, places: dict[Any, int]) -> None:
        self.chosen += 1
        self.counts.update(self._traits(draft, places))

    def _traits(self, draft: Any, places: dict[Any, int]) -> list[tuple[str, Any]]:
        return [
            ("unit", draft.unit),
            ("stretch", places[draft.unit] // self.stretch),
            ("kind", draft.kind),
            ("dimension", getattr(draft, "dimension", None)),
            ("truth", getattr(draft, "answer", None) if draft.kind == Kind.TRUE_FALSE else None),
        ]
