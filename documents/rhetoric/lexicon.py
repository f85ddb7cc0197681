"""The cue words of one language, read from cues/<language>.yaml."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml

from languages.codes import base_language

Pattern = re.Pattern[str]

CUES = Path(__file__).parent / "cues"
NEVER = re.compile(r"(?!)")
LEADING_MARKS = re.compile(r"""^(?:\d+[.)]\s+)?["'“‘„«(\[¿¡]*""")
SHORTHANDS = {
    "<term>": r"""["'‘“„«]?(?P<term>[^\W\d]\w*(?:-\w+)*(?: \w+(?:-\w+)*){0,3}?)["'’”“»]?""",
    "<clause>": r"[^\s,;:.()—]+(?: [^\s,;:.()—]+){0,11}",
}


@dataclass(frozen=True)
class Lexicon:
    """Empty for a language with no cue file, whose sentences are then judged by shape and meaning alone."""

    determiners: frozenset[str] = frozenset()
    singular: frozenset[str] = frozenset()
    linkers: frozenset[str] = frozenset()
    common: frozenset[str] = frozenset()  # the determiners too
    vague: frozenset[str] = frozenset()
    capitalises_nouns: bool = False
    plural: Pattern = NEVER
    joints: Pattern = re.compile(r"[;:]\s+")
    signals: dict[str, Pattern] = field(default_factory=dict)
    claims: tuple[tuple[str, Pattern], ...] = ()
    contrasts: tuple[tuple[str, Pattern], ...] = ()
    definitions: tuple[Pattern, ...] = ()

    def signals_in(self, text: str) -> frozenset[str]:
        bare = LEADING_MARKS.sub("", text)
        return frozenset(name for name, pattern in self.signals.items() if pattern.search(bare))


def lexicon_for(language: str) -> Lexicon:
    return _load(base_language(language))


@cache
def _load(language: str) -> Lexicon:
    path = next((path for path in CUES.glob("*.yaml") if path.stem == language), None)
    if path is None:
        return Lexicon()
    cues = yaml.safe_load(path.read_text(encoding="utf-8"))
    words = {name: frozenset(listed.split()) for name, listed in cues["words"].items()}
    common = words["common"] | words["determiners"]
    uncommon = rf"(?!(?:{'|'.join(sorted(common))})\b)\w+"
    claims = {
        form: [cue.replace("<uncommon>", uncommon) for cue in listed]
        for form, listed in cues["claims"].items()
    }
    return Lexicon(
        determiners=words["determiners"],
        singular=words["singular"],
        linkers=words["linkers"],
        common=common,
        vague=words["vague"],
        capitalises_nouns=cues["capitalises_nouns"],
        plural=_compile(cues["plural"]),
        joints=_compile(cues["joints"]),
        signals={name: _any_of(listed) for name, listed in cues["signals"].items()},
        claims=tuple((form, _any_of(listed)) for form, listed in claims.items()),
        contrasts=tuple(
            (kind, _compile(cue)) for kind, listed in cues["contrasts"].items() for cue in listed
        ),
        definitions=tuple(_compile(cue) for cue in cues["definitions"]),
    )


def _any_of(cues: Iterable[str]) -> Pattern:
    return _compile(rf"(?:(?<!\w)|(?=,))(?:{'|'.join(cues)})(?:(?!\w)|(?<=\s))")


def _compile(cue: str) -> Pattern:
    for shorthand, expansion in SHORTHANDS.items():
        cue = cue.replace(shorthand, expansion)
    return re.compile(cue, re.IGNORECASE)
