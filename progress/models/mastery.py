from django.conf import settings
from django.db import models

from progress.learning.tracing import Level, level_of


class Mastery(models.Model):
    """What a student's graded answers say about one unit. A unit with no answer has no row.

    It counts results that the student may not see yet, so their own pages read it through `masteries_of`.
    """

    student = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="masteries", db_index=False
    )
    course = models.ForeignKey("courses.Course", models.CASCADE, related_name="masteries", db_index=False)
    reading = models.ForeignKey("documents.Reading", models.CASCADE, related_name="masteries", db_index=False)
    unit = models.CharField(max_length=16)  # UnitText.id
    estimate = models.FloatField()  # the chance that they know it
    answered = models.PositiveIntegerField(default=0)
    right = models.PositiveIntegerField(default=0)
    helped = models.PositiveIntegerField(default=0)  # right with the book open or a fresh memory
    recalled = models.PositiveIntegerField(default=0)  # right unaided, a day or more later
    answered_at = models.DateTimeField()  # the latest answer

    class Meta:
        verbose_name_plural = "masteries"
        constraints = [
            models.UniqueConstraint(fields=["student", "reading", "unit"], name="one_mastery_per_unit")
        ]
        indexes = [
            models.Index(fields=["course", "student", "estimate"]),
            models.Index(fields=["reading", "unit", "estimate"]),
        ]

    def __str__(self) -> str:
        return f"{self.unit}: {self.estimate:.0%}"

    @property
    def level(self) -> Level:
        return level_of(self.estimate)


class Backlog(models.Model):
    """A student has done something on a reading that their mastery and cards have yet to take in."""

    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    reading = models.ForeignKey("documents.Reading", models.CASCADE, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Student {self.student_id} on reading {self.reading_id}"
