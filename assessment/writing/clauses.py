"""Questions that give one part of a sentence and ask for the other: a reason, a purpose, a consequence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from assessment.grading.marks import Criterion
from assessment.writing import english
from assessment.writing.closed import multiple_choice, short_answer
from assessment.writing.drafts import EASY, HARD, MEDIUM, Dimension, QuestionDraft
from assessment.writing.source import Source, Statement, capitalised
from documents.text import count_words

MIN_GIVEN_KEY_WORDS, MIN_SUBJECT_KEY_WORDS, MIN_NEW_KEY_WORDS, MIN_BRIEF_KEY_WORDS = 2, 1, 3, 2
MAX_SUBJECT_WORDS, MAX_POINT_WORDS, MAX_OPTION_WORDS, LONG_POINT_WORDS = 12, 32, 26, 18
LENGTH_RATIO = 2.2
# A distractor's sentence is on a related subject, and does not make the same point.
UNRELATED, SAME_POINT, SHARED_WORDS = 0.3, 0.62, 0.34
CUT_BONUS, UNANCHORED = 1.15, 0.7
WITH_SUBJECT = frozenset({"enabling", "object", "unproven", "view"})
MIN_STEM_KEY_WORDS = 3
ENDING, STEM = "ending", "stem"
# A sentence to finish is a weaker question than one that asks why or how, and an anecdote weaker still.
WORTH = {ENDING: 0.9, STEM: 1.0, "condition_past": 0.7}
NEVER_CHOICE = frozenset({"items", "correlation", "completion", "gloss", STEM})
QUOTED = NEVER_CHOICE | {ENDING}
ITEM_END = re.compile(r",? and (?!.*,)|, ")


@dataclass(frozen=True)
class Cut:
    statement: Statement
    rule: english.CutRule
    name: str  # of its wording
    prompt: str
    given: str
    point: str

    @property
    def is_option(self) -> bool:
        """A pronoun would show which question it belongs to."""
        return count_words(self.point) <= MAX_OPTION_WORDS and not english.PRONOUN.search(self.point)


class Clauses:
    def __init__(self, source: Source) -> None:
        self.source = source
        self._found: dict[int, list[Cut]] = {}

    def questions(self, unit: int) -> Iterator[QuestionDraft]:
        for cut in self._in(unit):
            statement, dimension, name = cut.statement, cut.rule.dimension, cut.name
            worth = WORTH.get(name, CUT_BONUS)
            worth *= 1 if self.source.is_anchored(cut.given, unit) else UNANCHORED
            if cut.is_option and name not in NEVER_CHOICE:
                difficulty = EASY if dimension == Dimension.FACTUAL else MEDIUM
                yield from multiple_choice(
                    statement,
                    cut.prompt,
                    cut.point,
                    self._distractors(cut),
                    dimension=dimension,
                    difficulty=difficulty,
                    worth=worth,
                )
            if name != ENDING:
                is_hard = dimension != Dimension.FACTUAL and count_words(cut.point) >= LONG_POINT_WORDS
                difficulty = HARD if is_hard else MEDIUM
                yield short_answer(
                    statement,
                    cut.prompt,
                    self._rubric(cut),
                    dimension=dimension,
                    difficulty=difficulty,
                    worth=worth,
                )

    def _in(self, unit: int) -> list[Cut]:
        if unit not in self._found:
            self._found[unit] = [
                cut for statement in self.source.statements(unit) for cut in self._cuts(statement)
            ]
        return self._found[unit]

    def _cuts(self, statement: Statement) -> Iterator[Cut]:
        """Of two rules that ask for the same point, the earlier words it better."""
        points = set()
        for rule in english.CUTS:
            match = rule.pattern.match(statement.text.removesuffix("."))
            if match and self._is_askable(rule, match["given"].strip(" ,"), match["point"]):
                given, point = match["given"].strip(" ,"), self.source.lowered(match["point"])
                if point not in points or rule.name == ENDING:
                    name = _wording(rule, given, statement.text)
                    yield Cut(
                        statement, rule, name, self._prompt(statement, name, given, match), given, point
                    )
                points.add(point)

    def _is_askable(self, rule: english.CutRule, given: str, point: str) -> bool:
        source = self.source
        if english.UNFIT_POINT.search(point) or not (source.is_clean(given) and source.is_clean(point)):
            return False
        least = MIN_BRIEF_KEY_WORDS if rule.is_brief else MIN_NEW_KEY_WORDS
        if len(source.keys(point) - source.keys(given)) < least or count_words(point) > MAX_POINT_WORDS:
            return False
        if rule.name == STEM:
            return len(source.keys(given)) >= MIN_GIVEN_KEY_WORDS
        if english.UNFIT_GIVEN.search(given) or not source.stands_alone(given):
            return False
        if rule.name == ENDING:
            return len(source.keys(given)) >= MIN_STEM_KEY_WORDS
        if rule.name not in WITH_SUBJECT:
            return len(source.keys(given)) >= MIN_GIVEN_KEY_WORDS
        is_clause = english.VERB.search(given) or re.search(r"\b(?:that|which|who|and|to|\w+ly)$", given)
        is_short = (
            count_words(given) <= MAX_SUBJECT_WORDS and len(source.keys(given)) >= MIN_SUBJECT_KEY_WORDS
        )
        return is_short and not is_clause and not english.OPENING_CLAUSE.search(f"{given}, ")

    def _prompt(self, statement: Statement, name: str, given: str, match: re.Match[str]) -> str:
        word, parts = self.source.word, match.groupdict("")
        auxiliary, verb = word.asking(parts.get("link", ""))
        shown = given if name in QUOTED else self.source.lowered(given)
        source, whom = self.source.named_for(given, statement.sentence.unit), parts.get("whom", "")
        return capitalised(word(name, source=source, given=shown, auxiliary=auxiliary, verb=verb, whom=whom))

    def _rubric(self, cut: Cut) -> list[Criterion]:
        word = self.source.word
        if cut.rule.shape != "list":
            return [Criterion(word("point"), f"{capitalised(cut.point)}.")]
        items = ITEM_END.split(cut.point)
        return [Criterion(word("item", number=number), item) for number, item in enumerate(items, start=1)]

    def _distractors(self, cut: Cut) -> list[str]:
        """Points of the same shape from other paragraphs, those that echo the question first."""
        keys, passage = self.source.keys, cut.statement.passage
        units = self.source.neighbours(passage.sentence.unit)
        rivals = [other for unit in units for other in self._in(unit) if self._can_rival(other, cut)]
        rivals.sort(
            key=lambda other: (
                -len(keys(other.point) & keys(cut.given)),
                -passage.likeness(other.statement.passage),
            )
        )
        # The one option that echoes the question could be picked without the reading.
        echo = len(keys(rivals[0].point) & keys(cut.given)) if rivals else 0
        if len(keys(cut.point) & keys(cut.given)) > echo:
            return []
        # One from each sentence, since two cuts of it may overlap.
        options = {other.statement.sentence.id: other.point for other in rivals}
        return list(dict.fromkeys(options.values()))

    def _can_rival(self, other: Cut, cut: Cut) -> bool:
        if other.rule.shape != cut.rule.shape or not other.is_option:
            return False
        if _paragraph(other) == _paragraph(cut):
            return False
        shorter, longer = sorted((count_words(other.point), count_words(cut.point)))
        own, right = self.source.keys(other.point), self.source.keys(cut.point)
        return (
            longer <= LENGTH_RATIO * shorter
            and UNRELATED <= cut.statement.passage.likeness(other.statement.passage) < SAME_POINT
            and len(own & right) < SHARED_WORDS * min(len(own), len(right))
        )


def _wording(rule: english.CutRule, given: str, text: str) -> str:
    if rule.name != "condition" or given.lower().startswith(("if ", "as ")):
        return rule.name
    is_past = english.PAST.search(given) and not english.PRESENT.search(text)
    return "condition_past" if is_past else "condition_when"


def _paragraph(cut: Cut) -> tuple[int, int]:
    return cut.statement.sentence.unit, cut.statement.sentence.block
