"""The few tests and intervals that the dashboards rest on.

SciPy is imported where it is used, since every process would otherwise load it at start.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

CONFIDENCE = 0.95
FEWEST_FOR_AN_INTERVAL = 4  # with fewer, it is wider than the scale
FEWEST_TO_COMPARE = 10  # students in each group


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0


@dataclass(frozen=True)
class Sample:
    size: int
    mean: float | None
    interval: Estimate | None
    squared_error: float = 0.0


@dataclass(frozen=True)
class GroupComparison:
    first: Sample
    second: Sample
    difference: Estimate | None  # the second less the first

    @property
    def too_few(self) -> bool:
        return min(self.first.size, self.second.size) < FEWEST_TO_COMPARE

    @property
    def is_clear(self) -> bool:
        return not self.too_few and self.difference is not None and self.difference.excludes_zero


def sample_of(values: Sequence[float]) -> Sample:
    size = len(values)
    if size < FEWEST_FOR_AN_INTERVAL:
        return Sample(size, float(np.mean(values)) if values else None, None)
    mean, squared_error = float(np.mean(values)), float(np.var(values, ddof=1)) / size
    return Sample(size, mean, _around(mean, squared_error, size - 1), squared_error)


def compare(first_values: Sequence[float], second_values: Sequence[float]) -> GroupComparison:
    """Welch's interval, which does not assume that the groups vary alike."""
    first, second = sample_of(first_values), sample_of(second_values)
    if not (first.interval and second.interval):
        return GroupComparison(first, second, None)
    squared_error = first.squared_error + second.squared_error
    spread = sum(group.squared_error**2 / (group.size - 1) for group in (first, second))
    freedom = squared_error**2 / spread if spread else first.size + second.size - 2
    gap = second.interval.value - first.interval.value
    return GroupComparison(first, second, _around(gap, squared_error, freedom))


def _around(value: float, squared_error: float, freedom: float) -> Estimate:
    from scipy.special import stdtrit

    margin = float(stdtrit(freedom, (1 + CONFIDENCE) / 2)) * math.sqrt(squared_error)
    return Estimate(value, value - margin, value + margin)


def chance_of_at_least(count: int, trials: int, rate: float) -> float:
    from scipy.special import bdtrc

    return float(bdtrc(count - 1, trials, rate)) if count else 1.0


def combined_chance(chances: Sequence[float]) -> float:
    """Fisher's method: how likely independent results this striking are together."""
    from scipy.special import chdtrc

    if min(chances) <= 0:
        return 0.0
    return float(chdtrc(2 * len(chances), -2 * sum(map(math.log, chances))))


def correlation(pairs: Sequence[tuple[float, float]]) -> float | None:
    """None where either side does not vary."""
    columns = np.array(pairs).T
    if len(pairs) < 2 or np.isclose(columns.std(axis=1), 0).any():
        return None
    return float(np.corrcoef(columns)[0, 1])


def chance_of_correlation_below(observed: float, size: int) -> float:
    """Where there is none in truth."""
    from scipy.special import stdtr

    if abs(observed) >= 1:
        return float(observed > 0)
    return float(stdtr(size - 2, observed * math.sqrt((size - 2) / (1 - observed**2))))
