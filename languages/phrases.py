"""Phrases that follow a course's or a reading's language, where pages follow the browser's.

They are YAML, since gettext has no place for wordings that take turns or for cues to listen for.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import yaml

from languages.codes import DEFAULT_LANGUAGE, base_language, full_language

Phrases = dict[str, Any]  # a text or a list of texts, by dotted key

PLACEHOLDER = re.compile(r"\{(\w+)\}")
FAST_SAFE_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def placeholders_in(wording: str) -> frozenset[str]:
    return frozenset(PLACEHOLDER.findall(wording))


def fill(wording: str, values: Mapping[str, object]) -> str:
    """One pass of plain replacement. Any other braces, in the wording or in a value, stay as they are."""
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), wording)


@dataclass(frozen=True)
class PhraseFiles:
    """One set of phrases: `folder`/de.yaml as shipped, and de/phrases/`name`.yaml among a site's locales."""

    site_locales: ClassVar[Path | None] = None  # the site sets it as it starts

    name: str
    folder: Path
    patterns: tuple[str, ...] = ()  # keys that start with one of these hold regular expressions

    def read(self, language: str) -> Phrases:
        """Key by key, a region overrides its language, which overrides English; the site overrides each."""
        phrases: Phrases = {}
        for code in dict.fromkeys((DEFAULT_LANGUAGE, base_language(language), full_language(language))):
            for files in (self.shipped(), self.of_site()):
                if code in files:
                    phrases |= read_phrases(files[code])
        return phrases

    def has(self, language: str) -> bool:
        return not {base_language(language), full_language(language)}.isdisjoint(
            self.shipped() | self.of_site()
        )

    def shipped(self) -> dict[str, Path]:
        return {path.stem: path for path in self.folder.glob("*.yaml")}

    def of_site(self) -> dict[str, Path]:
        paths = self.site_locales.glob(f"*/phrases/{self.name}.yaml") if self.site_locales else ()
        return {full_language(path.parent.parent.name): path for path in paths}

    def original(self) -> str:
        """The file that a translator starts from."""
        return self.shipped()[DEFAULT_LANGUAGE].read_text(encoding="utf-8")

    def faults_in(self, path: Path) -> Iterator[str]:
        """What would go wrong with a translation. One that lacks keys has no fault."""
        try:
            phrases = read_phrases(path)
        except (yaml.YAMLError, ValueError) as error:
            yield f"It cannot be read: {error}"
            return
        originals = parse_phrases(self.original())
        for key, phrase in phrases.items():
            if key not in originals:
                yield f"{key}: There is no such key."
            elif fault := _fault_in(phrase, originals[key], is_pattern=key.startswith(self.patterns)):
                yield f"{key}: {fault}"


def read_phrases(path: Path) -> Phrases:
    return parse_phrases(path.read_text(encoding="utf-8"))


def parse_phrases(text: str) -> Phrases:
    tree = yaml.load(text, FAST_SAFE_LOADER) or {}
    if not isinstance(tree, dict):
        raise ValueError("It must be a set of keys, each written as “key: phrase”.")
    return dict(_flattened(tree))


def _flattened(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, branch in tree.items():
        if isinstance(branch, dict):
            yield from _flattened(branch, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", branch


def _fault_in(phrase: Any, original: str | list[str], *, is_pattern: bool) -> str:
    texts, originals = _listed(phrase), _listed(original)
    is_text = texts and all(isinstance(text, str) and text for text in texts)
    if not is_text or isinstance(phrase, list) != isinstance(original, list):
        return "It must be a list of texts." if isinstance(original, list) else "It must be one text."
    return _pattern_fault(texts) if is_pattern else _placeholder_fault(texts, originals)


def _listed(phrase: Any) -> list[Any]:
    return phrase if isinstance(phrase, list) else [phrase]


def _pattern_fault(patterns: list[str]) -> str:
    try:
        re.compile(f"(?:{'|'.join(patterns)})")
    except re.error as error:
        return f"It is not a regular expression: {error}."
    return ""


def _placeholder_fault(wordings: list[str], originals: list[str]) -> str:
    needs, original_needs = ([placeholders_in(text) for text in texts] for texts in (wordings, originals))
    if unknown := frozenset().union(*needs).difference(*original_needs):
        return f"There is no placeholder {{{min(unknown)}}}."
    # A wording is used only when all its placeholders have values, and English shows which may have none.
    for given in original_needs:
        if not any(needed <= given for needed in needs):
            allowed = ", ".join(f"{{{name}}}" for name in sorted(given))
            return f"One wording must use no placeholder{f' but {allowed}' if allowed else ''}."
    return ""
