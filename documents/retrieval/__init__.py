"""Find what a student asks for in a reading: an answer, a definition or a unit to move to."""

from documents.retrieval.index import Index, index_of
from documents.retrieval.navigation import UnitMatch
from documents.retrieval.request import subject_of, term_of
from documents.retrieval.search import Found

__all__ = ["Found", "Index", "UnitMatch", "index_of", "subject_of", "term_of"]
