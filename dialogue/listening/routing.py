"""Decide whom a message is for, and whether it opens a new topic."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from dialogue.listening.intent import Heard
from dialogue.listening.names import MAX_CHARACTERS, STAND_IN, Mention, Named, find_names
from dialogue.listening.wording import Wording, wording_for
from dialogue.voices.brief import Said
from documents.retrieval import subject_of
from documents.retrieval.words import stems_of
from documents.sentences import split_sentences
from documents.text import ReadingText, UnitText, count_words, storable
from inference.encoder import load_encoder
from roles.spec import OTHER, PanelSpec

CERTAIN = 0.995  # as for a chip, or one of the panel's own phrases
RECENT_ENTRIES = 10
SUBSTANTIAL_WORDS = 7
ECHO_WORDS = 5  # a run of this many of a role's words is a quotation of it
CLEAR_LEAD = 2  # in shared words, for an earlier question to be the one that is answered
CLOSING_SENTENCES = 2
ENDS_IN_QUOTE = re.compile(r"(?:^|\n)“[^\n]*”\s*$")
TOPIC_ENTRIES = 4
# Cosines between a message and the nearest sentence of what is under discussion.
CONNECTED, NEARLY_AS_NEAR = 0.5, 0.1


@dataclass(frozen=True)
class Route:
    how: str  # addressed, intent, answer, reference, panel, unclear or remark
    role: str  # a key; empty where the engine chooses: for intent, panel and unclear
    text: str  # the message without its address


def route(
    text: str,
    *,
    heard: Heard,
    panel: PanelSpec,
    history: Sequence[Said],
    threshold: float,
    language: str = "en",
) -> Route:
    """`history` is the conversation before this message."""
    wording = wording_for(language)
    named = find_names(text, panel, wording)
    if addressed := _addressed(named, wording):
        return addressed
    how, role = _Context(named, panel, history, wording, language).addressee()
    if heard.intent == OTHER or heard.confidence < threshold:
        return Route(how, role, named.text)
    # The classifier sees no context, so it takes "maybe in chess?" for a request when it is an answer.
    # Where the context explains a message, an intent is confident only if the message makes it outright.
    is_outright = heard.confidence >= CERTAIN or wording.search(f"makes_{heard.intent}", named.masked)
    if is_outright or how in ("unclear", "remark"):
        return Route("intent", "", named.text)
    return Route(how, role, named.text)


def _addressed(named: Named, wording: Wording) -> Route | None:
    tagged = [mention for mention in named.mentions if mention.tagged]
    if len({mention.role for mention in tagged}) > 1:
        return None
    if tagged:
        return Route("addressed", tagged[0].role, _cut(named.text, tagged[0].start, tagged[0].end))
    masked = named.masked[:MAX_CHARACTERS]
    match = wording.search("address", masked)
    if not match or wording.search("several_names", masked):
        return None
    mention = named.mentions[masked.count(STAND_IN, 0, masked.index(STAND_IN, match.start()))]
    start, end = map(named.offset, match.span("address"))
    return Route("addressed", mention.role, _cut(named.text, start, end))


def _cut(text: str, start: int, end: int) -> str:
    """A message that is nothing but an address is left whole."""
    before, after = text[:start].rstrip(" ,"), text[end:].lstrip()
    rest = f"{before}{'' if after[:1] in ',.?!' else ' '}{after}".lstrip(" ,:;.!?–—-").strip()
    return rest or text


class _Context:
    """A message with no address, beside what was said before it."""

    def __init__(
        self, named: Named, panel: PanelSpec, history: Sequence[Said], wording: Wording, language: str
    ) -> None:
        self.named, self.wording, self.language = named, wording, language
        self.text = named.masked[:MAX_CHARACTERS]
        self.roles = {role.name: role for role in panel.roles}
        self.recent = list(reversed(history[-RECENT_ENTRIES:]))  # latest first
        self.turns = [said for said in self.recent if said.role in self.roles]
        self.stems = _subject_stems(self.text, language)

    def addressee(self) -> tuple[str, str]:
        last = self._key(self.turns[0]) if self.turns else ""
        if not any(map(str.isalnum, self.named.text)) or self.wording.whole("courtesy", self.text):
            return "remark", last
        mentioned = self._mentioned()
        is_for_all = len(mentioned) > 1 or self._says("panel")
        meant = "" if is_for_all else next(iter(mentioned), "") or self._recalled()
        asker = "" if is_for_all else self._asker(meant)
        if asker:
            return "answer", asker
        if meant:
            return "reference", meant
        if is_for_all:
            return "panel", ""
        return ("unclear", "") if self._is_substantial() else ("remark", last)

    def _says(self, cue: str) -> bool:
        return bool(self.wording.search(cue, self.text))

    def _key(self, said: Said) -> str:
        return self.roles[said.role].key

    def _shared(self, text: str) -> int:
        return len(self.stems & set(stems_of(text, self.language)))

    def _mentioned(self) -> list[str]:
        """A role that has not spoken cannot be referred to, and its name may be the reading's own word."""
        spoke = {self._key(said) for said in self.turns}
        are_called = self._says("several_names")
        mentions = [
            mention
            for mention in self.named.mentions
            if mention.tagged or are_called or (mention.role in spoke and self._is_name(mention))
        ]
        return list(dict.fromkeys(mention.role for mention in mentions))

    def _is_name(self, mention: Mention) -> bool:
        is_capitalised = mention.start > 0 and self.named.text[mention.start].isupper()
        return mention.in_full or is_capitalised or self._says("name_in_use")

    def _recalled(self) -> str:
        """The role whose words the message repeats or points at."""
        if not self.turns:
            return ""
        echoed = {self._key(said) for said in self.turns if self._echoes(said)}
        if len(echoed) == 1:
            return echoed.pop()
        if not self._says("recalls"):
            return ""

        def likelihood(said: Said) -> int:
            return self._shared(said.text) + self._says(f"of_{self.roles[said.role].move}")

        return self._key(max(self.turns, key=likelihood))

    def _echoes(self, said: Said) -> bool:
        stems = stems_of(self.text, self.language)
        theirs = f" {' '.join(stems_of(said.text, self.language))} "
        runs = (stems[start : start + ECHO_WORDS] for start in range(len(stems) - ECHO_WORDS + 1))
        return any(f" {' '.join(run)} " in theirs and self.stems.intersection(run) for run in runs)

    def _asker(self, meant: str) -> str:
        """The role whose open question the message answers."""
        is_answer = self._says("answering")
        if self._says("aside") or (not is_answer and (self._says("question") or not self.stems)):
            return ""
        unanswered = list(takewhile(lambda said: said.role in self.roles, self.recent))
        asked = [(said, self._question_in(said)) for said in unanswered if said.unit == unanswered[0].unit]
        shared = {self._key(said): self._shared(question) for said, question in reversed(asked) if question}
        if meant:
            is_about_it = self._says("names_question") or not (self.named.mentions or self._says("recalls"))
            return meant if meant in shared and is_about_it else ""
        if not shared:
            return ""
        last, best = self._key(unanswered[0]), max(shared, key=shared.__getitem__)
        if shared[best] >= shared.get(last, 0) + CLEAR_LEAD:
            return best
        if last in shared:
            return last
        return next(reversed(shared)) if is_answer else ""

    def _question_in(self, said: Said) -> str:
        """The question or task on which a turn ends. A question that it quotes is the author's."""
        if ENDS_IN_QUOTE.search(said.text):
            return ""
        ending = said.text.strip().rpartition("\n")[2]
        closing = split_sentences(ending)[-CLOSING_SENTENCES:]
        is_open = any(line.endswith("?") or self.wording.search("task", line) for line in closing)
        return ending if is_open else ""

    def _is_substantial(self) -> bool:
        is_long = count_words(self.text) >= SUBSTANTIAL_WORDS
        return bool(self.stems) and not self._says("aside") and (is_long or self._says("question"))


def is_new_topic(text: str, reading: ReadingText, unit: UnitText, history: Sequence[Said]) -> bool:
    """Whether a message leaves both the unit and what the last few entries were about."""
    wording, text = wording_for(reading.language), storable(text)[:MAX_CHARACTERS].replace("’", "'")
    if wording.search("changes_topic", text):
        return True
    stems = _subject_stems(text, reading.language)
    if not stems or wording.search("continues", text) or wording.search("recalls", text):
        return False
    if not wording.search("question", text) and not wording.search("request", text):
        return False
    recent = [said for said in history[-TOPIC_ENTRIES:] if said.topic == history[-1].topic]
    in_view = set(stems_of(" ".join([unit.text, *(said.text for said in recent)]), reading.language))
    if len(stems & in_view) > len(stems - in_view):
        return False
    vector = load_encoder(reading.encoder).encode([text])[0]
    cosines = np.concatenate([each.vectors @ vector for each in reading.units])
    cited = {id_ for said in recent for id_ in said.cited}
    sentences = [sentence for each in reading.units for sentence in each.sentences]
    here = cosines[[sentence.unit == unit.position or sentence.id in cited for sentence in sentences]]
    nearest = float(here.max(initial=0))
    return nearest < CONNECTED or nearest < float(cosines.max()) - NEARLY_AS_NEAR


def _subject_stems(text: str, language: str) -> set[str]:
    return set(stems_of(subject_of(text, language), language))
