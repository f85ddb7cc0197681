"""Load a language's phrases, and fill in their placeholders."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from documents.rhetoric.lexicon import DEFAULT_LANGUAGE, base_language

FILES = {path.stem: path for path in Path(__file__).parent.glob("*.yaml")}
PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Phrasebook:
    says: dict[str, tuple[str, ...]]  # wordings by dotted key, such as "challenge.causal"
    hears: dict[str, re.Pattern[str]]


def phrasebook_for(language: str) -> Phrasebook:
    code = base_language(language)
    return read_phrasebook(FILES.get(code, FILES[DEFAULT_LANGUAGE]))


def placeholders_in(wording: str) -> frozenset[str]:
    return frozenset(PLACEHOLDER.findall(wording))


def fill(wording: str, values: Mapping[str, str]) -> str:
    """One pass of plain replacement. Any other braces, in the wording or in a value, stay as they are."""
    return PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), wording)


@cache
def read_phrasebook(path: Path) -> Phrasebook:
    phrases = yaml.safe_load(path.read_text(encoding="utf-8"))
    hears = {
        name: re.compile(rf"(?<!\w)(?:{'|'.join(cues)})(?!\w)", re.IGNORECASE)
        for name, cues in phrases.get("hears", {}).items()
    }
    return Phrasebook(dict(_flattened(phrases["says"])), hears)


def _flattened(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, tuple[str, ...]]]:
    for name, branch in tree.items():
        if isinstance(branch, dict):
            yield from _flattened(branch, f"{prefix}{name}.")
        else:
            yield prefix + name, tuple(branch)
