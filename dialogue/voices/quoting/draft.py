"""A speech being put together: phrases that take turns, and quotes with their citations."""

import zlib
from collections.abc import Iterable, Mapping, Sequence

from dialogue.voices.brief import Brief
from dialogue.voices.phrases import phrasebook_for
from dialogue.voices.quoting.related import passages_cited
from dialogue.voices.speech import Citation, Part, PartKind, Speech
from documents.rhetoric import Passage, rhetoric_of, steps_of
from documents.text import Sentence
from languages.phrases import PLACEHOLDER, fill, placeholders_in

REMEMBERED_ENTRIES = 80
MAX_TITLE_WORDS = 14
TELLING_TERMS = 4
MAX_STEPS = 4
SPECIFICS = frozenset({"detail", "one", "other"})  # placeholders that name a piece of the quoted sentence


class Draft:
    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.rhetoric = rhetoric_of(brief.reading)
        self.phrasebook = phrasebook_for(brief.language)
        self.parts: list[Part] = []
        self.quoted: set[str] = set()
        self._unit_in_view = brief.unit.position
        self._just_cited = next((said.cited for said in reversed(brief.history) if said.role), ())
        self._said = "\n".join(said.text for said in brief.history[-REMEMBERED_ENTRIES:] if said.role)

    def say(self, key: str, **values: str) -> None:
        self._add_prose(self.word(key, **values))

    def open(self, key: str, **values: str) -> None:
        """Begin a turn, with one of the role's own openers if it has any."""
        self._add_prose(self._own(self.brief.role.openers, values) or self.word(key, **values))

    def close(self, key: str, **values: str) -> None:
        self._add_prose(self._own(self.brief.role.closers, values) or self.word(key, **values))

    def say_steps(self, sentence: Sentence) -> None:
        """Take a sentence clause by clause, if it has a few."""
        steps = steps_of(sentence.text, self.rhetoric.lexicon) if sentence.is_prose else []
        if 1 < len(steps) <= MAX_STEPS:
            numbered = [
                self.word("clarify.step", number=str(n), step=step) for n, step in enumerate(steps, 1)
            ]
            self.say("clarify.steps", steps="; ".join(numbered))

    def word(self, key: str, **values: str) -> str:
        """A wording of `key` whose placeholders all have values; nothing if there is none."""
        known = {name for name, value in values.items() if value}
        usable = [wording for wording in self.phrasebook.says[key] if placeholders_in(wording) <= known]
        return fill(self._freshest(usable, key), values) if usable else ""

    def listing(self, terms: Sequence[str]) -> str:
        """“a”, “b” and “c”."""
        marked = [self.word("term", term=term) for term in terms]
        if len(marked) <= 1:
            return "".join(marked)
        return self.word("and", most=", ".join(marked[:-1]), last=marked[-1])

    def title(self, position: int) -> str:
        """The heading over a unit. A title made from a unit's first words reads badly inside a sentence."""
        unit = self.brief.reading.units[position]
        return shortened(unit.heading_path[-1] if unit.heading_path else "", MAX_TITLE_WORDS)

    def key_terms(self, count: int) -> list[str]:
        return self.rhetoric.key_terms(self.brief.unit.position)[:count]

    def passages_of(self, ids: Iterable[str]) -> list[Passage]:
        return passages_cited(self.brief.reading, ids)

    def terms_of(self, passage: Passage) -> list[str]:
        """What a passage is about: the term that it defines, and its unit's key terms that it uses."""
        key_terms = self.rhetoric.key_terms(passage.sentence.unit)[:TELLING_TERMS]
        used = [term for term in self.rhetoric.terms_in(passage.sentence) if term in key_terms]
        return list(dict.fromkeys(filter(None, (passage.defines, *used))))

    def term_of(self, passage: Passage) -> str:
        return next(iter(self.terms_of(passage)), "")

    def quote(self, *passages: Passage, located: bool = True) -> None:
        for passage in passages:
            self.quote_sentences(passage.sentences, located=located)

    def quote_sentences(self, sentences: Iterable[Sentence], *, located: bool = True) -> None:
        for sentence in sentences:
            if sentence.id in self.quoted:
                continue
            if located and sentence.id not in self._just_cited:
                self._locate(sentence.unit)
            self.quoted.add(sentence.id)
            self.parts.append(Part(PartKind.QUOTE, sentence.text, (Citation.of(sentence),)))

    def speech(self) -> Speech:
        return Speech(tuple(self.parts))

    def _add_prose(self, text: str) -> None:
        if text:
            self.parts.append(Part(PartKind.PROSE, f"{self._pop_prose()} {text}".strip()))

    def _pop_prose(self) -> str:
        return self.parts.pop().text if self.parts and self.parts[-1].kind == PartKind.PROSE else ""

    def _locate(self, position: int) -> None:
        """Say where a quote comes from when that is not the unit in view."""
        title, in_view = self.title(position), self.title(self._unit_in_view)
        self._unit_in_view = position
        if not title or title in (in_view, self.title(self.brief.unit.position)):
            return
        frame = self._pop_prose()
        if frame.endswith(":"):
            self._add_prose(self.word("from_unit", frame=frame[:-1], title=title))
        else:
            self._add_prose(f"{frame} {self.word('next_from_unit', title=title)}")

    def _own(self, wordings: Sequence[str], values: Mapping[str, str]) -> str:
        if not wordings:
            return ""
        title = self.title(self.brief.unit.position) or self.brief.unit.title
        term = values.get("term") or next(iter(self.key_terms(1)), title)
        return fill(
            self._freshest(wordings, ""), {"term": term, "unit": title, "reading": self.brief.reading.title}
        )

    def _freshest(self, wordings: Sequence[str], key: str) -> str:
        """The wording heard longest ago. With no history, they rotate from unit to unit and role to role."""
        start = self.brief.unit.position + zlib.crc32(f"{key} {self.brief.role.key}".encode())
        rotated = [wordings[(start + step) % len(wordings)] for step in range(len(wordings))]
        rotated.sort(key=lambda wording: -len(placeholders_in(wording) & SPECIFICS))
        return min(rotated, key=lambda wording: self._said.rfind(_fixed_part(wording)))


def _fixed_part(wording: str) -> str:
    return max(PLACEHOLDER.split(wording)[::2], key=len).rstrip(":")


def shortened(text: str, words: int) -> str:
    split = text.split()
    return " ".join(split[:words]) + ("…" if len(split) > words else "")
