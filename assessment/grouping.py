"""Answers that are alike enough for a person to read together and give one score."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from assessment.grading.words import Grammar, grammar_of
from assessment.models import Answer
from documents.retrieval.words import WORD, folded, words_of

LARGEST_GROUP = 12
ALIKE = 0.5  # the share of two answers' key words that both have
BANDS = 4  # suggested scores in different quarters are never grouped


@dataclass(frozen=True)
class _Gist:
    band: tuple[object, ...]  # what must be the same
    words: frozenset[str]
    wanted: frozenset[str]  # those of the words that the key has too


def group_of(first: Answer, others: Iterable[Answer]) -> list[Answer]:
    """`first`, and those like it among other answers to its question, the likest first."""
    grammar = _grammar(first)
    own = _gist(first, grammar)
    likeness = {each: _likeness(own, _gist(each, grammar)) for each in others if each != first}
    alike = sorted((each for each in likeness if likeness[each] >= ALIKE), key=lambda each: -likeness[each])
    return [first, *alike[: LARGEST_GROUP - 1]]


def marked_words(answer: Answer) -> Iterator[tuple[str, bool]]:
    """The whole response in pieces, each with whether it is one of the key's words."""
    grammar, text, end = _grammar(answer), answer.response, 0
    wanted = _wanted(answer, grammar)
    for word in WORD.finditer(text):
        if grammar.is_content(word[0]) and grammar.stem(word[0]) in wanted:
            yield from ((text[end : word.start()], False), (word[0], True))
            end = word.end()
    yield text[end:], False


def _grammar(answer: Answer) -> Grammar:
    return grammar_of(f"{answer.prompt} {answer.model_answer}")


def _wanted(answer: Answer, grammar: Grammar) -> frozenset[str]:
    points = " ".join(criterion["expects"] for criterion in answer.asked["rubric"])
    words = frozenset(grammar.key_words(points or answer.asked["model_answer"]))
    return words - grammar.key_words(answer.prompt).keys() or words


def _gist(answer: Answer, grammar: Grammar) -> _Gist:
    words = frozenset(grammar.key_words(answer.text))
    denies = not grammar.negations.isdisjoint(map(folded, words_of(answer.text)))
    quarter = None if answer.score is None else round(answer.score * BANDS)
    band = (quarter, denies, answer.choice, answer.prompt, answer.asked["model_answer"])
    return _Gist(band, words, words & _wanted(answer, grammar))


def _likeness(one: _Gist, other: _Gist) -> float:
    """By all their words, or by those of the key alone."""
    if one.band != other.band:
        return 0.0
    pairs = ((one.words, other.words), (one.wanted, other.wanted))
    return max(2 * len(ours & theirs) / max(len(ours) + len(theirs), 1) for ours, theirs in pairs)
