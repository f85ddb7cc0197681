"""The patterns of english.yaml, which explains them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import yaml

from assessment.writing.drafts import Dimension

Pattern = re.Pattern[str]
Rewrites = tuple[tuple[Pattern, str], ...]

RULES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
SHORTHANDS = {"<part>": "[^,;:()—]+", "<verb>": RULES["verb"]}


@dataclass(frozen=True)
class CutRule:
    name: str
    shape: str
    dimension: Dimension
    pattern: Pattern
    is_brief: bool


def _compile(pattern: str) -> Pattern:
    for shorthand, expansion in SHORTHANDS.items():
        pattern = pattern.replace(shorthand, expansion)
    return re.compile(pattern, re.IGNORECASE)


def _any_of(patterns: Iterable[str]) -> Pattern:
    return _compile("|".join(f"(?:{pattern})" for pattern in patterns))


def _rewrites(rules: dict[str, str]) -> Rewrites:
    return tuple((_compile(pattern), replacement) for pattern, replacement in rules.items())


def _both_ways(pairs: Iterable[str], before: str = "") -> dict[str, str]:
    sides = [pair.split("/") for pair in pairs]
    return {
        rf"(?<![\w-]){one}(?![\w-]){before}": other for pair in sides for one, other in (pair, pair[::-1])
    }


def is_place(name: str, text: str) -> bool:
    return bool(_compile(RULES["place"].replace("<name>", re.escape(name))).search(text))


CONNECTIVES = tuple(map(_compile, RULES["connectives"]))
DANGLING = _any_of(RULES["dangling"])
NO_STATEMENT = _any_of(RULES["no_statement"])
SETS_UP_CASE = _compile(RULES["sets_up_case"])
BARE_SUBJECT = _compile(RULES["bare_subject"])
GENERAL_SUBJECT = _compile(RULES["general_subject"])
VERB = _compile(r"\b(?:<verb>)\b")
PRONOUN = _compile(RULES["pronoun"])
OPENING_CLAUSE = _compile(RULES["opening_clause"])
UNCLOSED_CLAUSE, CONDITIONAL = _compile(RULES["unclosed_clause"]), _compile(RULES["conditional"])
SAFE = _compile(RULES["safe"])
SUBORDINATE = _compile(RULES["subordinate"])
PAST, PRESENT = _compile(RULES["past"]), _compile(RULES["present"])
PLAIN_HEADINGS = _compile(RULES["plain_headings"])
UNFIT_GIVEN, UNFIT_POINT = _compile(RULES["unfit_given"]), _compile(RULES["unfit_point"])
DEBATABLE = _compile(RULES["debatable"])
NOT_DEFINING = _compile(RULES["not_defining"])
ACTOR = _compile(RULES["actor"])
EXAMPLE = _compile(RULES["example"])
CUTS = tuple(
    CutRule(rule["name"], rule["shape"], Dimension(rule["dimension"]), _compile(pattern), "brief" in rule)
    for rule in RULES["cuts"]
    for pattern in rule["patterns"]
)
IRREVERSIBLE, NEGATIVE = _compile(RULES["irreversible"]), _compile(RULES["negative"])
UNDENIABLE = _compile(RULES["undeniable"])
NAMING = _compile(RULES["naming"])
OUTRIGHT = _rewrites(RULES["outright"])
CLAUSE_OPENER = _compile(RULES["clause_opener"])
SHARED = _compile(RULES["shared"])
OPPOSITES = _rewrites(
    _both_ways(RULES["opposites"]) | _both_ways(RULES["comparatives"], "(?=.* than )") | RULES["reversals"]
)
AFFIRMATIONS, DENIALS = _rewrites(RULES["affirmations"]), _rewrites(RULES["denials"])
