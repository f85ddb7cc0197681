"""A worker's side of an upload. All the slow work comes first; one transaction then writes the result."""

import contextlib
import logging
from collections import Counter
from collections.abc import Callable
from copy import copy
from dataclasses import asdict, replace
from itertools import accumulate

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Q

from documents import leases
from documents.editions import with_edits
from documents.figures import listed
from documents.loading import NOTHING_TO_STUDY, encoder_for, site_sizes, title_of, with_encoder
from documents.models import Reading, ReadingVersion, Source, Unit, Upload
from documents.parsers.document import (
    BlockKind,
    Document,
    Notice,
    PasswordNeeded,
    UnreadableFile,
)
from documents.parsers.pdf import ocr
from documents.parsers.reader import read_file
from documents.queries import units_of
from documents.rows import clipped, new_unit, remember
from documents.segmentation.pipeline import draft_units
from documents.segmentation.units import unit_ids
from documents.segmentation.vectors import SentenceVectors
from documents.sources import discard_if_unused
from documents.text import count_words
from documents.titling import want_titles_if_few
from documents.versions import Conflict, Unaccepted, publish, save_passages
from languages.marking import gettext_noop

logger = logging.getLogger(__name__)
Stage = Upload.Stage

MAX_ATTEMPTS = 3
# Raise it when parsing or segmentation improves, so that a file that is uploaded again is read again.
METHOD = 3
OPENING_WORDS, OPENING_SHARE = 7000, 0.25  # the least, and the most of the book
ONLY_THE_OPENING = gettext_noop(
    "These are only the first chapters. The rest follows shortly; if it does not, upload the file again."
)
KILLS_WORKERS = gettext_noop(
    "The server stopped %(attempts)s times while reading this file, most likely for lack of memory. "
    "Split it and upload the parts."
)
UNEXPECTED = gettext_noop("The server met an error (%(cause)s) with this file. Its log has the details.")


def process(upload_id: int) -> None:
    """Run the job if nobody else does."""
    upload = Upload.objects.select_related("source").filter(pk=upload_id).first()
    if upload is None or (source := upload.source) is None or not leases.claim(upload):
        return
    with contextlib.suppress(leases.LeaseLost), leases.heartbeat(upload):
        _attempt(upload, source)
    discard_if_unused(source)


def _attempt(upload: Upload, source: Source) -> None:
    try:
        if upload.attempts > MAX_ATTEMPTS:
            raise UnreadableFile(Notice(KILLS_WORKERS, {"attempts": MAX_ATTEMPTS}))
        _ingest(upload, source)
    except PasswordNeeded as error:
        leases.write(upload, stage=Stage.PASSWORD, notice=asdict(error.notice))
    except Unaccepted as held:
        leases.write(upload, stage=Stage.HELD, changes=held.changes)
    except UnreadableFile as error:
        _fail(upload, error.notice)
    except (leases.LeaseLost, OperationalError, InterfaceError):
        raise  # no fault of the file's: when the database is back, the sweep tries again
    except Exception as error:
        leases.write(upload)  # a cancelled job has lost its file, and that is no error
        logger.exception("Upload %s failed.", upload.pk)
        _fail(upload, Notice(UNEXPECTED, {"cause": type(error).__name__}))


def _fail(upload: Upload, notice: Notice) -> None:
    leases.write(upload, stage=Stage.FAILED, notice=asdict(notice), source=None)


def _ingest(upload: Upload, source: Source) -> None:
    same = _already_here(upload, source)
    if same and same.version.is_opening:  # Its upload was cancelled, and this one finishes it.
        leases.write(upload, reading=same)
        upload.reading = same
    elif same:
        leases.write(upload, stage=Stage.DONE, reading=same, duplicate=True, source=None)
        return
    earlier = _read_before(source)
    version, units = (copy(earlier), units_of(earlier)) if earlier else _read(upload, source)
    for unit in units:
        unit.anchors = []
    # An edit that is made meanwhile is carried over too.
    while True:
        with contextlib.suppress(Conflict):
            _publish(upload, copy(version), units)
            return


def _publish(upload: Upload, version: ReadingVersion, as_read: list[Unit]) -> None:
    replaced = Reading.objects.filter(uploads=upload).first()
    current = replaced.current_version if replaced else None
    units = with_edits(current, version, as_read) if current else as_read
    with transaction.atomic():
        leases.write(upload)
        reading = _reading_for(upload, version)
        if reading.current_version != current:
            raise Conflict
        version.title, version.filename = reading.title, upload.filename
        version.byline = _byline(reading, version.source)
        # The next file is compared with this one as it was read, whatever the edits make of it.
        if current and current.is_opening:
            current.source.passages.update(order=None)
        save_passages(version.source_id, as_read)
        published = publish(
            reading=reading,
            like=version,
            units=units,
            change=ReadingVersion.Change.UPLOAD,
            subject=upload.filename,
            user=upload.user,
            replaces=current,
            accepted=upload.accepted,
        )
        if version.is_opening:
            leases.write(upload, reading=reading)
            upload.reading = reading
        else:
            leases.write(upload, stage=Stage.DONE, reading=reading, source=None)
            want_titles_if_few(published.pk)


def _settings() -> dict[str, object]:
    """All that decides what a file becomes, its encoder aside."""
    return {"sizes": asdict(site_sizes()), "ocr": ocr.available(), "method": METHOD}


def _is_up_to_date(version: ReadingVersion) -> bool:
    return version.settings == _settings() and version.encoder == encoder_for(version.language)


def _already_here(upload: Upload, source: Source) -> Reading | None:
    same = Reading.objects.filter(course=upload.course_id, current_version__source__digest=source.digest)
    if upload.reading_id:
        reading = same.filter(pk=upload.reading_id).first()
        return reading if reading and _is_up_to_date(reading.version) else None
    return same.filter(private_to=upload.user if upload.private else None, archived=False).first()


def _read_before(source: Source) -> ReadingVersion | None:
    """What the same bytes gave in any course. A version that holds someone's edits does not count."""
    versions = ReadingVersion.objects.filter(
        source__digest=source.digest, change=ReadingVersion.Change.UPLOAD
    )
    edited = Unit.objects.filter(Q(chosen=True) | Q(passage__order=None), version__in=versions)
    # Nor does a later one with warnings, which may name edits that were not kept.
    versions = versions.filter(Q(number=1) | Q(warnings=[])).exclude(pk__in=edited.values("version"))
    return next(filter(_is_up_to_date, versions), None)


def _read(upload: Upload, source: Source) -> tuple[ReadingVersion, list[Unit]]:
    def report(share: float) -> None:
        leases.write(upload, stage=Stage.EMBEDDING if share < 1 else Stage.SEGMENTING, share=share % 1)

    leases.write(upload, stage=Stage.EXTRACTING, share=0)
    document, encoder = with_encoder(read_file(source.path))
    vectors = SentenceVectors(encoder)
    if upload.reading and upload.reading.version.encoder == vectors.encoder:
        for unit in upload.reading.version.units.select_related("passage"):
            remember(unit, vectors)
    source.title, source.byline = clipped(document.title), clipped(document.byline)
    Source.objects.filter(pk=source.pk).update(
        title=source.title, byline=source.byline, figures=listed(document.blocks)
    )
    if not (upload.reading or upload.private) and (opening := _first_chapters(document)):
        version = _version(opening, source, vectors.encoder)
        version.settings["opening"] = True
        _publish(
            upload,
            version,
            _units(opening, vectors, lambda share: leases.write(upload, stage=Stage.EMBEDDING)),
        )
    return _version(document, source, vectors.encoder), _units(document, vectors, report)


def _units(document: Document, vectors: SentenceVectors, report: Callable[[float], None]) -> list[Unit]:
    drafts = draft_units(document, vectors, site_sizes(), report)
    if all(draft.skipped for draft in drafts):
        raise UnreadableFile(Notice(NOTHING_TO_STUDY))
    units = [new_unit(key, draft, vectors) for key, draft in zip(unit_ids(drafts), drafts, strict=True)]
    for order, unit in enumerate(units):
        unit.passage.order = order
    return units


def _first_chapters(document: Document) -> Document | None:
    """Of a long book. They are published ahead, and the whole then follows as a new version."""
    blocks = document.blocks
    before = [0, *accumulate(0 if block.skipped else count_words(block.text) for block in blocks)]
    levels = Counter(block.level for block in blocks if block.level and not block.skipped)
    top = min((level for level, count in levels.items() if count > 1), default=-1)
    ends = (at for at, block in enumerate(blocks) if block.level == top and before[at] >= OPENING_WORDS)
    end = next(ends, len(blocks))
    if before[end] > OPENING_SHARE * before[-1]:
        return None
    return replace(document, blocks=blocks[:end], warnings=(Notice(ONLY_THE_OPENING),))


def _version(document: Document, source: Source, encoder: str) -> ReadingVersion:
    headings = (block for block in document.blocks if block.kind == BlockKind.HEADING)
    return ReadingVersion(
        source=source,
        format=document.format,
        pages=document.pages,
        language=document.language,
        encoder=encoder,
        settings=_settings(),
        warnings=[asdict(notice) for notice in document.warnings],
        outline=[
            {"text": clipped(block.text), "level": block.level, "page": block.page, "skipped": block.skipped}
            for block in headings
        ],
    )


def _reading_for(upload: Upload, version: ReadingVersion) -> Reading:
    if upload.reading_id:
        return Reading.objects.select_for_update().get(pk=upload.reading_id)
    title = title_of(version.source.title, upload.filename)
    return Reading.objects.create(
        course=upload.course,
        title=title,
        private_to=upload.user if upload.private else None,
        opened=upload.opens,
    )


def _byline(reading: Reading, source: Source) -> str:
    """The new file's, unless an instructor corrected the last one's."""
    last = reading.current_version
    return last.byline if last and last.byline != last.source.byline else source.byline
