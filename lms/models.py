from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from background.leases import Leased
from courses.models import Course, Enrolment
from lms.addresses import Origin, origin_of, validate_secure

URL_LENGTH = 1000
ID_LENGTH = 255  # LTI's own limit
ERROR_LENGTH = 300


class Platform(models.Model):
    """An LMS that the administrator trusts to say who people are and what they teach."""

    name = models.CharField(_("name"), max_length=100, help_text=_("As students know it."))
    issuer = models.CharField(_("issuer"), max_length=ID_LENGTH, help_text=_("Also called the platform ID."))
    client_id = models.CharField(_("client ID"), max_length=ID_LENGTH)
    deployment_ids = models.TextField(_("deployment IDs"), help_text=_("One a line."))
    login_url = models.CharField(_("authentication URL"), max_length=URL_LENGTH, validators=[validate_secure])
    token_url = models.CharField(_("access token URL"), max_length=URL_LENGTH, validators=[validate_secure])
    keys_url = models.CharField(_("public keyset URL"), max_length=URL_LENGTH, validators=[validate_secure])
    token_audience = models.CharField(
        _("token audience"), max_length=URL_LENGTH, blank=True, help_text=_("Only if the LMS names one.")
    )
    other_hosts = models.TextField(
        _("other hosts"),
        blank=True,
        validators=[validate_secure],
        help_text=_(
            "Where rosters and grades are, if not at the hosts above: https://lms.example.edu, one a line. "
            "No other host is ever called."
        ),
    )
    instructors_create = models.BooleanField(_("its instructors may create courses"), default=True)
    enabled = models.BooleanField(_("enabled"), default=True)

    class Meta:
        verbose_name = _("LMS platform")
        verbose_name_plural = _("LMS platforms")
        constraints = [
            models.UniqueConstraint(fields=["issuer", "client_id"], name="one_platform_per_client")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def provider(self) -> str:
        """Its name in accounts.Identity."""
        return f"lti:{self.pk}"

    @property
    def origins(self) -> set[Origin]:
        urls = [self.login_url, self.token_url, self.keys_url, *self.other_hosts.split()]
        return set(filter(None, map(origin_of, urls)))


class SigningKey(models.Model):
    """The site's one key. It is in the database so that every process and every backup has it."""

    private_pem = models.TextField()
    public_pem = models.TextField()

    def __str__(self) -> str:
        return f"Signing key {self.pk}"


class Launch(models.Model):
    """A verified launch. The row spends its nonce, and holds its message until the person is let in."""

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="+")
    nonce = models.CharField(max_length=64, unique=True)
    ticket = models.CharField(max_length=64, db_index=True)  # emptied when it is used
    message = models.JSONField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Launch {self.pk}"


class LinkedCourse(Leased):
    """A course in an LMS. Several, such as sections, may lead to one course here."""

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="+")
    deployment_id = models.CharField(max_length=ID_LENGTH)
    context_id = models.CharField(max_length=ID_LENGTH)
    title = models.CharField(max_length=200)
    course = models.ForeignKey(Course, models.CASCADE, related_name="lms_courses")
    # The LMS gives no rank that whoever linked it could not have given.
    top_rank = models.PositiveSmallIntegerField(choices=Enrolment.Rank)

    roster_url = models.CharField(max_length=URL_LENGTH, blank=True)
    sync_due_at = models.DateTimeField(db_index=True)
    synced_at = models.DateTimeField(null=True)
    sync_error = models.CharField(max_length=ERROR_LENGTH, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["platform", "deployment_id", "context_id"], name="one_course_per_context"
            )
        ]

    def __str__(self) -> str:
        return self.title


class Member(models.Model):
    linked = models.ForeignKey(LinkedCourse, models.CASCADE, related_name="members")
    subject = models.CharField(max_length=ID_LENGTH)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    rank = models.PositiveSmallIntegerField(choices=Enrolment.Rank)  # as the LMS last gave it
    section = models.CharField(max_length=200, blank=True)  # and this too
    # As the roster last gave it. Moodle lists as a learner the non-editing teacher who launches as a teacher.
    listed_rank = models.PositiveSmallIntegerField(choices=Enrolment.Rank, null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["linked", "subject"], name="one_member_per_subject"),
            models.UniqueConstraint(fields=["linked", "user"], name="one_member_per_user"),
        ]

    def __str__(self) -> str:
        return f"{self.user}, {self.linked}"


class Column(models.Model):
    """The line item in the LMS's gradebook that takes a check's scores, or an assignment's points."""

    linked = models.ForeignKey(LinkedCourse, models.CASCADE, related_name="columns")
    graded_check = models.ForeignKey("assessment.Check", models.CASCADE, null=True, related_name="+")
    assigned = models.ForeignKey("syllabus.AssignedReading", models.CASCADE, null=True, related_name="+")
    url = models.CharField(max_length=URL_LENGTH)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["linked", "url"], name="one_check_per_column")]

    def __str__(self) -> str:
        return f"{self.graded_check or self.assigned}, {self.linked}"


class Grade(Leased):
    """The job that keeps one cell of the gradebook level with a student's final score."""

    column = models.ForeignKey(Column, models.CASCADE, related_name="grades")
    member = models.ForeignKey(Member, models.CASCADE, related_name="grades")
    score = models.FloatField(null=True)  # 0 to 1, and never provisional; null empties the cell
    excused = models.BooleanField(default=False)
    done_at = models.DateTimeField(null=True)  # when the student did the work, if they did any
    submitted = models.BooleanField(default=False)  # the LMS has a submission, which later scores correct
    sent = models.BooleanField(default=False)
    due_at = models.DateTimeField(null=True, db_index=True)  # null once it is sent or given up
    tries = models.PositiveSmallIntegerField(default=0)
    error = models.CharField(max_length=ERROR_LENGTH, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["column", "member"], name="one_grade_per_cell")]

    def __str__(self) -> str:
        return f"{self.member}: {self.score}"
