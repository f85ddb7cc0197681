"""The word lists in wordlists.yaml."""

from pathlib import Path
from typing import Any

import yaml

FAST_SAFE_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
LISTS: dict[str, Any] = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), Loader=FAST_SAFE_LOADER)


def listed(name: str) -> list[str]:
    return LISTS[name].split()


def any_of(name: str) -> str:
    """A regular expression for any word of a list, in either case."""
    return f"(?i:{'|'.join(sorted(listed(name), key=len, reverse=True))})".replace("_", " ")
