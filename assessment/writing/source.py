"""A reading as a source of questions: which of its sentences make a point that stands alone."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from assessment.grading.words import Grammar, grammar_of
from assessment.writing import english
from assessment.writing.wording import Wording
from documents.parsers.document import BlockKind
from documents.rhetoric import Excerpt, rhetoric_of
from documents.text import ReadingText, Sentence, count_words
from languages.codes import DEFAULT_LANGUAGE, base_language

MIN_WORDS, EASY_WORDS, MAX_WORDS = 6, 26, 50
MIN_KEY_WORDS, FULL_KEY_WORDS, NAMING_KEY_WORDS = 4, 7, 2
MIN_QUALITY = 0.45
NEIGHBOURS = 16  # units that distractors are drawn from
MAIN_WORDS = 8  # the reading's commonest key words, which need no introduction
# What is left of a statement's worth when it names none of the reading's subjects, or has a figure in it.
UNANCHORED, FIGURES, FIRST_PERSON, ASIDE = 0.6, 0.8, 0.85, 0.85
PROCEDURE = 0.75  # the details of a study's method are seldom what it is read for

CITATION = re.compile(
    r"""\s*(?:\[\d[\d,–\s-]*\]|\(\[link\]\)|[⁰¹²³⁴-⁹]+(?=[\s.,]|$)
    |\((?:[^()]*\b(?:1[89]|20)\d\d[a-z]?\b|ibid|see\b|cf\.|Fig|Table|pp?\.)[^()]*\))""",
    re.VERBOSE,
)
# Formulae, code, addresses, speech, and two sentences that were taken for one.
NOISE = re.compile(
    r"[\[\]{}<>=+*\\|_^#@~•…≤≥∈→?]|\w\(|\.\w{2,}|\.\s+\S|\s[.,]"
    r"""|‘‘|["“][^"“”]{40,}|^["“‘']\w+\s\w+\s\w"""
)
VARIABLE = re.compile(
    r"(?<![\w'’.&-])(?:[b-zB-HJ-Z]|[b-hB-H][ijk](?<![Hh]i)|\d+ff|[a-z]\d"
    r"|[α-ω]|[ijkn]th|(?<=[a-z] )A)(?![\w'’&-]|\.\w)"
)
CAPITAL_VARIABLE = re.compile(r"\b[B-DF-HJ-NP-TVXZ]\b(?![.-]\w)|[\u2200-\u22ff]")
# Cells of a table and lines of a slide that were run together.
GLUED = re.compile(r"^\w+ & |[a-z] (?:(?:The|An?|This|It|In|Due|For|If) [a-z]|[A-Z][a-z]+:)")
LABELLED = re.compile(r"\w+: ")
FINISHED = re.compile(r"""[.!。]["'’”)]?$""")
FIGURE = re.compile(r"\d[\d.,]*\d")
WE = re.compile(r"\b(?:we|our|us)\b", re.IGNORECASE)
NAME = re.compile(r"(?<=[a-z,] )[A-Z]\w+")
NUMBERING = re.compile(
    r"^(?:(?:\d+|[A-Z](?=\.\d))(?:\.\d+)*\.?|(?i:chapter )?[IVX]+\.)\s+|\s*\(cont\w*\.?\)$"
)


@dataclass(frozen=True)
class Statement:
    text: str  # the sentence without its citations and connectives
    passage: Excerpt
    worth: float  # 0 to 1

    @property
    def sentence(self) -> Sentence:
        return self.passage.sentence


@dataclass(frozen=True)
class Section:
    heading: str
    path: tuple[str, ...]
    units: tuple[int, ...]

    @property
    def has_subject(self) -> bool:
        return bool(self.heading) and not english.PLAIN_HEADINGS.search(self.heading)


class Source:
    def __init__(self, reading: ReadingText) -> None:
        self.reading = reading
        self.rhetoric = rhetoric_of(reading)
        self.word = Wording(reading.language)
        self.is_english = base_language(reading.language) == DEFAULT_LANGUAGE
        self.grammar: Grammar = grammar_of(reading.units[len(reading.units) // 2].text)
        self._statements: dict[int, list[Statement]] = {}
        self._keys: dict[str, frozenset[str]] = {}

    def keys(self, text: str) -> frozenset[str]:
        """The stems of its key words."""
        if text not in self._keys:
            self._keys[text] = frozenset(self.grammar.key_words(text))
        return self._keys[text]

    def is_asked(self, unit: int) -> bool:
        path = self.reading.units[unit].heading_path
        return not any(self.word.unasked_headings.search(heading) for heading in path[1:] or path)

    def is_procedure(self, unit: int) -> bool:
        return self.reading.units[unit].document_section == "methodology"

    def statements(self, unit: int) -> list[Statement]:
        """In reading order."""
        if unit not in self._statements:
            passages = self.rhetoric.passages(unit) if self.is_asked(unit) else ()
            found = (self._statement(passage) for passage in self._outside_cases(passages))
            self._statements[unit] = [statement for statement in found if statement]
        return self._statements[unit]

    def neighbours(self, unit: int) -> list[int]:
        """The units nearest in meaning, itself first."""
        return self.rhetoric.units_like(self.rhetoric.centre(unit))[:NEIGHBOURS]

    @cached_property
    def sections(self) -> list[Section]:
        runs = groupby(self.reading.units, key=lambda unit: unit.heading_path)
        sections = [
            Section(
                NUMBERING.sub("", path[-1]).rstrip(":.") if path else "", path, tuple(u.position for u in run)
            )
            for path, run in runs
        ]
        return [section for section in sections if self.is_asked(section.units[0])]

    def section_of(self, unit: int) -> Section | None:
        return next((section for section in self.sections if unit in section.units), None)

    def tidied(self, text: str) -> str:
        text = " ".join(CITATION.sub("", text).split())
        for connective in english.CONNECTIVES if self.is_english else ():
            text = connective.sub("", text)
        return capitalised(re.sub(r"!$", ".", text))

    def is_clean(self, text: str) -> bool:
        has_debris = VARIABLE.search(text) or GLUED.search(text) if self.is_english else None
        is_balanced = text.count("(") == text.count(")") and sum(map(text.count, '"“”„')) % 2 == 0
        return is_balanced and not has_debris and not CAPITAL_VARIABLE.search(text) and not NOISE.search(text)

    def stands_alone(self, text: str) -> bool:
        subject = english.BARE_SUBJECT.search(text)
        is_unnamed = subject and not self.keys(subject["noun"]) <= self._main_words
        return not is_unnamed and not english.DANGLING.search(text)

    def is_anchored(self, text: str, unit: int) -> bool:
        """Whether it names one of the reading's subjects, so that a student can tell what is meant."""
        headings = " ".join(self.reading.units[unit].heading_path[-1:])
        terms = self.rhetoric.vocabulary.terms_in(text, unit)
        named = self.keys(text) & (self.keys(headings) | self._main_words)
        return bool(named or NAME.search(text) or any(" " in term for term in terms))

    def named_for(self, shown: str, unit: int) -> str:
        """What a question calls the reading: its section, if what it shows is unclear without that."""
        section = self.section_of(unit)
        is_plain = (
            len(self.keys(shown)) >= MIN_KEY_WORDS
            and self.is_anchored(shown, unit)
            and not english.GENERAL_SUBJECT.search(shown)
        )
        if is_plain or not section or not section.has_subject or section.heading == self.reading.title:
            return self.word("reading")
        # The subject is named already, and the rest of the heading might be the answer.
        if len(self.keys(shown) & self.keys(section.heading)) >= NAMING_KEY_WORDS:
            return self.word("reading")
        return self.word("section", heading=section.heading)

    def is_specific(self, keys: frozenset[str]) -> bool:
        """Whether any of these is more than a word that the whole reading is about."""
        return bool(keys - self._main_words)

    def lowered(self, text: str) -> str:
        """For the middle of a sentence."""
        first, space, rest = text.partition(" ")
        is_name = first.istitle() and self._inner_words[first] > self._inner_words[first.lower()]
        opens_name = rest[:1].isupper() and self.grammar.is_content(first) and self._inner_words[first] > 0
        return (
            text
            if is_name or opens_name or first[1:2].isupper()
            else first[:1].lower() + first[1:] + space + rest
        )

    @cached_property
    def _inner_words(self) -> Counter[str]:
        sentences = (sentence for sentence in self.reading.sentences.values() if sentence.is_prose)
        return Counter(word.strip(",.;:") for sentence in sentences for word in sentence.text.split()[1:])

    @cached_property
    def _main_words(self) -> frozenset[str]:
        lexicon = self.rhetoric.lexicon
        telling = [
            word
            for word, _ in self._inner_words.most_common(50 * MAIN_WORDS)
            if word.isalpha() and word.lower() not in lexicon.common and word.lower() not in lexicon.vague
        ]
        return self.keys(" ".join([*telling[:MAIN_WORDS], self.reading.title]))

    def _outside_cases(self, passages: tuple[Excerpt, ...]) -> list[Excerpt]:
        cases: set[int] = set()
        kept = []
        for passage in passages:
            if self.is_english and english.SETS_UP_CASE.search(passage.sentence.text):
                cases.add(passage.sentence.block)
            if passage.sentence.block not in cases:
                kept.append(passage)
        return kept

    def _statement(self, passage: Excerpt) -> Statement | None:
        sentence = passage.sentence
        if not sentence.is_prose or sentence.kind == BlockKind.QUOTE or sentence.text[:1].islower():
            return None
        text = self.tidied(sentence.text)
        if not MIN_WORDS <= count_words(text) <= MAX_WORDS or len(self.keys(text)) < MIN_KEY_WORDS:
            return None
        if self.is_english and LABELLED.match(text):
            return None
        if not FINISHED.search(text) or text.startswith("(") or not self.is_clean(text):
            return None
        if passage.signals & {"signposts", "instructions"} and not english.OPENING_CLAUSE.search(text):
            return None
        if self.is_english:
            is_fit = self.stands_alone(text) and not english.NO_STATEMENT.search(text)
        else:
            is_fit = len(passage.sentences) == 1 and passage.quality >= MIN_QUALITY
        return Statement(text, passage, self._worth(text, passage)) if is_fit else None

    def _worth(self, text: str, passage: Excerpt) -> float:
        worth = 0.4 + 0.6 * passage.centrality
        worth *= min(1.0, EASY_WORDS / count_words(text), len(self.keys(text)) / FULL_KEY_WORDS) ** 0.3
        flaws = (
            (UNANCHORED, not self.is_anchored(text, passage.sentence.unit)),
            (FIGURES, FIGURE.search(text)),
            (FIRST_PERSON, self.is_english and WE.search(text)),
            (PROCEDURE, self.is_procedure(passage.sentence.unit)),
            (ASIDE, passage.sentence.kind != BlockKind.PARAGRAPH),
        )
        for left, is_present in flaws:
            worth *= left if is_present else 1
        return worth


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
