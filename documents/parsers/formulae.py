"""Mathematics as a line of text, from MathML, Word's equations, and raised or lowered type."""

import re
from collections.abc import Iterable
from itertools import cycle

from lxml import etree

from documents.parsers import gaps

RAISED = dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True))
LOWERED = dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))
# With the character before it, as e to the power of st is no ordinal.
ENDING = re.compile(r"\d(st|nd|rd|d[oa]|r[oa]|nde)|.?(th|ers?|[eè]?res?|[eè]mes?|TM|SM)|M(me|lle|gr)s?")
# Around a fraction or a script, until it is known whether its neighbours call for brackets.
OPEN, CLOSE = "\ufdd2", "\ufdd3"
LOOSE = re.compile(f"{OPEN}([^{OPEN}{CLOSE}]*){CLOSE}")
# By element name, MathML's first and Word's second: the marks before the children that follow the base.
SCRIPTS = {
    **dict.fromkeys(("msup", "sSup", "mover", "limUpp"), "^"),
    **dict.fromkeys(("msub", "sSub", "munder", "limLow"), "_"),
    **dict.fromkeys(("msubsup", "sSubSup", "munderover"), "_^"),
}
ROWS = frozenset(
    {
        *("math", "mrow", "mstyle", "mpadded", "menclose", "mtd", "mtext", "semantics", "span"),
        *(
            "oMath",
            "r",
            "e",
            "num",
            "den",
            "sub",
            "sup",
            "deg",
            "lim",
            "fName",
            "ins",
            "moveTo",
            "sdtContent",
        ),
    }
)
FRACTIONS = ("mfrac", "f")
NO_THICKNESS = re.compile(r"0+(\.0*)?[a-z]*")
SEPARATORS = {
    **dict.fromkeys(ROWS, ""),
    **dict.fromkeys(("mtable", "m", "eqArr", "oMathPara"), "; "),
    **dict.fromkeys(("mtr", "mlabeledtr", "mr", "func"), " "),
}
SILENT = frozenset({"annotation", "annotation-xml", "mphantom", "del", "moveFrom"})
SPACED_OPERATORS = frozenset("=+<>≤≥≈≠×→±")


def raised(text: str, before: str = "") -> str:
    """Keep 10⁶ from turning into 106. Word endings (19th) and signs (®) need no mark."""
    if all(character in RAISED for character in text):
        return "".join(RAISED[character] for character in text)
    is_ending = ENDING.fullmatch(before[-1:] + text)
    return text if is_ending or not any(map(str.isalnum, text)) else f"^{_grouped(text)}"


def lowered(text: str) -> str:
    if all(character in LOWERED for character in text):
        return "".join(LOWERED[character] for character in text)
    return f"_{_grouped(text)}"


def linear(element: etree._Element, before: str = "", after: str = "") -> str:
    """A MathML or Word equation, written as in (a + b)/2, and kept apart from the text on either side."""
    return _settled(_spelled(element), before, after)


def _spelled(element: etree._Element) -> str:
    name = _name(element)
    children = [child for child in element if isinstance(child.tag, str) and not _is_silent(child)]
    if not children:
        text = (element.text or "").strip("\n\t")
        return f" {text} " if text in SPACED_OPERATORS else text
    parts = [_spelled(child) for child in children]
    if not any(parts) and name not in ("d", "mfenced"):
        return ""
    if name in FRACTIONS and len(parts) == 2:
        return _fraction(element, *map(_grouped, parts))
    if name in SCRIPTS and len(SCRIPTS[name]) == len(parts) - 1:
        return _grouped(parts[0]) + _scripts(SCRIPTS[name], parts[1:])
    if name == "sPre" and len(parts) == 3:
        return _after_scripts(parts[2], *parts[:2])
    if name == "mmultiscripts":
        split = [*map(_name, children), "mprescripts"].index("mprescripts", 1)
        base, earlier = _grouped(parts[0]) + _scripts(cycle("_^"), parts[1:split]), parts[split + 1 :]
        return _after_scripts(base, "".join(earlier[::2]), "".join(earlier[1::2])) if earlier else base
    if name == "msqrt":
        return _root("".join(parts), "")
    if name == "mroot" and len(parts) == 2:
        return _root(*parts)
    if name == "rad":
        return _root(parts[-1], "".join(parts[:-1]))
    if name == "mfenced":
        between = element.get("separators", ",").strip()[:1].replace(",", ", ")
        return element.get("open", "(") + between.join(parts) + element.get("close", ")")
    if name == "d":
        between = _setting(element, "sepChr", "|").replace(",", ", ")
        return _setting(element, "begChr", "(") + between.join(parts) + _setting(element, "endChr", ")")
    if name == "nary":
        return f"{_setting(element, 'chr', '∫')}{_scripts('_^', parts[:-1])} {parts[-1]}"
    if name in ("acc", "bar"):
        return "".join(parts) + _setting(element, "chr", "\u0302" if name == "acc" else "\u0305")
    is_known = name in SEPARATORS or sum(map(bool, parts)) == 1
    is_struck = "strike" in element.get("notation", "")
    return SEPARATORS.get(name, "").join(parts) if is_known and not is_struck else gaps.EQUATION


def _scripts(marks: Iterable[str], parts: list[str]) -> str:
    return "".join(mark + _operand(part) for mark, part in zip(marks, parts, strict=False) if part)


def _after_scripts(base: str, below: str, above: str) -> str:
    """As in ¹⁴₆C."""
    scripts = raised(_settled(above)) + lowered(_settled(below))
    return f"{OPEN}{scripts}{' ' * scripts[-1:].isascii()}{_settled(base)}{CLOSE}"


def _root(base: str, degree: str) -> str:
    return f"{_grouped(base)}^(1/{_grouped(degree)})" if degree else f"√{_operand(base)}"


def _operand(text: str) -> str:
    text = _grouped(text)
    return OPEN + text + CLOSE if text.isalnum() else text


def _fraction(element: etree._Element, above: str, below: str) -> str:
    if _setting(element, "type", "") == "noBar" or NO_THICKNESS.fullmatch(element.get("linethickness", "")):
        previous = element.getprevious()
        is_bracketed = (previous is not None and "".join(previous.itertext()).strip() == "(") or any(
            _name(each) in ("d", "mfenced") for each in element.iterancestors()
        )
        return f"{above} choose {below}" if is_bracketed else f"{above}, {below}"
    return f"{OPEN}{above}/{below}{CLOSE}"


def _settled(text: str, before: str = "", after: str = "") -> str:
    """With brackets around whatever would run into its neighbours."""
    # MathML's unseen signs: a function's application, and times.
    text = re.sub(r"\u2061(?=\w)", " ", re.sub(rf"(?<=\d)\u2062(?={OPEN}?\d)", " × ", text))
    text = re.sub("[\u2061\u2062]", "", text)

    def bracketed(loose: re.Match[str]) -> str:
        inside = loose[1]
        left = text[loose.start() - 1] if loose.start() else before[-1:]
        right = text[loose.end() : loose.end() + 1] or after[:1]
        runs_on = right.isalnum() or right == OPEN or ("/" in inside and right in ("(", "√"))
        if left.isdecimal() and re.fullmatch(r"\d+/\d+", inside):  # a mixed number
            return f" ({inside})" if runs_on else f" {inside}"
        return f"({inside})" if runs_on or left.isalnum() or left in (CLOSE, "/") else inside

    return LOOSE.sub(bracketed, text)


def _name(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2].rpartition(":")[2]


def _is_silent(element: etree._Element) -> bool:
    return _name(element) in SILENT or _name(element).endswith("Pr")  # Word's properties


def _setting(element: etree._Element, name: str, default: str) -> str:
    setting = element.find(f"./*/{{*}}{name}")
    return default if setting is None else next(iter(setting.values()), "")


def _grouped(text: str) -> str:
    text = _settled(text).strip()
    is_bracketed = text.startswith("(") and text.find(")") == len(text) - 1
    return text if len(text) <= 1 or text.isdigit() or is_bracketed else f"({text})"
