"""A move being put together."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any

from dialogue.engine.meaning import Question, Verdict
from dialogue.engine.state import Cue
from dialogue.evidence.related import passages_cited
from dialogue.moves.move import Line, Move, MoveKind, Phrase, Quotation, Task, Value
from dialogue.moves.trimming import trimmed
from dialogue.understanding.memo import Outcome, Point
from dialogue.understanding.scene import Scene
from documents.rhetoric import Excerpt
from documents.text import Sentence, shortened

TITLE_WORDS, ECHO_WORDS = 14, 25
TELLING_TERMS = 4


class Sketch:
    def __init__(self, scene: Scene, cue: Cue) -> None:
        self.scene, self.cue, self.rhetoric = scene, cue, scene.rhetoric
        self.role, self.unit = scene.panel.role(cue.role), scene.unit.position
        self.memo = deepcopy(scene.memo)
        if not scene.open_point:
            self.memo.drop()
        self.kind = MoveKind.REMARK
        self.lead: list[Line] = []
        self.body: list[Line] = []
        self.close: list[Line] = []
        self.question: Line | None = None
        self.task: Task | None = None
        self.quoted: set[str] = set()
        self.needed: set[Sentence] = set()  # no constraint trims these away
        self.about: Sentence | None = None
        self.context: tuple[Sentence, ...] = ()
        self.verdict: Verdict | None = None
        self.covered, self.spent = True, False
        self.table: dict[str, Any] | None = None

    def move(self) -> Move:
        self.memo.mode, self.memo.unit = self.scene.mode, self.unit
        return Move(
            self.kind,
            tuple(self.lead),
            trimmed(self.body, self.scene.constraint, self.needed),
            self.question,
            tuple(self.close),
            self.task,
            self.memo,
            self.unit,
            self.about,
            self.context,
            self.verdict,
            self.covered,
            self.spent,
            self.table,
        )

    # What is said

    def does(self, kind: MoveKind, task: str = "", *questions: Question, **values: str) -> None:
        """With no task, code words the whole move in any voice."""
        self.kind, self.task = kind, Task(task, values, questions) if task else None

    def begin(self, key: str, **values: Value) -> None:
        self.lead.append(Phrase(key, values))

    def say(self, key: str, **values: Value) -> None:
        self.body.append(Phrase(key, values))

    def show(
        self, key: str | Phrase, *quoted: Excerpt | Sentence, located: bool = True, **values: Value
    ) -> None:
        """Quote, under a frame unless `key` is empty. A passage brings the neighbours that it needs."""
        sentences = [
            each for one in quoted for each in (one.sentences if isinstance(one, Excerpt) else [one])
        ]
        new = tuple(dict.fromkeys(each for each in sentences if each.id not in self.quoted))
        frame = key if isinstance(key, Phrase) else Phrase(key, values) if key else None
        if new:
            self.quoted.update(each.id for each in new)
            self.body.append(Quotation(frame, new, located))

    def end(self, key: str, **values: Value) -> None:
        self.close.append(Phrase(key, values))

    def ask(self, question: Line) -> None:
        """End on a question about the open point."""
        self.question, self.memo.role = question, self.role.key
        self.close.append(question)

    # What is remembered

    @property
    def used(self) -> list[str]:
        return self.memo.used.setdefault(self.scene.mode, [])

    def open(self, point: Point) -> None:
        self.memo.drop()
        self.memo.point, self.memo.role = point, self.role.key

    def settle(self, point: Point, outcome: Outcome) -> None:
        if point.evidence[0] in self.memo.outcomes:  # A question in the walk is no part of a mode's summary.
            self.memo.outcomes[point.evidence[0]] = outcome
        self.memo.drop()

    # What things are called

    def passage(self, sentence_id: str) -> Excerpt:
        return self.rhetoric.passage(self.scene.reading.sentences[sentence_id])

    def passages_of(self, ids: Iterable[str]) -> list[Excerpt]:
        return passages_cited(self.scene.reading, ids)

    def heading(self, position: int) -> str:
        """A title made from a unit's words reads badly inside a sentence, so this may be empty."""
        path = self.scene.reading.units[position].heading_path
        return shortened(path[-1], TITLE_WORDS) if path else ""

    def place(self, position: int) -> str:
        return self.heading(position) or shortened(self.scene.reading.units[position].title, TITLE_WORDS)

    def key_terms(self, count: int) -> tuple[str, ...]:
        return tuple(self.rhetoric.key_terms(self.unit)[:count])

    def term_of(self, passage: Excerpt) -> str:
        """What a passage is about: the term that it defines, or one of its unit's key terms that it uses."""
        key_terms = self.rhetoric.key_terms(passage.sentence.unit)[:TELLING_TERMS]
        used = (term for term in self.rhetoric.terms_in(passage.sentence) if term in key_terms)
        return passage.defines or next(used, "")


def echo(text: str) -> str:
    """Someone's words, fit to stand between quotation marks."""
    return shortened(text.translate(str.maketrans('"“”', "'‘’")), ECHO_WORDS).rstrip(".")
