"""Mark an answer criterion by criterion, with no language model."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from assessment.grading.feedback import phrase, refusal
from assessment.grading.marks import Criterion, CriterionMark, Marking, rubric_or_default, total_of
from assessment.grading.scoring import Judgement, judge
from assessment.grading.screening import screen
from assessment.grading.words import Grammar, grammar_of
from documents.retrieval.words import words_of
from documents.sentences import split_sentences
from inference.encoder import Encoder
from inference.entailment import Entailment

# A longer answer is searched for each point, a sentence or two at a time.
WHOLE_ANSWER_SENTENCES, WINDOWS_JUDGED = 2, 2
MET, PARTLY = 0.75, 0.3
MISSING_NAMED = 4
MIN_QUOTE_COSINE = 0.3
# A view of one's own has this many key words that the model answer lacks, and keeps to the subject.
OWN_WORDS, ON_SUBJECT = 6, 0.35
# Points that are found do not make an argument, so only a person can be sure of a good essay.
ESSAY_WORDS = 80


def grade_by_rubric(
    question: str,
    model_answer: str,
    rubric: Sequence[Criterion],
    evidence: Sequence[str],
    answer: str,
    encoder: Encoder,
    entailment: Entailment,
    *,
    language: str = "en",
) -> Marking:
    """`language` is that of the feedback. With no rubric, the model answer is the one criterion."""
    rubric = rubric_or_default(rubric, model_answer)
    screened = screen(question, [model_answer, *(criterion.expects for criterion in rubric)], answer)
    if screened.flaw:
        return refusal(screened, rubric, language)
    grammar = grammar_of(f"{question} {model_answer}")
    points = {
        criterion: grammar.lead_in.sub("", criterion.expects)
        for criterion in rubric
        if not grammar.own_view.search(criterion.expects)
    }
    judgements = {
        criterion: _find(question, point, screened.text, encoder, entailment)
        for criterion, point in points.items()
    }
    is_wrong = bool(judgements) and all(judgement.score == 0 for judgement in judgements.values())
    marks = []
    for criterion in rubric:
        if judgement := judgements.get(criterion):
            quote = _quote(points[criterion], evidence, encoder)
            marks.append(
                CriterionMark(criterion.name, judgement.score, _feedback(judgement, language), quote)
            )
        else:
            has_view = not is_wrong and _has_view(
                screened.text, f"{question} {model_answer}", grammar, encoder
            )
            feedback = phrase("view_given" if has_view else "view_missing", language)
            marks.append(CriterionMark(criterion.name, float(has_view), feedback, ""))
    is_checkable = len(points) == len(set(rubric)) and len(words_of(screened.text)) < ESSAY_WORDS
    sure = is_checkable and all(judgement.sure for judgement in judgements.values())
    return Marking(total_of(rubric, marks), sure, tuple(marks))


def _find(question: str, point: str, answer: str, encoder: Encoder, entailment: Entailment) -> Judgement:
    sentences = split_sentences(answer)
    windows = [answer]
    if len(sentences) > WHOLE_ANSWER_SENTENCES:
        windows = [*sentences, *(" ".join(pair) for pair in pairwise(sentences))]
        nearness = encoder.encode(windows) @ encoder.encode([point])[0]
        windows = [windows[row] for row in np.argsort(-nearness, kind="stable")[:WINDOWS_JUDGED]]
    judgements = [judge(question, [point], window, encoder, entailment) for window in windows]
    return judgements[0] if judgements[0].negated else max(judgements, key=lambda found: found.score)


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


def _feedback(judgement: Judgement, language: str) -> str:
    if judgement.negated:
        return phrase("negated", language)
    if judgement.score >= MET:
        return phrase("met", language)
    if judgement.score < PARTLY:
        return phrase("missed", language)
    if not judgement.missing:
        return phrase("partly", language)
    return phrase("partly_without", language, missing=", ".join(judgement.missing[:MISSING_NAMED]))
