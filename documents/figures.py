"""A file's pictures. Each is kept with the opening words of the text that it goes with, to outlast edits."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from django.urls import reverse

from documents.parsers.document import Block, BlockKind
from documents.parsers.pictures import ELSEWHERE
from documents.rows import clipped
from documents.text import Figure, UnitText

OPENING = 60  # letters


def _opening(text: str) -> str:
    return "".join(filter(str.isalnum, text[: 4 * OPENING]))[:OPENING]


def listed(blocks: Sequence[Block]) -> list[dict[str, Any]]:
    """The block before stands in where a picture's own has been corrected."""
    return [
        {
            "place": picture.place,
            "description": clipped(picture.description),
            "near": [_opening(block.text), _opening(before.text)],
        }
        for before, block in pairwise([Block(BlockKind.PARAGRAPH, ""), *blocks])
        for picture in block.pictures
        if picture.place != ELSEWHERE
    ]


def placed(figures: list[dict[str, Any]], units: Sequence[UnitText], version_id: int) -> tuple[Figure, ...]:
    """Each at the first sentence of its block. One whose text is not studied is left out."""
    starts = defaultdict(list)
    for unit in units if figures else ():
        for at, sentence in enumerate(unit.sentences):
            if not at or unit.sentences[at - 1].block != sentence.block:
                own = (
                    each.text for each in unit.sentences[at : at + OPENING] if each.block == sentence.block
                )
                starts[_opening(" ".join(own))].append(sentence)
    found, reached = [], (0, 0)
    for number, figure in enumerate(figures):
        matches = (
            each
            for opening in filter(None, figure["near"])
            for each in starts[opening]
            if (each.unit, each.block) >= reached
        )
        if first := next(matches, None):
            reached = first.unit, first.block
            found.append(
                Figure(
                    number,
                    first.id,
                    figure["description"],
                    reverse("reading-figure", args=[version_id, number]),
                )
            )
    return tuple(found)
