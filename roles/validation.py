"""What makes a panel usable, beyond the types and limits that roles.spec declares."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from documents.text import SECTIONS
from languages.marking import gettext_noop
from roles.assignment import AFFINITIES
from roles.spec import (
    ALLY,
    CRIES,
    DUTIES,
    INTENTS,
    INTERJECTIONS,
    MAX_ROLES,
    MAX_SECTION_BONUS,
    MAX_TRAIT,
    MIN_ROLES,
    MIN_TRAIT,
    MODES,
    MOVES,
    OTHER,
    REGISTERS,
    RIVAL,
    PanelSpec,
    RoleSpec,
    Tuning,
    default_mode,
)

Path = tuple[str | int, ...]

MIN_CONTRAST = 4.5  # WCAG AA, for the white mark on a role's colour
MAX_LINE = 300
MAX_EXAMPLES = 50
_KEY = re.compile(r"[a-z0-9][a-z0-9_-]*")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True)
class Problem:
    path: Path  # ("roles", 1, "weight")
    message: str  # not yet translated, with a %(name)s for each value
    values: dict[str, Any] = field(default_factory=dict)

    @property
    def place(self) -> str:
        """The field as a person finds it in a file, counting from 1: "roles › 2 › weight"."""
        return " › ".join(str(step + 1) if isinstance(step, int) else step for step in self.path)

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.place, self.message % self.values)))


class InvalidPanel(ValueError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))


def problems_of(panel: PanelSpec) -> Iterator[Problem]:
    if not MIN_ROLES <= len(panel.roles) <= MAX_ROLES:
        message = gettext_noop("A panel has %(least)d to %(most)d roles, not %(count)d.")
        yield Problem(("roles",), message, {"least": MIN_ROLES, "most": MAX_ROLES, "count": len(panel.roles)})
    for index, role in enumerate(panel.roles):
        yield from _role_problems(("roles", index), role)
        others = [other.key for other in panel.roles if other is not role]
        yield from _grid_problems(("roles", index, "relationships"), role.relationships, others, ALLY, RIVAL)
    yield from _repeats(panel.roles, "key")
    yield from _repeats(panel.roles, "name")
    yield from _duty_problems(panel)
    yield from _mode_problems(panel)
    yield from _list_problems("intent_examples", panel.intent_examples, (*INTENTS, OTHER))
    yield from _list_problems("cries", panel.cries, CRIES)
    yield from _unknown(("register",), [panel.register], REGISTERS)
    yield from _tuning_problems(panel.tuning)
    yield from _text_problems((), asdict(panel))


def contrast_with_white(colour: str) -> float:
    """The ratio that WCAG 2 defines."""
    channels = (int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return 1.05 / (luminance + 0.05)


def _role_problems(path: Path, role: RoleSpec) -> Iterator[Problem]:
    if not _KEY.fullmatch(role.key):
        yield Problem((*path, "key"), gettext_noop("Use only small letters a to z, digits and hyphens."))
    if not _COLOUR.fullmatch(role.colour):
        yield Problem((*path, "colour"), gettext_noop('Write a colour like "#1d5fb4", in quotation marks.'))
    elif contrast_with_white(role.colour) < MIN_CONTRAST:
        yield Problem(
            (*path, "colour"), gettext_noop("White is hard to read on this. Choose a darker colour.")
        )
    yield from _unknown((*path, "move"), [role.move], MOVES)
    yield from _unknown((*path, "affinities"), role.affinities, AFFINITIES)
    yield from _grid_problems((*path, "alignment"), role.alignment, INTENTS, most=1)
    yield from _grid_problems((*path, "section_bonuses"), role.section_bonuses, SECTIONS, MAX_SECTION_BONUS)
    yield from _grid_problems((*path, "traits"), role.traits, INTERJECTIONS, MAX_TRAIT, MIN_TRAIT)


def _grid_problems(
    path: Path, cells: dict[str, float], rows: Collection[str], most: float, least: float = 0
) -> Iterator[Problem]:
    yield from _unknown(path, cells, rows)
    for row, value in cells.items():
        if not least <= value <= most:
            message = gettext_noop("Give a number from %(least)g to %(most)g.")
            yield Problem((*path, row), message, {"least": least, "most": most})


def _unknown(path: Path, given: Iterable[str], known: Collection[str]) -> Iterator[Problem]:
    for value in given:
        if value not in known:
            message = gettext_noop("“%(value)s” is not one of: %(known)s.")
            yield Problem(path, message, {"value": value, "known": ", ".join(known)})


def _repeats(roles: tuple[RoleSpec, ...], attribute: str) -> Iterator[Problem]:
    seen = set()
    for index, role in enumerate(roles):
        value = getattr(role, attribute)
        if value.casefold() in seen:
            message = gettext_noop("Another role already has “%(value)s”.")
            yield Problem(("roles", index, attribute), message, {"value": value})
        seen.add(value.casefold())


def _duty_problems(panel: PanelSpec) -> Iterator[Problem]:
    yield from _unknown(("duties",), panel.duties, DUTIES)
    for duty, holder in panel.duties.items():
        yield from _unknown(("duties", duty), [holder], [role.key for role in panel.roles])


def _mode_problems(panel: PanelSpec) -> Iterator[Problem]:
    yield from _unknown(("modes",), panel.modes, MODES)
    for key, mode in panel.modes.items():
        yield from _unknown(("modes", key, "intent"), [mode.intent], INTENTS)
        # The built-in lead may be absent, since every panel starts from the built-in modes.
        if key in MODES and mode.lead not in ("", default_mode(key).lead):
            yield from _unknown(("modes", key, "lead"), [mode.lead], [role.key for role in panel.roles])


def _list_problems(
    table: str, lists: dict[str, tuple[str, ...]], known: Collection[str]
) -> Iterator[Problem]:
    yield from _unknown((table,), lists, known)
    for name, phrases in lists.items():
        if len(phrases) > MAX_EXAMPLES:
            message = gettext_noop("Give at most %(max_length)d entries.")
            yield Problem((table, name), message, {"max_length": MAX_EXAMPLES})


def _tuning_problems(tuning: Tuning) -> Iterator[Problem]:
    if not any((tuning.weight_share, tuning.structural_share, tuning.lexical_share, tuning.topic_share)):
        message = gettext_noop("At least one of the four shares must be above 0, or every score is 0.")
        yield Problem(("tuning", "weight_share"), message)


def _text_problems(path: Path, value: object) -> Iterator[Problem]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _text_problems((*path, name), item)
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _text_problems((*path, index), item)
    elif isinstance(value, str):
        is_entry = isinstance(path[-1], int)
        if _CONTROL.search(value):
            yield Problem(path, gettext_noop("This holds an invisible control character. Type it again."))
        elif is_entry and (not value.strip() or "\n" in value or len(value) > MAX_LINE):
            message = gettext_noop("Each entry is one line of 1 to %(most)d characters.")
            yield Problem(path, message, {"most": MAX_LINE})
        elif path[-1] == "name" and not value.strip():
            yield Problem(path, gettext_noop("This cannot be empty."))
