"""How many questions of which sort a check asks."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

WHOLE = 100
MEDIUM = 2


class Part(models.TextChoices):
    """In the order asked."""

    RECALL = "recall", _("Recall")
    INTERPRETATION = "interpretation", _("Interpretation")
    SYNTHESIS = "synthesis", _("Synthesis")


class Length(models.IntegerChoices):
    SHORT = 5, _("Short: 5 questions")
    STANDARD = 10, _("Standard: 10 questions")
    LONG = 20, _("Long: 20 questions")


PART_OF_DIMENSION = {
    "factual": Part.RECALL,
    "inference": Part.INTERPRETATION,
    "structure": Part.INTERPRETATION,
    "evaluation": Part.SYNTHESIS,
}


@dataclass(frozen=True)
class Blueprint:
    length: int
    # Percentages of the questions.
    recall: int
    interpretation: int
    synthesis: int
    difficulty: int = MEDIUM

    @property
    def shares(self) -> dict[Part, int]:
        return dict(zip(Part, (self.recall, self.interpretation, self.synthesis), strict=True))

    @property
    def counts(self) -> dict[Part, int]:
        """Rounded by largest remainder, so that they add up to the length."""
        counts = {part: share * self.length // WHOLE for part, share in self.shares.items()}
        by_remainder = sorted(Part, key=lambda part: -(self.shares[part] * self.length % WHOLE))
        for part in by_remainder[: self.length - sum(counts.values())]:
            counts[part] += 1
        return counts

    def validate(self) -> None:
        total = sum(self.shares.values())
        if total != WHOLE or min(self.shares.values()) < 0:
            message = _("Recall, interpretation and synthesis must add up to 100%%, not %(total)d%%.")
            raise ValidationError(message, params={"total": total})
        for part, count in self.counts.items():
            if self.shares[part] and not count:
                message = _("%(part)s at %(share)d%% gets no question. Raise it, or set it to 0.")
                raise ValidationError(message, params={"part": part.label, "share": self.shares[part]})


QUICK = Blueprint(Length.SHORT.value, recall=60, interpretation=40, synthesis=0)
BALANCED = Blueprint(Length.STANDARD.value, recall=50, interpretation=30, synthesis=20)
