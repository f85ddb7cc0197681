"""The numbers that Word prints before headings and list items. The file stores only how to count them."""

import re
from collections import defaultdict

from lxml import etree

from documents.parsers.word_xml import attribute, value

ROMAN_DIGITS = (
    (100, "c"),
    (90, "xc"),
    (50, "l"),
    (40, "xl"),
    (10, "x"),
    (9, "ix"),
    (5, "v"),
    (4, "iv"),
    (1, "i"),
)
MAX_ROMAN = 399
ALPHABET = "abcdefghijklmnopqrstuvwxyz"
PLACEHOLDER = re.compile(r"%([1-9])")


class Numbering:
    def __init__(self, numbering: etree._Element, styles: etree._Element) -> None:
        self.lists = {attribute(found, "numId"): found for found in numbering.iterfind("{*}num")}
        self.schemes = {
            attribute(found, "abstractNumId"): found for found in numbering.iterfind("{*}abstractNum")
        }
        self.styles = {attribute(found, "styleId"): found for found in styles.iterfind("{*}style")}
        self.counts: dict[str, dict[int, int]] = defaultdict(dict)  # lists of one scheme count together
        self.begun: set[str] = set()

    def next_label(self, paragraph: etree._Element) -> str:
        """The paragraph's number, such as "2.1" or "b)". Call it for every paragraph, in order."""
        style = self.styles.get(value(paragraph, "pPr", "pStyle"))
        list_id, depth = (
            value(paragraph, "pPr", "numPr", name) or value(style, "pPr", "numPr", name)
            for name in ("numId", "ilvl")
        )
        scheme_id = value(self.lists.get(list_id), "abstractNumId")
        if scheme_id not in self.schemes:
            return ""
        levels = {
            _number(attribute(found, "ilvl")): found for found in self.schemes[scheme_id].iterfind("{*}lvl")
        }
        level = _number(depth)
        counts = self._count(list_id, scheme_id, level, start=_number(value(levels.get(level), "start")))
        if value(levels.get(level), "numFmt") in ("", "bullet", "none"):
            return ""

        def spell(placeholder: re.Match[str]) -> str:
            shown = int(placeholder[1]) - 1
            count = counts.get(shown, _number(value(levels.get(shown), "start")))
            return _spelled(count, value(levels.get(shown), "numFmt"))

        return PLACEHOLDER.sub(spell, value(levels[level], "lvlText"))

    def _count(self, list_id: str, scheme_id: str, level: int, start: int) -> dict[int, int]:
        counts = self.counts[scheme_id]
        if list_id not in self.begun:
            self.begun.add(list_id)
            for override in self.lists[list_id].iterfind("{*}lvlOverride"):
                if restart := value(override, "startOverride"):
                    counts[_number(attribute(override, "ilvl"))] = _number(restart) - 1
        counts[level] = counts.get(level, start - 1) + 1
        for deeper in [other for other in counts if other > level]:
            del counts[deeper]
        return counts


def _number(text: str) -> int:
    return int(text) if re.fullmatch("[0-9]{1,6}", text) else 0


def _spelled(count: int, style: str) -> str:
    spelled = str(count)
    if style.endswith("Letter") and 0 < count <= len(ALPHABET):
        spelled = ALPHABET[count - 1]
    elif style.endswith("Roman") and 0 < count <= MAX_ROMAN:
        spelled = ""
        for worth, digits in ROMAN_DIGITS:
            times, count = divmod(count, worth)
            spelled += digits * times
    return spelled.upper() if style.startswith("upper") else spelled
