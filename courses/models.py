import secrets
from datetime import datetime, timedelta

from django.conf import global_settings, settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

INVITATION_DAYS = 14


def panel_languages() -> list[tuple[str, str]]:
    """More than the pages have, since a language model can speak any."""
    names = dict(global_settings.LANGUAGES) | dict(settings.LANGUAGES)
    return [(code, gettext(name)) for code, name in names.items()]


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
    shares_transcripts = models.BooleanField(
        _("let instructors and assistants read whole transcripts"),
        default=False,
        help_text=_("Only of sessions that begin while this is on. Students are told so in each."),
    )
    join_code = models.CharField(max_length=20, blank=True, editable=False)  # empty while joining is off
    archived = models.BooleanField(_("archived"), default=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("course")
        verbose_name_plural = _("courses")
        ordering = ["title", "pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["join_code"], condition=~models.Q(join_code=""), name="one_course_per_join_code"
            )
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("course", args=[self.pk])

    @property
    def spaced_code(self) -> str:
        half = len(self.join_code) // 2
        return f"{self.join_code[:half]}-{self.join_code[half:]}"


class Enrolment(models.Model):
    class Rank(models.IntegerChoices):
        """Each rank may do all that the lower ones may."""

        STUDENT = 10, _("Student")
        ASSISTANT = 20, _("Assistant")
        INSTRUCTOR = 30, _("Co-instructor")
        OWNER = 40, _("Owner")

    course = models.ForeignKey(Course, models.CASCADE, related_name="enrolments")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="enrolments")
    rank = models.PositiveSmallIntegerField(_("rank"), choices=Rank, default=Rank.STUDENT)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = _("enrolment")
        verbose_name_plural = _("enrolments")
        constraints = [models.UniqueConstraint(fields=["course", "user"], name="one_enrolment_per_course")]

    def __str__(self) -> str:
        return f"{self.user}, {self.course}"

    @property
    def is_last_owner(self) -> bool:
        owners = self.course.enrolments.filter(rank=self.Rank.OWNER)
        return self.rank == self.Rank.OWNER and not owners.exclude(pk=self.pk).exists()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def invitation_expiry() -> datetime:
    return timezone.now() + timedelta(days=INVITATION_DAYS)


class Invitation(models.Model):
    """A place in a course, deleted when it is taken.

    Anyone may have registered an address, so the address alone earns nothing: it takes the link too.
    And whoever invites sees the link, so it never opens an account that already exists.
    """

    course = models.ForeignKey(Course, models.CASCADE, related_name="invitations")
    email = models.EmailField(_("e-mail address"))
    name = models.CharField(_("name"), max_length=150, blank=True)
    rank = models.PositiveSmallIntegerField(choices=Enrolment.Rank, default=Enrolment.Rank.STUDENT)
    invited_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token = models.CharField(max_length=40, unique=True, default=new_token)
    mailed_at = models.DateTimeField(null=True, blank=True)
    mail_due_at = models.DateTimeField(null=True, blank=True)  # set while a message is still to be sent
    mail_attempts = models.PositiveSmallIntegerField(default=0)
    expires_at = models.DateTimeField(default=invitation_expiry)

    class Meta:
        ordering = ["email"]
        constraints = [models.UniqueConstraint(fields=["course", "email"], name="one_invitation_per_address")]

    def __str__(self) -> str:
        return f"{self.email}, {self.course}"

    def get_absolute_url(self) -> str:
        return reverse("invitation", args=[self.token])
