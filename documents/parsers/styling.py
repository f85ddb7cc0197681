"""What a page's styles do to its meaning: raised and lowered type, and words that nobody is meant to read."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from lxml.html import HtmlElement

from documents.parsers.colours import BLACK, WHITE, Colour, colour_of, is_lost, laid_over
from documents.parsers.document import Notice
from documents.parsers.elements import EMPHASES, text_around
from documents.parsers.stylesheets import Style, styles_of
from documents.parsers.symbols import SIGNS, sign_of
from languages.marking import gettext_noop

NOTHING = re.compile(r"0+(\.0*)?%?")
LENGTH = re.compile(r"([-+]?\d*\.?\d+)([a-z%]*)")
EM, SMALLEST, OFF_THE_PAGE = 16.0, 2, -999  # pixels
PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "rem": EM, "in": 96, "cm": 38, "mm": 3.8}
SHIFTED = 0.2  # of the type's size
TAG_BY_ALIGNMENT = {"super": "sup", "sub": "sub"}
INHERITED = ("", "inherit", "unset", "currentcolor")
DROP_CAP = re.compile(r"\W{0,2}[^\W\d_]['’]?")
ONE_LETTER_WORDS = tuple("AÀEIOY")
HIDES_LESS_THAN = 0.5  # of the page. More is hidden only until a script has run, or a sheet has loaded
REMOVED, DOUBTED = "data-removed-words", "data-doubted-words"

LEFT_OUT = gettext_noop("Words that are hidden or struck out (%(count)s) were left out.")
MAY_BE_HIDDEN = gettext_noop(
    "Many words (%(count)s) seem too faint or too small to see, but were kept. "
    "Check that the text holds nothing that was meant to be hidden."
)


@dataclass(frozen=True, slots=True)
class _Look:
    ink: Colour | None
    ground: Colour | None = WHITE
    size: float = EM
    font: str = ""

    def within(self, element: HtmlElement, style: Style) -> "_Look":
        ink, ground, size, font = self.ink, self.ground, self.size, self.font
        if style.get("color", "") not in INHERITED:
            ink = colour_of(style["color"])
        elif element.tag in ("a", "button", "mark") and "color" not in style:
            ink = None  # the browser's own
        if style.get("background-color", "") not in ("", "inherit", "unset", "initial"):
            ground = laid_over(colour_of(style["background-color"]), ground)
        if any(style.get(name, "none") != "none" for name in ("background-image", "text-shadow")):
            ground = None
        if style.get("font-size", "") not in INHERITED:
            size = _pixels(style["font-size"], size, unknown=EM)
        if style.get("font-family", "") not in INHERITED:
            font = style["font-family"].partition(",")[0].strip("'\" ").title()
        return _Look(ink, ground, size, font)


def apply_styles(root: HtmlElement, linked: Sequence[str] = ()) -> None:
    """Turn styles into the tags that say the same, and take out the words that cannot be seen."""
    if not (styles := styles_of(root, linked)):
        return
    named = root.xpath("//link[contains(@rel, 'stylesheet')] | //style[contains(., '@import')]")
    lacks_sheets = len(named) > len(linked) or any("@import" in sheet for sheet in linked)
    looks: dict[HtmlElement | None, _Look] = {None: _Look(None if lacks_sheets else BLACK)}
    most = HIDES_LESS_THAN * len(root.xpath("string(//body)"))
    unseen = []
    for element in root.iter():
        style, outer = styles.get(element, {}), looks[element.getparent()]
        look = looks[element] = outer.within(element, style)
        is_struck = "line-through" in style.get("text-decoration", "") + style.get("text-decoration-line", "")
        if is_struck or (_is_hidden(style) and len(element.text_content()) < most):
            element.set("hidden", "")
        elif element.tag in EMPHASES and style:
            element.tag = _script(element, style, look.size, outer.size) or element.tag
        if element.tag in ("script", "style", "title"):
            continue
        if look.size < SMALLEST or is_lost(look.ink, look.ground):
            unseen.append(element)
        elif look.font in SIGNS:
            _rewrite(element, partial(_as_symbols, look.font))
    for element, style in styles.items():
        if style.get("float") == "left" and element.tag in ("div", "p") and element.get("hidden") is None:
            _join_drop_cap(element, looks)
    texts = [" ".join("".join(element.xpath("text()")).split()) for element in unseen]
    is_believed = sum(map(len, texts)) < most
    for element, text in zip(unseen, texts, strict=True):
        element.set(REMOVED if is_believed else DOUBTED, text)
        if is_believed:
            element.attrib.pop("alttext", None)
            _rewrite(element, lambda text: " " * any(map(str.isspace, text)))


def unseen_warnings(*roots: HtmlElement, removed: int = 0) -> tuple[Notice, ...]:
    """Ask once the trees are pruned, so that a site's menus count for nothing."""

    def words(mark: str) -> int:
        return sum(len(text.split()) for root in roots for text in root.xpath(f".//@{mark}"))

    counts = {LEFT_OUT: removed + words(REMOVED), MAY_BE_HIDDEN: words(DOUBTED)}
    return tuple(Notice(message, {"count": count}) for message, count in counts.items() if count)


def _is_hidden(style: Style) -> bool:
    moves = [
        "text-indent",
        "margin-left",
        *(("left", "top") if style.get("position", "static") != "static" else ()),
    ]
    return (
        style.get("display") == "none"
        or style.get("visibility") == "hidden"
        or bool(NOTHING.fullmatch(style.get("opacity", "1")))
        or any(_pixels(style[name], EM) <= OFF_THE_PAGE for name in moves if name in style)
    )


def _script(element: HtmlElement, style: Style, size: float, outer_size: float) -> str:
    """Shifts also line up icons and boxes, so only a word that is small, or joined to the last, counts."""
    alignment = style.get("vertical-align", "")
    rise = size if alignment in ("top", "text-top") else _pixels(alignment, size)
    if style.get("position") == "relative":
        rise += _pixels(style.get("bottom", ""), size) - _pixels(style.get("top", ""), size)
    is_shifted = (
        abs(rise) >= SHIFTED * size > 0
        and len(element.text_content().split()) == 1
        and (size < outer_size or (size == outer_size and text_around(element)[0][-1:].isalnum()))
    )
    tag = TAG_BY_ALIGNMENT.get(alignment, ("sup" if rise > 0 else "sub") if is_shifted else "")
    return "" if tag and element.xpath(f"ancestor::{tag} | .//{tag}") else tag


def _join_drop_cap(cap: HtmlElement, looks: dict[HtmlElement | None, _Look]) -> None:
    """Move a large letter from a box of its own to the word that it opens."""
    letter = cap.text_content().strip()
    if not DROP_CAP.fullmatch(letter) or all(
        looks[each].size <= looks[cap.getparent()].size for each in cap.iter()
    ):
        return
    for rest in cap.xpath("following::text()[normalize-space()][1]"):
        if rest.strip() and not rest.split()[0].istitle():
            is_word = letter.endswith(ONE_LETTER_WORDS) and bool(
                {rest[0], cap.text_content()[-1]} & {" ", "\xa0"}
            )
            setattr(
                rest.getparent(), "tail" if rest.is_tail else "text", letter + " " * is_word + rest.lstrip()
            )
            cap.set("hidden", "")


def _pixels(value: str, em: float, unknown: float = 0) -> float:
    length, units = LENGTH.fullmatch(value), PIXELS | {"em": em, "ex": em / 2, "%": em / 100}
    return float(length[1]) * units[length[2]] if length and length[2] in units else unknown


def _rewrite(element: HtmlElement, change: Callable[[str], str]) -> None:
    """An element's own text, without its children's."""
    element.text = change(element.text or "")
    for child in element:
        child.tail = change(child.tail or "")


def _as_symbols(font: str, text: str) -> str:
    return "".join(sign_of(font, character) for character in text)
