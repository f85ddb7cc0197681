"""What a student has done with a reading's text, in whichever session, assignment or version."""

from django.conf import settings
from django.db import models


class Coverage(models.Model):
    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    reading = models.ForeignKey("documents.Reading", models.CASCADE, related_name="+")
    # Runs of anchors. What was covered and given its time is read.
    covered = models.JSONField(default=list)
    skipped = models.JSONField(default=list)
    read = models.JSONField(default=list)
    seconds = models.JSONField(default=dict)  # spent on each unit, by the anchor of its first sentence
    active_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["student", "reading"], name="one_coverage_per_reading")
        ]

    def __str__(self) -> str:
        return f"Student {self.student_id} on reading {self.reading_id}"


class Effort(models.Model):
    """Something that can earn credit. It keeps its time, so that a later extension or rule applies to it."""

    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    reading = models.ForeignKey("documents.Reading", models.CASCADE, related_name="+")
    runs = models.JSONField()  # the sentences of the unit that was read, or that a question was on
    # For an answer: the anchor of its question's sentence, and a digest of its words.
    asked_on = models.PositiveIntegerField(null=True)
    answer = models.CharField(max_length=64, blank=True)
    post = models.PositiveBigIntegerField(null=True)  # for a post in the margins: its id, beside that digest
    made_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["student", "reading"])]

    def __str__(self) -> str:
        return f"Student {self.student_id} at {self.made_at}"
