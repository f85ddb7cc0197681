"""Essay questions: weigh a claim, explain a section, connect two sections."""

from collections.abc import Container, Iterator, Sequence
from math import prod

from assessment.grading.marks import Criterion
from assessment.writing import english
from assessment.writing.drafts import HARD, MEDIUM, Dimension, Kind, QuestionDraft
from assessment.writing.source import FIGURE, Section, Source, Statement
from documents.rhetoric import most_central
from documents.text import Sentence

# A short quiz has room for few essays.
ESSAY_WORTH = 0.85
MIN_POINTS, POINTS, POINTS_A_SIDE, SUPPORTS = 2, 3, 2, 2
MAX_SECTION_UNITS = 4
# Each support is on the claim's subject, one is close to it, and neither restates it.
SUPPORT_WINDOW, ON_SUBJECT, MIN_SUPPORT_COSINE, RESTATES = 3, 0.3, 0.45, 0.85
CONNECTED_SECTIONS = 0.55
MIN_POINT_WORTH, MIN_CLAIM_WORTH = 0.5, 0.7
MIN_CENTRALITY = 0.68
# What is left of a point's worth when another question shows it, when it has a date or a figure, and when it
# lacks a word of the section's heading.
ALREADY_ASKED, DETAIL, OFF_HEADING = 0.9, 0.7, 0.8


class Essays:
    def __init__(self, source: Source, asked: Container[str]) -> None:
        """`asked` holds the ids of the sentences that other questions use."""
        self.source, self.asked = source, asked

    def evaluations(self, unit: int) -> Iterator[QuestionDraft]:
        word, statements = self.source.word, self.source.statements(unit)
        for row, claim in enumerate(statements):
            if not self._is_debatable(claim) or claim.worth < MIN_CLAIM_WORTH or FIGURE.search(claim.text):
                continue
            if supports := self._supports(claim, statements[row + 1 :]):
                prompt = word("evaluation", statement=claim.text)
                yield self._essay(
                    unit, prompt, supports, "support", Dimension.EVALUATION, claim.worth, claim.sentence
                )

    def _supports(self, claim: Statement, later: Sequence[Statement]) -> list[Statement]:
        """None unless the next sentences take the claim up, since a paragraph often moves on from one."""
        source = self.source
        order = [sentence.id for sentence in source.reading.units[claim.sentence.unit].sentences]
        place = order.index(claim.sentence.id)
        supports = [
            statement
            for statement in later
            if statement.sentence.id in order[place : place + 1 + SUPPORT_WINDOW]
            and statement.sentence.block == claim.sentence.block
            and ON_SUBJECT <= statement.passage.likeness(claim.passage) < RESTATES
        ][:SUPPORTS]
        if not any(support.passage.likeness(claim.passage) >= MIN_SUPPORT_COSINE for support in supports):
            return []
        shared = source.keys(claim.text) & source.keys(" ".join(support.text for support in supports))
        return supports if len(supports) == SUPPORTS and source.is_specific(shared) else []

    def explanations(self, unit: int) -> Iterator[QuestionDraft]:
        """Best first. A section is asked about at its first unit."""
        section, word = self.source.section_of(unit), self.source.word
        if section and self._is_topic(section):
            if unit == section.units[0]:
                yield from self._connections(section)
                if len(points := self._points(self._statements(section), POINTS)) >= MIN_POINTS:
                    yield self._explanation(unit, word("summary", heading=section.heading), points)
            return
        for term in self.source.rhetoric.key_terms(unit)[:1]:
            # What is said in passing of a name adds up to no account of it. German capitalises every noun.
            is_noun = term[0].isupper() and not self.source.is_english
            is_subject = " " in term or is_noun or self.source.rhetoric.definition(term)
            about = [
                s for s in self.source.statements(unit) if self.source.keys(term) <= self.source.keys(s.text)
            ]
            if is_subject and len(points := self._points(about, POINTS)) == POINTS:
                yield self._explanation(unit, word("subject", term=term), points)

    def _connections(self, section: Section) -> Iterator[QuestionDraft]:
        """With the section before, for every third one, so that most are still asked about alone."""
        place, centre = self.source.sections.index(section), self.source.rhetoric.centre
        before = self.source.sections[place - 1]
        if place % 3 != 2 or before.path[:-1] != section.path[:-1] or not self._is_topic(before):
            return
        sides = [self._points(self._statements(side), POINTS_A_SIDE) for side in (before, section)]
        if (
            all(len(side) == POINTS_A_SIDE for side in sides)
            and centre(before.units[0]) @ centre(section.units[0]) >= CONNECTED_SECTIONS
        ):
            points = [point for side in sides for point in side]
            prompt = self.source.word("connection", heading=before.heading, other=section.heading)
            yield self._essay(
                section.units[0], prompt, points, "main_point", Dimension.STRUCTURE, _mean_worth(points)
            )

    def _is_debatable(self, claim: Statement) -> bool:
        if not self.source.is_english:
            return claim.passage.claim is not None and claim.passage.claim.form == "normative"
        is_report = english.PAST.search(claim.text) and not english.PRESENT.search(claim.text)
        return bool(english.DEBATABLE.search(claim.text)) and not is_report

    def _is_topic(self, section: Section) -> bool:
        is_whole_reading = len(section.path) == 1 and section.heading == self.source.reading.title
        is_short = len(section.units) <= MAX_SECTION_UNITS
        is_procedure = self.source.is_procedure(section.units[0])
        return section.has_subject and is_short and not is_whole_reading and not is_procedure

    def _statements(self, section: Section) -> list[Statement]:
        return [statement for unit in section.units for statement in self.source.statements(unit)]

    def _points(self, statements: Sequence[Statement], count: int) -> list[Statement]:
        """The most central, in reading order."""
        # Centrality counts key terms, which are found best in English.
        least = MIN_CENTRALITY if self.source.is_english else 0.0
        worth = {
            statement.sentence.id: self._point_worth(statement)
            for statement in statements
            if statement.worth >= MIN_POINT_WORTH and statement.passage.centrality >= least
        }
        passages = [statement.passage for statement in statements if statement.sentence.id in worth]
        chosen = {
            passage.sentence.id for passage in most_central(passages, count, lambda p: worth[p.sentence.id])
        }
        return [statement for statement in statements if statement.sentence.id in chosen]

    def _point_worth(self, statement: Statement) -> float:
        keys, section = self.source.keys, self.source.section_of(statement.sentence.unit)
        flaws = (
            (ALREADY_ASKED, statement.sentence.id in self.asked),
            (DETAIL, FIGURE.search(statement.text)),
            (OFF_HEADING, section and not keys(section.heading) <= keys(statement.text)),
        )
        return statement.worth * prod(left for left, is_present in flaws if is_present)

    def _explanation(self, unit: int, prompt: str, points: list[Statement]) -> QuestionDraft:
        worth = _mean_worth(points) * (len(points) / POINTS) ** 0.5
        return self._essay(unit, prompt, points, "main_point", Dimension.INFERENCE, worth)

    def _essay(
        self,
        unit: int,
        prompt: str,
        points: Sequence[Statement],
        criterion: str,
        dimension: Dimension,
        worth: float,
        *shown: Sentence,
    ) -> QuestionDraft:
        word, wants_view = self.source.word, dimension != Dimension.INFERENCE
        rubric = [
            Criterion(word(criterion, number=number), point.text) for number, point in enumerate(points, 1)
        ]
        model_answer = " ".join(point.text for point in points)
        if wants_view:
            rubric.append(Criterion(word("judgement"), word("own_view")))
            model_answer = f"{model_answer} {word('view_wanted')}"
        return QuestionDraft(
            kind=Kind.ESSAY,
            unit=unit,
            prompt=prompt,
            options=(),
            answer=model_answer,
            model_answer=model_answer,
            dimension=dimension,
            difficulty=HARD if wants_view else MEDIUM,
            evidence=(*shown, *(point.sentence for point in points)),
            rubric=tuple(rubric),
            worth=ESSAY_WORTH * worth,
        )


def _mean_worth(points: Sequence[Statement]) -> float:
    return sum(point.worth for point in points) / len(points)
