"""PDF files: their text as blocks in reading order, and their pages as pictures."""

from documents.parsers.pdf.files import MAX_PAGES, save_opened_copy
from documents.parsers.pdf.parse import parse_pdf
from documents.parsers.pdf.pictures import locate_sentences, render_page

__all__ = ["MAX_PAGES", "locate_sentences", "parse_pdf", "render_page", "save_opened_copy"]
