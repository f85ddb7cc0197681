"""Mathematics as a line of text, from MathML, Word's equations, and raised or lowered type."""

import re

from lxml import etree

RAISED = dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True))
LOWERED = dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))
# By element name, MathML's first and Word's second: how its children are written out.
LAYOUTS = {
    **dict.fromkeys(("msup", "sSup", "mover", "limUpp"), "{}^{}"),
    **dict.fromkeys(("msub", "sSub", "munder", "limLow"), "{}_{}"),
    **dict.fromkeys(("msubsup", "sSubSup", "munderover"), "{}_{}^{}"),
    "mroot": "{0}^(1/{1})",
}
FRACTIONS = ("mfrac", "f")
NO_THICKNESS = re.compile(r"0+(\.0*)?[a-z]*")
SEPARATORS = {"mtable": "; ", "m": "; ", "eqArr": "; ", "mtr": " ", "mr": " ", "func": " ", "oMathPara": "; "}
SILENT = frozenset({"annotation", "annotation-xml", "mphantom", "del"})
SPACED_OPERATORS = frozenset("=+<>≤≥≈≠×→±")


def raised(text: str) -> str:
    """Keep 10⁶ from turning into 106. Word endings (19th) and signs (®) need no mark."""
    if all(character in RAISED for character in text):
        return "".join(RAISED[character] for character in text)
    is_ending = len(text) > 1 and text.isalpha()
    return text if is_ending or not any(map(str.isalnum, text)) else f"^{_grouped(text)}"


def lowered(text: str) -> str:
    if all(character in LOWERED for character in text):
        return "".join(LOWERED[character] for character in text)
    return f"_{_grouped(text)}"


def linear(element: etree._Element) -> str:
    """A MathML or Word equation, written as in (a + b)/2."""
    name = _name(element)
    children = [child for child in element if isinstance(child.tag, str) and not _is_silent(child)]
    if not children:
        text = (element.text or "").strip("\n\t\u2061\u2062")
        return f" {text} " if text in SPACED_OPERATORS else text
    parts = [linear(child) for child in children]
    if name in FRACTIONS and len(parts) == 2:
        return _fraction(element, *map(_grouped, parts))
    if name in LAYOUTS and LAYOUTS[name].count("{") == len(parts):
        return LAYOUTS[name].format(*map(_grouped, parts))
    if name == "msqrt":
        return f"√{_grouped(''.join(parts))}"
    if name == "rad":
        degree = "".join(parts[:-1])
        return f"{_grouped(parts[-1])}^(1/{degree})" if degree else f"√{_grouped(parts[-1])}"
    if name == "mfenced":
        return element.get("open", "(") + ", ".join(parts) + element.get("close", ")")
    if name == "d":
        return _setting(element, "begChr", "(") + ", ".join(parts) + _setting(element, "endChr", ")")
    if name == "nary":
        bounds = "".join(mark + _grouped(part) for mark, part in zip("_^", parts[:-1], strict=False) if part)
        return f"{_setting(element, 'chr', '∫')}{bounds} {parts[-1]}"
    if name in ("acc", "bar"):
        return "".join(parts) + _setting(element, "chr", "\u0302" if name == "acc" else "\u0305")
    return SEPARATORS.get(name, "").join(parts)


def _fraction(element: etree._Element, above: str, below: str) -> str:
    """In brackets where it would run into its neighbours."""
    before, after = (
        "".join(each.itertext()).strip() if each is not None and not _is_silent(each) else ""
        for each in (element.getprevious(), element.getnext())
    )
    if _setting(element, "type", "") == "noBar" or NO_THICKNESS.fullmatch(element.get("linethickness", "")):
        is_bracketed = before == "(" or any(
            _name(each) in ("d", "mfenced") for each in element.iterancestors()
        )
        return f"{above} choose {below}" if is_bracketed else f"{above}, {below}"
    if _name(element.getparent()) in LAYOUTS or _name(element.getparent()) in FRACTIONS:
        return f"{above}/{below}"
    if before[-1:].isdigit() and above.isdigit() and below.isdigit():
        return f" {above}/{below}"
    return (
        f"({above}/{below})"
        if before[-1:].isalnum() or after[:1].isalnum() or after[:1] == "("
        else f"{above}/{below}"
    )


def _name(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2].rpartition(":")[2]


def _is_silent(element: etree._Element) -> bool:
    return _name(element) in SILENT or _name(element).endswith("Pr")  # Word's properties


def _setting(element: etree._Element, name: str, default: str) -> str:
    setting = element.find(f"./*/{{*}}{name}")
    return default if setting is None else next(iter(setting.values()), "")


def _grouped(text: str) -> str:
    text = text.strip()
    is_bracketed = text.startswith("(") and text.find(")") == len(text) - 1
    return text if len(text) <= 1 or text.isdigit() or is_bracketed else f"({text})"
