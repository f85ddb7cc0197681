"""Find the sentence that says what a term means."""

import re

from documents.retrieval.phrasebook import TERM, pattern
from documents.retrieval.relevance import Scorer
from documents.retrieval.words import stems_of, words_of
from documents.rhetoric.forms import MAX_CHARACTERS, term_defined_in
from documents.rhetoric.lexicon import lexicon_for
from documents.rhetoric.quotability import is_question, quotability
from documents.text import Sentence

# A term is nearly always defined among its first uses, or else in a glossary, where it leads its entry.
FIRST_USES = 60
MIN_QUOTABILITY = 0.33
OPENING_QUOTE, CLOSING_QUOTE = "[\"'‘“„«]?", "[\"'’”“»]?"
STAND_IN = "TERM"


def defining_rows(term: str, scorer: Scorer) -> list[int]:
    """The sentences that define the term: those that do so outright, then those that do so in passing."""
    language = scorer.words.language
    stems = [scorer.words.known_stem(word) for word in words_of(term)]
    glosses = [
        pattern(gloss.replace(TERM, rf"{OPENING_QUOTE}\b{STAND_IN}\b{CLOSING_QUOTE}"))
        for gloss in scorer.phrasebook.glosses
    ]
    outright, in_passing = [], []
    for row in _candidate_rows(stems, scorer):
        text = scorer.sentences[row].text[:MAX_CHARACTERS]
        masked = _with_stand_in(text, stems, scorer.words.stems[row])
        if stems_of(term_defined_in(text, lexicon_for(language)), language) == stems:
            outright.append(row)
        elif ranks := [rank for rank, gloss in enumerate(glosses) if gloss.search(masked)]:
            in_passing.append((ranks[0], row))
    return outright + [row for _, row in sorted(in_passing)]


def _candidate_rows(stems: list[str], scorer: Scorer) -> list[int]:
    uses = scorer.words.rows_with_phrase(stems)
    leading = [row for row in uses[FIRST_USES:] if scorer.words.stems[row][: len(stems)] == stems]
    return [row for row in uses[:FIRST_USES] + leading[:FIRST_USES] if _can_define(scorer.sentences[row])]


def _can_define(sentence: Sentence) -> bool:
    is_quotable = quotability(sentence, frozenset(), defines=True) >= MIN_QUOTABILITY
    return is_quotable and not is_question(sentence.text)


def _with_stand_in(text: str, term: list[str], stems: list[str]) -> str:
    """The text with one fixed word in place of the term, however that is inflected or hyphenated."""
    words = words_of(text)
    starts = (start for start in range(len(words)) if stems[start : start + len(term)] == term)
    for spelling in dict.fromkeys(tuple(words[start : start + len(term)]) for start in starts):
        text = re.sub(r"(?<![\w-])" + r"\W*".join(map(re.escape, spelling)) + r"(?![\w-])", STAND_IN, text)
    return text
