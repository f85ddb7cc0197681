"""Cut a model's Markdown into sentences as it arrives, so that more text never changes the earlier cuts."""

import re

STOP = r"""(?:[.!?…]+|[。！？؟।])["”’'»*_)]*"""
# A cut is made only once the next sentence has begun.
BOUNDARY = re.compile(rf"{STOP}(?: +|(?<=[。！？]))(?=[^\s(a-z])|\n\s*(?=\S)")
FINISHED = re.compile(rf"(?:{STOP}|```)\s*$")
ABBREVIATION = re.compile(r"(?:\b(?:[A-Z]|Dr|Mrs?|Ms|Prof|St|Figs?|Eq|No|vs|cf|al|pp?|e\.g|i\.e)|^\W*\d+)$")
FENCE = "```"
LIST_MARK = re.compile(r"^\s*(?:[-*+•>]|\d+[.)]|#+)\s+")


def take_sentences(text: str) -> tuple[list[str], str]:
    """The finished sentences, each with the space after it, and the rest. A block of code is one sentence."""
    sentences = []
    start = 0
    for boundary in BOUNDARY.finditer(text):
        sentence = text[start : boundary.end()]
        if sentence.count(FENCE) % 2:
            continue
        ends_line = boundary[0].startswith("\n")
        is_abbreviation = boundary[0].startswith(". ") and ABBREVIATION.search(text[start : boundary.start()])
        if ends_line or not (is_abbreviation or _has_open_quote(sentence)):
            sentences.append(sentence)
            start = boundary.end()
    return sentences, text[start:]


def plain(sentence: str) -> str:
    """Without the marks of lists and emphasis."""
    return LIST_MARK.sub("", sentence).replace("**", "").strip()


def _has_open_quote(text: str) -> bool:
    return text.count('"') % 2 == 1 or text.count("“") > text.count("”") or text.count("«") > text.count("»")
