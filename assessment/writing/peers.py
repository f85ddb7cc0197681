"""Questions on which of several like things a statement is about: peoples, schools, key terms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from assessment.writing import english
from assessment.writing.closed import multiple_choice, true_false
from assessment.writing.drafts import BLANK, EASY, MEDIUM, Dimension, QuestionDraft, shuffled
from assessment.writing.source import FIGURE, Source, Statement
from documents.text import count_words

MIN_PEERS, MAX_PEERS, MIN_MENTIONS = 3, 12, 2
MIN_CLUES, MAX_WORDS = 5, 36
# A statement may be true of a peer too when a sentence on that peer is this like it.
SHARED_CLUES, SAME_POINT = 0.3, 0.7
TERM_WORTH, MIN_TERM_USES, MIN_TERM_STATEMENT = 0.85, 3, 0.75
ROOT_LETTERS = 4  # "Aztec" and "Aztecs", "Maya" and "Mayan"


class Peers:
    def __init__(self, source: Source) -> None:
        self.source = source
        self._key_terms: dict[int, list[str]] = {}
        self._about: dict[str, list[tuple[int, int]]] = {}

    def questions(self, unit: int) -> Iterator[QuestionDraft]:
        for statement in self.source.statements(unit):
            for group in self._groups if count_words(statement.text) <= MAX_WORDS else ():
                yield from self._questions(statement, group)
            if statement.worth >= MIN_TERM_STATEMENT:
                yield from self._term_questions(statement)

    def _questions(self, statement: Statement, group: list[str]) -> Iterator[QuestionDraft]:
        source, text = self.source, statement.text
        named = [
            (name, found) for name in group if (found := re.search(rf"\bthe ({name})\b", text, re.IGNORECASE))
        ]
        if not named or english.SHARED.search(text):
            return
        name, found = min(named, key=lambda pair: pair[1].start())
        before, after = text[: found.start(1)], text[found.end(1) :]
        clues = source.keys(f"{before} {after}")
        if len(clues) < MIN_CLUES or _mentions(f"{before} {after}", name) or after.lstrip()[:1].isupper():
            return
        rivals = [
            rival
            for rival in shuffled(group, text)
            if rival.endswith("s") == name.endswith("s")
            and not _mentions(text, rival)
            and not self._may_fit(rival, statement, clues)
        ]
        prompt = source.word("which_name", statement=f"{before}{BLANK}{after}")
        yield from multiple_choice(
            statement, prompt, name, rivals, dimension=Dimension.FACTUAL, difficulty=EASY, worth=1
        )
        # A wrong name in an opening clause makes the statement odd, not false.
        opening = english.OPENING_CLAUSE.search(text)
        if rivals and not (opening and found.start() < opening.end()):
            yield true_false(source, statement, f"{before}{rivals[0]}{after}", difficulty=MEDIUM, worth=0.9)

    def _term_questions(self, statement: Statement) -> Iterator[QuestionDraft]:
        source, text, unit = self.source, statement.text, statement.sentence.unit
        for term in self._terms(unit) if count_words(text) <= MAX_WORDS and not FIGURE.search(text) else ():
            found = re.search(rf"\b(an?|the|every|any) {re.escape(term)}\b(?![-’'])", text, re.IGNORECASE)
            if not found:
                continue
            article = f"{found[1][0]}(n)" if found[1].lower() in ("a", "an") else found[1]
            shown = f"{text[: found.start()]}{article} {BLANK}{text[found.end() :]}"
            clues, own = source.keys(shown), source.keys(term)
            if len(clues) < MIN_CLUES or clues & own:
                continue
            rivals = [
                rival
                for rival in dict.fromkeys(
                    other for near in source.neighbours(unit) for other in self._terms(near)
                )
                if self._shape(rival) == self._shape(term)
                and not source.keys(rival) & (own | clues)
                and not self._may_fit(rival, statement, clues)
            ]
            prompt = source.word("which_name", statement=shown)
            yield from multiple_choice(
                statement,
                prompt,
                term,
                rivals,
                dimension=Dimension.FACTUAL,
                difficulty=MEDIUM,
                worth=TERM_WORTH,
            )

    def _shape(self, term: str) -> tuple[bool, bool, bool]:
        """Its number and its capitals, either of which would mark it out among other options."""
        return bool(self.source.rhetoric.lexicon.plural.search(term)), term[0].isupper(), term.istitle()

    def _terms(self, unit: int) -> list[str]:
        """Terms of art: a single word is too often an everyday one, which others could stand for."""
        if unit not in self._key_terms:
            rhetoric = self.source.rhetoric
            self._key_terms[unit] = [
                term
                for term in rhetoric.key_terms(unit)
                if self.source.is_asked(unit)
                if " " in term
                and "ing " not in term
                and sum(rhetoric.vocabulary.uses(term)) >= MIN_TERM_USES
                and not any(term.lower() in group for group in self._groups)
                and not set(term.lower().split()) & (rhetoric.lexicon.vague | rhetoric.lexicon.common)
            ]
        return self._key_terms[unit]

    @cached_property
    def _groups(self) -> list[list[str]]:
        return [
            group for group in (self._actors(), *self._families()) if MIN_PEERS <= len(group) <= MAX_PEERS
        ]

    def _actors(self) -> list[str]:
        text = "\n".join(unit.text for unit in self.source.reading.units)
        acts = Counter(found["name"] for found in english.ACTOR.finditer(text))
        names: dict[str, str] = {}
        for name, _ in acts.most_common():
            if (
                text.count(name) >= MIN_MENTIONS
                and name.lower() not in text
                and not english.is_place(name, text)
            ):
                names.setdefault(name[:ROOT_LETTERS], name)
        return list(names.values())

    def _families(self) -> list[list[str]]:
        """Headings that open alike: "Public School: ...", "Democratic School: ..."."""
        headings = dict.fromkeys(
            heading for unit in self.source.reading.units for heading in unit.heading_path
        )
        families: dict[str, dict[str, None]] = defaultdict(dict)
        for heading in headings:
            for kind, noun in pairwise(re.findall(r"[a-z]+", heading.lower().partition(":")[0])[-2:]):
                if len(self.source.keys(f"{kind} {noun}")) > 1:
                    families[noun][f"{kind} {noun}"] = None
        return [list(family) for family in families.values()]

    def _may_fit(self, rival: str, statement: Statement, clues: frozenset[str]) -> bool:
        units = self.source.reading.units
        if rival not in self._about:
            self._about[rival] = [
                (unit.position, row)
                for unit in units
                for row, sentence in enumerate(unit.sentences)
                if _mentions(" ".join([sentence.text, *unit.heading_path[1:]]), rival)
            ]
        return any(
            len(clues & self.source.keys(units[unit].sentences[row].text)) >= SHARED_CLUES * len(clues)
            or float(units[unit].vectors[row] @ statement.passage.vector) >= SAME_POINT
            for unit, row in self._about[rival]
        )


def _mentions(text: str, name: str) -> bool:
    root = name.removesuffix("s") if " " in name else name[:ROOT_LETTERS]
    return root.lower() in text.lower()
