"""Read a file under the site's settings, with no database."""

import logging
from dataclasses import replace
from pathlib import Path

from django.conf import settings

from documents.parsers.document import Document, Notice, UnreadableFile
from documents.parsers.reader import read_file
from documents.segmentation import Sizes, segment
from documents.text import ReadingText
from inference.encoder import load_encoder
from languages.marking import gettext_noop

logger = logging.getLogger(__name__)

NOTHING_TO_STUDY = gettext_noop(
    "The file holds only parts that are not studied, such as contents, an index or references."
)
NO_MULTILINGUAL_ENCODER = gettext_noop(
    "The model for readings that are not in English, %(name)s, could not be loaded, so the panel will find "
    "passages less well. Ask the site's operator to fetch it, then upload the file as a new version."
)


def load_reading(path: Path | str, password: str = "") -> ReadingText:
    """Raises UnreadableFile."""
    document, encoder = with_encoder(read_file(Path(path), password=password))
    return reading_of(document, Path(path).name, encoder)


def reading_of(document: Document, filename: str, encoder: str = "") -> ReadingText:
    title, encoder = title_of(document.title, filename), encoder or encoder_for(document.language)
    reading = segment(document, title=title, encoder=encoder, sizes=site_sizes())
    if not reading.units:
        raise UnreadableFile(Notice(NOTHING_TO_STUDY))
    return reading


def title_of(own_title: str, filename: str) -> str:
    return own_title or " ".join(Path(filename).stem.replace("_", " ").split()) or filename


def encoder_for(language: str) -> str:
    is_foreign = language not in ("", "en")
    return (is_foreign and settings.RQSM_MULTILINGUAL_ENCODER) or settings.RQSM_ENCODER


def with_encoder(document: Document) -> tuple[Document, str]:
    """If the multilingual encoder cannot be had, the main one stands in, and the document gains a warning."""
    encoder = encoder_for(document.language)
    if encoder == settings.RQSM_ENCODER:
        return document, encoder
    try:
        load_encoder(encoder)
    except Exception:  # The hub, its transport and torch share no base class.
        logger.warning("Could not load %s. Run `rqsm fetch_models`.", encoder, exc_info=True)
        warning = Notice(NO_MULTILINGUAL_ENCODER, {"name": encoder})
        return replace(document, warnings=(warning, *document.warnings)), settings.RQSM_ENCODER
    return document, encoder


def site_sizes() -> Sizes:
    return Sizes(
        settings.RQSM_UNIT_MIN_WORDS, settings.RQSM_UNIT_MAX_WORDS, settings.RQSM_SIMILARITY_THRESHOLD
    )
