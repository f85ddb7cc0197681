"""Delete the files that nothing needs any more."""

import contextlib
import shutil
from functools import partial
from pathlib import Path

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from documents.models import Source
from documents.pages import page_folder


def discard_if_unused(source: Source) -> None:
    _discard(Source.objects.filter(pk=source.pk))


def discard_unused() -> None:
    """Clear up after deleted readings, courses and accounts."""
    _discard(Source.objects.all())


def _discard(sources: QuerySet[Source]) -> None:
    for source in sources.filter(versions=None, uploads=None):
        remove = partial(_remove_files, source.path, page_folder(source))
        # A source that came into use since the query protects itself.
        with contextlib.suppress(IntegrityError), transaction.atomic():
            source.delete()
            transaction.on_commit(remove)


def _remove_files(file: Path, pages: Path) -> None:
    file.unlink(missing_ok=True)
    shutil.rmtree(pages, ignore_errors=True)
