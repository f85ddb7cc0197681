"""Questions on how a reading is built: what an example is for, and where a point belongs."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

import numpy as np

from assessment.grading.marks import Criterion
from assessment.writing import english
from assessment.writing.closed import multiple_choice, short_answer
from assessment.writing.drafts import HARD, MEDIUM, Dimension, QuestionDraft
from assessment.writing.source import MAX_WORDS, Section, Source, Statement, capitalised
from documents.rhetoric import Excerpt
from documents.text import count_words
from inference.encoder import Vectors

MIN_EXAMPLE_COSINE = 0.3
# A point belongs under a heading when it is this much nearer to the rest of that section than to a rival.
CLEAR_MARGIN, MIN_BELONGING = 0.12, 0.55
# Which short label a point falls under is trivia; which rule or thesis it serves is not.
MIN_HEADING_KEY_WORDS, MAX_HEADING_WORDS = 4, 14
MIN_POINT_WORTH = 0.7
PLACEMENT_WORTH = 0.7


def illustration_questions(source: Source, unit: int) -> Iterator[QuestionDraft]:
    statements = {statement.sentence.id: statement for statement in source.statements(unit)}
    for before, passage in pairwise(source.rhetoric.passages(unit)):
        point, found = statements.get(before.sentence.id), english.EXAMPLE.match(passage.sentence.text)
        if not point or not found or before.sentence.block != passage.sentence.block:
            continue
        case = capitalised(source.tidied(found["case"]))
        is_fit = (
            not english.NO_STATEMENT.search(case)
            and source.is_clean(case)
            and source.stands_alone(case)
            and case.endswith(".")
        )
        if is_fit and count_words(case) <= MAX_WORDS and _illustrates(source, passage, point):
            prompt = source.word("illustration", statement=case)
            rubric = [Criterion(source.word("point"), point.text)]
            draft = short_answer(
                point, prompt, rubric, dimension=Dimension.STRUCTURE, difficulty=HARD, worth=1.1
            )
            yield replace(draft, evidence=(before.sentence, passage.sentence))


def _illustrates(source: Source, example: Excerpt, point: Statement) -> bool:
    """An example may serve an earlier sentence of its paragraph, and not the one just before it."""
    sentence = example.sentence
    earlier = takewhile(lambda passage: passage.sentence != sentence, source.rhetoric.passages(sentence.unit))
    nearest = max((p for p in earlier if p.sentence.block == sentence.block), key=example.likeness)
    return (
        nearest.sentence == point.sentence
        and example.likeness(nearest) >= MIN_EXAMPLE_COSINE
        and source.is_specific(source.keys(sentence.text) & source.keys(point.text))
    )


def placement_questions(source: Source, unit: int) -> Iterator[QuestionDraft]:
    """At most one, and only where the heading can be worked out from the point."""
    section = source.section_of(unit)
    if not section or not _is_option(source, section) or unit != section.units[0]:
        return
    siblings = [
        other
        for other in source.sections
        if other.path[:-1] == section.path[:-1]
        and other.heading != section.heading
        and _is_option(source, other)
    ]
    points = [statement for statement in source.statements(unit) if statement.worth >= MIN_POINT_WORTH]
    for statement in sorted(points, key=lambda statement: -statement.worth):
        prompt = source.word("placement", statement=statement.text)
        rivals = _rival_headings(source, statement, section, siblings)
        if drafts := multiple_choice(
            statement,
            prompt,
            section.heading,
            rivals,
            dimension=Dimension.STRUCTURE,
            difficulty=MEDIUM,
            worth=PLACEMENT_WORTH,
        ):
            yield from drafts
            return


def _is_option(source: Source, section: Section) -> bool:
    says_something = len(source.keys(section.heading)) >= MIN_HEADING_KEY_WORDS
    return says_something and count_words(section.heading) <= MAX_HEADING_WORDS


def _rival_headings(
    source: Source, statement: Statement, section: Section, siblings: list[Section]
) -> list[str]:
    """Nearest first. None if the statement has a word of its own heading that the others lack."""
    common = frozenset().union(*(source.keys(other.heading) for other in siblings))
    if source.keys(statement.text) & source.keys(section.heading) - common:
        return []
    own = _nearness(source, statement.passage.vector, section)
    nearness = {other.heading: _nearness(source, statement.passage.vector, other) for other in siblings}
    clear = [heading for heading, value in nearness.items() if own - value >= CLEAR_MARGIN]
    return sorted(clear, key=lambda heading: -nearness[heading]) if own >= MIN_BELONGING else []


def _nearness(source: Source, vector: Vectors, section: Section) -> float:
    return float(np.max([source.rhetoric.centre(unit) @ vector for unit in section.units]))
