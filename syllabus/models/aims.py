"""What an instructor tells the panel and the class about a reading. Each points at a sentence's anchor."""

from collections.abc import Sequence

import numpy as np
from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from background.leases import Leased
from inference.encoder import Vectors, load_encoder
from syllabus.models.assignments import AssignedReading


class Embedded(models.Model):
    """Words that are compared with others by their meaning."""

    text = models.TextField()
    vector = models.BinaryField(null=True)
    encoder = models.CharField(max_length=300, blank=True)  # that made the vector; empty once it is stale

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.text


def vectors_of(rows: Sequence[Embedded], encoder: str) -> Vectors:
    """Each is made when it is first needed, and kept."""
    if stale := [row for row in rows if row.encoder != encoder]:
        for row, vector in zip(stale, load_encoder(encoder).encode([row.text for row in stale]), strict=True):
            row.vector, row.encoder = vector.astype(np.float32).tobytes(), encoder
            unchanged = type(row)._default_manager.filter(pk=row.pk, text=row.text)
            unchanged.update(vector=row.vector, encoder=encoder)
    return np.array([np.frombuffer(row.vector or b"", np.float32) for row in rows])


class GuidingQuestion(models.Model):
    assigned = models.ForeignKey(AssignedReading, models.CASCADE, related_name="guiding_questions")
    anchor = models.PositiveIntegerField()
    text = models.TextField(_("question"))
    model_answer = models.TextField(_("model answer, if there is one"), blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text


class GuidingAnswer(Embedded):
    question = models.ForeignKey(GuidingQuestion, models.CASCADE, related_name="answers", db_index=False)
    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    written_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["question", "student"], name="one_guiding_answer_each")
        ]


class AimsDraft(Leased):
    """The job of drafting goals and questions, and what it came to. Students see none of it."""

    assigned = models.OneToOneField(AssignedReading, models.CASCADE, related_name="draft")
    due_at = models.DateTimeField(null=True)  # null once it is done
    goals = models.JSONField(default=list)
    questions = models.JSONField(default=list)  # {text, passage}

    def __str__(self) -> str:
        return f"Draft for {self.assigned}"


class StaffNote(models.Model):
    reading = models.ForeignKey("documents.Reading", models.CASCADE)
    anchor = models.PositiveIntegerField()
    signed = models.CharField(max_length=254)  # the name of whoever wrote it, which outlasts their account
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        ordering = ["pk"]


class Pin(StaffNote):
    text = models.TextField()
    corrects = models.BooleanField(default=False)  # the sentence is wrong

    class Meta(StaffNote.Meta):
        default_related_name = "pins"

    def __str__(self) -> str:
        return self.text


class StandingAnswer(StaffNote, Embedded):
    """The panel gives it to anyone who asks `text`."""

    answer = models.TextField()
    carried = models.BooleanField(default=False)  # into a copy of the course

    class Meta(StaffNote.Meta):
        default_related_name = "standing_answers"
