"""The macros of vocabulary.yaml, as pylatexenc needs to be told of them."""

import re
from importlib.resources import files
from typing import Any

import yaml
from pylatexenc import latexwalker
from pylatexenc.macrospec import EnvironmentSpec, MacroSpec

LISTED = yaml.safe_load(files(__package__).joinpath("vocabulary.yaml").read_text(encoding="utf-8"))
KEPT, DROPPED, LAYOUT, ENVIRONMENTS = (
    {name: arguments for arguments, names in LISTED[kind].items() for name in names}
    for kind in ("kept", "dropped", "layout", "environments")
)
FIXED: dict[str, str] = {
    **dict.fromkeys((*DROPPED, *LAYOUT), ""),
    **dict.fromkeys(LISTED["breaks"], "\n\n"),
    **dict.fromkeys(LISTED["spaces"], " "),
    **dict.fromkeys(LISTED["references"], "[…]"),
    **LISTED["signs"],
}
POWERS = {"squared": "²", "cubed": "³", "square": "²", "cubic": "³"}


def parsing_context(arguments: dict[str, str]) -> Any:
    listed = dict.fromkeys(FIXED, "") | dict.fromkeys(LISTED["references"], "*[[{") | KEPT | DROPPED | LAYOUT
    context = latexwalker.get_default_latex_context_db()
    context.add_context_category(
        "readings",
        prepend=True,
        macros=[MacroSpec(name, spec) for name, spec in (listed | arguments).items()],
        environments=[EnvironmentSpec(name, spec) for name, spec in ENVIRONMENTS.items()],
    )
    return context


def unit(source: str) -> str:
    r"""siunitx's \kilo\metre\per\hour as km/h. A name that is not listed, such as \kg, is its own sign."""
    written, gap, power = "", "", ""
    for name, other in re.findall(r"\\([a-zA-Z]+)|([^\\{}\s])", source):
        if other or name == "per":
            written, gap = written + (other.replace("~", " ") or "/"), ""
        elif name in ("square", "cubic"):
            power = POWERS[name]
        elif name in POWERS or name == "tothe":
            written += POWERS.get(name, "^")
        elif name in LISTED["prefixes"]:
            written, gap = written + gap + LISTED["prefixes"][name], ""
        else:
            written, gap, power = written + gap + LISTED["units"].get(name, name) + power, " ", ""
    return written
