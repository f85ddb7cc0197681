"""Headings from size, weight, colour, capitals and numbering, where an outline is missing or partial."""

import re
from collections import Counter, defaultdict
from itertools import groupby

from documents.parsers.document import BlockKind
from documents.parsers.pdf import patterns
from documents.parsers.pdf.layout import RUNNING_TEXT, SCAN_FONT, LineGroup, Style, same_size
from documents.parsers.pdf.outline import split_off_title
from documents.parsers.pdf.paragraphs import SHORT_TITLE, Setting

MAX_LINES = 5
MAX_WORDS, MAX_BOLD_WORDS, MAX_PLAIN_WORDS = 28, 20, 14
LARGE = 1.07  # times the body size
STATEMENT_SIZE = 1.25  # an exercise or a theorem is labelled in smaller type than this
SMALLEST = 0.87
PROSE_WORDS = 8
MIN_LETTERS = 0.5  # share of a title's characters
UNIFORM = 0.8  # share of a title's characters in its own type
SPACE_ABOVE = 0.2  # ems beyond the usual pitch
GOOD_OUTLINE = 0.6  # of the prominent headings are in it
MAX_LEVEL = 6

ARABIC = re.compile(r"\d+")
# Shorter runs of letters may be initials and symbols.
LONG_WORD = re.compile(r"[^\W\d_]{5}|[\u3040-\ud7af]{2}")

Look = tuple[Style, bool]  # and whether it is in capitals


def mark_headings(passages: list[LineGroup], setting: Setting) -> list[LineGroup]:
    passages = _split_abstract(passages, setting.body)
    outlined = [passage for passage in passages if passage.kind == BlockKind.HEADING]
    found = _slide_titles(passages, setting) if setting.slides else _by_type(passages, outlined, setting)
    for passage in found:
        passage.kind = BlockKind.HEADING
    return _attach_labels(passages, setting.body)


def _split_abstract(passages: list[LineGroup], body: Style) -> list[LineGroup]:
    """Its title is often run in to its first line."""
    for passage in passages[:40]:
        match = patterns.ABSTRACT.match(passage.lines[0].text)
        if match and passage.kind in RUNNING_TEXT and passage.words > MAX_WORDS:
            if title := split_off_title(passages, passage, patterns.title_key(match[0]), body):
                title.kind = BlockKind.HEADING
            break
    return passages


def _slide_titles(passages: list[LineGroup], setting: Setting) -> list[LineGroup]:
    titles = []
    for _, group in groupby(passages, key=lambda passage: passage.page):
        slide = list(group)
        named = [
            passage
            for passage in slide
            if _reads_as_title(passage) and not patterns.BULLET.match(passage.text)
        ]
        if not named or any(passage.kind == BlockKind.HEADING for passage in slide):
            continue
        title = max(named, key=lambda passage: (passage.style.size, -passage.box.top))
        if _is_large(title, setting.body) or (title is slide[0] and title.style != setting.body):
            titles.append(title)
    return titles


def _by_type(passages: list[LineGroup], outlined: list[LineGroup], setting: Setting) -> list[LineGroup]:
    body = setting.body
    known = {_look(passage) for passage in outlined if passage.style != body}
    prominent: list[LineGroup] = []
    modest: list[LineGroup] = []
    for index, passage in enumerate(passages):
        if passage.kind not in RUNNING_TEXT or passage.skipped or not _reads_as_title(passage):
            continue
        before, following = passages[index - 1] if index else None, passages[index + 1 : index + 4]
        if patterns.STATEMENT_LABEL.match(passage.text) and passage.style.size < STATEMENT_SIZE * body.size:
            continue
        if _is_large(passage, body):
            if not _is_sentence(passage) and _leads_somewhere(passage, following):
                prominent.append(passage)
        elif _stands_out(passage, before, following, setting):
            modest.append(passage)
    if len(outlined) >= max(GOOD_OUTLINE * (len(outlined) + len(prominent)), 3):
        modest = [passage for passage in modest if _look(passage) in known or _depth(passage) > 1]
    # Small print has headings too, but only in a font that the larger headings use.
    fonts = {passage.style.font for passage in outlined + prominent + modest if not _is_small(passage, body)}
    modest = [passage for passage in modest if passage.style.font in fonts or _is_named(passage)]
    looks = Counter(_look(passage) for passage in outlined + prominent + modest)
    return prominent + [passage for passage in modest if looks[_look(passage)] > 1 or _is_named(passage)]


def _look(passage: LineGroup) -> Look:
    return passage.style, passage.text.isupper()


def _depth(passage: LineGroup) -> int:
    number = patterns.SECTION_NUMBER.match(passage.lines[0].text)
    return number[1].count(".") + 1 if number else 0


def _is_named(passage: LineGroup) -> bool:
    return patterns.is_section_name(passage.text)


def _is_large(passage: LineGroup, body: Style) -> bool:
    return passage.style.size >= LARGE * body.size


def _is_small(passage: LineGroup, body: Style) -> bool:
    return passage.style.size < SMALLEST * body.size and not passage.text.isupper()


def _is_sentence(passage: LineGroup) -> bool:
    text = passage.text
    long = passage.words > PROSE_WORDS and _depth(passage) < 2
    return (long and text.endswith((".", ";", "”"))) or text.endswith(",")


def _reads_as_title(passage: LineGroup) -> bool:
    if len(passage.lines) > MAX_LINES or passage.words > MAX_WORDS or passage.lines[0].table:
        return False
    text = patterns.SECTION_NUMBER.sub("", passage.text, count=1)
    letters = sum(map(str.isalpha, text))
    plain = "@" not in text and "://" not in text and not patterns.BULLET.match(text) and "=" not in text
    plain = plain and not patterns.KEYWORDS.match(text)
    return plain and letters > 1 and letters >= MIN_LETTERS * len(text) and not passage.style.font.math


def _leads_somewhere(passage: LineGroup, following: list[LineGroup]) -> bool:
    """Large type with nothing after it on its page is a cover or part of a figure, unless it names a part."""
    if patterns.CHAPTER_LABEL.match(passage.text) or _depth(passage):
        return True
    if passage.text[0].islower() and (passage.kind == BlockKind.LIST_ITEM or not passage.style.font.bold):
        return False
    return bool(following) and (following[0].page == passage.page or following[0].words >= PROSE_WORDS)


def _stands_out(
    passage: LineGroup, before: LineGroup | None, following: list[LineGroup], setting: Setting
) -> bool:
    """Whether a short passage at about the size of the text is a heading."""
    text, style, body = passage.text, passage.style, setting.body
    if not following or passage.words > (MAX_BOLD_WORDS if style.font.bold else MAX_PLAIN_WORDS):
        return False
    if text[0].islower():
        return False
    if _is_named(passage) and (style != following[0].style or text.isupper() or text.istitle()):
        return text[-1] != "." and following[0].kind != BlockKind.TABLE
    if text[-1] in ".,;:" or len(passage.lines[-1].cells) > 2:
        return False
    if text[0] in "([" or (before and not _has_space_above(passage, before, setting)):
        return False
    prose = next((other for other in following if other.words >= PROSE_WORDS), None)
    if prose is None or following[0].kind in (BlockKind.TABLE, BlockKind.CAPTION, BlockKind.FOOTNOTE):
        return False
    if style.size < SMALLEST * prose.style.size or (
        following[0].style == style != body and not text.isupper()
    ):
        return False
    if text.isupper() and prose is following[0] and LONG_WORD.search(text) and not style.font.mono:
        return True
    if not LONG_WORD.search(text) and not text.istitle() and not _depth(passage):
        return False
    if style in (body, prose.style):
        alone = len(passage.lines) == 1 and prose is following[0]
        return alone and (_depth(passage) > 1 or _heads_unstyled_text(passage, before, prose))
    spans = [span for line in passage.lines for span in line.spans]
    plain = sum(len(span.text) for span in spans if span.style in (body, prose.style))
    return (
        plain <= (1 - UNIFORM) * len(text) and not style.font.mono and not patterns.starts_lower(prose.text)
    )


def _heads_unstyled_text(passage: LineGroup, before: LineGroup | None, prose: LineGroup) -> bool:
    """A scan shows no weight or colour: a short line between whole paragraphs is all there is to go by."""
    if passage.style.font != SCAN_FONT or passage.text[-1] in "?!)”" or len(prose.lines) < 2:
        return False
    after_sentence = before is None or before.page < passage.page or patterns.ends_sentence(before.text)
    return after_sentence and prose.text[0].isupper() and passage.box.width < SHORT_TITLE * prose.box.width


def _has_space_above(passage: LineGroup, before: LineGroup, setting: Setting) -> bool:
    first, last = passage.lines[0], before.lines[-1]
    if first.column != last.column or (before.style != setting.body and before.words <= MAX_PLAIN_WORDS):
        return True
    return first.baseline - last.baseline > setting.pitch(last.size) + SPACE_ABOVE * first.size


def _attach_labels(passages: list[LineGroup], body: Style) -> list[LineGroup]:
    """A "Chapter 3", or a large number, on a line of its own is part of the title below it."""
    kept: list[LineGroup] = []
    for passage in passages:
        label = kept[-1] if kept else None
        if label and passage.kind == BlockKind.HEADING and label.page == passage.page and not _depth(passage):
            text = label.lines[0].text if len(label.lines) == 1 else ""
            numeral = text.isdigit() and len(text) < 4 and _is_large(label, body)
            if numeral or (patterns.CHAPTER_LABEL.fullmatch(text) and _is_large(passage, body)):
                passage.lines = kept.pop().lines + passage.lines
                if number := ARABIC.search(text):  # as the sections under it are numbered
                    passage.lines[0].text = number[0]
                passage.level = passage.level or label.level
        kept.append(passage)
    return kept


def assign_levels(passages: list[LineGroup], setting: Setting) -> None:
    """Headings that look alike share a level: the outline's, or else the next below a grander look."""
    headings = [passage for passage in passages if passage.kind == BlockKind.HEADING]
    groups: dict[tuple[float, ...], list[LineGroup]] = defaultdict(list)
    sizes: list[float] = []
    for heading in sorted(headings, key=lambda heading: -heading.style.size):
        if not sizes or not same_size(sizes[-1], heading.style.size):
            sizes.append(heading.style.size)
        font = heading.style.font
        groups[(-sizes[-1], not heading.text.isupper(), font.italic, not font.bold)].append(heading)
    level = 0
    for _, group in sorted(groups.items()):
        stated = Counter(heading.level for heading in group if heading.level)
        depths = Counter(depth for heading in group if (depth := _depth(heading)))
        top = stated.most_common(1)[0][0] if stated else level + 1
        for heading in group:
            deeper = _depth(heading) - min(depths) if _depth(heading) else 0
            alone = len(group) == 1 and _is_named(heading)
            heading.level = min(heading.level or (1 if setting.slides or alone else top + deeper), MAX_LEVEL)
        # A look that is used once, as for an abstract or a list of contents, pushes no others down.
        if stated or len(group) > 1 or heading is headings[0]:
            level = top
