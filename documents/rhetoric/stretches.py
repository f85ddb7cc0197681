"""A unit's text heading by heading, and the learning objectives that it lists."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile

from documents.parsers.document import BlockKind
from documents.rhetoric.passage import Excerpt
from documents.rhetoric.reading import rhetoric_of
from documents.text import ReadingText, Sentence, UnitText


@dataclass(frozen=True)
class Stretch:
    """What one unit has under one heading. A unit can hold several short sections."""

    path: tuple[str, ...]
    passages: list[Excerpt]

    @property
    def blocks(self) -> list[list[Sentence]]:
        sentences = (passage.sentence for passage in self.passages)
        return [list(block) for _, block in groupby(sentences, key=lambda sentence: sentence.block)]


def stretches_of(reading: ReadingText, unit: UnitText) -> list[Stretch]:
    # A heading over the whole reading says nothing.
    is_overall = unit.heading_path[:1] == (reading.title,)
    path = unit.heading_path[is_overall:]
    stretches = [Stretch(path, [])]
    for passage in rhetoric_of(reading).passages(unit.position):
        if passage.sentence.kind != BlockKind.HEADING:
            stretches[-1].passages.append(passage)
        elif passage.sentence.text not in unit.heading_path:
            stretches.append(Stretch((*path[:-1], passage.sentence.text), []))
    return [each for each in stretches if each.passages]


def objectives_in(reading: ReadingText, stretch: Stretch) -> Iterator[list[Sentence]]:
    """The items of the lists that follow "Learning objectives", "you will be able to:" and the like."""

    def announces(text: str) -> bool:
        return "objectives" in rhetoric_of(reading).lexicon.signals_in(text)

    blocks, is_headed = stretch.blocks, any(map(announces, stretch.path[-1:]))
    for place in range(len(blocks)):
        lead_in = blocks[place - 1][-1].text if place else ""
        if (is_headed and place < 2) or (lead_in.endswith(":") and announces(lead_in)):
            yield from takewhile(lambda block: block[0].kind == BlockKind.LIST_ITEM, blocks[place:])
