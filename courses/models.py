from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _


class Course(models.Model):
    class Context(models.TextChoices):
        EXCERPT = "excerpt", _("The current unit and the passages that a question needs")
        WHOLE = "whole", _("The whole reading, where it fits")

    title = models.CharField(_("title"), max_length=200)
    language = models.CharField(_("language of the panel"), max_length=10, default="en")
    context = models.CharField(
        _("what a language model reads"), max_length=10, choices=Context, default=Context.EXCERPT
    )
    redact = models.BooleanField(
        _("remove e-mail addresses, links and phone numbers from what a language model reads"), default=False
    )
    daily_tokens = models.PositiveIntegerField(
        _("tokens a day for the course"), null=True, blank=True, help_text=_("Empty for the site's default.")
    )
    student_daily_tokens = models.PositiveIntegerField(
        _("tokens a day for each student"),
        null=True,
        blank=True,
        help_text=_("Empty for the site's default."),
    )
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["title", "pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("course", args=[self.pk])


class Enrolment(models.Model):
    class Rank(models.IntegerChoices):
        """Each rank may do all that the lower ones may."""

        STUDENT = 10, _("Student")
        ASSISTANT = 20, _("Assistant")
        INSTRUCTOR = 30, _("Co-instructor")
        OWNER = 40, _("Owner")

    course = models.ForeignKey(Course, models.CASCADE, related_name="enrolments")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="enrolments")
    rank = models.PositiveSmallIntegerField(choices=Rank, default=Rank.STUDENT)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "user"], name="one_enrolment_per_course")]

    def __str__(self) -> str:
        return f"{self.user} in {self.course}"
