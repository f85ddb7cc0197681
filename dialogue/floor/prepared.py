"""Prepared turns: the queue's turns in a model's words, written once, ahead of need, for a class."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from courses.models import Course
from dialogue.engine.state import Cue, Kind, Reason
from dialogue.floor.steps import Steps
from dialogue.models import PreparedTurn
from dialogue.sessions import log
from dialogue.sessions.live import LiveSession
from dialogue.understanding.memo import Memo
from dialogue.understanding.scene import Scene
from dialogue.voices.prompt import prompts_digest
from dialogue.voices.speech import Citation, Part, PartKind, Speech
from documents.queries import text_of
from documents.retrieval import index_of
from documents.text import ReadingText
from inference.purposes import model_name
from roles.queries import spec_of
from roles.spec import PanelSpec

SUPPORTING = 0.55  # the cosine from which a sentence is cited for an instructor's paragraph
BETWEEN_TURNS = timedelta(seconds=20)  # about what a student takes over one

Status = PreparedTurn.Status


@dataclass(frozen=True)
class ClassTurns:
    """Those for one version of a reading, with one version of a panel."""

    course: Course
    reading_version_id: int
    panel_version_id: int

    @classmethod
    def of(cls, live: LiveSession) -> "ClassTurns":
        return cls(live.session.course, live.session.reading_version_id, live.session.panel_version_id)

    @classmethod
    def holding(cls, turn: PreparedTurn) -> "ClassTurns":
        return cls(turn.course, turn.reading_version_id, turn.panel_version_id)

    @property
    def reading(self) -> ReadingText:
        return text_of(self.reading_version_id)

    @property
    def panel(self) -> PanelSpec:
        return spec_of(self.panel_version_id, self.course.language)

    def cue_for(self, turn: PreparedTurn) -> Cue:
        position = next(unit.position for unit in self.reading.units if unit.id == turn.unit)
        return Cue(0, Kind.TURN, turn.role, position, Reason.QUEUE)

    def steps(self, cue: Cue, memo: Memo) -> Steps:
        """With no history, so that every student's is the same."""
        scene = Scene(self.reading, self.reading.units[cue.unit], self.panel, self.course.language, memo=memo)
        whole = self.course.context == Course.Context.WHOLE
        return Steps(cue, scene, redacted=self.course.redact, whole_reading=whole)

    def recipe(self, role: str) -> str:
        """Only what reaches the words, so that a new colour or weight rewrites nothing."""
        spec = spec_of(self.panel_version_id).role(role)  # untranslated, as the language counts anyway
        words = (spec.name, spec.description, spec.system_prompt, spec.guidelines, spec.move)
        return hashlib.sha256(
            repr((words, prompts_digest(), self.course.language, model_name())).encode()
        ).hexdigest()

    def candidates(self, unit: int, role: str) -> QuerySet[PreparedTurn]:
        turns = self.course.prepared_turns.filter(unit=self.reading.units[unit].id, role=role)
        return turns.filter(Q(edited=True) | Q(recipe=self.recipe(role))).order_by("-edited")

    def speech_of(self, turn: PreparedTurn) -> Speech:
        """Its words, citing this version of the reading, where pages and positions may have moved."""
        sentences = self.reading.sentences

        def cited_here(part: Part) -> Part:
            found = (sentences[old.sentence] for old in part.citations if old.sentence in sentences)
            return replace(part, citations=tuple(map(Citation.of, found)))

        return Speech(tuple(map(cited_here, log.load_speech(turn.parts).parts)))

    def want(self, turns: Sequence[tuple[int, str]], first_at: datetime) -> None:
        """Turns that will be needed one after another. One that was wanted for later is brought forward."""
        recipes = {role: self.recipe(role) for role in {role for _, role in turns}}
        needed = {
            (self.reading.units[unit].id, role): first_at + n * BETWEEN_TURNS
            for n, (unit, role) in enumerate(turns)
        }
        known = self.course.prepared_turns.filter(unit__in={unit for unit, _ in needed}).defer("parts")
        sooner = []
        for turn in known:
            is_usable = turn.edited or turn.recipe == recipes.get(turn.role)
            at = needed.pop((turn.unit, turn.role), None) if is_usable else None
            if at and turn.status == Status.WANTED and at < turn.needed_at:
                turn.needed_at = at
                sooner.append(turn)
        PreparedTurn.objects.bulk_update(sooner, ["needed_at"])
        versions = {"reading_version_id": self.reading_version_id, "panel_version_id": self.panel_version_id}
        new = [
            PreparedTurn(
                course=self.course, unit=unit, role=role, recipe=recipes[role], needed_at=at, **versions
            )
            for (unit, role), at in needed.items()
        ]
        PreparedTurn.objects.bulk_create(new, ignore_conflicts=True)

    def row(self, unit: int, role: str) -> PreparedTurn:
        self.want([(unit, role)], timezone.now())
        return self.candidates(unit, role)[0]

    def keep(self, unit: int, role: str, speech: Speech) -> None:
        """The first words to arrive are kept, so that the class hears one turn."""
        unwritten = PreparedTurn.objects.filter(pk=self.row(unit, role).pk).exclude(status=Status.READY)
        unwritten.update(
            status=Status.READY, parts=list(log.dump_speech(speech)), failure="", held_until=None
        )

    @transaction.atomic
    def edit(self, unit: int, role: str, text: str) -> None:
        """Replace a turn's words. Paragraphs left alone keep their citations; others get new ones."""
        turn = self.row(unit, role)
        old = self.speech_of(turn).parts
        unchanged = {part.text: part for part in old}
        paragraphs = filter(None, map(str.strip, text.replace("\r\n", "\n").split("\n\n")))
        parts = [unchanged.get(paragraph) or self._cited(paragraph) for paragraph in paragraphs]
        parts += [part for part in old if part.kind == PartKind.SOURCE]
        turn.parts, turn.edited, turn.status = list(log.dump_speech(Speech(tuple(parts)))), True, Status.READY
        turn.failure = ""
        turn.save()

    def _cited(self, paragraph: str) -> Part:
        nearest = index_of(self.reading).nearest(paragraph, 1)
        return Part(
            PartKind.MARKDOWN,
            paragraph,
            tuple(Citation.of(each) for each, cosine in nearest if cosine >= SUPPORTING),
        )

    @transaction.atomic
    def write_again(self, unit: int, role: str) -> None:
        self.candidates(unit, role).delete()
        self.row(unit, role)
