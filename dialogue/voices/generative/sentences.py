"""Split a model's Markdown into sentences, in a way that more text never changes the earlier cuts."""

import re

LABEL = r"[Ss] ?\d{1,6}"
LABELS = rf"{LABEL}(?:(?: ?[,;&–-] ?| and |, and | to )(?:[Ss] ?)?\d{{1,6}})*"
BRACKETED_LABELS = rf"[\[【(]{{1,2}} ?(?:(?i:see|source|sentences?|label):? )?{LABELS} ?[\]】)]{{1,2}}"

STOP = rf"""(?:[.!?…]+|[。！？؟।])["”’'»*_)]*(?:[ ,]*{BRACKETED_LABELS})*\.?"""
# A cut is made only once the next sentence has begun, as a label may yet follow the stop.
BOUNDARY = re.compile(rf"{STOP}(?: +|(?<=[。！？]))(?=[^\s\[【(a-z])|\n\s*(?=\S)")
FINISHED = re.compile(rf"{STOP}\s*$")
ABBREVIATION = re.compile(r"(?:\b(?:[A-Z]|Dr|Mrs?|Ms|Prof|St|Figs?|Eq|No|vs|cf|al|pp?|e\.g|i\.e)|^\W*\d+)$")
FENCE = "```"
WORD = re.compile(r"[\u3040-\u9fff]|[^\W_]+")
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
        if ends_line or not (is_abbreviation or has_open_quote(sentence)):
            sentences.append(sentence)
            start = boundary.end()
    return sentences, text[start:]


def sentences_of(text: str) -> list[str]:
    """Every sentence as plain text, without the marks of lists and emphasis. Code is left out."""
    finished, rest = take_sentences(text)
    plain = (LIST_MARK.sub("", sentence).replace("**", "").strip() for sentence in [*finished, rest])
    return [sentence for sentence in plain if sentence and FENCE not in sentence]


def has_open_quote(text: str) -> bool:
    return text.count('"') % 2 == 1 or text.count("“") > text.count("”") or text.count("«") > text.count("»")


def words_of(text: str) -> list[str]:
    return WORD.findall(text.casefold())


def is_question(sentence: str) -> bool:
    return sentence.rstrip("\"”’'»*_) ").endswith(("?", "？", "؟"))
