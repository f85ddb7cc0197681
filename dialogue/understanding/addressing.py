"""Whom a message is for."""

from dataclasses import dataclass

from dialogue.understanding.names import MAX_CHARACTERS, STAND_IN, Named, find_names
from dialogue.understanding.scene import Scene
from dialogue.understanding.wording import Wording, wording_for


@dataclass(frozen=True)
class Address:
    route: str  # addressed, reference or panel; empty if it names nobody
    role: str  # a key
    text: str  # the message without the name that it is addressed to


def address_of(text: str, scene: Scene) -> Address:
    wording = wording_for(scene.language)
    named = find_names(text, scene.panel, wording)
    if addressed := _addressed(named, wording):
        return addressed
    masked = named.masked[:MAX_CHARACTERS]
    are_called = wording.search("several_names", masked)
    is_in_use = wording.search("name_in_use", masked)
    # A role that has not spoken cannot be referred to, and its name may be the reading's own word.
    spoke = {said.role for said in scene.history}
    mentioned = {
        mention.role
        for mention in named.mentions
        if mention.tagged or are_called or (mention.role in spoke and (mention.in_full or is_in_use))
    }
    if len(mentioned) > 1 or wording.search("panel", masked):
        return Address("panel", "", named.text)
    return Address("reference", mentioned.pop(), named.text) if mentioned else Address("", "", named.text)


def _addressed(named: Named, wording: Wording) -> Address | None:
    tagged = [mention for mention in named.mentions if mention.tagged]
    if len({mention.role for mention in tagged}) > 1:
        return None
    if tagged:
        return Address("addressed", tagged[0].role, _cut(named.text, tagged[0].start, tagged[0].end))
    masked = named.masked[:MAX_CHARACTERS]
    match = wording.search("address", masked)
    if not match or wording.search("several_names", masked):
        return None
    mention = named.mentions[masked.count(STAND_IN, 0, masked.index(STAND_IN, match.start()))]
    start, end = map(named.offset, match.span("address"))
    return Address("addressed", mention.role, _cut(named.text, start, end))


def _cut(text: str, start: int, end: int) -> str:
    """A message that is nothing but an address is left whole."""
    before, after = text[:start].rstrip(" ,"), text[end:].lstrip()
    rest = f"{before}{'' if after[:1] in ',.?!' else ' '}{after}".lstrip(" ,:;.!?–—-").strip()
    return rest or text
