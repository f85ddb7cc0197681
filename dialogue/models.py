from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from background.leases import Leased


class Session(Leased):
    """One student's way through a reading: an append-only log, and the state that it adds up to."""

    class Kind(models.TextChoices):
        STUDY = "study", _("Study")  # the only kind that is resumed as a reading
        DISCUSSION = "discussion", _("Discussion of a question")
        TUTOR = "tutor", _("Tutoring after a check")
        TRACK = "track", _("Side track")

    class Fate(models.TextChoices):
        KEPT = "kept", _("Kept")
        DROPPED = "dropped", _("Dropped")

    kind = models.CharField(max_length=10, choices=Kind, default=Kind.STUDY)
    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="study_sessions")
    course = models.ForeignKey("courses.Course", models.CASCADE, related_name="sessions")
    reading = models.ForeignKey("documents.Reading", models.RESTRICT, related_name="sessions")
    assigned = models.ForeignKey(
        "syllabus.AssignedReading", models.SET_NULL, null=True, blank=True, related_name="sessions"
    )
    rehearsal = models.BooleanField(
        default=False, help_text=_("A teacher's trial, which counts for nothing.")
    )

    # What a discussion or a tutor follows from.
    attempt = models.ForeignKey(
        "assessment.Attempt", models.SET_NULL, null=True, blank=True, related_name="sessions"
    )
    answer = models.ForeignKey(
        "assessment.Answer", models.SET_NULL, null=True, blank=True, related_name="sessions"
    )
    excerpt = models.JSONField(
        default=list,
        blank=True,
        help_text=_("The positions of the units that it keeps to, until it is widened."),
    )

    # A side track's log begins as a copy of its parent's.
    parent = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="tracks")
    forked_at = models.PositiveIntegerField(default=0, help_text=_("The last event that it copied."))
    fate = models.CharField(max_length=10, choices=Fate, blank=True)

    # Pinned at the start, though the student may switch panels. The engine's rules are pinned in `setup`.
    reading_version = models.ForeignKey("documents.ReadingVersion", models.RESTRICT, related_name="sessions")
    panel_version = models.ForeignKey("roles.PanelVersion", models.RESTRICT, related_name="sessions")
    closed = models.JSONField(default=list, blank=True)  # the units that had not opened, by position

    setup = models.JSONField()
    snapshot = models.JSONField()
    erased_through = models.PositiveIntegerField(default=0)  # the last event whose words retention removed
    # Copied from the snapshot, for lists.
    unit_count = models.PositiveIntegerField()
    done_count = models.PositiveIntegerField(default=0)  # those covered
    skipped_count = models.PositiveIntegerField(default=0)
    completed_at = models.DateTimeField(null=True, blank=True)

    # The floor is leased to the one process that finds the words.
    holder = models.CharField(max_length=32, blank=True)
    partial = models.JSONField(default=list, help_text=_("The words so far of the cue being spoken."))

    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        indexes = [models.Index(fields=["student", "reading"])]

    def __str__(self) -> str:
        return f"Session {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("study", args=[self.pk])


class Event(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="events", db_index=False)
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=40)
    format = models.PositiveSmallIntegerField()
    data = models.JSONField()
    client_id = models.CharField(max_length=80, blank=True, help_text=_("Makes a resend harmless."))
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["session_id", "number"]
        constraints = [
            models.UniqueConstraint(fields=["session", "number"], name="one_event_per_number"),
            models.UniqueConstraint(
                fields=["session", "client_id"],
                condition=~models.Q(client_id=""),
                name="one_event_per_client_id",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.number} {self.kind}"


class PreparedTurn(Leased):
    """A role's generated turn on a unit, written and checked once for a whole class."""

    class Status(models.TextChoices):
        WANTED = "wanted", _("Being written")
        READY = "ready", _("Ready")
        FAILED = "failed", _("Failed")

    course = models.ForeignKey("courses.Course", models.CASCADE, related_name="prepared_turns")
    unit = models.CharField(max_length=40, help_text=_("The unit's id, which follows its text."))
    role = models.CharField(max_length=80)
    recipe = models.CharField(
        max_length=64, help_text=_("A digest of the role, the prompts, language and model.")
    )
    # Where a worker finds the unit and the role.
    reading_version = models.ForeignKey("documents.ReadingVersion", models.CASCADE, related_name="+")
    panel_version = models.ForeignKey("roles.PanelVersion", models.CASCADE, related_name="+")

    status = models.CharField(max_length=10, choices=Status, default=Status.WANTED, db_index=True)
    needed_at = models.DateTimeField(default=timezone.now)  # The soonest needed is written first.
    failure = models.CharField(max_length=200, blank=True)
    parts = models.JSONField(default=list)
    edited = models.BooleanField(default=False, help_text=_("An edited turn is used whatever the recipe."))
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["course", "unit", "role", "recipe"], name="one_prepared_turn")
        ]

    def __str__(self) -> str:
        return f"{self.role} on {self.unit}"


class Contradiction(models.Model):
    """A claim that the reading contradicts, listed for the instructor."""

    reading = models.ForeignKey("documents.Reading", models.CASCADE, related_name="contradictions")
    session = models.ForeignKey(Session, models.CASCADE, null=True, blank=True, related_name="contradictions")
    speaker = models.CharField(
        max_length=100, blank=True, help_text=_("A role's name; empty for the student.")
    )
    claim = models.TextField()
    sentence = models.CharField(max_length=50, help_text=_("The id of the sentence that settles it."))
    quote = models.TextField()
    page = models.PositiveIntegerField(null=True, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.claim


class Misread(models.Model):
    """A message whose intent the student had to correct."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="misreads")
    text = models.TextField()
    heard = models.CharField(max_length=30)
    meant = models.CharField(max_length=30)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.text


class Note(models.Model):
    """A line of the notebook, which lasts through all of a student's sessions in a course."""

    class Kind(models.TextChoices):
        GOAL = "goal", _("Goal")
        CONSTRAINT = "constraint", _("How to answer me")
        VIEW = "view", _("My view")
        CONCLUSION = "conclusion", _("Conclusion")

    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notes")
    course = models.ForeignKey("courses.Course", models.CASCADE, related_name="notes")
    kind = models.CharField(_("kind"), max_length=12, choices=Kind, default=Kind.GOAL)
    text = models.TextField(_("note"), max_length=1000)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text
