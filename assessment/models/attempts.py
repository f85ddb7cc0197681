from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from assessment.models.checks import Check
from assessment.models.questions import TRUTH_LABELS, Dimension, Kind, Question
from background.leases import Leased
from syllabus.exceptions import for_student

PASS_MARK = 0.7  # an answer below it is a miss
TAB_LENGTH = 32
# Scores that say something of what a student knows. `Answer.is_telling` is the same for one answer.
TELLING = models.Q(score__isnull=False, dropped=False) & ~models.Q(provisional=True, sure=False)


class Attempt(models.Model):
    class Kind(models.TextChoices):
        QUICK = "quick", _("Quick check")
        EXAM = "exam", _("Practice exam")
        GRADED = "graded", _("Graded check")
        SECTION = "section", _("Question during study")

    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="attempts")
    course = models.ForeignKey("courses.Course", models.CASCADE, related_name="attempts", db_index=False)
    # Every Django model has a method named `check`.
    graded_check = models.ForeignKey(Check, models.RESTRICT, null=True, related_name="attempts")
    kind = models.CharField(max_length=10, choices=Kind)
    title = models.CharField(max_length=300)
    plan = models.JSONField(default=dict)  # what a practice attempt was drawn from, for a retake
    retake_of = models.ForeignKey("self", models.SET_NULL, null=True, related_name="retakes")
    rehearsal = models.BooleanField(default=False)  # taken by someone who teaches the course
    started_at = models.DateTimeField(default=timezone.now)
    book_opened_at = models.DateTimeField(null=True)  # closed-book answers are locked from then on
    submitted_at = models.DateTimeField(null=True)
    score = models.FloatField(null=True)  # 0 to 1, once every answer has one
    provisional = models.BooleanField(default=False)

    class Meta:
        ordering = ["started_at", "pk"]
        indexes = [models.Index(fields=["course", "student", "submitted_at"])]
        constraints = [
            models.UniqueConstraint(
                fields=["graded_check", "student"],
                condition=models.Q(submitted_at=None),
                name="one_open_attempt_per_check",
            )
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("attempt-results" if self.submitted_at else "attempt", args=[self.pk])

    @cached_property
    def own_check(self) -> Check | None:
        """The graded check, with the dates that hold for this student."""
        return for_student(self.student_id, [self.graded_check])[0] if self.graded_check else None

    @property
    def is_graded(self) -> bool:
        return self.kind == self.Kind.GRADED

    @property
    def is_for_a_grade(self) -> bool:
        """An instructor's trial of a graded check is marked as practice is."""
        return self.is_graded and not self.rehearsal


class Answer(Leased):
    """A question as it was asked, and what the student made of it."""

    class State(models.TextChoices):
        OPEN = "open", _("Not submitted")
        WAITING = "waiting", _("Being marked")
        FAILED = "failed", _("The grader failed")
        UNKEYED = "unkeyed", _("There is no key to mark it by")
        GRADED = "graded", _("Marked")

    class Grader(models.TextChoices):
        KEY = "key", _("Marked by the answer key")
        LOCAL = "local", _("Marked by comparison with the model answer")
        MODEL = "model", _("Marked by comparison, and by the language model")
        SELF = "self", _("Marked by the student")
        INSTRUCTOR = "instructor", _("Marked by an instructor")

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="answers", db_index=False)
    position = models.PositiveSmallIntegerField()
    question = models.ForeignKey(Question, models.RESTRICT, related_name="answers", db_index=False)
    reading = models.ForeignKey("documents.Reading", models.RESTRICT, related_name="answers", db_index=False)
    reading_version = models.ForeignKey("documents.ReadingVersion", models.RESTRICT, related_name="answers")
    unit = models.CharField(max_length=16)  # UnitText.id
    kind = models.CharField(max_length=20, choices=Kind)
    dimension = models.CharField(max_length=12, choices=Dimension)
    # The question's prompt, options (in the order shown), key, model_answer, evidence, rubric and difficulty.
    asked = models.JSONField()
    open_book = models.BooleanField(default=False)

    choice = models.CharField(max_length=16, blank=True)  # an option's id
    text = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=0)  # how often those two have changed
    saved_in = models.CharField(max_length=TAB_LENGTH, blank=True)  # the tab that last changed them
    saved_at = models.DateTimeField(null=True)  # when the last request that held them came
    dropped = models.BooleanField(default=False)  # its question was taken out of the check

    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    score = models.FloatField(null=True)  # 0 to 1
    sure = models.BooleanField(default=True)
    provisional = models.BooleanField(default=False)  # a person has yet to give or confirm the score
    grader = models.CharField(max_length=10, choices=Grader, blank=True)
    feedback = models.JSONField(
        default=list
    )  # {name, score, feedback, quote, page, section} for each criterion
    graded_at = models.DateTimeField(null=True)
    tries = models.PositiveSmallIntegerField(default=0)

    review_wanted = models.BooleanField(default=False)
    review_note = models.TextField(blank=True)

    class Meta:
        ordering = ["attempt_id", "position"]
        constraints = [models.UniqueConstraint(fields=["attempt", "position"], name="one_answer_per_place")]
        indexes = [
            models.Index(fields=["reading", "unit", "score"]),
            models.Index(fields=["question", "choice", "score"]),
            models.Index(fields=["held_until"], condition=models.Q(state="waiting"), name="answers_waiting"),
            models.Index(
                fields=["attempt"],
                condition=models.Q(provisional=True) | models.Q(review_wanted=True),
                name="answers_to_confirm",
            ),
        ]

    def __str__(self) -> str:
        return self.prompt

    @property
    def prompt(self) -> str:
        return self.asked["prompt"]

    @property
    def options(self) -> dict[str, str]:
        """The text of each option by its id, in the order shown."""
        if self.kind == Kind.TRUE_FALSE:
            return {value: str(label) for value, label in TRUTH_LABELS.items()}
        return {option["id"]: option["text"] for option in self.asked["options"]}

    @property
    def response(self) -> str:
        """What the student answered, in words."""
        return _joined(self.options.get(self.choice, ""), self.text.strip())

    @property
    def model_answer(self) -> str:
        right, explanation = self.options.get(self.asked["key"], ""), self.asked["model_answer"]
        return explanation if explanation.startswith(right) else _joined(right, explanation)

    @property
    def feedback_text(self) -> str:
        return " ".join(mark["feedback"] for mark in self.feedback if mark["feedback"])

    @property
    def evidence_ids(self) -> list[str]:
        """Sentences of `reading_version`."""
        return [sentence["id"] for sentence in self.asked["evidence"]]

    @property
    def has_written_key(self) -> bool:
        """Whether there is anything to mark the student's own words by."""
        return bool(self.asked["model_answer"].strip() or self.asked["rubric"])

    @property
    def takes_words(self) -> bool:
        return self.kind != Kind.MULTIPLE_CHOICE and (self.kind != Kind.TRUE_FALSE or self.has_written_key)

    @property
    def is_telling(self) -> bool:
        return self.score is not None and not self.dropped and (self.sure or not self.provisional)

    @property
    def is_miss(self) -> bool:
        return self.score is not None and self.score < PASS_MARK and not self.dropped


class Ruling(models.Model):
    """An instructor confirmed a score or changed it."""

    answer = models.ForeignKey(Answer, models.CASCADE, related_name="rulings")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    before = models.FloatField(null=True)
    after = models.FloatField()
    reason = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.before} to {self.after}"


def _joined(option: str, words: str) -> str:
    return f"{option.rstrip('.')}. {words}" if option and words else option or words
