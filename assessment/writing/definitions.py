"""Questions on the terms that a reading defines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from assessment.grading.marks import Criterion
from assessment.writing import english
from assessment.writing.closed import multiple_choice, short_answer, true_false
from assessment.writing.drafts import BLANK, EASY, MEDIUM, Dimension, QuestionDraft
from assessment.writing.source import FINISHED, MAX_WORDS, Source, Statement, capitalised
from documents.rhetoric import Excerpt
from documents.text import count_words

MIN_GLOSS_KEY_WORDS = 4
MIN_TERM_USES = 2
SAME_MEANING = 0.72  # terms whose definitions are this alike may both fit
BASE_WORTH, BY_CENTRALITY, PASSING_TERM = 0.75, 0.25, 0.7


@dataclass(frozen=True)
class Definition:
    term: str
    statement: Statement
    stands_alone: bool

    def with_term(self, term: str) -> str:
        """The sentence with another term in this one's place, and an article that fits either."""
        place = rf"(?:\b(an?) )?\b{re.escape(self.term)}\b"

        def swap(found: re.Match[str]) -> str:
            article = "a(n)" if term == BLANK else "an" if term[0].lower() in "aeiou" else "a"
            return f"{article} {term}" if found[1] else term

        return capitalised(re.sub(place, swap, self.statement.text, flags=re.IGNORECASE))


class Definitions:
    def __init__(self, source: Source) -> None:
        self.source = source
        self._found: dict[int, list[Definition]] = {}

    def questions(self, unit: int) -> Iterator[QuestionDraft]:
        word = self.source.word
        for definition in self._in(unit):
            statement = definition.statement
            rubric = [Criterion(word("definition"), statement.text)]
            prompt = word("meaning", term=definition.term)
            draft = short_answer(
                statement, prompt, rubric, dimension=Dimension.FACTUAL, difficulty=MEDIUM, worth=1
            )
            yield draft if definition.stands_alone else replace(draft, evidence=statement.passage.sentences)
            if not definition.stands_alone:
                continue
            rivals = self._rivals(definition)
            prompt = word("which_term", statement=definition.with_term(BLANK))
            yield from multiple_choice(
                statement,
                prompt,
                definition.term,
                rivals,
                dimension=Dimension.FACTUAL,
                difficulty=EASY,
                worth=1,
            )
            if (
                rivals
                and self.source.is_english
                and statement.text.endswith(".")
                and ":" not in statement.text
            ):
                yield true_false(
                    self.source, statement, definition.with_term(rivals[0]), difficulty=EASY, worth=0.9
                )

    def term_of(self, draft: QuestionDraft) -> frozenset[str]:
        """The key words of the term that a question's sentence defines, which one question is enough for."""
        terms = (found.term for found in self._in(draft.unit) if found.statement.sentence in draft.evidence)
        return self.source.keys(next(terms, ""))

    def _in(self, unit: int) -> list[Definition]:
        if unit not in self._found:
            passages = self.source.rhetoric.passages(unit) if self.source.is_asked(unit) else ()
            found = (self._definition(passage) for passage in passages if passage.defines)
            self._found[unit] = [definition for definition in found if definition]
        return self._found[unit]

    def _definition(self, passage: Excerpt) -> Definition | None:
        source, term = self.source, passage.defines
        text = source.tidied(passage.sentence.text)
        if english.NAMING.match(text) and len(passage.sentences) > 1:
            return self._named(passage)
        is_entry = text.lower().startswith(f"{term.lower()}:")
        is_cut_short = re.search(rf"\b{re.escape(term)} (?:and|or) (?!the|an?\b)\w+ of\b", text)
        if (
            is_cut_short
            or english.NOT_DEFINING.search(passage.sentence.text)
            or not (is_entry or FINISHED.search(text))
        ):
            return None
        if is_entry and text.lower().count(term.lower()) > 1:
            return None
        if not source.is_clean(text) or count_words(text) > MAX_WORDS or term.lower() not in text.lower():
            return None
        if len(source.keys(text) - source.keys(term)) < MIN_GLOSS_KEY_WORDS:
            return None
        if "leans_back" in passage.signals or (source.is_english and english.NO_STATEMENT.search(text)):
            return None
        is_used = sum(source.rhetoric.vocabulary.uses(term)) >= MIN_TERM_USES
        worth = (BASE_WORTH + BY_CENTRALITY * passage.centrality) * (1 if is_used else PASSING_TERM)
        stands_alone = not source.is_english or source.stands_alone(text)
        return Definition(term, Statement(text, passage, worth), stands_alone)

    def _named(self, passage: Excerpt) -> Definition | None:
        text = " ".join(self.source.tidied(sentence.text) for sentence in passage.sentences[-2:])
        is_fit = self.source.is_clean(passage.sentences[-2].text) and count_words(text) <= MAX_WORDS
        return Definition(passage.defines, Statement(text, passage, BASE_WORTH), False) if is_fit else None

    def _rivals(self, definition: Definition) -> list[str]:
        """Other defined terms, the nearest in meaning first, that the sentence neither uses nor describes."""
        keys, passage = self.source.keys, definition.statement.passage
        others = [other for unit in self.source.neighbours(passage.sentence.unit) for other in self._in(unit)]
        others = [other for other in others if other.statement.worth >= BASE_WORTH]
        others.sort(key=lambda other: -passage.likeness(other.statement.passage))
        too_near = {keys(o.term) for o in others if passage.likeness(o.statement.passage) >= SAME_MEANING}
        rivals: dict[frozenset[str], str] = {}
        for other in others:
            own = keys(other.term)
            is_related = own <= keys(definition.statement.text) or keys(definition.term) <= own
            if (
                not is_related
                and own not in too_near
                and other.term[0].isupper() == definition.term[0].isupper()
            ):
                rivals.setdefault(own, other.term)
        return list(rivals.values())
