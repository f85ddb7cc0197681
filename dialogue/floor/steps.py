"""Take one cue through gathering, planning and wording, with a language model's help or without."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import gettext_noop

from dialogue.engine.events import Spoke
from dialogue.engine.state import Cue
from dialogue.evidence import judging
from dialogue.evidence.evidence import Evidence
from dialogue.evidence.gather import gather
from dialogue.evidence.prompting import Prompter
from dialogue.floor.scenes import small_models
from dialogue.moves.move import Move
from dialogue.moves.plan import plan
from dialogue.moves.record import Record
from dialogue.sessions import log
from dialogue.understanding.memo import MEMO, Memo, Point
from dialogue.understanding.scene import Scene
from dialogue.voices.checking import Checker
from dialogue.voices.generative import Writing
from dialogue.voices.prompt import prompt_for
from dialogue.voices.quoting import Quoting
from dialogue.voices.sentences import plain, take_sentences
from dialogue.voices.speech import PartKind, Speech
from documents.parsers.document import BlockKind
from documents.rhetoric.quotability import is_question
from inference.chat import Model
from languages.codes import base_language

QUOTING, GENERATIVE, PREPARED = "quoting", "generative", "prepared"
WITHHELD = gettext_noop("The language model's words did not pass the check against the reading.")
NOT_CHECKED = gettext_noop("The language model's words could not be checked.")
OTHER_LANGUAGE = gettext_noop("This site cannot have its language model write in this language.")
OWN_CODE = gettext_noop("The built-in language model often gets wrong what a program will do.")
VOICE_FAILED = gettext_noop("Something went wrong in finding these words. Please try again.")
BUILT_IN_LANGUAGES = ("en", "de", "es", "fr", "it", "pt")  # those that SmolLM3 was trained to write


@dataclass(frozen=True)
class Words:
    speech: Speech
    voice: str = QUOTING
    cut: bool = False
    fallback: str = ""  # why a model's words were not used, or not to the end
    may_retry: bool = False


@dataclass
class Steps:
    """The small models' work is done on creation, so there is always a move to quote."""

    cue: Cue
    scene: Scene
    record: Record = field(default_factory=Record)
    table: dict[str, Any] = field(default_factory=dict)
    notes: Sequence[str] = ()
    redacted: bool = False
    whole_reading: bool = False
    writing: Writing | None = None
    obstacle: str = ""  # why the model was not asked to write

    def __post_init__(self) -> None:
        self.evidence = replace(gather(self.cue, self.scene, small_models()), table=self.table)
        self.move, self.quoting = self._planned(self.evidence)

    def _planned(self, evidence: Evidence) -> tuple[Move, Quoting]:
        move = plan(self.cue, self.scene, evidence, self.record)
        return move, Quoting(move, self.scene, self.cue.role)

    @property
    def has_work_for_a_model(self) -> bool:
        return bool(self.move.task) or judging.could_judge(self.cue, self.scene, self.evidence)

    def prompter(self, model: Model) -> Prompter:
        return Prompter(self.scene, model, self.redacted, self.whole_reading)

    async def judge(self, model: Model) -> None:
        judged = await judging.judge(self.cue, self.evidence, self.prompter(model))
        if judged is not self.evidence:
            self.move, self.quoting = await asyncio.to_thread(self._planned, judged)
            self.evidence = judged

    async def write(self, model: Model, show: Callable[[Speech], Awaitable[None]]) -> None:
        language = self._language_for(model)
        if not self.move.task or not self.move.sentences:
            return
        if not language:
            self.obstacle = OTHER_LANGUAGE
            return
        has_code = any(sentence.kind == BlockKind.CODE for sentence in self.move.sentences)
        if model.is_built_in and has_code and self.move.task.name == "suppose":  # No check can catch that.
            self.obstacle = OWN_CODE
            return
        checker = await asyncio.to_thread(Checker, self.move, self.scene, language, small_models())
        self.writing = Writing(self.move, self.quoting, checker)
        await self.writing.run(
            model, prompt_for(self.move, self.cue, self.prompter(model), language, self.notes), show
        )

    def _language_for(self, model: Model) -> str:
        """The message's, or else the course's: the first that the model can write and the checks can read."""
        own = base_language(self.scene.reading.language)
        for language in filter(None, (self.cue.understanding.language, self.scene.language)):
            can_write = not model.is_built_in or base_language(language) in BUILT_IN_LANGUAGES
            if can_write and (base_language(language) == own or small_models().multilingual):
                return language
        return ""

    def words(self, failure: str = "") -> Words:
        """What the model wrote, as far as it passed; then, if it stopped short, the quotes."""
        writing = self.writing
        failure = failure or (
            WITHHELD if writing and (writing.is_unfit or not writing.shown) else self.obstacle
        )
        if not writing or not writing.shown:
            return Words(self.quoting.speech, fallback=failure)
        if not failure or writing.is_enough:
            return Words(writing.speech, GENERATIVE)
        written = [part for part in writing.so_far.parts if part.kind != PartKind.SOURCE]
        return Words(
            Speech((*written, *self.quoting.body, *self.quoting.close)), GENERATIVE, fallback=failure
        )

    def spoke(self, words: Words) -> Spoke:
        move, memo = self.move, self._memo_after(words)
        return Spoke(
            self.cue if words.cut else replace(self.cue, unit=move.unit),
            log.dump_speech(words.speech),
            words.voice,
            words.cut,
            words.fallback,
            memo=None if memo == self.scene.memo else MEMO.dump_python(memo, mode="json"),
            spent=move.spent and not words.cut,
            table=move.table,
            move=move.kind,
            focus=next((each.best.id for each in self.evidence.findings if each.best in move.sentences), ""),
            covered=move.covered,
            verdict=move.verdict,
            chance=None if self.evidence.chance is None else round(self.evidence.chance, 3),
            may_retry=words.may_retry,
        )

    def _memo_after(self, words: Words) -> Memo:
        """A question stays open only if the student has been shown it, whoever wrote it."""
        memo, text = deepcopy(self.scene.memo if words.cut else self.move.memo), words.speech.text
        if words.cut or (self.move.question and self.quoting.question not in text):
            memo.drop()
        elif self.move.question:
            memo.asked = self.quoting.question
        if words.voice != QUOTING and not words.cut and not memo.point and words.speech.citations:
            last = plain(take_sentences(text.strip())[1])
            if is_question(last):
                memo.point = Point(tuple(cited.sentence for cited in words.speech.citations), "", last)
                memo.role, memo.asked = self.cue.role, last
        return memo
