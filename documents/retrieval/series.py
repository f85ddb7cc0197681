"""Find the members of a list that a reading spreads over sentences or paragraphs: "First, … Second, …"."""

from collections.abc import Sequence

from documents.parsers.document import BlockKind
from documents.retrieval.phrasebook import Phrasebook
from documents.retrieval.words import words_of
from documents.text import Sentence

OPENING_WORDS = 3  # "First," or "The second reason"
FIRST_WITHIN, NEXT_WITHIN = 3, 14  # sentences
MOST_MEMBERS = 8


def series_after(row: int, sentences: Sequence[Sentence], phrasebook: Phrasebook) -> list[Sentence]:
    """The list that the sentence at `row` announces or opens; empty if it has no such list."""
    following = sentences[row + 1 : row + 1 + MOST_MEMBERS * FIRST_WITHIN]
    if sentences[row].kind != BlockKind.LIST_ITEM and following and following[0].kind == BlockKind.LIST_ITEM:
        return _items(following)
    members: list[Sentence] = []
    last = row + FIRST_WITHIN
    while row <= min(last, len(sentences) - 1) and len(members) < MOST_MEMBERS:
        opening = words_of(sentences[row].text.lower())[:OPENING_WORDS]
        if any(phrasebook.ordinals.get(word) == len(members) + 1 for word in opening):
            members.append(sentences[row])
            last = row + NEXT_WITHIN
        elif len(members) > 1 and not phrasebook.lastly.isdisjoint(opening[:1]):
            return [*members, sentences[row]]
        row += 1
    return members if len(members) > 1 else []


def _items(sentences: Sequence[Sentence]) -> list[Sentence]:
    """The first sentence of each."""
    items: dict[tuple[int, int], Sentence] = {}
    for sentence in sentences:
        if sentence.kind != BlockKind.LIST_ITEM:
            break
        items.setdefault((sentence.unit, sentence.block), sentence)
    return list(items.values())[:MOST_MEMBERS]
