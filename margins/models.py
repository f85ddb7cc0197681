from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from background.leases import Leased
from syllabus.models.aims import Embedded


class Arrangement(models.Model):
    """How a course's margins work. A course with no row has the defaults."""

    course = models.OneToOneField("courses.Course", models.CASCADE, related_name="margins")
    by_section = models.BooleanField(_("each section is a group"), default=False)
    group_size = models.PositiveSmallIntegerField(
        _("otherwise, students in a group"),
        default=15,
        validators=[MinValueValidator(2), MaxValueValidator(1000)],
    )
    panel_after_hours = models.PositiveSmallIntegerField(
        _("hours before the panel answers a question that nobody else has"),
        default=24,
        null=True,
        blank=True,
        validators=[MaxValueValidator(1000)],
        help_text=_("Empty for it to answer only when asked."),
    )

    def __str__(self) -> str:
        return f"Margins of {self.course}"


class Group(models.Model):
    """Students put together automatically. One that is no longer current gets no new thread or member."""

    course = models.ForeignKey("courses.Course", models.CASCADE, related_name="margin_groups")
    members: "models.ManyToManyField[models.Model, models.Model]" = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="margin_groups"
    )
    current = models.BooleanField(default=True)

    def __str__(self) -> str:
        return f"Group {self.pk}"


class Placed(models.Model):
    """Some words of a reading, by the anchors of their first and last sentences."""

    reading = models.ForeignKey("documents.Reading", models.CASCADE, db_index=False)
    anchor = models.PositiveIntegerField()
    last_anchor = models.PositiveIntegerField()
    start = models.PositiveIntegerField()  # characters into the first sentence
    end = models.PositiveIntegerField()  # and into the last
    quote = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        ordering = ["pk"]
        indexes = [models.Index(fields=["reading", "anchor"], name="%(class)ss_by_place")]

    def __str__(self) -> str:
        return self.quote


class Mark(Placed):
    """A highlight, with a note or without. Nobody else sees it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="marks")
    note = models.TextField(blank=True)

    class Meta(Placed.Meta):
        default_related_name = "marks"


class Thread(Placed, Leased):
    """It has no author of its own, so that it outlasts the account that opened it."""

    class Audience(models.TextChoices):
        GROUP = "group", _("My group")
        CLASS = "class", _("The whole class")
        STAFF = "staff", _("Instructors only")
        PRIVATE = "private", _("Only me and the panel")

    is_question = models.BooleanField()
    audience = models.CharField(max_length=10, choices=Audience)
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="+")
    section = models.ForeignKey("courses.Section", models.SET_NULL, null=True, related_name="+")
    settled = models.BooleanField(default=False)  # the staff have answered it, or need not
    panel_due_at = models.DateTimeField(null=True, db_index=True)
    panel_asked = models.BooleanField(default=False)

    class Meta(Placed.Meta):
        default_related_name = "threads"

    def get_absolute_url(self) -> str:
        return reverse("thread", args=[self.pk])

    @property
    def is_shared(self) -> bool:
        """With classmates."""
        return self.audience in (self.Audience.GROUP, self.Audience.CLASS)


class Post(Embedded):
    """Pages, exports and the API read posts through `seeing.shown`."""

    class Voice(models.TextChoices):
        STUDENT = "student"
        STAFF = "staff"
        PANEL = "panel"

    thread = models.ForeignKey(Thread, models.CASCADE, related_name="posts")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="posts")
    voice = models.CharField(max_length=10, choices=Voice)
    opens = models.BooleanField(default=False)  # its thread
    anonymous = models.BooleanField(default=False)  # to classmates
    hidden = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)  # its words are gone, and it holds its place
    created_at = models.DateTimeField(default=timezone.now)
    edited_at = models.DateTimeField(null=True)
    endorsed = models.BooleanField(default=False)
    # The panel's
    role = models.CharField(max_length=200, blank=True)
    parts = models.JSONField(default=list)
    covered = models.BooleanField(default=True)
    correction = models.TextField(blank=True)

    class Meta:
        ordering = ["pk"]


class MeToo(models.Model):
    thread = models.ForeignKey(Thread, models.CASCADE, related_name="me_toos", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["thread", "user"], name="one_me_too_each")]

    def __str__(self) -> str:
        return f"User {self.user_id} on thread {self.thread_id}"


class Report(models.Model):
    post = models.ForeignKey(Post, models.CASCADE, related_name="reports", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["post", "user"], name="one_report_each")]

    def __str__(self) -> str:
        return f"User {self.user_id} on post {self.post_id}"


class NewsMarker(models.Model):
    """The last post that a user has dismissed from their home page, and the last that a mail told of."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="news_marker")
    dismissed = models.PositiveBigIntegerField(default=0)
    mailed = models.PositiveBigIntegerField(default=0)
    looked_at = models.DateTimeField(null=True)  # for the daily mail

    def __str__(self) -> str:
        return f"News of {self.user}"
