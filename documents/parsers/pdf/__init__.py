"""PDF files: their text as blocks in reading order, and their pages as pictures."""

from documents.parsers.pdf.files import MAX_PAGES, save_opened_copy
from documents.parsers.pdf.parse import parse_pdf

__all__ = ["MAX_PAGES", "parse_pdf", "save_opened_copy"]
