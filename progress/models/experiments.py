from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _


class Experiment(models.Model):
    """A class split at random between two values of one setting."""

    class Factor(models.TextChoices):
        """The values are the names by which dialogue asks for a setting."""

        PANEL = "panel", _("Panel")
        OPENING_MODE = "opening_mode", _("Opening mode")
        CONTEXT = "context", _("Excerpt or whole reading")
        DISCUSS = "discuss", _("The Discuss button")

    course = models.ForeignKey("courses.Course", models.CASCADE, related_name="experiments")
    factor = models.CharField(max_length=20, choices=Factor)
    values = models.JSONField()  # one for each group
    labels = models.JSONField()  # as they read at the start, since a panel can be renamed
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["course"], condition=models.Q(ended_at=None), name="one_running_experiment"
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_factor_display()}: {' / '.join(self.labels)}"

    def get_absolute_url(self) -> str:
        return reverse("experiment", args=[self.course_id, self.pk])


class Placement(models.Model):
    """A student's group, drawn once."""

    experiment = models.ForeignKey(Experiment, models.CASCADE, related_name="placements", db_index=False)
    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="placements")
    group = models.PositiveSmallIntegerField()  # 0 or 1

    class Meta:
        constraints = [models.UniqueConstraint(fields=["experiment", "student"], name="one_group_each")]

    def __str__(self) -> str:
        return f"Group {self.group}"
