"""Put what a source's own macros stand for in their place, which pylatexenc does not do."""

import re
from dataclasses import dataclass

TOKEN = re.compile(
    r"\\begin\{verbatim\}(?s:.*?)\\end\{verbatim\}|\\verb([^a-zA-Z]).*?\1|\\(?:url|href)\{[^{}]*\}"
    r"|(?P<comment>%.*(?:\n[ \t]*+(?!\n))?)"
    r"|\\(?P<how>(?:new|renew|provide)command|DeclareRobustCommand|[gex]?def)\*?\s*\{?\\(?P<new>[a-zA-Z@]+)\}?\s*"
    r"(?:\[(?P<count>\d)\]\s*(?:\[(?P<default>[^\]]*)\])?|(?P<listed>(?:#\d)*))(?=\s*\{)"
    r"|\\let\s*\\(?P<alias>[a-zA-Z]+)\s*=?\s*\\(?P<original>[a-zA-Z]+)"
    r"|\\(?P<name>[a-zA-Z]+)|\\."
)
ARGUMENT = re.compile(r"\s*(\\[a-zA-Z]+|\\.|[^}]|)")
OPTION = re.compile(r"\s*\[([^\]]*)\]")
BRACE = re.compile(r"\\.|%.*|[{}]")
PARAMETER = re.compile(r"(?<!\\)#([1-9])")
# Set where pieces meet, so that a macro's name does not run into the letters after it.
SEAM = "\ufdd2"
OPEN_SEAM = re.compile(rf"(\\[a-zA-Z]+){SEAM}+(?=[a-zA-Z])")
RESTYLED = re.compile(r"part|chapter|(sub)*(section|paragraph)|maketitle|caption|item")


@dataclass(frozen=True, slots=True)
class _Macro:
    body: str
    count: int = 0
    default: str | None = None  # of the first argument, which is then optional


def expanded(source: str) -> str:
    """Without its comments and its definitions."""
    return OPEN_SEAM.sub(r"\1 ", _expand(source, {}, ())).replace(SEAM, "")


def _expand(source: str, macros: dict[str, _Macro], within: tuple[str, ...]) -> str:
    pieces, at = [], 0
    while token := TOKEN.search(source, at):
        pieces.append(source[at : token.start()])
        at, name = token.end(), token["name"]
        if token["new"]:
            body, at = _argument(source, at)
            if not RESTYLED.fullmatch(token["new"]):
                count = int(token["count"] or token["listed"].count("#"))
                define = macros.setdefault if token["how"] == "providecommand" else macros.__setitem__
                define(token["new"], _Macro(body, count, token["default"]))
        elif token["alias"]:
            macros[token["alias"]] = macros.get(token["original"], _Macro(f"\\{token['original']}"))
        elif name in macros and name not in within:
            arguments, at = _arguments(source, at, macros[name])
            parts = PARAMETER.split(_expand(macros[name].body, macros, (*within, name)))
            given = {str(number): _expand(each, macros, within) for number, each in enumerate(arguments, 1)}
            parts[1::2] = [given.get(number, "") for number in parts[1::2]]
            pieces += parts
        elif not token["comment"]:
            pieces.append(token[0])
    return SEAM.join([*pieces, source[at:]])


def _arguments(source: str, at: int, macro: _Macro) -> tuple[list[str], int]:
    arguments = []
    if macro.default is not None:
        option = OPTION.match(source, at)
        arguments, at = ([option[1]], option.end()) if option else ([macro.default], at)
    while len(arguments) < macro.count:
        argument, at = _argument(source, at)
        arguments.append(argument)
    return arguments, at


def _argument(source: str, at: int) -> tuple[str, int]:
    """A group's content or one token, and where it ends."""
    first = ARGUMENT.match(source, at)
    if not first or first[1] != "{":
        return (first[1], first.end()) if first else ("", at)
    depth = 1
    for brace in BRACE.finditer(source, first.end()):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if not depth:
            return source[first.end() : brace.start()], brace.end()
    return "", first.end()
