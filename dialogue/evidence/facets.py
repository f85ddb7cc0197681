"""What a reading holds on one subject beyond saying what it is: an example and a limit."""

from collections.abc import Callable, Iterator, Sequence, Set
from itertools import groupby, pairwise

from dialogue.evidence.evidence import Finding
from dialogue.evidence.fit import FULL_EXAMPLES
from dialogue.evidence.related import related_to
from dialogue.evidence.shares import MIN_QUALITY
from documents.retrieval import subject_of
from documents.retrieval.words import stems_of
from documents.rhetoric import Excerpt, Rhetoric

REACH = 2  # how many sentences after a definition are still about its term
CAVEATS = frozenset({"mistake", "exception", "concession", "qualification"})
THEME_MENTIONS = 2
MOST_OF_IT = 0.66
FACETS: dict[str, Callable[[Excerpt], bool]] = {
    "example": lambda passage: passage.example in FULL_EXAMPLES,
    "limit": lambda passage: (
        "limits" in passage.signals or bool(passage.contrast and passage.contrast.kind in CAVEATS)
    ),
}


def share_named(subject: str, text: str, language: str) -> float:
    """The share of a subject's words that a text uses, whatever their endings."""
    stems = set(stems_of(subject_of(subject, language) or subject, language))
    return len(stems.intersection(stems_of(text, language))) / max(len(stems), 1)


def passages_on(rhetoric: Rhetoric, finding: Finding, language: str) -> list[Excerpt]:
    """What a search found and what stands near it. One only near in meaning may be off the subject."""
    subject = finding.question.text
    found = [rhetoric.passage(sentence) for sentence in dict.fromkeys((finding.best, *finding.sentences))]
    if finding.question.is_place:
        return found

    def names(passage: Excerpt) -> bool:
        return share_named(subject, " ".join(each.text for each in passage.sentences), language) >= MOST_OF_IT

    if not (naming := list(filter(names, found))):
        return []
    first = next((passage for passage in naming if passage.quality >= MIN_QUALITY), naming[0])
    nearby = filter(names, (*naming, *related_to(rhetoric, first)))
    others = (
        *_following(rhetoric, first),
        *nearby,
        *_cases(rhetoric, subject, first.sentence.unit, language),
    )
    return list(
        {p.sentence.id: p for p in (first, *others) if p is first or p.quality >= MIN_QUALITY}.values()
    )


def with_facet(passages: Sequence[Excerpt], facet: str, used: Set[str]) -> Excerpt | None:
    fitting = (passage for passage in passages if FACETS[facet](passage) and not passage.defines)
    return next((passage for passage in fitting if passage.sentence.id not in used), None)


def _cases(rhetoric: Rhetoric, subject: str, position: int, language: str) -> Iterator[Excerpt]:
    """A worked case seldom names its subject: it opens the paragraph after one that dwells on it."""
    by_block = groupby(rhetoric.passages(position), key=lambda passage: passage.sentence.block)
    for before, paragraph in pairwise(list(passages) for _, passages in by_block):
        mentions = sum(share_named(subject, passage.sentence.text, language) == 1 for passage in before)
        if mentions >= THEME_MENTIONS and paragraph[0].example in FULL_EXAMPLES:
            yield paragraph[0]


def _following(rhetoric: Rhetoric, passage: Excerpt) -> Iterator[Excerpt]:
    for _ in range(REACH):
        after = rhetoric.after(passage)
        if after is None or after.defines:
            return
        yield after
        passage = after
