"""What the small models find in an answer, criterion by criterion, and the marks that follow."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from assessment.grading.feedback import feedback_on, phrase
from assessment.grading.marks import Criterion, CriterionMark, Marking, Task, total_of
from assessment.grading.points import Point, point_in
from assessment.grading.screening import Screened, screen
from assessment.grading.words import Grammar, grammar_of
from documents.retrieval.words import words_of
from documents.sentences import split_sentences
from inference.encoder import Encoder
from inference.entailment import Entailment

# A longer answer is searched for each point, a sentence or two at a time.
WHOLE_ANSWER_SENTENCES, WHOLE_ANSWER_WORDS, WINDOWS_JUDGED = 2, 50, 2
MIN_QUOTE_COSINE = 0.3
# A view of one's own has this many key words that the model answer lacks, and keeps to the subject.
OWN_WORDS, ON_SUBJECT = 6, 0.35
# Points that are found do not make an argument, so only a person can be sure of a good essay.
ESSAY_WORDS = 80


@dataclass(frozen=True)
class Examination:
    task: Task
    screened: Screened
    points: Sequence[Point | None] = ()  # one for each criterion; None where it asks for a view of one's own
    quotes: Sequence[str] = ()
    has_view: bool = False

    @property
    def is_open(self) -> bool:
        """Whether a language model could change anything."""
        return any(point and point.is_open for point in self.points)

    @property
    def has_second_opinion(self) -> bool:
        return any(point and point.opinion is not None for point in self.points)

    def marking(self, language: str = "en") -> Marking:
        """`language` is that of the feedback."""
        criteria, points = self.task.criteria, [point for point in self.points if point]
        if flaw := self.screened.flaw:
            nothing = (
                CriterionMark(criterion.name, 0.0, phrase(flaw, language), "") for criterion in criteria
            )
            return Marking(0.0, self.screened.sure, tuple(nothing))
        has_view = self.has_view and (not points or any(point.score for point in points))
        on_view = float(has_view), phrase("view_given" if has_view else "view_missing", language), ""
        marks = tuple(
            CriterionMark(
                criterion.name, *((point.score, feedback_on(point, language), quote) if point else on_view)
            )
            for criterion, point, quote in zip(criteria, self.points, self.quotes, strict=True)
        )
        is_checkable = len(points) == len(criteria) and len(words_of(self.screened.text)) < ESSAY_WORDS
        return Marking(total_of(criteria, marks), is_checkable and all(point.sure for point in points), marks)


def examine(task: Task, answer: str, encoder: Encoder, entailment: Entailment) -> Examination:
    """Raises ValueError if the task has nothing to mark against."""
    criteria, known = task.criteria, f"{task.question} {task.model_answer}"
    references = [
        task.model_answer,
        *(text for each in criteria for text in (each.expects, *each.alternatives)),
    ]
    screened = screen(task.question, [text for text in dict.fromkeys(references) if text.strip()], answer)
    if screened.flaw:
        return Examination(task, screened)
    grammar = grammar_of(known)
    points = [
        None
        if grammar.own_view.search(each.expects)
        else _find(task, each, screened.text, grammar, encoder, entailment)
        for each in criteria
    ]
    quotes = [_quote(point.references[0], task.evidence, encoder) if point else "" for point in points]
    has_view = None in points and _has_view(screened.text, known, grammar, encoder)
    return Examination(task, screened, points, quotes, has_view)


def _find(
    task: Task, criterion: Criterion, answer: str, grammar: Grammar, encoder: Encoder, entailment: Entailment
) -> Point:
    references = [grammar.lead_in.sub("", each) for each in (criterion.expects, *criterion.alternatives)]
    sentences, windows = split_sentences(answer), [answer]
    is_long = len(task.criteria) > 1 or len(words_of(answer)) > WHOLE_ANSWER_WORDS
    if is_long and len(sentences) > WHOLE_ANSWER_SENTENCES:
        windows = [*sentences, *(" ".join(pair) for pair in pairwise(sentences))]
        nearness = encoder.encode(windows) @ encoder.encode(references[:1])[0]
        windows = [windows[row] for row in np.argsort(-nearness, kind="stable")[:WINDOWS_JUDGED]]
    points = [point_in(window, task.question, references, encoder, entailment) for window in windows]
    return points[0] if points[0].is_denied else max(points, key=lambda point: point.score)


def _has_view(answer: str, known: str, grammar: Grammar, encoder: Encoder) -> bool:
    own_words = grammar.key_words(answer).keys() - grammar.key_words(known).keys()
    vectors = encoder.encode([answer, known])
    is_on_subject = float(vectors[0] @ vectors[1]) >= ON_SUBJECT
    return len(own_words) >= OWN_WORDS and is_on_subject and bool(grammar.reasoning.search(answer))


def _quote(point: str, evidence: Sequence[str], encoder: Encoder) -> str:
    if not evidence:
        return ""
    if holding := next(
        (sentence for sentence in evidence if point.rstrip(".").lower() in sentence.lower()), ""
    ):
        return holding
    cosines = encoder.encode(evidence) @ encoder.encode([point])[0]
    return evidence[int(cosines.argmax())] if cosines.max() >= MIN_QUOTE_COSINE else ""
