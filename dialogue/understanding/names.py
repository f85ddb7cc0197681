"""Find roles' names in a message: in full, shortened, misspelt or after an @."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from dialogue.understanding.wording import Wording
from documents.retrieval import subject_of
from documents.retrieval.words import folded
from documents.text import storable
from roles.spec import PanelSpec

STAND_IN = "§"
MAX_CHARACTERS = 2000
WORD = re.compile(r"(?<![\w@])@?[^\W_]+")
NAME_WORD = re.compile(r"[^\W_]+")
BETWEEN_WORDS = re.compile(r"[ _-]")
MIN_SHORT_NAME, MIN_PREFIX, MIN_MISSPELT = 4, 3, 6
MISSPELT_LIKENESS = 0.82


@dataclass(frozen=True)
class Mention:
    role: str  # its key
    start: int
    end: int
    tagged: bool  # written with an @
    in_full: bool


@dataclass(frozen=True)
class Named:
    """A message and the names in it. In `masked`, each name is one STAND_IN, for the cues to match."""

    text: str
    mentions: tuple[Mention, ...]

    @property
    def masked(self) -> str:
        text = self.text.replace(STAND_IN, "#").replace("’", "'")
        for mention in reversed(self.mentions):
            text = text[: mention.start] + STAND_IN + text[mention.end :]
        return text

    def offset(self, in_masked: int) -> int:
        """Where a place in the masked text lies in the text."""
        before = self.mentions[: self.masked.count(STAND_IN, 0, in_masked)]
        return in_masked + sum(mention.end - mention.start - 1 for mention in before)


def find_names(text: str, panel: PanelSpec, wording: Wording) -> Named:
    text = storable(text).strip()
    words = list(WORD.finditer(text, 0, MAX_CHARACTERS))
    names = _names(panel)
    longest = max(len(NAME_WORD.findall(name)) for role in panel.roles for name in (role.name, role.key)) + 1
    mentions: list[Mention] = []
    for place, first in enumerate(words):
        if mentions and first.start() < mentions[-1].end:
            continue
        found = [
            (likeness, Mention(key, first.start(), end, first[0].startswith("@"), in_full))
            for typed, end in _runs(text, words[place : place + longest])
            for (name, key, in_full) in names
            if (likeness := _likeness(typed, name, wording))
        ]
        best = max(found, key=lambda pair: (pair[1].in_full, pair[0], pair[1].end), default=None)
        if best and not any(pair[0] == best[0] and _rivals(pair[1], best[1]) for pair in found):
            mentions.append(best[1])
    return Named(text, tuple(mentions))


def _rivals(one: Mention, other: Mention) -> bool:
    return one.role != other.role and (one.end, one.in_full) == (other.end, other.in_full)


def _names(panel: PanelSpec) -> list[tuple[str, str, bool]]:
    """Each way to name a role, with its key and whether that is its whole name."""
    words = {role.key: [folded(word) for word in NAME_WORD.findall(role.name)] for role in panel.roles}
    holders = Counter(word for own in words.values() for word in set(own))
    names = [("".join(own), key, True) for key, own in words.items()]
    for key, own in words.items():
        short = [word for word in own if holders[word] == 1 and len(word) >= MIN_SHORT_NAME]
        names += [(word, key, False) for word in short if len(own) > 1]
    # A role that is shown under a translated name still answers to its key, which is its first name.
    keys = {folded("".join(NAME_WORD.findall(key))): key for key in words}
    taken = {name for name, _, _ in names}
    return names + [(name, key, True) for name, key in keys.items() if name not in taken]


def _runs(text: str, words: list[re.Match[str]]) -> Iterator[tuple[str, int]]:
    """The first word, the first two and so on, run together, while only a space or hyphen parts them."""
    typed, end = "", words[0].start()
    for word in words:
        if typed and not BETWEEN_WORDS.fullmatch(text[end : word.start()]):
            return
        typed, end = typed + folded(word[0]), word.end()
        yield typed, end


def _likeness(typed: str, name: str, wording: Wording) -> float:
    """1 for the name itself, less for a slip, and 0 for anything else."""
    tagged, typed = typed.startswith("@"), typed.lstrip("@")
    if tagged and typed != name and len(typed) >= MIN_PREFIX and name.startswith(typed):
        return MISSPELT_LIKENESS
    likeness = 1.0 if typed == name else _as_slip(typed, name)
    if not likeness or tagged:
        return likeness
    # "Example", "summarise" and "challenged" are ordinary words, however near they are to a name.
    verb = wording.without("agent_ending", name)
    is_verb = verb != name and typed.startswith(verb) and wording.whole("verb_ending", typed[len(verb) :])
    return 0.0 if is_verb or (not subject_of(typed) and not _is_agent(typed, wording)) else likeness


def _is_agent(word: str, wording: Wording) -> bool:
    return bool(wording.search("agent_ending", word))


def _as_slip(typed: str, name: str) -> float:
    is_plural = typed == f"{name}s"
    if len(name) < MIN_MISSPELT or typed[:1] != name[:1] or abs(len(typed) - len(name)) > 2 or is_plural:
        return 0.0
    likeness = SequenceMatcher(None, typed, name).ratio()
    return likeness if likeness >= MISSPELT_LIKENESS else 0.0
