"""Reject the questions that a teacher would, whoever wrote them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from assessment.grading.words import Grammar, grammar_of
from assessment.writing.drafts import Kind, QuestionDraft
from documents.retrieval.words import folded, words_of

Keys = frozenset[str]

MIN_OPTIONS, MAX_OPTIONS = 3, 6
SAME_OPTIONS, SAME_QUESTIONS, GIVEN_AWAY = 0.8, 0.8, 0.75
MIN_TELLING_WORDS = 3
LONG_FACT_WORDS = 6  # an answer this long that lies within another is the same answer
ECHOED_WORDS = 2  # this many words of the prompt in the right option, and none in the others, is a clue
LONGEST_BY, LONG_OPTION_WORDS = 2.0, 8

CONTRASTS = frozenset(
    {"same", "different", "more", "less", "fewer", "before", "after", "all", "some", "only"}
)
CATCH_ALL = re.compile(
    r"\b(?:all|none|both|neither) of (?:the above|these|them)\b|^both \w and \w$", re.IGNORECASE
)
OUT_OF_CONTEXT = re.compile(
    r"\b(?:this|the|that) (?:passage|excerpt|paragraph)\b|\b(?:sentence|line|paragraph|figure|table|page) \d"
    r"|\b(?:mentioned|described|shown|text|example) (?:above|below|earlier)\b|^(?:he|she|they|this|these)\b",
    re.IGNORECASE,
)
TRIVIA = re.compile(
    r"\b(?:(?:what|which) (?:year|date|page)|how many (?:pages|words|authors))\b", re.IGNORECASE
)
QUOTATION = re.compile(r"“.*”")


@dataclass(frozen=True)
class _Profile:
    draft: QuestionDraft
    asked: Keys
    shown: tuple[Keys, ...]  # the prompt, and each option
    facts: tuple[Keys, ...]  # what a student must know; to see most of them is to be told the answer
    words: Keys


class Sieve:
    """Takes a set's questions one at a time, and keeps those that are sound beside the ones it has."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self._kept: list[_Profile] = []

    def keep(self, draft: QuestionDraft) -> bool:
        if not (_is_whole(draft) and self._is_fair(draft)):
            return False
        profile = self._profile(draft)
        if any(_clash(profile, other) for other in self._kept):
            return False
        self._kept.append(profile)
        return True

    def _keys(self, text: str) -> Keys:
        return frozenset(self.grammar.key_words(text))

    def _is_fair(self, draft: QuestionDraft) -> bool:
        if OUT_OF_CONTEXT.search(QUOTATION.sub("", draft.prompt)) or TRIVIA.search(draft.prompt):
            return False
        if draft.kind == Kind.TRUE_FALSE:
            return True
        asked, answer = self._keys(draft.prompt), self._keys(str(draft.answer))
        is_figure = all(key.isdigit() for key in answer)
        if is_figure or answer <= asked:
            return False
        return draft.kind != Kind.MULTIPLE_CHOICE or self._has_fair_options(draft, asked, answer)

    def _has_fair_options(self, draft: QuestionDraft, asked: Keys, answer: Keys) -> bool:
        if any(map(CATCH_ALL.search, draft.options)):
            return False
        # Or "rises" and "never rises" would be the same option.
        telling = self.grammar.negations | CONTRASTS
        whole = [self._keys(option) | telling.intersection(_words(option)) for option in draft.options]
        if any(_likeness(one, other) >= SAME_OPTIONS for one, other in combinations(whole, 2)):
            return False
        wrong = [option for option in draft.options if option != draft.answer]
        echoes = len(answer & asked) >= ECHOED_WORDS and not any(
            self._keys(option) & asked for option in wrong
        )
        longest_wrong = max(len(_words(option)) for option in wrong)
        stands_out = len(_words(str(draft.answer))) >= max(LONG_OPTION_WORDS, LONGEST_BY * longest_wrong)
        return not echoes and not stands_out

    def _profile(self, draft: QuestionDraft) -> _Profile:
        asked = self._keys(draft.statement)
        points = [criterion.expects for criterion in draft.rubric] or [draft.model_answer]
        if draft.kind == Kind.SHORT_ANSWER:
            points = [" ".join(points)]
        facts = tuple(keys for keys in map(self._keys, points) if len(keys) >= MIN_TELLING_WORDS)
        shown = (self._keys(draft.prompt), *map(self._keys, draft.options))
        return _Profile(draft, asked, shown, facts, asked.union(*facts, *shown))


def sound(drafts: Iterable[QuestionDraft]) -> list[QuestionDraft]:
    """Of two that clash, the earlier stays."""
    drafts = list(drafts)
    sieve = Sieve(grammar_of(" ".join(draft.prompt for draft in drafts)))
    return [draft for draft in drafts if sieve.keep(draft)]


def _is_whole(draft: QuestionDraft) -> bool:
    if not (draft.evidence and words_of(draft.prompt) and draft.model_answer):
        return False
    if draft.kind != Kind.MULTIPLE_CHOICE:
        return bool(draft.rubric)
    are_distinct = len({_words(option) for option in draft.options}) == len(draft.options)
    return are_distinct and MIN_OPTIONS <= len(draft.options) <= MAX_OPTIONS and draft.answer in draft.options


def _clash(one: _Profile, other: _Profile) -> bool:
    if one.draft.prompt == other.draft.prompt:
        return True
    if len(one.words & other.words) < MIN_TELLING_WORDS:
        return False
    are_alike = _likeness(one.asked, other.asked) >= SAME_QUESTIONS and one.draft.answer == other.draft.answer
    return are_alike or _tells(one.shown, other) or _tells(other.shown, one) or _same_fact(one, other)


def _tells(shown: Iterable[Keys], profile: _Profile) -> bool:
    told = [any(len(fact & keys) >= GIVEN_AWAY * len(fact) for keys in shown) for fact in profile.facts]
    return 2 * sum(told) > len(told)


def _same_fact(one: _Profile, other: _Profile) -> bool:
    fewer, more = sorted((frozenset().union(*one.facts), frozenset().union(*other.facts)), key=len)
    if one.draft.kind == other.draft.kind == Kind.SHORT_ANSWER and len(fewer) >= LONG_FACT_WORDS:
        return len(fewer & more) >= SAME_QUESTIONS * len(fewer)
    return _likeness(fewer, more) >= SAME_QUESTIONS


def _likeness(one: Keys, other: Keys) -> float:
    return len(one & other) / len(one | other) if one or other else 0.0


def _words(text: str) -> tuple[str, ...]:
    return tuple(words_of(folded(text)))
