"""Patterns that tell kinds of sentence apart in a model's answer."""

import re
from functools import cache
from pathlib import Path

import yaml


@cache
def cue(name: str) -> re.Pattern[str]:
    patterns = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))[name]
    either = patterns if isinstance(patterns, str) else "|".join(patterns)
    return re.compile(either.replace("'", "['’]"), re.IGNORECASE)
