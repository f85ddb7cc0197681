"""How long a reading takes to study. A rule of thumb, for planning an evening."""

import math
from collections.abc import Sequence

from documents.text import UnitText
from syllabus.outline import UnitOutline

WORDS_PER_MINUTE = {"low": 220, "medium": 190, "high": 150}
# Reading a turn of about a hundred words, and a moment to think about it.
MINUTES_PER_TURN = 0.6


def minutes(units: Sequence[UnitText | UnitOutline], turns_per_unit: int) -> int:
    reading = sum(unit.word_count / WORDS_PER_MINUTE[unit.complexity] for unit in units)
    return math.ceil(reading + len(units) * turns_per_unit * MINUTES_PER_TURN)
