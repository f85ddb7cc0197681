"""The word lists in wordlists.yaml."""

from pathlib import Path
from typing import Any

import yaml

LISTS: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))


def listed(name: str) -> list[str]:
    return LISTS[name].split()


def any_of(name: str) -> str:
    """A regular expression for any word of a list, in either case."""
    return f"(?i:{'|'.join(sorted(listed(name), key=len, reverse=True))})"
