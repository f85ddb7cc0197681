"""The words of headings.yaml, and how a cell is compared with them."""

import unicodedata
from functools import cache
from importlib.resources import files

import yaml


@cache
def known_words() -> dict[str, list[str]]:
    listed = yaml.safe_load(files(__package__).joinpath("headings.yaml").read_text(encoding="utf-8"))
    return {kind: [plain(word) or word for word in words] for kind, words in listed.items()}


def plain(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", text).casefold()))


def mentions(heading: str, kind: str) -> bool:
    return any(word in plain(heading) for word in known_words()[kind])


def columns_named(headings: list[str], kind: str) -> list[int]:
    """The likeliest first."""
    names = [plain(heading) for heading in headings]
    wanted = (prefix + word for word in known_words()[kind] for prefix in ["", *known_words()["prefixes"]])
    # "User name" is a login, not a person's name.
    return [at for each in wanted if each != "username" for at, name in enumerate(names) if name == each]
