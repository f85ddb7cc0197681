"""Give each unit its queue: every role of the panel, best first, with the parts of its score."""

import re
from dataclasses import dataclass
from statistics import fmean

from documents.text import SECTIONS, TAGS, ReadingText, UnitText
from roles.spec import PanelSpec, RoleSpec, Tuning

COMPLEX = "complex"  # the affinity that a unit of high complexity matches
AFFINITIES = (*SECTIONS, *TAGS, COMPLEX)
RATE_WORDS = 100
DECIMALS = 3


@dataclass(frozen=True, slots=True)
class Score:
    """The four parts are as measured; the total multiplies each by its share."""

    role: str  # its key
    total: float
    weight: float
    structural: float
    lexical: float
    topic: float

    def points(self, tuning: Tuning) -> tuple[float, float, float, float]:
        """What each of the four parts adds to the total."""
        return (
            tuning.weight_share * self.weight,
            tuning.structural_share * self.structural,
            tuning.lexical_share * self.lexical,
            tuning.topic_share * self.topic,
        )


Queue = tuple[Score, ...]


def assign(reading: ReadingText, panel: PanelSpec) -> list[Queue]:
    by_role = [_scores(role, reading.units, panel.tuning) for role in panel.roles]
    # The sort is stable, so a tie goes to the role that the panel lists first.
    return [tuple(sorted(scores, key=lambda score: -score.total)) for scores in zip(*by_role, strict=True)]


def features_of(unit: UnitText) -> set[str]:
    """The affinities that a unit matches."""
    features = {unit.document_section, *unit.tags}
    return features | {COMPLEX} if unit.complexity == "high" else features


def _scores(role: RoleSpec, units: tuple[UnitText, ...], tuning: Tuning) -> list[Score]:
    rates = _trigger_rates(role.triggers, units)
    # "But" and "if" are everywhere, so a trigger counts only above its usual rate in this reading.
    usual = fmean(rates) if rates else 0.0
    return [
        _score(role, unit, max(rate - usual, 0.0), tuning) for unit, rate in zip(units, rates, strict=True)
    ]


def _score(role: RoleSpec, unit: UnitText, excess_rate: float, tuning: Tuning) -> Score:
    structural = role.section_bonuses.get(unit.document_section, 0.0)
    lexical = min(tuning.lexical_factor * excess_rate, tuning.lexical_cap)
    topic = _topic(role, unit, tuning)
    total = sum(Score(role.key, 0.0, role.weight, structural, lexical, topic).points(tuning))
    parts = (total, role.weight, structural, lexical, topic)
    return Score(role.key, *(round(part, DECIMALS) for part in parts))


def _topic(role: RoleSpec, unit: UnitText, tuning: Tuning) -> float:
    features = features_of(unit)
    bonus = role.complexity_bonus if COMPLEX in features else 0.0
    return tuning.affinity_bonus * len(features.intersection(role.affinities)) + bonus


def _trigger_rates(triggers: tuple[str, ...], units: tuple[UnitText, ...]) -> list[float]:
    if not triggers:
        return [0.0] * len(units)
    longest_first = sorted(map(_plain, triggers), key=len, reverse=True)
    phrases = "|".join(r"\s+".join(map(re.escape, trigger.split())) for trigger in longest_first)
    pattern = re.compile(rf"(?<!\w)(?:{phrases})(?!\w)")
    return [RATE_WORDS * len(pattern.findall(_plain(unit.text))) / max(unit.word_count, 1) for unit in units]


def _plain(text: str) -> str:
    return text.casefold().replace("’", "'")
