"""True/false questions: a statement as the reading makes it, or with one word turned round."""

import re
from collections.abc import Iterator

from assessment.writing import english
from assessment.writing.closed import true_false
from assessment.writing.drafts import EASY, MEDIUM, QuestionDraft
from assessment.writing.source import FIGURE, Source, capitalised
from documents.text import count_words

MAX_WORDS = 34
TURNED, DENIED, CONTESTABLE, PLAIN = 0.95, 0.75, 0.9, 0.75
# A verb's complement may follow "to" or "and" and still belong to the main clause; its subject may not.
CLAUSE_OPENER = re.compile(
    r"\b(?:that|which|who|whose|where|when|if|how|what|while|although|though|unless|until|since|as|in order)\b|[,(]",
    re.IGNORECASE,
)


def true_false_questions(source: Source, unit: int) -> Iterator[QuestionDraft]:
    for statement in source.statements(unit):
        text = statement.text
        # Whether a figure is exactly right is trivia.
        if count_words(text) > MAX_WORDS or len(re.findall(rf"{FIGURE.pattern}[\d,.]*", text)) > 1:
            continue
        turned, denied = opposite_of(text), denial_of(text)
        if turned:
            yield true_false(source, statement, turned, difficulty=MEDIUM, worth=TURNED)
        elif denied:
            yield true_false(source, statement, denied, difficulty=EASY, worth=DENIED)
        # True statements with a "not" in them keep that word from being a clue.
        is_contestable = turned or statement.passage.contrast or english.NEGATIVE.search(text)
        yield true_false(
            source, statement, text, difficulty=EASY, worth=CONTESTABLE if is_contestable else PLAIN
        )


def opposite_of(text: str) -> str:
    """The statement with a word of its main clause swapped for its opposite, or its negation taken out."""
    negations = len(english.NEGATIVE.findall(text))
    if negations > 1:
        return ""
    return _rewritten(
        text,
        english.AFFIRMATIONS if negations else english.OPPOSITES,
        CLAUSE_OPENER,
        after_verb=not negations,
    )


def denial_of(text: str) -> str:
    """The statement with a "not" put into its main clause."""
    return "" if english.NEGATIVE.search(text) else _rewritten(text, english.DENIALS, english.SUBORDINATE)


def _rewritten(
    text: str, rewrites: english.Rewrites, boundary: english.Pattern, after_verb: bool = False
) -> str:
    """Only in the main clause does a change make the whole sentence false."""
    if english.IRREVERSIBLE.search(text):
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
    is_adverb_or_verb = re.fullmatch(r"\w+(?:ly|es)|often|always|never", match[0])
    return bool(english.VERB.search(text, start, match.start()) or is_adverb_or_verb)
