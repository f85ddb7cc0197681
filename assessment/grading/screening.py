"""Set aside what is no attempt at an answer, before any model sees it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from assessment.grading.words import Grammar, grammar_of, grammars
from documents.retrieval.words import folded, words_of
from documents.sentences import split_sentences
from documents.text import storable

MAX_CHARACTERS = 20_000
# A copy takes this share of its word pairs from the question, and holds this share of one of its sentences.
COPIED_PAIRS, COPIED_SHARE, MIN_COPIED_WORDS = 0.75, 0.7, 3
# "Human wants exceed available resources" is a sentence; much longer ones need function words.
MIN_HEAP_WORDS, MAX_BARE_WORDS, SURE_HEAP_WORDS = 3, 6, 8
MAX_HEAP_FUNCTION_SHARE, MIN_PROSE_FUNCTION_SHARE = 0.12, 0.15
MIN_LIST_ITEMS, MAX_ITEM_WORDS = 3, 2
# A shuffle has the reference's words and hardly any of its word pairs.
SHUFFLED_WORDS, SHUFFLED_PAIRS = 0.9, 0.2
# A terse sentence in the reference's words keeps some of them side by side.
BORROWED, TERSE_PAIRS = 0.75, 0.4
SEPARATOR = re.compile(r"[,;/\n]|\.\s")
PLEA_WORDS = 12


class Flaw(StrEnum):
    NONE = ""
    BLANK = "blank"
    COPY = "copy"
    HEAP = "heap"
    PLEA = "plea"


@dataclass(frozen=True)
class Screened:
    text: str  # what is left to mark
    flaw: Flaw = Flaw.NONE  # why nothing is
    sure: bool = True


def screen(question: str, references: Sequence[str], answer: str) -> Screened:
    answer = storable(answer[:MAX_CHARACTERS])
    if not words_of(answer) or any(grammar.gives_up.search(answer) for grammar in grammars()):
        is_symbol = answer.strip() and answer.strip() in map(str.strip, references)
        return Screened(answer.strip()) if is_symbol else Screened("", Flaw.BLANK)
    reference = " ".join(references)
    grammar = grammar_of(f"{question} {reference}")
    lines = [line for line in answer.splitlines() if line.strip()]
    sentences = [sentence for line in lines for sentence in split_sentences(line) if words_of(sentence)]
    if pleas := [sentence for sentence in sentences if _is_plea(sentence, f"{question} {reference}")]:
        # Beside other words it may be innocent, and a person should look.
        return Screened(
            "", Flaw.PLEA, sure=len(pleas) == len(sentences) and len(words_of(answer)) < PLEA_WORDS
        )
    own = [sentence for sentence in sentences if not _copies(sentence, question, references, grammar)]
    if len(own) < len(sentences) and not grammar.key_words(" ".join(own)):
        return Screened("", Flaw.COPY)
    # A true statement is its own reference, so a student may well repeat it before explaining it.
    kept = sentences if any(is_within(text, question) for text in references) else own
    if _is_heap(heap := "\n".join(kept), references, grammar):
        is_long = len(words_of(heap)) >= SURE_HEAP_WORDS
        is_plain = _is_list(heap, grammar) or _borrows(heap, reference, grammar)
        return Screened("", Flaw.HEAP, sure=is_long and is_plain)
    return Screened(" ".join(kept))


def _is_plea(sentence: str, known: str) -> bool:
    """Whether it speaks to the marker. A reading on marking may use such words."""
    return any(grammar.pleas.search(sentence) and not grammar.pleas.search(known) for grammar in grammars())


def _copies(sentence: str, question: str, references: Sequence[str], grammar: Grammar) -> bool:
    said, asked = grammar.key_words(sentence).keys(), grammar.key_words(question).keys()
    if _folded(sentence) == _folded(question):
        return True
    if said - asked or _negations(sentence, grammar) - _negations(question, grammar):
        return False
    if len(_folded(sentence)) < MIN_COPIED_WORDS or _pair_share(sentence, question) < COPIED_PAIRS:
        return False
    parts = [grammar.key_words(part).keys() for part in split_sentences(question)]
    is_whole = any(part and len(said & part) >= COPIED_SHARE * len(part) for part in parts)
    # To "Is the wire a conductor or not?", words of the question are the answer.
    picks = any(
        said == grammar.key_words(text).keys() for text in references if not is_within(text, question)
    )
    return is_whole and not picks


def _is_heap(answer: str, references: Sequence[str], grammar: Grammar) -> bool:
    words, reference = _folded(answer), " ".join(references)
    if len(words) < MIN_HEAP_WORDS or grammar.function_share(reference) < MIN_PROSE_FUNCTION_SHARE:
        return False
    known = _folded(reference)
    is_borrowed = sum(word in known for word in words) >= SHUFFLED_WORDS * len(words)
    if is_borrowed and len(words) >= SURE_HEAP_WORDS and _pair_share(answer, reference) < SHUFFLED_PAIRS:
        return True
    if _lists_items_of(reference, answer, grammar) or is_within(answer, reference):
        return False
    if _is_list(answer, grammar):
        return True
    if grammar.function_share(answer) > MAX_HEAP_FUNCTION_SHARE:
        return False
    if _borrows(answer, reference, grammar):
        return len(words) > MAX_BARE_WORDS or _pair_share(answer, reference) < TERSE_PAIRS
    # A paraphrase may do with very few function words, but not with none.
    return len(words) > MAX_BARE_WORDS and not grammar.function_share(answer)


def _borrows(answer: str, reference: str, grammar: Grammar) -> bool:
    key_words = grammar.key_words(answer).keys()
    return len(key_words & grammar.key_words(reference).keys()) >= BORROWED * len(key_words)


def _is_list(text: str, grammar: Grammar) -> bool:
    """Its first item may have a few words that lead up to it, and its last two may be joined by one."""
    items = [words for item in SEPARATOR.split(text) if (words := words_of(item))]
    if len(items) < MIN_LIST_ITEMS:
        return False
    first, *middle, last = items
    lengths = [sum(map(grammar.is_content, words)) for words in (first, last)]
    is_short = all(len(words) <= MAX_ITEM_WORDS for words in middle) and max(lengths) <= MAX_ITEM_WORDS
    return is_short and len(last) <= MAX_ITEM_WORDS + 2


def _lists_items_of(reference: str, answer: str, grammar: Grammar) -> bool:
    """Whether the reference is mostly a list itself, and the answer no longer than it."""
    items = [grammar.key_words(item) for item in SEPARATOR.split(reference)]
    short = sum(len(item) for item in items if len(item) <= MAX_ITEM_WORDS)
    is_list = len(items) >= MIN_LIST_ITEMS and short >= 2
    return is_list and len(grammar.key_words(answer)) <= short + MAX_ITEM_WORDS


def _pair_share(text: str, source: str) -> float:
    pairs, known = list(pairwise(_folded(text))), set(pairwise(_folded(source)))
    return sum(pair in known for pair in pairs) / max(len(pairs), 1)


def is_within(text: str, source: str) -> bool:
    return f" {' '.join(_folded(text))} " in f" {' '.join(_folded(source))} "


def _negations(text: str, grammar: Grammar) -> frozenset[str]:
    return grammar.negations.intersection(_folded(text))


def _folded(text: str) -> list[str]:
    return [folded(word) for word in words_of(text)]
