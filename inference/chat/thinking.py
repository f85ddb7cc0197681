"""Keep a model's reasoning out of its answer, wherever the chunks break."""

import re

NAMES = ("think", "thinking", "thought", "reasoning")
TAGS = tuple(f"<{slash}{name}>" for name in NAMES for slash in ("", "/"))
TAG = re.compile("|".join(TAGS), re.IGNORECASE)


class ThoughtFilter:
    def __init__(self, *, starts_in_thought: bool = False) -> None:
        self.closed_unopened = False
        self.presumed = starts_in_thought  # in a thought that no tag opened
        self._inside = False
        self._held = ""

    def feed(self, text: str) -> str:
        self._held += text
        shown = ""
        while tag := TAG.search(self._held):
            closes = tag[0].startswith("</")
            if closes and not self._inside:
                self.closed_unopened = True
            elif not self._inside:
                shown += self._held[: tag.start()]
            self._inside, self.presumed = not closes, False
            self._held = self._held[tag.end() :]
        if self.presumed:
            return shown
        safe = _start_of_partial_tag(self._held)
        shown += "" if self._inside else self._held[:safe]
        self._held = self._held[safe:]
        return shown

    def finish(self, *, may_be_thought: bool) -> str:
        """What was held back and proved to be part of the answer."""
        return "" if self._inside or (self.presumed and may_be_thought) else self._held


def _start_of_partial_tag(text: str) -> int:
    start = text.rfind("<")
    is_partial = start >= 0 and any(tag.startswith(text[start:].lower()) for tag in TAGS)
    return start if is_partial else len(text)
