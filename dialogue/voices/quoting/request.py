"""What a student's message asks, and what the conversation has already covered."""

import re
from functools import cached_property

from dialogue.voices.brief import Brief, Said
from dialogue.voices.phrases import cue_in, phrasebook_for
from dialogue.voices.quoting.related import passages_cited
from documents.retrieval import subject_of
from documents.rhetoric import Passage, gist, rhetoric_of
from roles.spec import INTENTS

WORD = re.compile(r"\w+(?:['’-]\w+)*")
MAX_CHARACTERS = 1000
MAX_SELECTED = 3
STEM_LETTERS = 5
MIN_STATEMENT_WORDS = 7


class Request:
    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.rhetoric = rhetoric_of(brief.reading)
        self.message = brief.message.strip()[:MAX_CHARACTERS]
        self.subject = subject_of(self.message, brief.language)
        self.heard = brief.heard

    def sounds_like(self, name: str) -> bool:
        return bool(cue_in(self.message, name, self.brief.language))

    @property
    def is_question(self) -> bool:
        return "?" in self.message or self.sounds_like("question") or self.sounds_like("command")

    @property
    def is_statement(self) -> bool:
        """A thought of the student's own. A classifier takes many of those for requests."""
        if self.is_question:
            return False
        is_sentence = len(self.message.split()) >= MIN_STATEMENT_WORDS
        return self.brief.intent not in INTENTS or (is_sentence and not self.sounds_like("talk"))

    def subject_words_in(self, *passages: Passage) -> float:
        """The share of the subject's words that the passages use, whatever their endings."""
        stems = {word[:STEM_LETTERS] for word in WORD.findall(self.subject.lower())}
        text = " ".join(sentence.text.lower() for passage in passages for sentence in passage.sentences)
        return sum(stem in text for stem in stems) / max(len(stems), 1)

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
        """What "this" means: the selection, what was last quoted or the unit's heart. Never empty."""
        if self.selected:
            return self.selected
        main = passages_cited(self.brief.reading, self._anchor.cited if self._anchor else ())
        if self._anchor and self._anchor.round in self._messages:
            main = main[:1]  # a reply leads with its answer
        return main or [max(self.rhetoric.passages(self.brief.unit.position), key=gist)]

    @cached_property
    def told(self) -> set[str]:
        """What has been quoted in answer to follow-ups on the passage in view."""
        return {id_ for said in self._follow_ups for id_ in said.cited}

    def has_had(self, key: str) -> bool:
        """Whether a follow-up on the passage in view has already opened with a wording of `key`."""
        return any(self._opens_with(said, key) for said in self._follow_ups)

    @cached_property
    def _follow_ups(self) -> list[Said]:
        history = self.brief.history
        since = next((row + 1 for row, said in enumerate(history) if said is self._anchor), 0)
        return [said for said in history[since:] if said.role and said.unit == self.brief.unit.position]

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
                if message is None or self._brought_subject(message, said):
                    break
        return anchor

    def _is_same_request(self, said: Said) -> bool:
        same_words = WORD.findall(said.text.lower()) == WORD.findall(self.message.lower())
        return same_words and said.unit == self.brief.unit.position

    def _brought_subject(self, message: Said, reply: Said) -> bool:
        subject = subject_of(message.text, self.brief.language)
        return self.rhetoric.vocabulary.mentions(subject) or self._opens_with(reply, "answer.selected")

    def _opens_with(self, said: Said, key: str) -> bool:
        """The log keeps a reply's words but not its kind, so its kind is told by its opening."""
        wordings = phrasebook_for(self.brief.language).says[key]
        return any(said.text.startswith(wording.rstrip(":")) for wording in wordings)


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
