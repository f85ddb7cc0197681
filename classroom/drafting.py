"""Draft an assignment's goals and guiding questions. With no model, they are the reading's own."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from django.utils.translation import gettext as _

from assessment.writing import exercises_in
from assessment.writing.model import around, language_of
from assessment.writing.prompting import messages_for, written
from assessment.writing.source import Source
from dialogue.floor.provider import class_payer
from documents.queries import text_of
from documents.text import ReadingText, Sentence
from inference.chat import ChatFailure
from inference.purposes import Purpose, available, engage
from progress.guide.digest import Digest
from syllabus.aims import nearest_in
from syllabus.models import AssignedReading
from syllabus.queries import positions_of

MOST_GOALS, QUESTIONS = 6, 3
TOKENS, WAIT_SECONDS = 50, 60


@dataclass
class Aim:
    sentence: Sentence
    goal: str = ""
    question: str = ""


def drafted(assigned: AssignedReading) -> tuple[list[str], list[dict[str, str]]]:
    """Goals, and the fields of each question's form."""
    text, positions = (
        text_of(assigned.reading.version.pk),
        positions_of(assigned, assigned.reading.version.pk),
    )
    digest = Digest(text, positions)
    goals = assigned.goal_list or [each.text for each in digest.objectives][:MOST_GOALS]
    aims = [Aim(sentence, goal) for goal in goals for sentence, _cosine in nearest_in(assigned, goal)[:1]]
    asked = {question.anchor for question in assigned.guiding_questions.all()}
    aims = [
        aim
        for aim in aims or map(Aim, _main_points(text, positions))
        if text.anchor_of(aim.sentence) not in asked
    ][:QUESTIONS]
    if available():
        with suppress(ChatFailure):
            asyncio.run(_write(aims, text, assigned))
    goals = (
        goals
        or [aim.goal for aim in aims if aim.goal]
        or [_("Explain “%(topic)s”") % {"topic": each} for each in digest.topics]
    )
    questions = [(aim.question, aim.sentence) for aim in aims if aim.question]
    questions += [
        (each.prompt, each.evidence[-1]) for each in exercises_in(text) if each.evidence[-1].unit in positions
    ]
    questions += [
        (_("Do you agree that “%(point)s”? Why?") % {"point": aim.sentence.text.rstrip(".")}, aim.sentence)
        for aim in aims
        if not aim.question
    ]
    return goals[:MOST_GOALS], [
        {"text": words, "passage": sentence.text} for words, sentence in questions[:QUESTIONS]
    ]


def _main_points(text: ReadingText, positions: list[int]) -> list[Sentence]:
    """The best of each stretch of the assigned text."""
    source = Source(text)
    statements = [each for position in positions for each in source.statements(position)]
    stretches = (
        statements[len(statements) * at // QUESTIONS : len(statements) * (at + 1) // QUESTIONS]
        for at in range(QUESTIONS)
    )
    return [max(stretch, key=lambda each: each.worth).sentence for stretch in stretches if stretch]


async def _write(aims: list[Aim], text: ReadingText, assigned: AssignedReading) -> None:
    async with engage(
        Purpose.TRY_QUESTIONS, class_payer(assigned.reading.course), wait=WAIT_SECONDS
    ) as model:

        async def line(aim: Aim, job: str) -> str:
            messages = messages_for(around(text, (aim.sentence,)), job, language=language_of(text))
            words = (await written(model, messages, TOKENS)).strip().partition("\n")[0]
            return words.rpartition(":**")[2].strip(' *"“”')

        for aim in aims:
            aim.goal = aim.goal or await line(aim, "goal")
            question = await line(aim, "guiding")
            aim.question = question if question.endswith(("?", "？", "؟")) else ""
