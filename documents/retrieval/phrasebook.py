"""How requests are worded in one language, read from wording/<language>.yaml."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from documents.retrieval.words import folded
from languages.codes import base_language

Pattern = re.Pattern[str]

WORDING = Path(__file__).with_name("wording")
# Students of a reading in any language may write in this one.
SHARED_LANGUAGE = "en"
TERM = "<term>"


@dataclass(frozen=True)
class Phrasebook:
    """wording/en.yaml explains the fields."""

    filler: frozenset[str]
    framing: frozenset[str]
    often_misspelt: frozenset[str]
    travel: frozenset[str]
    numbers: dict[str, int]
    ordinals: dict[str, int]
    lastly: frozenset[str]
    openings: Pattern
    term_questions: tuple[Pattern, ...]
    glosses: tuple[str, ...]  # each holds TERM
    exercises: Pattern
    asides: Pattern
    moves: dict[str, str]

    def is_aside(self, heading_path: Sequence[str]) -> bool:
        """Whether the headings lead to a glossary, a list of objectives or the like."""
        return bool(heading_path and self.asides.search(heading_path[-1]))


def phrasebook_for(language: str) -> Phrasebook:
    return _load(base_language(language))


@cache
def _load(language: str) -> Phrasebook:
    paths = [path for path in sorted(WORDING.glob("*.yaml")) if path.stem in (language, SHARED_LANGUAGE)]
    files = [yaml.safe_load(path.read_text(encoding="utf-8")) for path in paths]

    def words(key: str) -> frozenset[str]:
        return frozenset(folded(word) for file in files for word in file.get(key, "").split())

    def counted(key: str) -> dict[str, int]:
        return {word: count for file in files for count, word in enumerate(file.get(key, "").split(), 1)}

    def listed(key: str) -> list[Any]:
        return [entry for file in files for entry in file.get(key, [])]

    moves = [file["moves"] for file in files]
    return Phrasebook(
        filler=words("filler"),
        framing=words("framing"),
        often_misspelt=words("often_misspelt"),
        travel=words("travel"),
        numbers=counted("numbers"),
        ordinals=counted("ordinals"),
        lastly=words("lastly"),
        openings=pattern(rf"^(?:(?:{'|'.join(listed('openings'))})(?:[\s,:.!?]+|$))+"),
        term_questions=tuple(pattern(cue.replace(TERM, "(?P<term>.+?)")) for cue in listed("term_questions")),
        glosses=tuple(listed("glosses")),
        exercises=pattern(rf"^[\W\d]*(?:{'|'.join(listed('exercises'))})\W*$"),
        asides=pattern(rf"^[\W\d]*(?:{'|'.join([*listed('asides'), *listed('exercises')])})\W*$"),
        moves={kind: "|".join(cues[kind] for cues in moves if kind in cues) for kind in set().union(*moves)},
    )


def pattern(source: str) -> Pattern:
    return re.compile(source, re.IGNORECASE)
