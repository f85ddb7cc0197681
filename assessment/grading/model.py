"""Mark an answer with a language model. The model judges each criterion; code does the rest."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, StrictBool, StringConstraints

from assessment.grading.feedback import phrase, refusal
from assessment.grading.marks import PASS, Criterion, CriterionMark, Marking, rubric_or_default, total_of
from assessment.grading.negation import negates
from assessment.grading.prompting import messages_for
from assessment.grading.screening import screen
from assessment.grading.words import Grammar, grammar_of
from documents.retrieval.words import folded, words_of
from documents.sentences import split_sentences
from documents.text import storable
from inference.chat import Model
from inference.redaction import redact

PROMPT = Path(__file__).with_name("prompt.txt")
BASE_TOKENS, TOKENS_PER_CRITERION = 100, 200
MAX_FEEDBACK_CHARACTERS = 600
MIN_QUOTE_WORDS = 4
SAME_WORDING = 0.75


class _Mark(BaseModel):
    number: int
    score: Annotated[float, Field(ge=0, le=1, strict=True)]
    feedback: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    quote: str | None = None


class _Reply(BaseModel):
    criteria: list[_Mark]
    sure: StrictBool = False


async def grade_with_model(
    model: Model,
    question: str,
    model_answer: str,
    rubric: Sequence[Criterion],
    evidence: Sequence[str],
    answer: str,
    *,
    redacted: bool = False,
    language: str = "en",
) -> Marking:
    """Raises ChatFailure. What is no attempt at an answer gets nothing, and costs no request."""
    criteria = rubric_or_default(rubric, model_answer)
    screened = screen(question, [model_answer, *(criterion.expects for criterion in criteria)], answer)
    if screened.flaw:
        return refusal(screened, criteria, language)
    material = {
        "question": question,
        "model_answer": model_answer,
        "criteria": [
            {"number": number, "name": criterion.name, "expects": criterion.expects}
            for number, criterion in enumerate(criteria, start=1)
        ],
        "evidence": list(evidence),
        "student_answer": redact(screened.text) if redacted else screened.text,
    }
    marking = await model.write_json(
        messages_for(PROMPT, material, language),
        max_tokens=BASE_TOKENS + TOKENS_PER_CRITERION * len(criteria),
        validate=lambda reply: _marking(reply, criteria, evidence),
    )
    return _overruled(marking, criteria, screened.text, grammar_of(f"{question} {model_answer}"), language)


def _marking(json: dict[str, Any], rubric: Sequence[Criterion], evidence: Sequence[str]) -> Marking:
    reply = _Reply.model_validate(json)
    given = sorted(reply.criteria, key=lambda mark: mark.number)
    if [mark.number for mark in given] != list(range(1, len(rubric) + 1)):
        raise ValueError("Each criterion needs exactly one mark.")
    marks = tuple(
        CriterionMark(
            criterion.name,
            mark.score,
            storable(mark.feedback)[:MAX_FEEDBACK_CHARACTERS],
            _sentence_quoted(mark.quote or "", evidence),
        )
        for criterion, mark in zip(rubric, given, strict=True)
    )
    return Marking(total_of(rubric, marks), reply.sure, marks)


def _sentence_quoted(quote: str, evidence: Sequence[str]) -> str:
    words = words_of(folded(quote))
    for sentence in evidence:
        own = words_of(folded(sentence))
        if words == own or (len(words) >= MIN_QUOTE_WORDS and " ".join(words) in " ".join(own)):
            return sentence
    return ""


def _overruled(
    marking: Marking, rubric: Sequence[Criterion], answer: str, grammar: Grammar, language: str
) -> Marking:
    """Small models pass a point that is copied with a "not" in it. Where code disagrees, nobody is sure."""
    marks, sure = [], marking.sure
    for criterion, mark in zip(rubric, marking.criteria, strict=True):
        is_denied = mark.score > 0 and _denies(criterion.expects, answer, grammar)
        marks.append(replace(mark, score=0.0, feedback=phrase("negated", language)) if is_denied else mark)
        sure = sure and not (is_denied and mark.score >= PASS)
    return Marking(total_of(rubric, marks), sure, tuple(marks))


def _denies(point: str, answer: str, grammar: Grammar) -> bool:
    wanted = grammar.key_words(point).keys()
    return any(
        len(wanted & grammar.key_words(sentence).keys()) >= SAME_WORDING * len(wanted)
        and negates(point, sentence, grammar)
        for sentence in split_sentences(answer)
    )
