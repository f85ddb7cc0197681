"""The voice that needs no language model: phrases that take turns, and whole sentences quoted exactly."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import replace

from dialogue.moves.move import Line, Move, Phrase, Quotation, Table, Value
from dialogue.moves.sketch import TITLE_WORDS
from dialogue.understanding.scene import Scene
from dialogue.voices.phrases import phrases_for
from dialogue.voices.speech import Citation, Part, PartKind, Speech
from documents.text import Sentence, shortened
from languages.phrases import PLACEHOLDER, fill, placeholders_in

SPECIFICS = frozenset({"detail", "one", "other"})  # placeholders that name a piece of the quoted sentence
CELL_SENTENCE_WORDS = 45
MARKDOWN_SIGNS = re.compile(r"([\\`*_\[\]<>|$&~])")


class Quoting:
    """A move in words. A language model's take the place of `body`."""

    def __init__(self, move: Move, scene: Scene, role: str) -> None:
        self.scene, self.role = scene, role
        self._phrases = phrases_for(scene.language)
        self._said = "\n".join(said.text for said in scene.history)
        self._unit_in_view = move.unit
        self._home = self._heading(move.unit)
        self.lead, self.body = self._parts(move.lead), self._parts(move.body)
        closing = [(line, part) for line in move.close for part in self._parts([line])]
        self.close = [part for _, part in closing]
        self.question = next((part.text for line, part in closing if line is move.question), "")
        if move.about and self.body:
            last = self.body[-1]
            self.body[-1] = replace(last, citations=(*last.citations, Citation.of(move.about)))

    @property
    def speech(self) -> Speech:
        parts: list[Part] = []
        for part in (*self.lead, *self.body):
            _add(parts, part)
        return Speech((*parts, *self.close))

    def _parts(self, lines: Sequence[Line]) -> list[Part]:
        parts: list[Part] = []
        for line in lines:
            if isinstance(line, Table):
                parts.append(self._table(line))
            elif isinstance(line, Quotation):
                _add(parts, Part(PartKind.PROSE, self._frame(line)))
                parts += [Part(PartKind.QUOTE, each.text, (Citation.of(each),)) for each in line.sentences]
            else:
                is_markdown = isinstance(line, Phrase) and line.is_markdown
                _add(parts, Part(PartKind.MARKDOWN if is_markdown else PartKind.PROSE, self._word(line)))
        return parts

    def _frame(self, quotation: Quotation) -> str:
        """It says where the quote comes from when that is not the part in view."""
        frame = self._word(quotation.frame) if quotation.frame else ""
        unit = quotation.sentences[0].unit
        title, in_view = self._heading(unit), self._heading(self._unit_in_view)
        self._unit_in_view = unit
        if not quotation.located or title in ("", in_view, self._home):
            return frame
        if frame.endswith(":"):
            return self._word(Phrase("from_unit", {"frame": frame[:-1], "title": title}))
        return f"{frame} {self._word(Phrase('next_from_unit', {'title': title}))}".strip()

    def _heading(self, position: int) -> str:
        path = self.scene.reading.units[position].heading_path
        return shortened(path[-1], TITLE_WORDS) if path else ""

    def _word(self, value: Value) -> str:
        """For a phrase, a wording whose placeholders all have values; nothing if there is none."""
        if isinstance(value, str):
            return value
        if isinstance(value, tuple):
            return self._listing(value)
        values = {name: self._word(each) for name, each in value.values.items()}
        known = {name for name, text in values.items() if text}
        usable = value.own or [each for each in self._phrases[value.key] if placeholders_in(each) <= known]
        return fill(self._freshest(usable, value.key), values) if usable else ""

    def _listing(self, terms: tuple[str, ...]) -> str:
        """“a”, “b” and “c”."""
        marked = [self._word(Phrase("term", {"term": term})) for term in terms]
        if len(marked) <= 1:
            return "".join(marked)
        return self._word(Phrase("and", {"most": ", ".join(marked[:-1]), "last": marked[-1]}))

    def _freshest(self, wordings: Sequence[str], key: str) -> str:
        """The wording heard longest ago. With no history, they rotate from unit to unit and role to role."""
        start = self.scene.unit.position + zlib.crc32(f"{key} {self.role}".encode())
        rotated = [wordings[(start + step) % len(wordings)] for step in range(len(wordings))]
        rotated.sort(key=lambda wording: -len(placeholders_in(wording) & SPECIFICS))
        chosen = min(rotated, key=lambda wording: self._said.rfind(_fixed_part(wording)))
        self._said += f"\n{chosen}"
        return chosen

    def _table(self, table: Table) -> Part:
        marks: dict[Sentence, int] = {}

        def cell(sentences: tuple[Sentence, ...]) -> str:
            if not sentences:
                return f"*{self._word(Phrase('table.silent'))}*"
            numbers = "".join(f"[{marks.setdefault(sentence, len(marks) + 1)}]" for sentence in sentences)
            text = shortened(" ".join(each.text for each in sentences), CELL_SENTENCE_WORDS * len(sentences))
            return f"“{_escaped(text)}” **{numbers}**"

        lines = [[_escaped(self._word(heading)) for heading in table.headings], ["---"] * len(table.headings)]
        lines += [[f"**{_escaped(item)}**", *map(cell, cells)] for item, cells in table.rows.items()]
        markdown = "\n".join(f"| {' | '.join(line)} |" for line in lines)
        return Part(PartKind.MARKDOWN, markdown, tuple(map(Citation.of, marks)))


def _add(parts: list[Part], part: Part) -> None:
    """Prose runs on from the prose before it."""
    if part.kind == PartKind.PROSE and parts and parts[-1].kind == PartKind.PROSE:
        parts[-1] = replace(part, text=f"{parts[-1].text} {part.text}".strip())
    elif part.text:
        parts.append(part)


def _fixed_part(wording: str) -> str:
    return max(PLACEHOLDER.split(wording)[::2], key=len).rstrip(":")


def _escaped(text: str) -> str:
    return MARKDOWN_SIGNS.sub(r"\\\1", " ".join(text.split()))
