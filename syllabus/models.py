from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from documents.models import Reading
from roles.models import Panel


class AssignedReading(models.Model):
    class Pace(models.TextChoices):
        QUICK = "quick", gettext_lazy("Quick: one turn a unit")
        STANDARD = "standard", gettext_lazy("Standard: three turns a unit")
        FULL = "full", gettext_lazy("Full: the whole panel")

    reading = models.ForeignKey(Reading, models.CASCADE, related_name="assignments")
    # Each is a syllabus.sections.Bookmark, or null for that end of the reading.
    start = models.JSONField(null=True, blank=True)
    end = models.JSONField(null=True, blank=True)
    panel = models.ForeignKey(
        Panel, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=gettext_lazy("panel")
    )
    pace = models.CharField(gettext_lazy("pace"), max_length=10, choices=Pace, default=Pace.FULL)
    opens_at = models.DateTimeField(gettext_lazy("opens"), null=True, blank=True)
    due_at = models.DateTimeField(gettext_lazy("due"), null=True, blank=True)

    class Meta:
        ordering = [models.F("due_at").asc(nulls_last=True), "pk"]

    def __str__(self) -> str:
        return f"{self.reading}: {self.part}" if self.part else str(self.reading)

    @property
    def is_open(self) -> bool:
        return self.opens_at is None or self.opens_at <= timezone.now()

    @property
    def part(self) -> str:
        """The range in words; empty for the whole reading."""
        names = {"first": self.start and self.start["path"][-1], "last": self.end and self.end["path"][-1]}
        if self.start and self.end:
            same = self.start["path"] == self.end["path"]
            return names["first"] if same else _("“%(first)s” to “%(last)s”") % names
        if self.start:
            return _("from “%(first)s” to the end") % names
        return _("from the start through “%(last)s”") % names if self.end else ""
