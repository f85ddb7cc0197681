"""The declarations that apply to each element of a page, on a wide screen."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import cssselect2
import tinycss2
from lxml.html import HtmlElement

TELLING = frozenset(
    {
        *("display", "visibility", "opacity", "color", "background-color", "background-image", "text-shadow"),
        *("font-size", "font-family", "text-decoration", "text-decoration-line", "vertical-align"),
        *("position", "top", "bottom", "left", "margin-left", "text-indent", "float"),
    }
)
PROPERTY_BY_ATTRIBUTE = {
    **{"color": "color", "text": "color", "face": "font-family"},
    **{"bgcolor": "background-color", "background": "background-image"},
}
WIDE_SCREEN = re.compile(r"(only )?(screen|all)?( ?(and )?\(min-width:[^()]*\))?")

Style = dict[str, str]


def styles_of(root: HtmlElement, linked: Iterable[str]) -> dict[HtmlElement, Style]:
    own = (each.text or "" for each in root.iter("style") if _is_for_screen(each.get("media", "")))
    matcher, has_rules = cssselect2.Matcher(), False
    for rule in (rule for sheet in (*linked, *own) for rule in _rules(tinycss2.parse_stylesheet(sheet))):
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
    for element in root.xpath("//*[@style or @bgcolor or @background] | //font | //body"):
        old = {
            name: element.get(key).lower() for key, name in PROPERTY_BY_ATTRIBUTE.items() if element.get(key)
        }
        styles[element] = old | styles.get(element, {}) | _declared(element.get("style", ""))
    return styles


def _is_for_screen(media: str) -> bool:
    return any(WIDE_SCREEN.fullmatch(" ".join(query.split())) for query in media.lower().split(","))


def _rules(rules: list[Any]) -> Iterator[Any]:
    for rule in rules:
        is_media = rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content
        applies = is_media and _is_for_screen(tinycss2.serialize(rule.prelude))
        inner = tinycss2.parse_rule_list(rule.content) if applies else [rule]
        yield from (each for each in inner if each.type == "qualified-rule")


def _declared(content: object) -> Style:
    said: Style = {}
    for each in tinycss2.parse_blocks_contents(content):
        if each.type != "declaration":
            continue
        value = tinycss2.serialize(each.value).strip().lower()
        if each.lower_name == "background":
            said |= {
                "background-color": "transparent" if value == "none" else value,
                "background-image": "none",
            }
        elif each.lower_name == "font":
            size = next((part.serialize() for part in each.value if part.type == "dimension"), "medium")
            said |= {"font-size": size, "font-family": value.rpartition(size)[2]}
        elif each.lower_name in TELLING:
            said[each.lower_name] = value
    return said
