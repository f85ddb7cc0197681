"""What a student's message asks, and what the conversation has already covered."""

import re
from functools import cached_property

from dialogue.voices.brief import Brief, Said
from dialogue.voices.phrases import phrasebook_for
from documents.retrieval import subject_of
from documents.rhetoric import Passage, gist, rhetoric_of
from documents.rhetoric.lexicon import DEFAULT_LANGUAGE, lexicon_for

WORD = re.compile(r"\w+(?:['’-]\w+)*")
MAX_SELECTED = 3


class Request:
    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.rhetoric = rhetoric_of(brief.reading)
        self.message = brief.message.strip()
        # Students on a course in another language still type English now and then.
        self._languages = dict.fromkeys((brief.language, DEFAULT_LANGUAGE))
        self.subject = self._subject_of(self.message)
        self.heard = {id_ for said in brief.history for id_ in said.cited}

    def sounds_like(self, name: str) -> bool:
        return any(phrasebook_for(code).hears[name].search(self.message) for code in self._languages)

    @property
    def is_question(self) -> bool:
        return "?" in self.message or self.sounds_like("question")

    @cached_property
    def selected(self) -> list[Passage]:
        """The sentences that the selection touches, looked for in the current unit first."""
        wanted = _squeezed(self.brief.selection)
        if not wanted:
            return []
        for unit in (self.brief.unit, *self.brief.reading.units):
            texts = [_squeezed(sentence.text) for sentence in unit.sentences]
            start = "".join(texts).find(wanted)
            if start >= 0:
                return _touched(self.rhetoric.passages(unit.position), texts, start, start + len(wanted))
        # It runs over a heading or from one unit into the next.
        inside = [
            s for s in self.brief.reading.sentences.values() if _squeezed(s.text) in wanted and " " in s.text
        ]
        return [self.rhetoric.passage(sentence) for sentence in inside[:MAX_SELECTED]]

    @cached_property
    def in_view(self) -> list[Passage]:
        """What "this" means: the selection, or what was last quoted, or the heart of the unit. Never empty."""
        if self.selected:
            return self.selected
        sentences = self.brief.reading.sentences
        cited = self._anchor.cited if self._anchor else ()
        passages = [self.rhetoric.passage(sentences[id_]) for id_ in cited if id_ in sentences]
        lead_ins = {id_ for passage in passages for id_ in passage.ids - {passage.sentence.id}}
        main = [passage for passage in passages if passage.sentence.id not in lead_ins] or passages
        return main or [max(self.rhetoric.passages(self.brief.unit.position), key=gist)]

    @cached_property
    def told(self) -> set[str]:
        """What has been quoted in answer to follow-ups on the passage in view."""
        history = self.brief.history
        since = next((row + 1 for row, said in enumerate(history) if said is self._anchor), 0)
        return {
            id_ for said in history[since:] if said.unit == self.brief.unit.position for id_ in said.cited
        }

    @cached_property
    def answered_before(self) -> set[str]:
        """What was quoted when the student asked the same thing earlier, here."""
        rounds = {round_ for round_, said in self._messages.items() if self._is_same_request(said)}
        return {id_ for said in self.brief.history if said.round in rounds for id_ in said.cited}

    @cached_property
    def _messages(self) -> dict[int, Said]:
        return {said.round: said for said in self.brief.history if not said.role}

    @cached_property
    def _anchor(self) -> Said | None:
        """The last entry that brought up something of its own. Replies to "go deeper" and the like do not."""
        anchor = None
        for said in reversed(self.brief.history):
            if said.unit != self.brief.unit.position:
                break
            if said.cited:
                anchor = said
                message = self._messages.get(said.round)
                if message is None or self._subject_of(message.text):
                    break
        return anchor

    def _is_same_request(self, said: Said) -> bool:
        same_words = WORD.findall(said.text.lower()) == WORD.findall(self.message.lower())
        return same_words and said.unit == self.brief.unit.position

    def _subject_of(self, message: str) -> str:
        """What the message is about; nothing if its words are all about the conversation."""
        subject = subject_of(message)
        words = WORD.findall(subject.lower())
        for code in self._languages:
            talk, common = phrasebook_for(code).hears["talk"], lexicon_for(code).common
            words = [word for word in words if word not in common and not talk.fullmatch(word)]
        return subject if words else ""


def _squeezed(text: str) -> str:
    """A browser's selection differs from the text in its white space."""
    return "".join(text.split())


def _touched(passages: tuple[Passage, ...], texts: list[str], start: int, end: int) -> list[Passage]:
    touched, offset = [], 0
    for passage, text in zip(passages, texts, strict=True):
        if offset < end and start < offset + len(text):
            touched.append(passage)
        offset += len(text)
    return touched[:MAX_SELECTED]
