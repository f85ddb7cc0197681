"""The words of questions: phrases/<language>.yaml, and for English readings english_questions.yaml too."""

import re
from functools import cache
from pathlib import Path

import yaml

from languages.phrases import PhraseFiles, Phrases, fill

QUESTIONS = PhraseFiles(
    "questions", Path(__file__).with_name("phrases"), patterns=("unasked_headings", "tasks", "needs_more")
)
ENGLISH_QUESTIONS = Path(__file__).with_name("english_questions.yaml")


class Wording:
    def __init__(self, language: str) -> None:
        self._phrases = _phrases_in(language)
        self.unasked_headings = re.compile(self._phrases["unasked_headings"], re.IGNORECASE)
        self.tasks = re.compile(self._phrases["tasks"], re.IGNORECASE)
        self.needs_more = re.compile(self._phrases["needs_more"], re.IGNORECASE)

    def __call__(self, name: str, /, **values: object) -> str:
        return fill(self._phrases[name], values)

    def asking(self, verb: str) -> tuple[str, str]:
        """The auxiliary and the verb as a question has them: "does" and "require" for "requires"."""
        auxiliary, bare = self._phrases["verbs"].get(verb.lower(), ("", verb))
        return auxiliary, bare


@cache
def _phrases_in(language: str) -> Phrases:
    return yaml.safe_load(ENGLISH_QUESTIONS.read_text(encoding="utf-8")) | QUESTIONS.read(language)
