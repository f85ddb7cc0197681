"""Find what a student asks for in a reading: an answer, a definition or a unit to move to."""

from documents.retrieval.index import Finding, Index, index_of
from documents.retrieval.navigation import UnitMatch
from documents.retrieval.request import subject_of

__all__ = ["Finding", "Index", "UnitMatch", "index_of", "subject_of"]
