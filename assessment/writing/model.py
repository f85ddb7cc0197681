"""Have a language model write a unit's questions, and check them against the text."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field, StrictBool

from assessment.grading.marks import Criterion
from assessment.grading.prompting import messages_for
from assessment.grading.words import is_english
from assessment.writing.drafts import EASY, HARD, Dimension, Kind, QuestionDraft, shuffled
from assessment.writing.vetting import sound
from documents.sentences import split_sentences
from documents.text import ReadingText, UnitText, storable
from inference.chat import Model
from inference.entailment import CONTRADICTION, ENTAILMENT, Entailment

PROMPT = Path(__file__).with_name("prompt.txt")
MAX_TOKENS = 1600
MAX_QUESTIONS, MAX_CRITERIA, MAX_EVIDENCE = 8, 5, 8
MAX_CHARACTERS, MAX_NAME_CHARACTERS = 1500, 100
WORTH = 0.8
LIKELY, POSSIBLE = 0.5, 0.2


def _tidy(text: str) -> str:
    if not (tidied := " ".join(storable(text).split())):
        raise ValueError("The text is blank.")
    return tidied


Text = Annotated[str, Field(max_length=MAX_CHARACTERS), AfterValidator(_tidy)]


class _Criterion(BaseModel):
    name: Text
    expects: Text
    weight: Annotated[float, Field(gt=0, le=100)] = 1.0


class _Question(BaseModel):
    kind: Kind
    prompt: Text
    options: list[Text] | None = None
    answer: StrictBool | Text
    model_answer: Text
    dimension: Dimension
    difficulty: Annotated[int, Field(ge=EASY, le=HARD)]
    evidence: Annotated[list[Annotated[int, Field(ge=1)]], Field(min_length=1, max_length=MAX_EVIDENCE)]
    rubric: Annotated[list[_Criterion], Field(max_length=MAX_CRITERIA)] | None = None


async def write_with_model(
    model: Model, reading: ReadingText, unit: int, *, language: str = "en"
) -> list[QuestionDraft]:
    """The sound questions among those that the model writes; `checked` then tests their answers.

    Raises ChatFailure, also when the model writes questions and none is well formed.
    """
    source = reading.units[unit]
    material = {
        "title": reading.title,
        "heading": source.title,
        "sentences": {number: sentence.text for number, sentence in enumerate(source.sentences, start=1)},
    }
    drafts = await model.write_json(
        messages_for(PROMPT, material, language),
        max_tokens=MAX_TOKENS,
        validate=lambda reply: _drafts(reply, source),
    )
    return sound(drafts)


def checked(
    drafts: Sequence[QuestionDraft], reading: ReadingText, entailment: Entailment
) -> list[QuestionDraft]:
    """The drafts whose evidence is in the reading and bears out their answers.

    The entailment model reads English, so a question in another language is checked for its evidence only.
    """
    cited = [
        draft
        for draft in drafts
        if draft.evidence
        and all(reading.sentences.get(sentence.id) == sentence for sentence in draft.evidence)
    ]
    return [draft for draft in sound(cited) if _is_borne_out(draft, entailment)]


def _drafts(reply: dict[str, Any], unit: UnitText) -> list[QuestionDraft]:
    questions, drafts = reply["questions"], []
    if not isinstance(questions, list):
        raise TypeError("The questions are not a list.")
    for question in questions[:MAX_QUESTIONS]:
        with suppress(ValueError, IndexError):
            drafts.append(_draft(_Question.model_validate(question), unit))
    if questions and not drafts:
        raise ValueError("No question is well formed.")
    return drafts


def _draft(question: _Question, unit: UnitText) -> QuestionDraft:
    answer, is_choice = question.answer, question.kind == Kind.MULTIPLE_CHOICE
    if question.kind == Kind.TRUE_FALSE and isinstance(answer, str):
        answer = {"true": True, "false": False}.get(answer.lower(), answer)
    if isinstance(answer, bool) != (question.kind == Kind.TRUE_FALSE):
        raise ValueError("The answer does not fit the kind of question.")
    rubric = tuple(
        Criterion(given.name[:MAX_NAME_CHARACTERS], given.expects, given.weight)
        for given in question.rubric or ()
    )
    return QuestionDraft(
        kind=question.kind,
        unit=unit.position,
        prompt=question.prompt,
        # Models tend to put the right option first.
        options=shuffled(question.options or (), question.prompt) if is_choice else (),
        answer=question.model_answer if question.kind in (Kind.SHORT_ANSWER, Kind.ESSAY) else answer,
        model_answer=question.model_answer,
        dimension=question.dimension,
        difficulty=question.difficulty,
        evidence=tuple(unit.sentences[number - 1] for number in sorted(set(question.evidence))),
        rubric=() if is_choice else rubric,
        worth=WORTH,
    )


def _is_borne_out(draft: QuestionDraft, entailment: Entailment) -> bool:
    sentences = [sentence.text for sentence in draft.evidence]
    premises = list(dict.fromkeys([" ".join(sentences), *sentences]))
    if not (is_english(premises[0]) and is_english(f"{draft.prompt} {draft.model_answer}")):
        return True

    def chances(claim: str) -> tuple[float, float]:
        """Of support by any part of the evidence, and of contradiction by the whole."""
        judged = entailment.judge([(premise, claim) for premise in premises])
        return float(judged[:, ENTAILMENT].max()), float(judged[0, CONTRADICTION])

    if draft.kind == Kind.TRUE_FALSE:
        support, contradiction = chances(draft.statement)
        return support >= LIKELY if draft.answer else contradiction >= LIKELY > support
    if draft.kind == Kind.MULTIPLE_CHOICE:
        support = chances(draft.model_answer)[0]
        ranked = {option: chances(draft.completed(option))[0] for option in draft.options}
        right = ranked.pop(str(draft.answer))
        rival = max(ranked.values())
        return max(support, right) >= LIKELY and rival < max(right, POSSIBLE) and rival < LIKELY
    points = [chances(point) for point in split_sentences(draft.model_answer)]
    is_contradicted = any(contradiction >= LIKELY > support for support, contradiction in points)
    return not is_contradicted and max(support for support, _ in points) >= POSSIBLE
