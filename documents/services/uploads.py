"""Accept a file and queue its job. A password is used here, in the request, and goes no further."""

import hashlib
import time
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.files import File
from django.core.files.base import ContentFile
from django.db import transaction
from django.views.decorators.debug import sensitive_variables

from accounts.models import User
from courses.models import Course
from documents.models import TITLE_LENGTH, Reading, Source, Upload
from documents.parsers.detection import detect_format
from documents.parsers.document import Notice, PasswordNeeded, UnreadableFile
from documents.parsers.limits import DEFAULT_LIMITS, MEGABYTE, Limits
from documents.parsers.reader import TOO_LARGE
from documents.parsers.sandbox import run_capped
from documents.rows import clipped
from documents.sources import discard_if_unused
from documents.tasks import read_next_upload
from documents.unlocking import unlock
from documents.versions import digest_of
from languages.marking import gettext_noop

MAX_FILE_BYTES = DEFAULT_LIMITS.file_bytes
UNLOCKING = Limits(seconds=120)
POLL_SECONDS = 0.1
MOST_PRIVATE_WAITING = 20
TOO_MANY = gettext_noop("You have %(limit)s files waiting, which is the limit. Upload this one after those.")
EMPTY = gettext_noop("The file is empty.")


@sensitive_variables()
def add_reading(
    *,
    course: Course,
    user: User,
    file: File,
    password: str = "",
    private: bool = False,
    opens: bool = False,
    replaces: Reading | None = None,
) -> Upload:
    """Queue a file to become a reading, or the next version of one. A bad file fails only its job."""
    filename = clipped(Path(file.name or "").name)
    upload = Upload(
        course=course, user=user, private=private, opens=opens, filename=filename, reading=replaces
    )
    if refusal := _refusal(upload, file.size):
        upload.stage, upload.notice = Upload.Stage.FAILED, asdict(refusal)
        upload.save()
        return upload
    source = _stored(file, _digest(file))
    with transaction.atomic():
        source.save()
        upload.source = source
        upload.stage = Upload.Stage.PASSWORD if password else Upload.Stage.QUEUED
        upload.save()
    if password:
        return give_password(upload=upload, password=password)
    read_next_upload.delay_on_commit()
    return upload


def add_text(
    *, course: Course, user: User, title: str, text: str, private: bool = False, opens: bool = False
) -> Upload:
    stem = clipped(title, TITLE_LENGTH - len(".txt")).replace("/", "∕")
    file = ContentFile(text.encode(), name=f"{stem}.txt")
    return add_reading(course=course, user=user, file=file, private=private, opens=opens)


@sensitive_variables()
def give_password(*, upload: Upload, password: str) -> Upload:
    """Try a password on the file that was kept. A wrong one leaves the job waiting for another."""
    locked = upload.source
    waiting = Upload.objects.filter(pk=upload.pk, stage=Upload.Stage.PASSWORD)
    if locked is None or not waiting.exists():
        return upload
    try:
        source = _unlocked(locked, password)
    except PasswordNeeded as error:
        waiting.update(notice=asdict(error.notice))
    except UnreadableFile as error:
        waiting.update(stage=Upload.Stage.FAILED, notice=asdict(error.notice), source=None)
    else:
        with transaction.atomic():
            source.save()
            waiting.update(stage=Upload.Stage.QUEUED, notice=None, source=source, held_until=None)
        read_next_upload.delay_on_commit()
    discard_if_unused(locked)
    upload.refresh_from_db()
    return upload


def accept_changes(*, upload: Upload) -> None:
    """The file is read again, and is held again if it would by then change anything else."""
    held = Upload.objects.filter(pk=upload.pk, stage=Upload.Stage.HELD)
    if held.update(
        stage=Upload.Stage.QUEUED, accepted=digest_of(upload.changes), attempts=0, held_until=None
    ):
        read_next_upload.delay_on_commit()


def remove_upload(*, upload: Upload) -> None:
    """Cancel the job if it is unfinished, and take it off the list. A reading that it made stays."""
    upload.delete()
    if upload.source:
        discard_if_unused(upload.source)


def wait_for(upload: Upload, *, timeout: float | None = None) -> Upload:
    """Block until a worker has finished with the job: then it has a `reading`, or an `error`."""
    started = time.monotonic()
    upload.refresh_from_db()
    while upload.is_working:
        if timeout is not None and time.monotonic() - started > timeout:
            raise TimeoutError(f"{upload} is still at the stage {upload.stage!r}.")
        time.sleep(POLL_SECONDS)
        upload.refresh_from_db()
    return upload


def _refusal(upload: Upload, size: int) -> Notice | None:
    waiting = upload.user.uploads.filter(private=True, stage__in=Upload.WORKING)
    if upload.private and waiting.count() >= MOST_PRIVATE_WAITING:
        return Notice(TOO_MANY, {"limit": MOST_PRIVATE_WAITING})
    if size > MAX_FILE_BYTES:
        return Notice(TOO_LARGE, {"limit": MAX_FILE_BYTES // MEGABYTE})
    return None if size else Notice(EMPTY)


def _digest(file: File) -> str:
    digest = hashlib.sha256()
    for chunk in file.chunks():
        digest.update(chunk)
    return digest.hexdigest()


def _stored(file: File, digest: str) -> Source:
    """Copy the file outside any transaction, and return its unsaved row."""
    source = Source(digest=digest)
    source.file.save("upload", file, save=False)
    return source


@sensitive_variables()
def _unlocked(source: Source, password: str) -> Source:
    if detect_format(source.path) != "pdf":
        return source
    with TemporaryDirectory() as folder:
        target = Path(folder, "opened.pdf")
        if not run_capped(unlock, source.path, password, target, limits=UNLOCKING):
            return source
        # No two opened copies have the same bytes. The digest follows the locked file's, and differs from it
        # so that uploading that file without its password never finds this copy.
        digest = hashlib.sha256(f"opened {source.digest}".encode()).hexdigest()
        with target.open("rb") as file:
            return _stored(File(file), digest)
