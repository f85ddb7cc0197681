"""A reading is a series of immutable versions, which share a file and the passages that no edit touched."""

from pathlib import Path
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.db.models.fields.files import FieldFile
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from background.leases import Leased
from courses.models import Course

TITLE_LENGTH = 300


def translated(notice: dict) -> str:
    """A stored Notice in the reader's language."""
    return gettext(notice["message"]) % notice["values"]


def stored_name(source: "Source", filename: str) -> str:
    """Nothing that an uploader chose reaches the file system."""
    return f"readings/{uuid4().hex}"


class Source(models.Model):
    """An uploaded file. The sweep deletes it once no version and no unfinished upload needs it."""

    file = models.FileField(upload_to=stored_name)
    digest = models.CharField(max_length=64, db_index=True)
    title = models.CharField(max_length=TITLE_LENGTH, blank=True)  # as the document names itself
    byline = models.CharField(max_length=TITLE_LENGTH, blank=True)  # and its authors
    figures = models.JSONField(default=list)  # as documents.figures lists them

    def __str__(self) -> str:
        return self.digest

    @property
    def path(self) -> Path:
        return Path(self.file.path)


class Reading(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="readings", verbose_name=_("course"))
    title = models.CharField(_("title"), max_length=TITLE_LENGTH)
    # Empty only inside the transaction that creates the reading.
    current_version = models.OneToOneField(
        "ReadingVersion", models.SET_NULL, null=True, related_name="+", verbose_name=_("current version")
    )
    private_to = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="private_readings",
        verbose_name=_("private to"),
    )
    # Students may study all of it, and not only what is assigned.
    opened = models.BooleanField(_("open to the class"), default=False)
    archived = models.BooleanField(_("archived"), default=False)
    archived_at = models.DateTimeField(null=True, editable=False)  # the last time
    anchors_given = models.PositiveIntegerField(default=0, editable=False)  # so that none is given twice
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("reading")
        verbose_name_plural = _("readings")
        ordering = ["created_at", "pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("reading-review", args=[self.pk])

    @property
    def version(self) -> "ReadingVersion":
        assert self.current_version, "A reading is created together with its first version."
        return self.current_version


class ReadingVersion(models.Model):
    """Never changed once written, provisional titles aside. Pin one with PROTECT or RESTRICT."""

    class Change(models.TextChoices):
        UPLOAD = "upload", _("Uploaded")
        COPY = "copy", _("Copied from another course")
        RETITLE = "retitle", _("Changed the title or authors")
        DESCRIBE = "describe", _("Renamed or retyped")
        SPLIT = "split", _("Split")
        MERGE = "merge", _("Merged")
        SKIP = "skip", _("Skipped")
        UNSKIP = "unskip", _("Brought back")
        CORRECT = "correct", _("Corrected")
        RESTORE = "restore", _("Restored an earlier version")

    reading = models.ForeignKey(Reading, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=TITLE_LENGTH)
    byline = models.CharField(max_length=TITLE_LENGTH, blank=True)
    source = models.ForeignKey(Source, models.PROTECT, related_name="versions")
    filename = models.CharField(max_length=TITLE_LENGTH)
    format = models.CharField(max_length=20)
    pages = models.PositiveIntegerField(default=0)
    language = models.CharField(max_length=10, blank=True)
    encoder = models.CharField(max_length=TITLE_LENGTH)  # it made every vector of this version
    settings = models.JSONField()
    warnings = models.JSONField(default=list)  # Notices
    outline = models.JSONField(default=list)  # {text, level, page, skipped} for each heading
    unit_count = models.PositiveIntegerField(default=0)  # of studied units, as is the word count
    word_count = models.PositiveIntegerField(default=0)
    change = models.CharField(max_length=10, choices=Change)
    subject = models.CharField(max_length=TITLE_LENGTH, blank=True)  # what the change was made to
    created_by = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["reading_id", "number"]
        constraints = [models.UniqueConstraint(fields=["reading", "number"], name="one_version_per_number")]

    def __str__(self) -> str:
        return gettext("%(title)s, version %(number)s") % {"title": self.title, "number": self.number}

    @property
    def file(self) -> FieldFile:
        return self.source.file

    @property
    def is_opening(self) -> bool:
        """Whether it holds only a book's first chapters, published while the rest was being read."""
        return "opening" in self.settings

    @property
    def has_page_images(self) -> bool:
        return self.format == "pdf"


class Passage(models.Model):
    """A unit's sentences and all that is computed from them."""

    source = models.ForeignKey(Source, models.CASCADE, related_name="passages")
    order = models.PositiveIntegerField(null=True)  # in the file as it was read; null if an edit made it
    pieces = models.JSONField()
    excerpt = models.TextField()
    word_count = models.PositiveIntegerField()
    pages = models.JSONField()
    # A part that was never studied has no measures.
    vectors = models.BinaryField(default=b"")
    similarity_score = models.FloatField(default=1.0)
    complexity = models.CharField(max_length=10, blank=True)
    tags = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.excerpt


class Unit(models.Model):
    """The place of a passage in one version."""

    class Section(models.TextChoices):
        INTRODUCTION = "introduction", _("Introduction")
        BODY = "body", _("Body")
        METHODOLOGY = "methodology", _("Method")
        TECHNICAL = "technical", _("Technical")
        CONCLUSION = "conclusion", _("Conclusion")

    class Skipped(models.TextChoices):
        CONTENTS = "contents", _("Contents")
        INDEX = "index", _("Index")
        REFERENCES = "references", _("References")
        LICENCE = "licence", _("Licence")
        FRONT_MATTER = "front_matter", _("Front matter")
        INSTRUCTOR = "instructor", _("Left out by an instructor")

    version = models.ForeignKey(ReadingVersion, models.CASCADE, related_name="units")
    order = models.PositiveIntegerField()  # among all parts, skipped ones too
    position = models.PositiveIntegerField(null=True)  # among the studied units
    key = models.CharField(max_length=16)  # UnitText.id
    anchors = models.JSONField(default=list)  # one for each sentence of its text; null for a heading
    passage = models.ForeignKey(Passage, models.PROTECT, related_name="units")
    title = models.CharField(_("title"), max_length=TITLE_LENGTH, blank=True)
    heading_path = models.JSONField(default=list)
    document_section = models.CharField(_("type"), max_length=20, choices=Section)
    skipped = models.CharField(max_length=20, choices=Skipped, blank=True)
    # An instructor chose its title, its type or whether it is studied, and a new upload keeps the choice.
    chosen = models.BooleanField(default=False)
    # Its title is only its key terms, and the language model may write a better one in its place.
    provisional = models.BooleanField(default=False)

    class Meta:
        ordering = ["version_id", "order"]
        constraints = [models.UniqueConstraint(fields=["version", "key"], name="one_unit_per_key")]

    def __str__(self) -> str:
        return self.title or self.get_skipped_display()


class TitleJob(Leased):
    """The job that has the language model title a unit. It is deleted when done."""

    unit = models.OneToOneField(Unit, models.CASCADE, related_name="+")
    wanted_at = models.DateTimeField()
    due_at = models.DateTimeField()  # a failure puts it off

    def __str__(self) -> str:
        return str(self.unit)


class Upload(Leased):
    """The job that turns a file into a reading, or into a reading's next version."""

    class Stage(models.TextChoices):
        QUEUED = "queued", _("Waiting its turn")
        EXTRACTING = "extracting", _("Reading the text")
        EMBEDDING = "embedding", _("Finding the topics")
        SEGMENTING = "segmenting", _("Cutting it into units")
        PASSWORD = "password", _("Needs its password")
        HELD = "held", _("Would change assignments")
        DONE = "done", _("Ready")
        FAILED = "failed", _("Failed")

    WORKING = (Stage.QUEUED, Stage.EXTRACTING, Stage.EMBEDDING, Stage.SEGMENTING)

    course = models.ForeignKey(Course, models.CASCADE, related_name="uploads", verbose_name=_("course"))
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="uploads", verbose_name=_("user")
    )
    private = models.BooleanField(_("private"), default=False)
    opens = models.BooleanField(_("open to the class"), default=False)
    filename = models.CharField(_("file name"), max_length=TITLE_LENGTH)
    source = models.ForeignKey(
        Source, models.PROTECT, null=True, related_name="uploads", verbose_name=_("stored file")
    )  # until it ends
    # Set from the start to replace a reading's file, and otherwise once the job is done.
    reading = models.ForeignKey(
        Reading, models.CASCADE, null=True, related_name="uploads", verbose_name=_("reading")
    )
    duplicate = models.BooleanField(
        _("already in the course"), default=False
    )  # the course already had this file
    stage = models.CharField(_("stage"), max_length=12, choices=Stage, default=Stage.QUEUED, db_index=True)
    share = models.FloatField(_("share of the stage"), default=0)  # of the stage
    notice = models.JSONField(_("why it stopped"), null=True)  # why it stopped
    # What it would do to assignments. It is published once that is what its user has accepted.
    changes = models.JSONField(default=list, editable=False)
    accepted = models.CharField(max_length=64, blank=True, editable=False)
    attempts = models.PositiveSmallIntegerField(_("attempts"), default=0)  # only the latest attempt may write
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("upload")
        verbose_name_plural = _("uploads")
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.filename

    @property
    def is_working(self) -> bool:
        return self.stage in self.WORKING

    @property
    def error(self) -> str:
        return translated(self.notice) if self.notice else ""

    @property
    def percent(self) -> int:
        """Embedding takes nearly all of the time."""
        start, end = STAGE_PERCENTS.get(self.stage, (100, 100))
        return round(start + self.share * (end - start))


STAGE_PERCENTS: dict[str, tuple[int, int]] = {
    Upload.Stage.QUEUED: (0, 0),
    Upload.Stage.EXTRACTING: (5, 15),
    Upload.Stage.EMBEDDING: (15, 95),
    Upload.Stage.SEGMENTING: (95, 100),
}
