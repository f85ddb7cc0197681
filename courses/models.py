from datetime import datetime, timedelta

from django.conf import global_settings, settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User, new_token

INVITATION_DAYS = 14
SECTION_NAME_LENGTH = 100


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


class Section(models.Model):
    """Some of a course's students, who can have dates and assistants of their own."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="sections")
    name = models.CharField(_("name"), max_length=SECTION_NAME_LENGTH)
    assistants: "models.ManyToManyField[Enrolment, models.Model]" = models.ManyToManyField(
        "Enrolment", blank=True, related_name="assists", verbose_name=_("assistants")
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "name"], name="one_section_per_name")]

    def __str__(self) -> str:
        return self.name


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
    section = models.ForeignKey(Section, models.SET_NULL, null=True, blank=True, related_name="enrolments")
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


def invitation_expiry() -> datetime:
    return timezone.now() + timedelta(days=INVITATION_DAYS)


class Mailed(models.Model):
    """The job of sending a row by mail."""

    mailed_at = models.DateTimeField(null=True, blank=True)
    mail_due_at = models.DateTimeField(null=True, blank=True, db_index=True)  # set until it is sent
    mail_attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        abstract = True


class Invitation(Mailed):
    """A place in a course, deleted when it is taken.

    Anyone may have registered an address, so the address alone earns nothing: it takes the link too.
    And whoever invites sees the link, so it never opens an account that already exists.
    """

    course = models.ForeignKey(Course, models.CASCADE, related_name="invitations")
    email = models.EmailField(_("e-mail address"))
    name = models.CharField(_("name"), max_length=150, blank=True)
    rank = models.PositiveSmallIntegerField(choices=Enrolment.Rank, default=Enrolment.Rank.STUDENT)
    section = models.ForeignKey(Section, models.SET_NULL, null=True, blank=True, related_name="+")
    invited_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    token = models.CharField(max_length=40, unique=True, default=new_token)
    expires_at = models.DateTimeField(default=invitation_expiry)

    class Meta:
        ordering = ["email"]
        constraints = [models.UniqueConstraint(fields=["course", "email"], name="one_invitation_per_address")]

    def __str__(self) -> str:
        return f"{self.email}, {self.course}"

    def get_absolute_url(self) -> str:
        return reverse("invitation", args=[self.token])


class Message(Mailed):
    """For one student. It stands on their home page until they dismiss it."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="messages")
    recipient = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="messages")
    sender = models.CharField(max_length=254, blank=True)  # a name; empty for a reminder
    subject = models.TextField()
    text = models.TextField()
    dismissed = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.subject


class KeptRecord(models.Model):
    """The grades of a student who has deleted their account. They last until `holder` is deleted."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="kept_records")
    # An account that nobody can open. It has their name, and their graded work in this course.
    holder = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="kept_record")
    section = models.ForeignKey(Section, models.SET_NULL, null=True, related_name="+")
    email = models.EmailField(db_index=True)
    # Their id at an LMS or a sign-on provider, if they had one.
    provider = models.CharField(max_length=600, blank=True)
    subject = models.CharField(max_length=255, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["email", "pk"]

    def __str__(self) -> str:
        return str(self.holder)

    @staticmethod
    def of(user: User, *, proven: bool = False) -> models.Q:
        """The records that this user left with an earlier account."""
        same = user.identities.filter(
            provider=models.OuterRef("provider"), subject=models.OuterRef("subject")
        )
        # Whoever only typed an address leaves nothing to its owner.
        by_address = models.Q(email=user.email, holder__email_confirmed__gte=user.email_confirmed)
        by_identity = models.Q(models.Exists(same))
        return by_identity if proven and not user.email_confirmed else by_address | by_identity

    @property
    def place(self) -> Enrolment:
        """Not stored: the holder is in no class."""
        return Enrolment(course_id=self.course_id, user=self.holder, section=self.section)
