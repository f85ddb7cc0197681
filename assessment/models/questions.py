import secrets
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from background.leases import Leased
from documents.text import Sentence

TRUE, FALSE = "true", "false"
TRUTH_LABELS = {TRUE: _("True"), FALSE: _("False")}
OPTION_ID_BYTES = 6


class Kind(models.TextChoices):
    MULTIPLE_CHOICE = "multiple_choice", _("Multiple choice")
    TRUE_FALSE = "true_false", _("True or false")
    SHORT_ANSWER = "short_answer", _("Short answer")
    ESSAY = "essay", _("Essay")


class Dimension(models.TextChoices):
    FACTUAL = "factual", _("Factual")
    INFERENCE = "inference", _("Inference")
    STRUCTURE = "structure", _("Structure")
    EVALUATION = "evaluation", _("Evaluation")


class Difficulty(models.IntegerChoices):
    EASY = 1, _("Easy")
    MEDIUM = 2, _("Medium")
    HARD = 3, _("Hard")


def new_option(text: str) -> dict[str, str]:
    """The id is random, so that it says nothing about which option is right."""
    return {"id": secrets.token_hex(OPTION_ID_BYTES), "text": text}


def quoted(sentence: Sentence) -> dict[str, Any]:
    return {"id": sentence.id, "text": sentence.text, "page": sentence.page}


class QuestionQuerySet(models.QuerySet["Question"]):
    def current(self) -> "QuestionQuerySet":
        """Those not retired whose unit is studied in the reading's current version."""
        return self.exclude(status=Question.Status.RETIRED).filter(
            reading__current_version__units__key=models.F("unit"), reading__current_version__units__skipped=""
        )

    def approved(self) -> "QuestionQuerySet":
        return self.current().filter(status=Question.Status.APPROVED)


class Question(models.Model):
    """It belongs to a unit's text, not to a version, so it lasts for as long as that text does."""

    class Status(models.TextChoices):
        DRAFT = "draft", _("Not reviewed")
        APPROVED = "approved", _("Approved")
        RETIRED = "retired", _("Retired")

    class Author(models.TextChoices):
        RULES = "rules", _("Built from the text")
        MODEL = "model", _("Written by the language model")
        BOOK = "book", _("Set by the reading")
        INSTRUCTOR = "instructor", _("Written by an instructor")

    class Trial(models.TextChoices):
        """Whether a language model that was not shown the key arrived at it."""

        UNTRIED = "", _("Not tried by the language model")
        PASSED = "passed", _("The language model reached its key")
        FAILED = "failed", _("The language model did not reach its key")

    reading = models.ForeignKey("documents.Reading", models.CASCADE, related_name="questions", db_index=False)
    unit = models.CharField(max_length=16)  # UnitText.id
    kind = models.CharField(_("kind"), max_length=20, choices=Kind)
    dimension = models.CharField(_("dimension"), max_length=12, choices=Dimension, default=Dimension.FACTUAL)
    difficulty = models.PositiveSmallIntegerField(
        _("difficulty"), choices=Difficulty, default=Difficulty.MEDIUM
    )
    prompt = models.TextField(_("question"))
    options = models.JSONField(default=list, blank=True)  # {id, text}, for multiple choice
    key = models.CharField(max_length=16, blank=True)  # the right option's id, or TRUE or FALSE
    model_answer = models.TextField(_("model answer"), blank=True)
    evidence = models.JSONField(default=list, blank=True)  # {id, text, page}
    rubric = models.JSONField(default=list, blank=True)  # {name, expects, weight, alternatives}
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    author = models.CharField(max_length=10, choices=Author, default=Author.RULES)
    edited = models.BooleanField(default=False)
    trial = models.CharField(max_length=10, choices=Trial, blank=True)
    # Its key has changed, and nobody has said what is to become of the answers that the old one marked.
    has_old_marks = models.BooleanField(default=False)

    objects = QuestionQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["reading", "unit"])]

    def __str__(self) -> str:
        return self.prompt

    def get_absolute_url(self) -> str:
        return reverse("question-edit", args=[self.pk])

    @property
    def evidence_ids(self) -> list[str]:
        return [sentence["id"] for sentence in self.evidence]

    @property
    def units(self) -> set[str]:
        """The ids of its own, and of any other that its evidence is in."""
        return {self.unit, *(id_.rpartition("-")[0] for id_ in self.evidence_ids)}

    @property
    def is_vouched_for(self) -> bool:
        """By a person, so that it needs no trial."""
        by_machine = self.author in (self.Author.RULES, self.Author.MODEL) and not self.edited
        return self.status == self.Status.APPROVED or not by_machine

    @property
    def awaits_trial(self) -> bool:
        return not self.trial and not self.is_vouched_for

    @property
    def is_keyless(self) -> bool:
        return not (self.key or self.model_answer.strip() or self.rubric)

    @property
    def key_label(self) -> str:
        return str(TRUTH_LABELS.get(self.key, ""))

    @property
    def explanation_states_key(self) -> bool:
        return self.model_answer.startswith(self.key_label)


class Bank(Leased):
    """The job that writes questions by rule for each unit of a reading, once."""

    reading = models.OneToOneField("documents.Reading", models.CASCADE, related_name="bank")
    pending = models.BooleanField(default=True, db_index=True)
    written_units = models.JSONField(default=list)
    failed = models.BooleanField(default=False)
    model_failure = models.CharField(max_length=300, blank=True)  # why the model's last job on it failed
    holder = models.CharField(max_length=32, blank=True)

    def __str__(self) -> str:
        return f"Questions on {self.reading}"


class QuestionJob(Leased):
    """The language model's work on one unit: to try its questions, and then to write some."""

    reading = models.ForeignKey("documents.Reading", models.CASCADE, related_name="+", db_index=False)
    unit = models.CharField(max_length=16)  # UnitText.id
    needed_at = models.DateTimeField(null=True, db_index=True)  # null once it is done
    written = models.PositiveSmallIntegerField(default=0)  # questions, whether or not they were kept
    failed_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reading", "unit"], name="one_question_job_per_unit")]

    def __str__(self) -> str:
        return f"Questions on unit {self.unit}"
