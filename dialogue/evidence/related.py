"""The passages that bear on one passage: those near it in meaning, and those beside it on the page."""

from collections.abc import Iterable, Set

from dialogue.evidence.shares import MIN_QUALITY
from documents.rhetoric import Excerpt, Rhetoric, rhetoric_of
from documents.text import ReadingText

POOL = 12
MIN_BEARING = 0.5
MIN_LIKENESS_ELSEWHERE = 0.6
NEAR_DUPLICATE = 0.95
SAME_UNIT, SAME_PARAGRAPH = 0.12, 0.15
BY_OFFSET = {-1: 0.1, 1: 0.25, 2: 0.1}  # within the paragraph


def passages_cited(reading: ReadingText, ids: Iterable[str]) -> list[Excerpt]:
    """The passages that a turn quoted, without those that only led up to another."""
    rhetoric, ids = rhetoric_of(reading), list(ids)
    passages = [rhetoric.passage(reading.sentences[id_]) for id_ in ids if id_ in reading.sentences]
    whole = [passage for passage in passages if passage.ids <= set(ids)]
    return [one for one in whole if not any(one.ids < other.ids for other in whole)] or passages


def related_to(rhetoric: Rhetoric, focus: Excerpt, used: Set[str] = frozenset()) -> list[Excerpt]:
    """Best first, leaving out those whose own sentence is in `used`."""
    pool = (
        *rhetoric.passages(focus.sentence.unit),
        *rhetoric.nearest(focus.vector, POOL, MIN_LIKENESS_ELSEWHERE),
    )
    candidates = {
        passage.sentence.id: passage
        for passage in pool
        if passage.sentence.id not in used
        and passage.sentence.id not in focus.ids
        and passage.quality >= MIN_QUALITY
        and passage.likeness(focus) < NEAR_DUPLICATE
    }
    scored = [(bearing(rhetoric, focus, passage), passage) for passage in candidates.values()]
    scored.sort(key=lambda pair: -pair[0] * pair[1].quality ** 0.5)
    return [passage for score, passage in scored if score >= MIN_BEARING]


def bearing(rhetoric: Rhetoric, focus: Excerpt, passage: Excerpt) -> float:
    """An example or a reason shares few words with its claim, so its place on the page counts too."""
    score = passage.likeness(focus)
    if passage.sentence.unit == focus.sentence.unit:
        score += SAME_UNIT
        if passage.sentence.block == focus.sentence.block:
            score += SAME_PARAGRAPH + BY_OFFSET.get(rhetoric.order(passage) - rhetoric.order(focus), 0)
    return score
