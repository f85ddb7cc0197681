from datetime import datetime
from typing import Any

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from documents.anchors import Anchors, from_runs
from documents.models import TITLE_LENGTH, Reading
from roles.models import Panel
from syllabus.models.exceptions import OtherTerms

MOST_POINTS, MOST_ANSWERS, WHOLE = 1000, 100, 100


def _up_to(most: int, label: Any, default: int = 0) -> "models.PositiveSmallIntegerField[int, int]":
    return models.PositiveSmallIntegerField(label, default=default, validators=[MaxValueValidator(most)])


class AssignedReading(models.Model):
    class Pace(models.TextChoices):
        QUICK = "quick", gettext_lazy("Quick: one turn a unit")
        STANDARD = "standard", gettext_lazy("Standard: three turns a unit")
        FULL = "full", gettext_lazy("Full: the whole panel")

    reading = models.ForeignKey(Reading, models.CASCADE, related_name="assignments")
    runs = models.JSONField(null=True, blank=True)  # its sentences' anchors; null for the whole reading
    # The sections at its ends, for its name alone. Each is empty for that end of the reading.
    first_title = models.CharField(max_length=TITLE_LENGTH, blank=True)
    last_title = models.CharField(max_length=TITLE_LENGTH, blank=True)
    panel = models.ForeignKey(
        Panel, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=gettext_lazy("panel")
    )
    pace = models.CharField(gettext_lazy("pace"), max_length=10, choices=Pace, default=Pace.FULL)
    opens_at = models.DateTimeField(gettext_lazy("opens"), null=True, blank=True)
    due_at = models.DateTimeField(gettext_lazy("due"), null=True, blank=True)
    reminds = models.BooleanField(
        gettext_lazy("remind those who have not finished, a day before it is due"), default=False
    )

    instructions = models.TextField(gettext_lazy("instructions"), blank=True)
    goals = models.TextField(gettext_lazy("learning goals, one a line"), blank=True)
    aimed = models.JSONField(
        default=list, blank=True
    )  # runs of the anchors that its goals and questions are on

    reading_points = _up_to(MOST_POINTS, gettext_lazy("points for reading"))
    answer_points = _up_to(MOST_POINTS, gettext_lazy("points for answering"))
    answers_wanted = _up_to(MOST_ANSWERS, gettext_lazy("answers that earn them all"), 3)
    post_points = _up_to(MOST_POINTS, gettext_lazy("points for posting"))
    posts_wanted = _up_to(MOST_ANSWERS, gettext_lazy("posts and replies that earn them all"), 2)
    late_percent = _up_to(WHOLE, gettext_lazy("what late work earns, in percent"), 50)

    # Only an exception sets these, on the copy that holds for one student.
    excused = False
    awarded: float | None = None
    reason = ""

    class Meta:
        ordering = [models.F("due_at").asc(nulls_last=True), "pk"]

    def __str__(self) -> str:
        return f"{self.reading}: {self.part}" if self.part else str(self.reading)

    def get_absolute_url(self) -> str:
        return reverse("assignment", args=[self.pk])

    @property
    def course_id(self) -> int:
        return self.reading.course_id

    @property
    def anchors(self) -> Anchors | None:
        return None if self.runs is None else from_runs(self.runs)

    @property
    def points(self) -> int:
        return self.reading_points + self.answer_points + self.post_points

    @property
    def goal_list(self) -> list[str]:
        return [goal for line in self.goals.splitlines() if (goal := line.strip().lstrip("-•* "))]

    def has_opened(self, at: datetime | None = None) -> bool:
        return self.opens_at is None or self.opens_at <= (at or timezone.now())

    @property
    def is_open(self) -> bool:
        return self.has_opened()

    @property
    def is_past_due(self) -> bool:
        return self.due_at is not None and self.due_at < timezone.now()

    @property
    def part(self) -> str:
        """The range in words; empty for the whole reading."""
        names = {"first": self.first_title, "last": self.last_title}
        if self.first_title and self.last_title:
            return (
                self.first_title
                if self.first_title == self.last_title
                else _("“%(first)s” to “%(last)s”") % names
            )
        if self.first_title:
            return _("from “%(first)s” to the end") % names
        return _("from the start through “%(last)s”") % names if self.last_title else ""


class AssignmentException(OtherTerms):
    work = models.ForeignKey(AssignedReading, models.CASCADE, related_name="exceptions")
    due_at = models.DateTimeField(gettext_lazy("due"), null=True, blank=True)
    awarded = models.FloatField(
        gettext_lazy("points, in place of those earned"),
        null=True,
        blank=True,
        validators=[MinValueValidator(0)],
    )
    reason = models.CharField(
        gettext_lazy("reason for those points, which is shown"), max_length=300, blank=True
    )

    TERMS = ("opens_at", "due_at", "excused", "awarded", "reason")


class Reminder(models.Model):
    """The student has had their one reminder."""

    assigned = models.ForeignKey(AssignedReading, models.CASCADE, related_name="reminders", db_index=False)
    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assigned", "student"], name="one_reminder_each")]

    def __str__(self) -> str:
        return f"Student {self.student_id} of assignment {self.assigned_id}"
