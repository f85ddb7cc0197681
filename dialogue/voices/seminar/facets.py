"""What a reading holds on one subject beyond saying what it is: a reason, an example and a limit."""

from collections.abc import Callable, Iterator, Sequence, Set
from itertools import groupby, pairwise

from dialogue.voices.quoting.deal import MIN_QUALITY
from dialogue.voices.quoting.fit import FULL_EXAMPLES
from dialogue.voices.quoting.related import related_to
from dialogue.voices.seminar.lookup import share_named, text_of
from documents.rhetoric import Passage, Rhetoric

REACH = 2  # how many sentences after a definition are still about its term
CAVEATS = frozenset({"mistake", "exception", "concession", "qualification"})
THEME_MENTIONS = 2
FACETS: dict[str, Callable[[Passage], bool]] = {
    "reason": lambda passage: "reasons" in passage.signals,
    "example": lambda passage: passage.example in FULL_EXAMPLES,
    "limit": lambda passage: (
        "limits" in passage.signals or bool(passage.contrast and passage.contrast.kind in CAVEATS)
    ),
}


def passages_on(rhetoric: Rhetoric, subject: str, found: Sequence[Passage], language: str) -> list[Passage]:
    """What a search found and what stands near it, if it names the subject or carries on from the best."""
    if not found:
        return []
    following = list(_following(rhetoric, found[0]))
    nearby = (*found[1:], *related_to(rhetoric, found[0]))
    naming = [passage for passage in nearby if share_named(subject, text_of(passage), language) == 1]
    cases = _cases(rhetoric, subject, found[0].sentence.unit, language)
    others = (passage for passage in (*following, *naming, *cases) if passage.quality >= MIN_QUALITY)
    return list({passage.sentence.id: passage for passage in (found[0], *others)}.values())


def with_facet(passages: Sequence[Passage], facet: str, used: Set[str]) -> Passage | None:
    fitting = (passage for passage in passages if FACETS[facet](passage) and not passage.defines)
    return next((passage for passage in fitting if passage.sentence.id not in used), None)


def _cases(rhetoric: Rhetoric, subject: str, position: int, language: str) -> Iterator[Passage]:
    """A worked case seldom names its subject: it opens the paragraph after one that dwells on it."""
    by_block = groupby(rhetoric.passages(position), key=lambda passage: passage.sentence.block)
    for before, paragraph in pairwise(list(passages) for _, passages in by_block):
        mentions = sum(share_named(subject, passage.sentence.text, language) == 1 for passage in before)
        if mentions >= THEME_MENTIONS and paragraph[0].example in FULL_EXAMPLES:
            yield paragraph[0]


def _following(rhetoric: Rhetoric, passage: Passage) -> Iterator[Passage]:
    for _ in range(REACH):
        after = rhetoric.after(passage)
        if after is None or after.defines:
            return
        yield after
        passage = after
