"""The words of questions, read from phrases/<language>.yaml."""

import re
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

import yaml

from documents.rhetoric.lexicon import DEFAULT_LANGUAGE, base_language

PHRASES = Path(__file__).with_name("phrases")


class Wording:
    def __init__(self, language: str) -> None:
        self._phrases = _files()[DEFAULT_LANGUAGE] | _files().get(base_language(language), {})
        self.unasked_headings = re.compile(self._phrases["unasked_headings"], re.IGNORECASE)

    def __call__(self, name: str, /, **values: object) -> str:
        return Template(self._phrases[name]).substitute(values)

    def asking(self, verb: str) -> tuple[str, str]:
        """The auxiliary and the verb as a question has them: "does" and "require" for "requires"."""
        auxiliary, bare = self._phrases["verbs"].get(verb.lower(), ("", verb))
        return auxiliary, bare


@cache
def _files() -> dict[str, dict[str, Any]]:
    return {path.stem: yaml.safe_load(path.read_text(encoding="utf-8")) for path in PHRASES.glob("*.yaml")}
