"""The words of an answer that carry its meaning, by the grammar of the language that it is in."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from documents.retrieval.words import folded, stem_of, words_of

Pattern = re.Pattern[str]

GRAMMARS = Path(__file__).with_name("grammar")
ENGLISH = "en"
# A text of this many words with too few function words of any known language is in some other one.
TELLING_WORDS, MIN_FUNCTION_SHARE = 6, 0.1


@dataclass(frozen=True, eq=False)
class Grammar:
    """grammar/en.yaml explains the fields."""

    language: str
    function_words: frozenset[str]
    negations: frozenset[str]
    false_negations: Pattern
    denials: Pattern
    pleas: Pattern
    gives_up: Pattern
    own_view: Pattern
    reasoning: Pattern
    lead_in: Pattern

    def is_content(self, word: str) -> bool:
        return folded(word) not in self.function_words and folded(word) not in self.negations

    def stem(self, word: str) -> str:
        return stem_of(word, self.language)

    def key_words(self, text: str) -> dict[str, str]:
        """The text's first spelling of each content word, by its stem, in order."""
        spellings: dict[str, str] = {}
        for word in filter(self.is_content, words_of(text)):
            spellings.setdefault(self.stem(word), word)
        return spellings

    def function_share(self, text: str) -> float:
        words = words_of(text)
        return sum(not self.is_content(word) for word in words) / max(len(words), 1)


@cache
def grammars() -> tuple[Grammar, ...]:
    """English first, so that it wins a tie."""
    return tuple(map(_load, sorted(GRAMMARS.glob("*.yaml"), key=lambda path: (path.stem != ENGLISH, path))))


def grammar_of(text: str) -> Grammar:
    return max(grammars(), key=lambda grammar: grammar.function_share(text))


def is_english(text: str) -> bool:
    grammar = grammar_of(text)
    if len(words_of(text)) < TELLING_WORDS:
        return grammar.language == ENGLISH and all(word.isascii() for word in words_of(folded(text)))
    return grammar.language == ENGLISH and grammar.function_share(text) >= MIN_FUNCTION_SHARE


def _load(path: Path) -> Grammar:
    fields = yaml.safe_load(path.read_text(encoding="utf-8"))
    fields["pleas"] = "|".join(fields["pleas"])
    words = {
        name: frozenset(map(folded, fields.pop(name).split())) for name in ("function_words", "negations")
    }
    patterns = {name: re.compile(pattern, re.IGNORECASE) for name, pattern in fields.items()}
    return Grammar(path.stem, words["function_words"], words["negations"], **patterns)
