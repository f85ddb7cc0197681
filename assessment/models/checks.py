from dataclasses import replace
from datetime import datetime

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from assessment.blueprint import BALANCED, Blueprint
from assessment.models.questions import Difficulty, Question
from syllabus.models.exceptions import OtherTerms

MOST_ATTEMPTS = 20


class Check(models.Model):
    """Graded work. Every student gets the same questions."""

    class Counts(models.TextChoices):
        BEST = "best", _("The best attempt")
        LAST = "last", _("The last attempt")
        FIRST = "first", _("The first attempt")

    course = models.ForeignKey("courses.Course", models.CASCADE, related_name="checks")
    title = models.CharField(_("title"), max_length=200)
    readings = models.ManyToManyField("documents.Reading", related_name="checks", verbose_name=_("readings"))
    questions = models.ManyToManyField(Question, related_name="checks")
    required_by = models.ForeignKey(
        "syllabus.AssignedReading",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="required_checks",
        verbose_name=_("required to finish"),
    )
    length = models.PositiveSmallIntegerField(_("length"), default=BALANCED.length)
    difficulty = models.PositiveSmallIntegerField(
        _("difficulty"), choices=Difficulty, default=Difficulty.MEDIUM
    )
    # Percentages. With none, the mix is the nearest to the balanced one that the questions allow.
    recall = models.PositiveSmallIntegerField(null=True, blank=True)
    interpretation = models.PositiveSmallIntegerField(null=True, blank=True)
    synthesis = models.PositiveSmallIntegerField(null=True, blank=True)
    opens_at = models.DateTimeField(_("opens"), null=True, blank=True)
    closes_at = models.DateTimeField(_("closes"), null=True, blank=True)
    allowed_attempts = models.PositiveSmallIntegerField(
        _("attempts"), default=1, validators=[MinValueValidator(1), MaxValueValidator(MOST_ATTEMPTS)]
    )
    counts = models.CharField(_("which attempt counts"), max_length=5, choices=Counts, default=Counts.BEST)
    closed_book = models.BooleanField(_("keep the book closed for every question"), default=False)
    show_answers = models.BooleanField(_("show the answers after every attempt"), default=False)

    # Only an exception sets these, on the copy that holds for one student.
    excused = False
    open_book = False

    class Meta:
        ordering = [models.F("closes_at").asc(nulls_last=True), "pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("check", args=[self.pk])

    @property
    def has_own_mix(self) -> bool:
        return (self.recall, self.interpretation, self.synthesis) != (None, None, None)

    @property
    def blueprint(self) -> Blueprint:
        if not self.has_own_mix:
            return replace(BALANCED, length=self.length, difficulty=self.difficulty)
        shares = self.recall or 0, self.interpretation or 0, self.synthesis or 0
        return Blueprint(self.length, *shares, self.difficulty)

    def has_opened(self, now: datetime | None = None) -> bool:
        return self.opens_at is None or self.opens_at <= (now or timezone.now())

    def has_closed(self, now: datetime | None = None) -> bool:
        return self.closes_at is not None and self.closes_at <= (now or timezone.now())


class CheckException(OtherTerms):
    work = models.ForeignKey(Check, models.CASCADE, related_name="exceptions")
    closes_at = models.DateTimeField(_("closes"), null=True, blank=True)
    allowed_attempts = models.PositiveSmallIntegerField(
        _("attempts in all"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(MOST_ATTEMPTS)],
    )
    open_book = models.BooleanField(_("open the book for every question"), default=False)

    TERMS = ("opens_at", "closes_at", "allowed_attempts", "open_book", "excused")
