"""LaTeX source as blocks."""

from documents.parsers.latex.parse import parse_latex

__all__ = ["parse_latex"]
