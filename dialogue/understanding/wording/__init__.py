"""How students address the panel and word their requests: a YAML file for each language, beside this one."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from languages.codes import DEFAULT_LANGUAGE, base_language

FILES = {path.stem: path for path in Path(__file__).parent.glob("*.yaml")}
SHORTHAND = re.compile(r"%(\w+)%")


@dataclass(frozen=True)
class Wording:
    cues: dict[str, tuple[re.Pattern[str], ...]]
    numbers: dict[str, int]
    parts_of_hour: dict[str, int]  # in minutes

    def search(self, name: str, text: str) -> re.Match[str] | None:
        return next(filter(None, (cue.search(text) for cue in self.cues[name])), None)

    def whole(self, name: str, text: str) -> re.Match[str] | None:
        return next(filter(None, (cue.fullmatch(text) for cue in self.cues[name])), None)

    def without(self, name: str, text: str) -> str:
        for cue in self.cues[name]:
            text = cue.sub("", text)
        return text.strip()

    def split(self, name: str, text: str) -> list[str]:
        pieces = [text]
        for cue in self.cues[name]:
            pieces = [piece for longer in pieces for piece in cue.split(longer)]
        return [piece.strip() for piece in pieces if piece.strip()]


def wording_for(language: str) -> Wording:
    """A language's cues together with the English ones, as students on any course may type English."""
    code = base_language(language)
    return _load(code if code in FILES else DEFAULT_LANGUAGE)


@cache
def _load(language: str) -> Wording:
    codes = dict.fromkeys((language, DEFAULT_LANGUAGE))
    files = [yaml.safe_load(FILES[code].read_text(encoding="utf-8")) for code in codes]
    cues: dict[str, tuple[re.Pattern[str], ...]] = {}
    for file in files:
        for name, sources in file["cues"].items():
            cues[name] = (*cues.get(name, ()), *(_compiled(source, file["shorthands"]) for source in sources))
    numbers = {word: value for file in files for word, value in file["numbers"].items()}
    parts = {words: value for file in files for words, value in file["parts_of_hour"].items()}
    return Wording(cues, numbers, parts)


def _compiled(source: str, shorthands: dict[str, str]) -> re.Pattern[str]:
    return re.compile(SHORTHAND.sub(lambda match: f"(?:{shorthands[match[1]]})", source), re.IGNORECASE)
