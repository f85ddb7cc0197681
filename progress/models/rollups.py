"""Running totals, so that no page about a class reads the event log. Each row goes with its student."""

from django.conf import settings
from django.db import models


class Tally(models.Model):
    """How long a student worked in one session, and how much they said."""

    session = models.OneToOneField("dialogue.Session", models.CASCADE, primary_key=True, related_name="tally")
    course = models.ForeignKey("courses.Course", models.CASCADE, related_name="+", db_index=False)
    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tallies")
    reading = models.ForeignKey("documents.Reading", models.CASCADE, related_name="+")
    discusses = models.ForeignKey("assessment.Attempt", models.SET_NULL, null=True, related_name="+")
    is_study = models.BooleanField(default=True)  # a way through the reading, and not an aside
    completed = models.BooleanField(default=False)
    seconds = models.FloatField(default=0)  # without idle time
    actions = models.PositiveIntegerField(default=0)
    messages = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField()
    active_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["course", "student"])]

    def __str__(self) -> str:
        return f"Session {self.session_id}: {self.seconds:.0f} s"


class RoleUse(models.Model):
    """How often one role spoke to one student in one mode."""

    course = models.ForeignKey("courses.Course", models.CASCADE, related_name="+", db_index=False)
    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="role_uses")
    role = models.CharField(max_length=100)  # its name at the time, before translation
    mode = models.CharField(max_length=40)
    turns = models.PositiveIntegerField(default=0)
    replies = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["course", "student", "role", "mode"], name="one_count_per_role")
        ]

    def __str__(self) -> str:
        return f"{self.role} in {self.mode}"


class Ask(models.Model):
    """A student's question or objection. Instructors see it without its student."""

    session = models.ForeignKey("dialogue.Session", models.CASCADE, related_name="asks")
    number = models.PositiveIntegerField()  # of the event that brought the message
    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="asks")
    reading = models.ForeignKey("documents.Reading", models.CASCADE, related_name="asks", db_index=False)
    unit = models.CharField(max_length=16)  # UnitText.id
    intent = models.CharField(max_length=30)
    text = models.TextField()
    created_at = models.DateTimeField()

    # A worker fills in the rest.
    pending = models.BooleanField(default=True)
    topic = models.BigIntegerField(null=True)  # shared by like questions; null where it names no subject
    covered = models.BooleanField(default=True)
    # Kept for a topic's first few questions, with which later ones are compared.
    vector = models.BinaryField(null=True)
    encoder = models.CharField(max_length=300, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["reading", "topic"]),
            models.Index(fields=["created_at"], condition=models.Q(pending=True), name="asks_pending"),
        ]

    def __str__(self) -> str:
        return self.text


class Miss(models.Model):
    """An answer below the pass mark, and how the student did when the same question next came up."""

    answer = models.OneToOneField("assessment.Answer", models.CASCADE, primary_key=True, related_name="+")
    course = models.ForeignKey("courses.Course", models.CASCADE, related_name="+")
    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    question = models.ForeignKey("assessment.Question", models.CASCADE, related_name="+")
    score = models.FloatField()
    discussed = models.BooleanField(default=False)  # before the question came up again
    later_score = models.FloatField(null=True)

    class Meta:
        indexes = [models.Index(fields=["student", "question"])]
        verbose_name_plural = "misses"

    def __str__(self) -> str:
        return f"{self.score} to {self.later_score}"
