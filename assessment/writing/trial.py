"""Have a language model answer a question from its passage, without the key, to see if it gets there."""

import asyncio

from assessment import grading
from assessment.writing.drafts import Kind, QuestionDraft
from assessment.writing.model import around
from assessment.writing.prompting import messages_for, prompts, written
from documents.text import ReadingText, Sentence
from inference.chat import Model
from inference.encoder import load_encoder
from inference.entailment import Entailment

ACCEPTED, REJECTED = 0.6, 0.2  # the model's chance that an answer is right
ON_THE_SUBJECT = 0.2  # a cosine
SHORT_TOKENS, LONG_TOKENS = 45, 100
REACHED = {Kind.SHORT_ANSWER: grading.PASS, Kind.ESSAY: 0.4}  # an essay's rubric wants more than a summary


async def passes_trial(
    model: Model, draft: QuestionDraft, reading: ReadingText, entailment: Entailment
) -> bool:
    """Raises ChatFailure."""
    sentences = _passage(draft, reading)
    if draft.kind == Kind.TRUE_FALSE:
        odds = await model.choose(
            messages_for(sentences, "statement", statement=draft.statement), ("True", "False")
        )
        return odds[str(draft.answer)] > ACCEPTED
    heading = " / ".join(reading.units[draft.unit].heading_path[-1:])
    if draft.kind == Kind.MULTIPLE_CHOICE:
        # A case on another subject would pass by common sense.
        texts = [f"{draft.prompt} {draft.answer}", " ".join(each.text for each in sentences)]
        asked, passage = await asyncio.to_thread(load_encoder(reading.encoder).encode, texts)
        if asked @ passage < ON_THE_SUBJECT:
            return False
        for option in draft.options:
            messages = messages_for(
                sentences, "option", heading=heading, question=draft.prompt, option=option
            )
            chance = (await model.choose(messages, ("Yes", "No")))["Yes"]
            if chance <= ACCEPTED if option == draft.answer else chance >= REJECTED:
                return False
        return True
    length, tokens = ("long", LONG_TOKENS) if draft.kind == Kind.ESSAY else ("short", SHORT_TOKENS)
    messages = messages_for(
        sentences, "answer", heading=heading, question=draft.prompt, length=prompts()[length]
    )
    answer, task = (
        await written(model, messages, tokens),
        grading.Task(draft.prompt, draft.model_answer, draft.rubric),
    )
    examination = await asyncio.to_thread(
        grading.examine, task, answer, load_encoder(reading.encoder), entailment
    )
    return examination.marking().score >= REACHED[draft.kind]


def _passage(draft: QuestionDraft, reading: ReadingText) -> tuple[Sentence, ...]:
    """A lone sentence would give its key away, and hide a second right option beside it."""
    return around(reading, draft.evidence) if len(draft.evidence) == 1 else draft.evidence
