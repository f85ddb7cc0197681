"""Prompt templates, a folder for each version. Sessions pin one, so new wording goes in a new folder."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

import yaml

PROMPT_VERSION = "v1"
FOLDER = Path(__file__).parent

TAGS = "reading|conversation|student|notes|role"
INVISIBLE = r"[\s/\u00ad\u200b-\u200f\u2060\ufeff]*"
# Our own tags, and the control tokens of chat templates: <|im_end|>, </s>, <end_of_turn>, <<SYS>>.
OPENS_TAG = re.compile(rf"<(?={INVISIBLE}(?:(?:{TAGS}|think|sys)\b|[|｜]|s>|\w+_\w+>))", re.IGNORECASE)
IN_BRACKETS = re.compile(r"\[(\s*(?:S\d+[^\[\]]{0,40}|/?INST|/?SYSTEM_PROMPT))\]", re.IGNORECASE)


@dataclass(frozen=True)
class Templates:
    ground_rules: str
    intent: str
    turn: dict[str, Any]

    def fill(self, name: str, /, **values: str) -> str:
        return Template(self.turn[name]).substitute(values)

    def prefix(self, *, title: str, sentences: str) -> str:
        return Template(self.ground_rules).substitute(title=title, sentences=sentences)


@cache
def load_templates(version: str = PROMPT_VERSION) -> Templates:
    if version not in {path.parent.name for path in FOLDER.glob("*/turn.yaml")}:
        raise ValueError(f"There is no prompt version {version!r}.")
    return Templates(
        ground_rules=_read(version, "ground_rules.txt"),
        intent=_read(version, "intent.txt"),
        turn=yaml.safe_load(_read(version, "turn.yaml")),
    )


def as_content(text: str) -> str:
    """Text that can neither close its delimiters, nor end its message, nor pass for a sentence's label."""
    return IN_BRACKETS.sub(r"(\1)", OPENS_TAG.sub("‹", text))


def _read(*names: str) -> str:
    return FOLDER.joinpath(*names).read_text(encoding="utf-8").strip()
