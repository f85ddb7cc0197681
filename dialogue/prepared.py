"""Prepared turns: the queue's generated turns, written once ahead of need and shared by the class."""

import asyncio
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from courses.models import Course
from dialogue import log
from dialogue.generation import Generation
from dialogue.live import Live
from dialogue.models import PreparedTurn
from dialogue.provider import class_payer
from dialogue.voices.brief import Brief
from dialogue.voices.generative.evidence import SUPPORTING
from dialogue.voices.speech import Citation, Part, PartKind, Speech
from documents.queries import text_of
from documents.retrieval import index_of
from documents.text import ReadingText
from inference.chat import ChatFailure
from inference.usage import site_server
from roles.queries import spec_of
from roles.spec import PanelSpec

PURPOSE = "prepared"
CLAIM = timedelta(minutes=10)
SLOT_WAIT_SECONDS = 120

Status = PreparedTurn.Status


@dataclass(frozen=True)
class Shelf:
    """The prepared turns for one version of a reading, with one version of a panel and of the prompts."""

    course: Course
    reading_version_id: int
    panel_version_id: int
    prompt_version: str

    @classmethod
    def of(cls, live: Live) -> "Shelf":
        session = live.session
        return cls(
            session.course, session.reading_version_id, session.panel_version_id, session.prompt_version
        )

    @classmethod
    def holding(cls, turn: PreparedTurn) -> "Shelf":
        return cls(turn.course, turn.reading_version_id, turn.panel_version_id, turn.prompt_version)

    @property
    def reading(self) -> ReadingText:
        return text_of(self.reading_version_id)

    @property
    def panel(self) -> PanelSpec:
        return spec_of(self.panel_version_id, self.course.language)

    def position_of(self, turn: PreparedTurn) -> int:
        return next(unit.position for unit in self.reading.units if unit.id == turn.unit)

    def brief(self, unit: int, role: str) -> Brief:
        return Brief(
            self.reading, self.reading.units[unit], self.panel, self.panel.role(role), self.course.language
        )

    def recipe(self, role: str) -> str:
        """Only what reaches the prompt, so that a new colour or weight rewrites nothing."""
        spec = spec_of(self.panel_version_id).role(role)  # untranslated, as the language counts anyway
        words = (spec.name, spec.description, spec.system_prompt, spec.guidelines, spec.move)
        ingredients = (words, self.prompt_version, self.course.language, settings.RQSM_LLM_MODEL)
        return hashlib.sha256(repr(ingredients).encode()).hexdigest()

    def candidates(self, unit: int, role: str) -> QuerySet[PreparedTurn]:
        turns = self.course.prepared_turns.filter(unit=self.reading.units[unit].id, role=role)
        return turns.filter(Q(edited=True) | Q(recipe=self.recipe(role))).order_by("-edited")

    def find(self, unit: int, role: str) -> PreparedTurn | None:
        return self.candidates(unit, role).filter(status__in=[Status.WRITTEN, Status.READY]).first()

    def speech_of(self, turn: PreparedTurn) -> Speech:
        """Its words, citing this version of the reading, where pages and positions may have moved."""
        sentences = self.reading.sentences

        def cited_here(part: Part) -> Part:
            found = (sentences[old.sentence] for old in part.citations if old.sentence in sentences)
            return replace(part, citations=tuple(map(Citation.of, found)))

        return Speech(tuple(map(cited_here, log.load_speech(turn.parts).parts)))

    def row(self, unit: int, role: str) -> tuple[PreparedTurn, bool]:
        if turn := self.candidates(unit, role).first():
            return turn, False
        return self.course.prepared_turns.get_or_create(
            unit=self.reading.units[unit].id,
            role=role,
            recipe=self.recipe(role),
            defaults={
                "reading_version_id": self.reading_version_id,
                "panel_version_id": self.panel_version_id,
                "prompt_version": self.prompt_version,
            },
        )

    def want(self, turns: Iterable[tuple[int, str]]) -> None:
        for unit, role in turns:
            turn, new = self.row(unit, role)
            if new:
                queue(turn.pk)

    def keep(self, unit: int, role: str, speech: Speech) -> None:
        """Share a turn that a student needed before any worker had written it."""
        turn, _ = self.row(unit, role)
        if _store(turn, speech):
            queue(turn.pk)


def queue(turn_id: int) -> None:
    from dialogue.tasks import prepare_turn

    prepare_turn.delay_on_commit(turn_id)


def unfinished() -> QuerySet[PreparedTurn]:
    unclaimed = Q(claimed_until=None) | Q(claimed_until__lt=timezone.now())
    return PreparedTurn.objects.filter(unclaimed, status__in=[Status.WANTED, Status.WRITTEN])


def claim(turn_id: int) -> PreparedTurn | None:
    if not unfinished().filter(pk=turn_id).update(claimed_until=timezone.now() + CLAIM):
        return None
    return PreparedTurn.objects.select_related("course", "reading_version").get(pk=turn_id)


def write(turn: PreparedTurn) -> None:
    shelf, server = Shelf.holding(turn), site_server()
    if not server or shelf.recipe(turn.role) != turn.recipe:
        # The site's model or the course's language has changed since it was wanted.
        PreparedTurn.objects.filter(pk=turn.pk, status=Status.WANTED).delete()
        return
    brief = shelf.brief(shelf.position_of(turn), turn.role)
    generation = Generation(
        server, brief, turn.course, turn.prompt_version, class_payer(turn.course), PURPOSE
    )
    try:
        _store(turn, asyncio.run(generation.run(wait=SLOT_WAIT_SECONDS)))
    except ChatFailure as failure:
        # Not retried here: the first student who needs it generates it, and the class keeps that.
        wanted = PreparedTurn.objects.filter(pk=turn.pk, status=Status.WANTED)
        wanted.update(status=Status.FAILED, failure=failure.reason, claimed_until=None)


def _store(turn: PreparedTurn, speech: Speech) -> bool:
    """The first words to arrive are kept, so that the class hears one turn."""
    unwritten = PreparedTurn.objects.filter(pk=turn.pk, status__in=[Status.WANTED, Status.FAILED])
    return bool(unwritten.update(status=Status.WRITTEN, parts=list(log.dump_speech(speech)), failure=""))


@transaction.atomic
def edit(*, shelf: Shelf, unit: int, role: str, text: str) -> None:
    """Replace a turn's words. Paragraphs that were left alone keep their citations; others get new ones."""
    turn, _ = shelf.row(unit, role)
    unchanged = {part.text: part for part in shelf.speech_of(turn).parts}
    paragraphs = filter(None, map(str.strip, text.replace("\r\n", "\n").split("\n\n")))
    parts = tuple(unchanged.get(paragraph) or _cited(paragraph, shelf.reading) for paragraph in paragraphs)
    turn.parts, turn.edited, turn.status = list(log.dump_speech(Speech(parts))), True, Status.READY
    turn.save()
    turn.contradictions.all().delete()


def _cited(paragraph: str, reading: ReadingText) -> Part:
    nearest = index_of(reading).nearest(paragraph, 1)
    cited = tuple(Citation.of(sentence) for sentence, cosine in nearest if cosine >= SUPPORTING)
    return Part(PartKind.MARKDOWN, paragraph, cited)


@transaction.atomic
def regenerate(*, shelf: Shelf, unit: int, role: str) -> None:
    shelf.candidates(unit, role).delete()
    shelf.want([(unit, role)])
