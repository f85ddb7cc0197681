"""Find the paragraphs of plain text, whether its lines are hard-wrapped or not."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from documents.parsers.lines import BULLET, ITEM_NUMBER, UNSPACED_SCRIPT, ends_clause, ends_sentence

MIN_WRAPPED_LINE = 25  # characters
MAX_WRAPPED_LINE = 200
MIN_RUN_ON_SHARE = 0.25  # of the long lines, in a wrapped text
REACH_PERCENTILE = 0.03
# Where empty lines part the paragraphs, a line must be clearly short before it ends one too.
SPACED_SLACK = 0.75
MAX_SPACED_LINES = 15
MIN_CENTRING = 12  # spaces
WORD = re.compile(r"\w+(?:-\w+)*")
BROKEN_WORD = re.compile(r"\b(\w+)-\n[ \t]*(\w+)")


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def starts_item(line: str) -> bool:
    return bool(BULLET.match(line.lstrip()) or ITEM_NUMBER.match(line.lstrip()))


@dataclass(frozen=True, slots=True)
class Layout:
    # A line that could take the next word and stay under this was ended on purpose. 0 if unwrapped.
    reach: float
    margin: int  # the indent of ordinary text

    def paragraphs(self, lines: list[str]) -> list[list[str]]:
        """Split lines that have no empty line between them."""
        if self._is_verse(lines):
            return [lines]
        if len(lines) > 2 and all(map(ends_sentence, lines)):  # wrapping would not fall so neatly
            return [[line] for line in lines]
        paragraphs = [lines[:1]]
        for line in lines[1:]:
            if self._continues(paragraphs[-1], line):
                paragraphs[-1].append(line)
            else:
                paragraphs.append([line])
        return paragraphs

    def _is_full(self, line: str, following: str) -> bool:
        if not self.reach or len(line) > MAX_WRAPPED_LINE:
            return False
        is_centred = indent(line) >= self.margin + MIN_CENTRING and indent(line) != indent(following)
        return not is_centred and _reach(line, following) >= self.reach

    def _is_verse(self, lines: list[str]) -> bool:
        if any(map(starts_item, lines)) or any(self._is_full(*pair) for pair in pairwise(lines)):
            return False
        is_narrow = max(map(len, lines)) < MAX_WRAPPED_LINE / 2
        return is_narrow and sum(line.endswith((",", ";")) for line in lines) >= len(lines) / 4

    def _continues(self, paragraph: list[str], line: str) -> bool:
        last = paragraph[-1]
        is_full, in_item = self._is_full(last, line), starts_item(paragraph[0])
        is_closed = ends_sentence(last) or last.endswith(":")
        if starts_item(line):  # unless wrapping happened to put a dash or a number first
            return is_full and not in_item and not is_closed
        if in_item and indent(line) > indent(paragraph[0]) and len(paragraph) == 1:
            return True
        if is_closed and indent(line) > indent(last):  # an indented first line
            return False
        if not is_closed and (line.lstrip()[0].islower() or last.endswith(",")):
            return True
        is_well_begun = bool(self.reach) and len(paragraph) > 1 and not is_closed and not ends_clause(last)
        return is_full or (is_well_begun and _reach(last, line) >= SPACED_SLACK * self.reach)


def measure(lines: list[str]) -> Layout:
    run_on = [(line, following) for line, following in pairwise(lines) if _runs_on(line, following)]
    long_lines = sum(len(line) >= MIN_WRAPPED_LINE for line in lines)
    indents: Counter[int] = Counter()
    for line in lines:
        indents[indent(line)] += len(line.strip())
    margin = indents.most_common(1)[0][0]
    if not run_on or len(run_on) < MIN_RUN_ON_SHARE * long_lines:
        return Layout(reach=0, margin=margin)
    reaches = sorted(_reach(*pair) for pair in run_on)
    is_spaced = (
        sum(not line and ends_sentence(last) for last, line in pairwise(lines[:-1])) * MAX_SPACED_LINES
        > long_lines
    )
    return Layout(reaches[int(REACH_PERCENTILE * len(reaches))] * (SPACED_SLACK if is_spaced else 1), margin)


def single_spaced(lines: list[str]) -> list[str]:
    """Undo double spacing, where an empty line follows every line and more of them part the paragraphs."""
    if any(line and following for line, following in pairwise(lines)):
        return lines
    closed_up = [line for last, line in pairwise(["", *lines]) if line or not last]
    is_run_on = sum(map(_starts_small, lines)) > sum(map(bool, lines)) / 3
    return closed_up if is_run_on and measure(closed_up).reach else lines


class Joiner:
    """Joins wrapped lines. The rest of the text shows whether a line's last hyphen belongs to its word."""

    def __init__(self, text: str) -> None:
        lowered = text.lower()
        broken = BROKEN_WORD.findall(lowered)
        self.words = set(WORD.findall(lowered)) if broken else set()
        whole = sum(head + tail in self.words for head, tail in broken)
        self.splits_words = whole > len(broken) / 3

    def join(self, lines: list[str]) -> str:
        stripped = [line.strip() for line in lines]
        return "".join([*(self._with_gap(*pair) for pair in pairwise(stripped)), stripped[-1]])

    def _with_gap(self, line: str, following: str) -> str:
        if line.endswith("-") and (broken := BROKEN_WORD.search(f"{line.split()[-1]}\n{following}")):
            return line[:-1] if self._is_one_word(*broken.groups()) else line
        is_dash = line.endswith(("--", "—")) and not line.endswith((" --", " —"))
        is_unspaced = UNSPACED_SCRIPT.match(line[-1]) and UNSPACED_SCRIPT.match(following)
        return line if is_dash or is_unspaced else f"{line} "

    def _is_one_word(self, head: str, tail: str) -> bool:
        if not tail.islower() or f"{head}-{tail}".lower() in self.words:
            return False
        return self.splits_words or (head + tail).lower() in self.words


def _starts_small(line: str) -> bool:
    first = line.lstrip()[:1]
    return first.isalpha() and not first.isupper()


def _runs_on(line: str, following: str) -> bool:
    is_open = MIN_WRAPPED_LINE <= len(line) <= MAX_WRAPPED_LINE and not ends_sentence(line)
    return is_open and _starts_small(following) and not starts_item(following)


def _reach(line: str, following: str) -> int:
    """How long the line would be with the next word on it."""
    word = following.split(maxsplit=1)[0]
    return len(line) + (1 if UNSPACED_SCRIPT.match(word) else 1 + len(word))
