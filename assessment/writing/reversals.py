"""True/false questions: a statement as the reading makes it, or with one word turned round."""

import re
from collections.abc import Iterator
from dataclasses import replace

from assessment.writing import english
from assessment.writing.closed import DISTRACTORS, multiple_choice, true_false
from assessment.writing.drafts import EASY, HARD, MEDIUM, Dimension, QuestionDraft
from assessment.writing.source import FIGURE, Source, capitalised
from documents.text import count_words

MAX_WORDS, MAX_OPTION_WORDS = 34, 28
MIN_WORTH, MIN_CONTRADICTED_WORTH = 0.5, 0.65
MIN_TRUE_CENTRALITY = 0.55  # an aside that is left as it stands tests nothing
TURNED, DENIED, CONTESTABLE, PLAIN = 0.9, 0.65, 0.85, 0.7


def true_false_questions(source: Source, unit: int) -> Iterator[QuestionDraft]:
    for statement in source.statements(unit):
        text = statement.text
        if statement.worth < MIN_WORTH or not source.is_anchored(text, unit):
            continue
        # Whether a figure is exactly right is trivia.
        if count_words(text) > MAX_WORDS or FIGURE.search(text):
            continue
        turned, denied = opposite_of(text), denial_of(text)
        if turned:
            yield true_false(source, statement, turned, difficulty=MEDIUM, worth=TURNED)
        elif denied:
            yield true_false(source, statement, denied, difficulty=EASY, worth=DENIED)
        if statement.passage.centrality < MIN_TRUE_CENTRALITY or source.is_procedure(unit):
            continue
        if english.SAFE.search(text):
            continue
        # True statements with a "not" in them keep that word from being a clue.
        is_contestable = turned or statement.passage.contrast or english.NEGATIVE.search(text)
        yield true_false(
            source, statement, text, difficulty=EASY, worth=CONTESTABLE if is_contestable else PLAIN
        )


def contradiction_questions(source: Source, unit: int) -> Iterator[QuestionDraft]:
    """One statement turned round, among others of its unit that are left as they are."""
    section = source.section_of(unit)
    if not section or not section.heading:
        return
    fit = [
        s for s in source.statements(unit) if s.worth >= MIN_WORTH and count_words(s.text) <= MAX_OPTION_WORDS
    ]
    for statement in fit:
        if statement.worth < MIN_CONTRADICTED_WORTH or not (turned := opposite_of(statement.text)):
            continue
        # The weakest, which leaves the others for questions of their own.
        weakest = sorted((other for other in fit if other is not statement), key=lambda other: other.worth)
        others = weakest[:DISTRACTORS]
        prompt = source.word("contradiction", heading=section.heading)
        options = [other.text for other in others]
        for draft in multiple_choice(
            statement, prompt, turned, options, dimension=Dimension.INFERENCE, difficulty=HARD, worth=1
        ):
            evidence = (statement.sentence, *(other.sentence for other in others))
            yield replace(
                draft, evidence=evidence, model_answer=source.word("contradicted", sentence=statement.text)
            )


def opposite_of(text: str) -> str:
    """The statement with a word of its main clause swapped for its opposite, or its negation taken out."""
    negations = len(english.NEGATIVE.findall(text))
    for pattern, replacement in () if negations else english.OUTRIGHT:
        if pattern.search(text):
            return pattern.sub(replacement, text)
    if negations > 1:
        return ""
    return _rewritten(
        text,
        english.AFFIRMATIONS if negations else english.OPPOSITES,
        english.CLAUSE_OPENER,
        after_verb=not negations,
    )


def denial_of(text: str) -> str:
    """The statement with a "not" put into what it says follows from a condition."""
    if (
        not english.CONDITIONAL.search(text)
        or english.NEGATIVE.search(text)
        or english.UNDENIABLE.search(text)
    ):
        return ""
    return _rewritten(text, english.DENIALS, english.SUBORDINATE)


def _rewritten(
    text: str, rewrites: english.Rewrites, boundary: english.Pattern, after_verb: bool = False
) -> str:
    """Only in the main clause does a change make the whole sentence false."""
    if english.IRREVERSIBLE.search(text) or english.UNCLOSED_CLAUSE.search(text):
        return ""
    opening = english.OPENING_CLAUSE.search(text)
    start = opening.end() if opening else 0
    end = found.start() if (found := boundary.search(text, start)) else len(text)
    for pattern, replacement in rewrites:
        match = pattern.search(text, start)
        if not match or not start < match.start() < end or (match[0].istitle() and match.start()):
            continue
        if after_verb and not _is_predicate(text, start, match):
            continue
        before, after = text[: match.start()], match.expand(replacement) + text[match.end() :]
        article = "an" if after[0] in "aeiou" else "a"
        return capitalised(re.sub(r"\ban? $", f"{article} ", before) + after)
    return ""


def _is_predicate(text: str, start: int, match: re.Match[str]) -> bool:
    """ "Larger firms pay more" does not deny "Smaller firms pay more", so a subject is left alone."""
    is_adverb_or_verb = re.fullmatch(r"\w+(?:ly|es)|often", match[0])
    return bool(english.VERB.search(text, start, match.start()) or is_adverb_or_verb)
