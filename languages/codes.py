"""Language codes, as a course, a browser or a locale folder writes them."""

import re
from functools import cache
from pathlib import Path

import yaml

DEFAULT_LANGUAGE = "en"
NAMES = Path(__file__).with_name("names.yaml")


def full_language(code: str) -> str:
    """The code in one spelling: "pt-br" for "pt_BR"."""
    return code.lower().replace("_", "-") or DEFAULT_LANGUAGE


def base_language(code: str) -> str:
    """The code without its region: "pt" for "pt-BR"."""
    return full_language(code).partition("-")[0] or DEFAULT_LANGUAGE


def language_name(code: str) -> str:
    """In English, for a prompt: a model follows a name better than a code."""
    name = _names().get(full_language(code)) or _names().get(base_language(code))
    return name or f"the language whose ISO 639 code is {re.sub('[^a-z]', '', base_language(code))}"


@cache
def _names() -> dict[str, str]:
    return yaml.safe_load(NAMES.read_text(encoding="utf-8"))
