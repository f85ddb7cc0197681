"""Look several things up in a reading at once."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from dialogue.voices.brief import Brief
from documents.retrieval import index_of, subject_of
from documents.retrieval.words import stems_of
from documents.rhetoric import Passage, rhetoric_of

THREADS = 4


def look_up_all(brief: Brief, queries: Sequence[str]) -> list[list[Passage]]:
    """For each query, the passages that answer it, best first; none where the reading does not cover it."""
    ask = partial(index_of(brief.reading).ask, near=brief.unit.position)
    with ThreadPoolExecutor(THREADS) as threads:
        findings = list(threads.map(ask, queries))
    passage = rhetoric_of(brief.reading).passage
    return [list(map(passage, finding.sentences)) if finding.covered else [] for finding in findings]


def share_named(subject: str, text: str, language: str) -> float:
    """The share of a subject's words that a text uses, whatever their endings."""
    stems = set(stems_of(subject_of(subject, language) or subject, language))
    return len(stems.intersection(stems_of(text, language))) / max(len(stems), 1)


def text_of(passage: Passage) -> str:
    return " ".join(sentence.text for sentence in passage.sentences)
