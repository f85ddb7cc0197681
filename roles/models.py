"""A panel's rows are its present state. Sessions read only its versions, which never change.

Rows are written by roles.services.save_panel alone, which keeps them equal to the current version.
"""

from dataclasses import fields
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from courses.models import Course
from documents.models import ReadingVersion
from languages.codes import DEFAULT_LANGUAGE
from roles.phrases import text_in
from roles.spec import RoleSpec


class Panel(models.Model):
    course = models.ForeignKey(
        Course, models.CASCADE, null=True, blank=True, related_name="panels", verbose_name=_("course")
    )
    builtin = models.SlugField(blank=True)  # the name of its data file; empty for a course's own
    name = models.CharField(_("name"), max_length=100)
    description = models.TextField(_("description"), blank=True)
    is_default = models.BooleanField(_("the course's default"), default=False)
    retired = models.BooleanField(_("retired"), default=False)
    current_version = models.ForeignKey("PanelVersion", models.SET_NULL, null=True, related_name="+")
    # Kept as exceptions, so that students may switch to a new panel until their course says otherwise.
    withheld_in = models.ManyToManyField(Course, blank=True, related_name="withheld_panels")

    class Meta:
        verbose_name = _("panel")
        verbose_name_plural = _("panels")
        ordering = ["name", "pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["course"], condition=models.Q(is_default=True), name="one_default_panel_per_course"
            ),
            models.UniqueConstraint(
                fields=["builtin"], condition=models.Q(course=None), name="one_panel_per_data_file"
            ),
        ]

    def __str__(self) -> str:
        return text_in(self.name, get_language() or DEFAULT_LANGUAGE)

    def get_absolute_url(self) -> str:
        return reverse("admin:roles_panel_change", args=[self.pk])

    @property
    def is_builtin(self) -> bool:
        return self.course_id is None

    @property
    def is_editable(self) -> bool:
        return self.course is not None and not self.course.archived

    @property
    def version(self) -> "PanelVersion":
        assert self.current_version, "A panel is created together with its first version."
        return self.current_version


class PanelVersion(models.Model):
    panel = models.ForeignKey(Panel, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    note = models.CharField(max_length=200, blank=True)
    snapshot = models.JSONField()

    class Meta:
        ordering = ["panel_id", "-number"]
        constraints = [
            models.UniqueConstraint(fields=["panel", "number"], name="one_panel_version_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.snapshot['name']} ({self.number})"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("Sessions pin a panel's version, so it never changes. Save a new one.")
        super().save(*args, **kwargs)


class Role(models.Model):
    """Its columns are named after the fields of RoleSpec, and are filled from them by name."""

    panel = models.ForeignKey(Panel, models.CASCADE, related_name="roles", verbose_name=_("panel"))
    position = models.PositiveSmallIntegerField()
    # A retired role keeps its row, so that it can be brought back and no new role takes its key.
    retired = models.BooleanField(_("retired"), default=False)
    key = models.SlugField()
    name = models.CharField(_("name"), max_length=40)
    description = models.TextField(_("description"))
    system_prompt = models.TextField()
    guidelines = models.JSONField()
    weight = models.FloatField(_("weight"))
    triggers = models.JSONField()
    affinities = models.JSONField()
    colour = models.CharField(max_length=7)
    mark = models.CharField(max_length=2)
    move = models.CharField(max_length=20)
    cue_words = models.JSONField()
    openers = models.JSONField()
    closers = models.JSONField()
    complexity_bonus = models.FloatField()
    faction = models.CharField(max_length=40)
    traits = models.JSONField()
    relationships = models.JSONField()

    class Meta:
        verbose_name = _("role")
        verbose_name_plural = _("roles")
        ordering = ["panel_id", "retired", "position"]
        constraints = [models.UniqueConstraint(fields=["panel", "key"], name="one_role_per_key")]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def spec_columns(cls) -> list[str]:
        """The fields of RoleSpec, but for the two that have tables of their own."""
        return [
            field.name for field in fields(RoleSpec) if field.name not in ("alignment", "section_bonuses")
        ]

    def to_spec(self) -> RoleSpec:
        values = {name: getattr(self, name) for name in self.spec_columns()}
        return RoleSpec(
            **{name: tuple(value) if isinstance(value, list) else value for name, value in values.items()},  # type: ignore[arg-type]
            alignment={cell.intent: cell.value for cell in self.alignment.all()},
            section_bonuses={cell.section: cell.value for cell in self.section_bonuses.all()},
        )


class Alignment(models.Model):
    """One cell of the matrix: how well a role answers an intent."""

    role = models.ForeignKey(Role, models.CASCADE, related_name="alignment")
    intent = models.CharField(max_length=30)
    value = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["role", "intent"], name="one_alignment_per_intent")]

    def __str__(self) -> str:
        return f"{self.role}, {self.intent}: {self.value}"


class SectionBonus(models.Model):
    role = models.ForeignKey(Role, models.CASCADE, related_name="section_bonuses")
    section = models.CharField(max_length=30)
    value = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["role", "section"], name="one_bonus_per_section")]

    def __str__(self) -> str:
        return f"{self.role}, {self.section}: {self.value}"


class StoredQueues(models.Model):
    """Every unit's queue for one version of a panel on one version of a reading."""

    panel_version = models.ForeignKey(PanelVersion, models.CASCADE, related_name="queues")
    reading_version = models.ForeignKey(ReadingVersion, models.CASCADE, related_name="queues")
    scores = models.JSONField()  # for each unit, a Score for each role, best first

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["panel_version", "reading_version"], name="one_set_of_queues_per_pair"
            )
        ]

    def __str__(self) -> str:
        return f"{self.panel_version}, {self.reading_version}"
