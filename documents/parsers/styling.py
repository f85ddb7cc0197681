"""What a page's styles do to its meaning: raised and lowered type, and words that nobody is meant to read."""

import re
from collections.abc import Iterable

import cssselect2
import tinycss2
from lxml.html import HtmlElement
from tinycss2.color3 import parse_color

TELLING = frozenset(
    {
        *("display", "visibility", "opacity", "font-size", "color", "background", "background-color"),
        *("background-image", "text-decoration", "text-decoration-line", "vertical-align"),
    }
)
NOTHING = re.compile(r"0+(\.0*)?[a-z%]*")
WHITE = 0.97
TAG_BY_ALIGNMENT = {"super": "sup", "sub": "sub"}
HIDES_LESS_THAN = 0.5  # of the page. More is hidden only until a script has run

Style = dict[str, str]


def apply_styles(root: HtmlElement, linked: Iterable[str] = ()) -> None:
    """Turn styles into the tags that say the same."""
    sheets = [
        *linked,
        *(each.text or "" for each in root.iter("style") if "print" not in each.get("media", "")),
    ]
    styles = _styles_of(root, sheets)
    # A sheet that the file lacks may set white words on a dark ground.
    knows_grounds = bool(linked) or not root.xpath("//link[contains(@rel, 'stylesheet')]")
    most = HIDES_LESS_THAN * len(root.xpath("string(//body)"))
    for element, style in styles.items():
        decoration = style.get("text-decoration", "") + style.get("text-decoration-line", "")
        is_hidden = style.get("display") == "none" or style.get("visibility") == "hidden"
        is_hidden = is_hidden or bool(NOTHING.fullmatch(style.get("opacity", "1")))
        is_blank = not len(element) and (
            NOTHING.fullmatch(style.get("font-size", "1"))
            or (knows_grounds and _is_white(style.get("color", "")) and not _has_ground(element, styles))
        )
        if "line-through" in decoration or ((is_hidden or is_blank) and len(element.text_content()) < most):
            element.set("hidden", "")
        elif element.tag == "span" and style.get("vertical-align") in TAG_BY_ALIGNMENT:
            element.tag = TAG_BY_ALIGNMENT[style["vertical-align"]]


def _styles_of(root: HtmlElement, sheets: list[str]) -> dict[HtmlElement, Style]:
    matcher, has_rules = cssselect2.Matcher(), False
    for rule in (
        rule for sheet in sheets for rule in tinycss2.parse_stylesheet(sheet) if rule.type == "qualified-rule"
    ):
        try:
            for selector in (
                cssselect2.compile_selector_list(rule.prelude) if (said := _declared(rule.content)) else ()
            ):
                if not selector.pseudo_element:
                    matcher.add_selector(selector, said)
                    has_rules = True
        except cssselect2.SelectorError:
            continue  # as a browser does
    styles: dict[HtmlElement, Style] = {}
    for each in cssselect2.ElementWrapper.from_html_root(root).iter_subtree() if has_rules else ():
        for *_rank, said in matcher.match(each):
            styles.setdefault(each.etree_element, {}).update(said)
    for element in root.xpath("//*[@style] | //font[@color] | //*[@bgcolor]"):
        old = {"color": element.get("color"), "background": element.get("bgcolor")}
        said = {name: value for name, value in old.items() if value} | _declared(element.get("style", ""))
        styles.setdefault(element, {}).update(said)
    return styles


def _declared(content: object) -> Style:
    found = (each for each in tinycss2.parse_blocks_contents(content) if each.type == "declaration")
    return {
        each.lower_name: tinycss2.serialize(each.value).strip().lower()
        for each in found
        if each.lower_name in TELLING
    }


def _is_white(value: str) -> bool:
    """Or clear."""
    colour = parse_color(value)
    return isinstance(colour, tuple) and (min(colour[:3]) >= WHITE or not colour[3])


def _has_ground(element: HtmlElement, styles: dict[HtmlElement, Style]) -> bool:
    around = (styles.get(each, {}) for each in (element, *element.iterancestors()))
    grounds = (value for style in around for name, value in style.items() if name.startswith("background"))
    return any(value not in ("none", "inherit") and not _is_white(value) for value in grounds)
