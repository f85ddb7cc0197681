"""Reject the questions that a teacher would, whoever wrote them."""

from collections.abc import Iterable

from assessment.writing.drafts import Kind, QuestionDraft


def sound(drafts: Iterable[QuestionDraft], language: str) -> list[QuestionDraft]:
    whole = (draft for draft in drafts if draft.kind != Kind.MULTIPLE_CHOICE or draft.answer in draft.options)
    return list({draft.prompt: draft for draft in whole}.values())
