"""A question as the files hold it, with nothing of the reading."""

import re
from dataclasses import dataclass, field

from assessment.writing.drafts import Kind
from documents.parsers.elements import parse_tree
from languages.marking import gettext_noop

LONGEST_TEXT, MOST_OPTIONS = 10_000, 20
OTHER_KIND = gettext_noop("It is of a kind that RQSM does not ask.")
NOT_ONE_KEY = gettext_noop("It does not have exactly one right option.")
HAS_MEDIA = gettext_noop("It has a picture, a recording or a formula that would be lost.")
TOO_LONG = gettext_noop("It has over 10,000 characters, or over 20 options.")
MALFORMED = gettext_noop("It is not well formed.")
MEDIA = ("img", "video", "audio", "iframe", "object", "embed", "svg", "math")
BLOCKS = ("p", "div", "br", "li", "tr", "h1", "h2", "h3", "h4", "pre", "blockquote")


class Unusable(Exception):
    """One question cannot be taken over. The message says why, untranslated."""


@dataclass(frozen=True)
class Item:
    kind: Kind
    prompt: str
    options: tuple[str, ...] = ()
    right: str | bool = ""  # the right option, or whether the statement is true
    accepted: tuple[str, ...] = ()  # for a short answer: any one of these is right
    explanation: str = ""

    def checked(self) -> "Item":
        texts = (self.prompt, self.explanation, *self.options, *self.accepted)
        if max(map(len, texts)) > LONGEST_TEXT or max(len(self.options), len(self.accepted)) > MOST_OPTIONS:
            raise Unusable(TOO_LONG)
        has_choice = len({*self.options}) == len(self.options) > 1 and all(self.options)
        if not self.prompt or (self.kind == Kind.MULTIPLE_CHOICE and not has_choice):
            raise Unusable(MALFORMED)
        return self


@dataclass
class Contents:
    items: list[Item] = field(default_factory=list)
    left_out: list[tuple[str, str]] = field(default_factory=list)  # how each begins, and why


def from_html(html: str) -> str:
    root = parse_tree(f"<div>{' '.join(html.split()) if '<pre' not in html else html}</div>")
    for picture in root.iter("img"):
        if formula := picture.get("data-equation-content"):  # Canvas's equation editor
            picture.tag, picture.text = "span", formula
    if next(root.iter(*MEDIA), None) is not None:
        raise Unusable(HAS_MEDIA)
    for element in list(root.iter("script", "style")):
        element.drop_tree()
    for element in root.iter(*BLOCKS, "td", "th", "sup", "sub"):
        if sign := {"sup": "^", "sub": "_"}.get(element.tag):
            element.text, element.tail = f"{sign}({element.text or ''}", f"){element.tail or ''}"
        else:
            element.tail = ("\n" if element.tag in BLOCKS else " ") + (element.tail or "")
    return re.sub(r" *\n\s*\n| *\n(?: (?! ))?", "\n", "".join(root.itertext()).replace("\xa0", " ")).strip()
