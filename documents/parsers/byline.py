"""Who wrote a document, by its first pages and its metadata. A wrong name is worse than none."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile
from pathlib import Path

import yaml

from documents.parsers.cleaning import clean_line
from documents.parsers.document import Block, BlockKind
from documents.parsers.lines import PROSE_WORDS, count_words
from documents.parsers.sections import key

MAX_LENGTH = 300
OPENING = 60  # blocks
LINES_UNDER_TITLE = 4
SAMPLED_BLOCKS = 200
MAX_NAME_WORDS = 5
MAX_BODY_WORDS = 10
# An office program stamps a file with whoever is signed in. In the other formats someone typed the name.
STAMPED_FORMATS = ("pdf", "docx")

_WORDS = yaml.load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
LABELS, PARTICLES, SUFFIXES, PLACEHOLDERS, BODIES, NOT_NAMES = (
    frozenset(map(key, _WORDS[name]))
    for name in ("labels", "particles", "suffixes", "placeholders", "bodies", "not_names")
)
LEAD = re.compile(rf"(?:{'|'.join(_WORDS['leads'])}):? ", re.I)
LABELLED = re.compile(r"([^:：|]{2,12})(?:[:：][ |]*| \| )(.+)")
SEPARATOR = re.compile(rf"[,;·•&]| (?:{'|'.join(_WORDS['conjunctions'])}) ")
MARK = r"[*∗†‡§¶✉⁰¹²³⁴-⁹]"
AFFILIATION = re.compile(rf"(?:{MARK}|(?<=[^\W\d_]{{2}})\d)(?:,?(?:{MARK}|\d))*| ?<?\S+@\S+| \([^()]*\)")
NAME_WORD = re.compile(r"[^\W\d_]+(?:[.'’-]+[^\W\d_]+)*\.?")
INITIAL = re.compile(r"\b[^\W\d_]\. ")


def joined_names(names: Iterable[str]) -> str:
    """One line from a format's list of authors, some of whom may be written "Reed, Tom"."""
    distinct = list(dict.fromkeys(filter(None, map(clean_line, names))))
    return ("; " if any("," in name for name in distinct) else ", ").join(distinct)


def find_byline(blocks: Sequence[Block], *, title: str, stated: str, format: str) -> str:
    """`stated` is what the file's metadata says."""
    stated = clean_line(stated)
    if not _is_plausible(stated):
        stated = ""
    if stated and format not in STAMPED_FORMATS:
        return _clipped(stated)
    front = _front_lines(blocks)
    return _clipped(_labelled(front) or _by_the_title(blocks, title, stated) or _printed(stated, front))


def _is_plausible(stated: str) -> bool:
    """Not a placeholder, an address or a login name."""
    is_login = " " not in stated and (stated.islower() or any(map(str.isdigit, stated)))
    is_placeholder = PLACEHOLDERS.intersection(key(stated).split())
    return bool(key(stated)) and not (is_login or is_placeholder or re.search(r"[@/\\_{]", stated))


def _front_lines(blocks: Sequence[Block]) -> list[str]:
    """The short lines of the first pages: those before the first prose, and those set aside there."""
    opening = blocks[:OPENING]
    start = len(list(takewhile(lambda block: block.skipped or not _is_prose(block), opening)))
    return [
        line
        for place, block in enumerate(opening)
        if block.skipped in ("front_matter", "licence") or (place < start and not block.skipped)
        if block.kind is not BlockKind.CODE
        for line in block.text.splitlines()
    ]


def _is_prose(block: Block) -> bool:
    return count_words(block.text) >= PROSE_WORDS and not _names(block.text)


def _labelled(lines: list[str]) -> str:
    found = (match[2] for line in lines if (match := LABELLED.fullmatch(line)) and key(match[1]) in LABELS)
    # The head of a table, "Author | Year", labels nobody.
    named = (_tidied(text) for text in found if "|" not in text and _is_plausible(text))
    return next((text for text in named if _names(text) or _is_body(text) or _is_uncased(text)), "")


def _by_the_title(blocks: Sequence[Block], title: str, stated: str) -> str:
    """A book prints its title more than once, and may name its author under only the last."""
    wanted = key(title)
    for place, block in enumerate(blocks[:OPENING]):
        if wanted and key(block.text).startswith(wanted) and (block.skipped or key(block.text) == wanted):
            following = blocks[place + 1 : place + 1 + LINES_UNDER_TITLE]
            lines = takewhile(_may_sign, [line for line in following if line.page == block.page])
            if byline := _signature([line.text for line in lines], stated, blocks):
                return byline
        if not block.skipped and _is_prose(block):
            break
    return ""


def _may_sign(block: Block) -> bool:
    is_line = block.kind in (BlockKind.PARAGRAPH, BlockKind.SIDEBAR) or block.skipped == "front_matter"
    is_led = block.kind is BlockKind.HEADING and LEAD.match(block.text)
    return bool(is_line or is_led) and not _is_prose(block)


def _signature(lines: list[str], stated: str, blocks: Sequence[Block]) -> str:
    for place, line in enumerate(lines):
        lead = LEAD.match(line)
        text = _tidied(line[lead.end() :] if lead else line)
        is_announced = bool(lead) or (place > 0 and bool(LEAD.fullmatch(f"{lines[place - 1]} ")))
        if place and lines[place - 1].endswith((":", " by")) and not is_announced:
            continue  # "Translated by", "Supervisor:"
        names = _names(text)
        if names and (
            is_announced or _is_vouched_for(names, stated, blocks) or _are_strangers(names, blocks)
        ):
            return text
        if _is_body(text) and (is_announced or not place):
            return text
    return ""


def _tidied(line: str) -> str:
    return " ".join(AFFILIATION.sub("", line).split()).strip(" ,;")


def _names(line: str) -> list[str]:
    """The names in a line that holds nothing else."""
    parts = [part.strip() for part in SEPARATOR.split(_tidied(line))]
    names = [part for part in parts if part and key(part) not in SUFFIXES]
    return names if all(map(_is_name, names)) else []


def _is_name(text: str) -> bool:
    words = [word for word in text.split() if word not in PARTICLES]
    return (
        1 < len(words) <= MAX_NAME_WORDS
        and all(word[0].isupper() and NAME_WORD.fullmatch(word) for word in words)
        and not any(key(word) in NOT_NAMES | PLACEHOLDERS | BODIES for word in words if word[1:] != ".")
    )


def _is_body(text: str) -> bool:
    words = text.split()
    return 2 < len(words) <= MAX_BODY_WORDS and words[-1].istitle() and key(words[-1]) in BODIES


def _is_uncased(text: str) -> bool:
    """In a script without capitals, only a label shows that a line is a name."""
    return text.upper() == text.lower() and any(map(str.isalpha, text)) and count_words(text) < PROSE_WORDS


def _is_vouched_for(names: list[str], stated: str, blocks: Sequence[Block]) -> bool:
    """By an initial, the metadata or a copyright notice."""
    notices = [block.text for block in blocks[:OPENING] if block.skipped == "licence" and "©" in block.text]
    return any(INITIAL.search(name) or _holds([stated, *notices], name) for name in names)


def _are_strangers(names: list[str], blocks: Sequence[Block]) -> bool:
    """A subtitle looks like a name, but the text goes on to use its words."""
    prose = (block.text for block in blocks[:SAMPLED_BLOCKS] if not block.skipped and _is_prose(block))
    used = set(key(" ".join(prose)).split())
    known = [name for name in names if used.intersection(set(key(name).split()) - PARTICLES)]
    # Among several authors, one may well be cited, or be called Green.
    given = [name for name in known if key(name).split()[0] in used]
    return not known if len(names) == 1 else 2 * len(given) < len(names)


def _printed(stated: str, lines: list[str]) -> str:
    """The metadata's names, if the first pages print them too, and not in a credit: "Layout: Tom Reed"."""
    uncredited = [line for line in lines if not re.search(r":|\w by ", line)]
    names = _names(stated)
    return stated if names and all(_holds(uncredited, name) for name in names) else ""


def _holds(lines: list[str], name: str) -> bool:
    return any(f" {key(name)} " in f" {key(_tidied(line))} " for line in lines)


def _clipped(byline: str) -> str:
    return byline if len(byline) <= MAX_LENGTH else byline[: MAX_LENGTH - 2].rsplit(",", 1)[0] + " …"
