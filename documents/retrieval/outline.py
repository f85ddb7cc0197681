"""Find units by their headings: by number, by name and by chapter."""

import re
from collections.abc import Sequence
from itertools import groupby

from documents.retrieval.phrasebook import pattern, phrasebook_for
from documents.retrieval.request import subject_words
from documents.retrieval.words import stem_of
from documents.text import ReadingText

ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50}
# Of a heading's words, so that one shared word does not pick out a long heading.
MIN_HEADING_SHARE = 0.25


class Outline:
    def __init__(self, reading: ReadingText) -> None:
        self.language = reading.language
        self.phrasebook = phrasebook_for(reading.language)
        paths = [unit.heading_path for unit in reading.units]
        # Each heading, with its parents, and the units under it.
        self._under: dict[tuple[str, ...], list[int]] = {}
        for position, path in enumerate(paths):
            for depth in range(1, len(path) + 1):
                self._under.setdefault(path[:depth], []).append(position)
        self.chapters = _chapters(paths)
        labels = "|".join(self.phrasebook.moves[kind] for kind in ("unit", "chapter", "division"))
        self._numbering = pattern(
            rf"(?:(?P<label>{labels})\.?\s*)?(?P<number>\d+(?:\.\d+)*|\w+)\b(?P<stop>[.):])?"
        )
        self._numbers = {path: self._label_and_number(path[-1]) for path in self._under}
        self._stems = {path: self._name_stems(path) for path in self._under}

    @property
    def is_numbered(self) -> bool:
        return any(number for _, number in self._numbers.values())

    def numbered(self, label: str, number: str) -> list[list[int]]:
        """The units under each heading of that number, headings that bear the label first."""
        paths = [path for path, (_, own) in self._numbers.items() if f"{own}.".startswith(f"{number}.")]
        paths.sort(key=lambda path: (self._numbers[path] != (label.lower(), number), len(path)))
        best = [path for path in paths if self._numbers[path] == self._numbers[paths[0]]]
        return [self._under[path] for path in best] or self._joined(number)

    def _joined(self, number: str) -> list[list[int]]:
        """A short section lies in a neighbour's unit and loses its heading: look just before the next one."""
        parent, _, last = number.rpartition(".")
        starts = {own: self._under[path][0] for path, (_, own) in reversed(self._numbers.items())}
        following = starts.get(f"{parent}.{int(last) + 1}")
        if following is None or not int(last):
            return []
        opens_chapter = any(chapter[0] == following for chapter in self.chapters)
        return [[following if opens_chapter else max(following - 1, 0)]]

    def named(self, stems: set[str]) -> list[list[int]]:
        """The units under each heading that holds all the stems, the closest heading first."""
        paths = [
            path
            for path, own in self._stems.items()
            if stems and stems <= own and len(stems) >= MIN_HEADING_SHARE * len(own)
        ]
        paths.sort(key=lambda path: (len(self._stems[path]), len(path)))
        return [self._under[path] for path in paths]

    def number_of(self, word: str) -> str:
        """The figures for "3", "three" or "III"; nothing for any other word."""
        word = word.lower()
        if re.fullmatch(r"[0-9]{1,4}(?:\.[0-9]{1,4})*", word):
            return word
        if re.fullmatch(r"(?=.)(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})", word):
            return str(_from_roman(word))
        return str(self.phrasebook.numbers.get(word, ""))

    def _label_and_number(self, heading: str) -> tuple[str, str]:
        match = self._numbering.match(heading)
        # Without a label or a stop, "I" and "Two" are only a heading's first word.
        if match and (match["label"] or match["stop"] or match["number"][0].isdigit()):
            return (match["label"] or "").lower(), self.number_of(match["number"])
        return "", ""

    def _name_stems(self, path: tuple[str, ...]) -> set[str]:
        name = self._numbering.sub("", path[-1], count=1) if self._numbers[path][1] else path[-1]
        return {stem_of(word, self.language) for word in subject_words(name, self.phrasebook)}


def _chapters(paths: Sequence[tuple[str, ...]]) -> list[list[int]]:
    """The units in runs, by the highest level of heading that divides the reading."""
    for depth in range(1, max(map(len, paths), default=0) + 1):
        if len({path[depth - 1] for path in paths if len(path) >= depth}) > 1:
            runs = groupby(range(len(paths)), key=[path[:depth] for path in paths].__getitem__)
            return [list(run) for path, run in runs if len(path) == depth]
    return []


def _from_roman(numeral: str) -> int:
    values = [ROMAN_DIGITS[digit] for digit in numeral]
    following = [*values[1:], 0]
    return sum(-value if value < after else value for value, after in zip(values, following, strict=True))
