"""Write Markdown in which plain text stays plain."""

import re

from django.utils.translation import gettext as _

from dialogue.voices.speech import Part, PartKind, Speech

INLINE_MARK = re.compile(r"[\\`*_\[\]<&$|~]")
BLOCK_MARK = re.compile(r"^(\d*)([#+=>-]|(?<=\d)[.)])")
TAG_OR_LINK = re.compile(r"(\\*)(<(?=[A-Za-z/!?])|(?<=\])[(:])")
LINE_BREAK = "  \n"
FIXED_SPACE = "\N{NO-BREAK SPACE}"


def plain(text: str) -> str:
    return LINE_BREAK.join(map(_plain_line, text.strip().splitlines()))


def heading(text: str, level: int) -> str:
    return f"{'#' * level} {plain(' '.join(text.split()))}"


def emphasis(text: str) -> str:
    return f"*{plain(text)}*"


def quotation(text: str, page: str = "") -> str:
    words = f"{plain(text)} ({page})" if page else plain(text)
    return "\n".join(f"> {line}" for line in words.split("\n"))


def paragraphs(*blocks: str) -> str:
    return "\n\n".join(block for block in blocks if block)


def page_of(number: int | None) -> str:
    return _("p. %(page)s") % {"page": number} if number else ""


def of_speech(speech: Speech) -> str:
    return paragraphs(*map(_of_part, speech.parts))


def _of_part(part: Part) -> str:
    if part.kind == PartKind.SOURCE:
        return paragraphs(*(quotation(cited.quote, page_of(cited.page)) for cited in part.citations))
    page = ", ".join(dict.fromkeys(page_of(cited.page) for cited in part.citations if cited.page))
    if part.kind == PartKind.QUOTE:
        return quotation(part.text, page)
    # A model's Markdown keeps its form, less the tags, links and images that the study page drops too.
    words = plain(part.text) if part.kind == PartKind.PROSE else TAG_OR_LINK.sub(r"\\\2", part.text)
    if part.kind == PartKind.ANALOGY:
        return paragraphs(emphasis(_("My own addition, not from the reading")), words)
    return f"{words} ({page})" if page else words


def _plain_line(line: str) -> str:
    words = line.lstrip()
    indent = FIXED_SPACE * (len(line) - len(words))
    return indent + BLOCK_MARK.sub(r"\1\\\2", INLINE_MARK.sub(r"\\\g<0>", words))
