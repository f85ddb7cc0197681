"""Which columns hold a status or a role, and whom they show not to be a current student."""

import re
from collections.abc import Collection

from classroom.rosters.grids import Grid
from classroom.rosters.words import columns_named, known_words, mentions, plain

KINDS = ("status", "role")


def kind_of(heading: str, cells: list[str], *, may_be_staff: bool = False) -> str:
    """One of KINDS, or nothing. Names and jobs can read like roles, so a student must be among those."""
    for kind in KINDS:
        if columns_named([heading], kind):
            return kind
    marks = [cell for cell in cells if cell]
    if mentions(heading, "not_theirs") or mentions(heading, "other_matters"):
        return ""
    if _flagged(heading, marks):
        return "status"
    is_hinted = mentions(heading, "standing")
    for kind, lists in (("status", ("current", "gone")), ("role", ("students", "staff"))):
        known = [mark for mark in marks if _says(mark, *lists, wholly=not is_hinted)]
        is_led = (
            kind == "status" or is_hinted or may_be_staff or any(_says(mark, "students") for mark in known)
        )
        if is_led and len(known) > (0 if is_hinted else len(marks) / 2):
            return kind
    return "status" if mentions(heading, "status") and any(map(_is_code, marks)) else ""


def reasons(heading: str, cells: list[str]) -> dict[str, str]:
    """For each value that leaves someone out, what to tell the instructor."""
    marks = set(filter(None, cells))
    if flagged := _flagged(heading, marks):
        return {mark: f"{heading}: {mark}" for mark in flagged}
    barred = {mark for mark in marks if _says(mark, "gone", "staff") or _is_negated(mark) or _is_code(mark)}
    current = {mark for mark in marks if _says(mark, "current", "students")} - barred
    # Under a sure heading, where some are marked as current students, any other mark means the opposite.
    if current and any(columns_named([heading], kind) for kind in KINDS):
        barred = marks - current
    return {mark: mark for mark in barred}


def reasons_by_title(grid: Grid) -> dict[int, str]:
    """By their places, the rows under a line such as "Waitlist". Above everybody, it may be a count."""
    found, title, has_begun = {}, "", False
    for at, row in enumerate(grid):
        cells = list(filter(None, row))
        if any("@" in cell for cell in cells):
            has_begun = True
        elif has_begun and len(cells) == 1:
            is_apart = not any(grid[at - 1]) or grid[at + 1 : at + 2] == grid[:1]
            if _names(cells[0], "gone") or (is_apart and _names(cells[0], "staff")):
                title = cells[0]
            elif is_apart or _says(cells[0], "current", "students", "section"):
                title = ""
        if title:
            found[at] = title
    return found


def _names(title: str, kind: str) -> bool:
    words = [word for word in _words_in(title) if word not in known_words()["students"]]
    return bool({"".join(words), "".join(words).removesuffix("s")} & {*known_words()[kind]})


def _flagged(heading: str, marks: Collection[str]) -> set[str]:
    """A yes under "Suspended", or a no under "Available"."""
    words = known_words()
    answers = words["agreeing"] if plain(heading) in words["gone"] else []
    answers = words["denying"] if plain(heading) in words["available"] else answers
    return {mark for mark in marks if (plain(mark) or mark) in answers}


def _says(mark: str, *lists: str, wholly: bool = False) -> bool:
    known = {word for name in lists for word in known_words()[name]}
    found = [word in known for word in _words_in(mark)]
    is_denial = "gone" in lists and _is_negated(mark)
    return plain(mark) in known or is_denial or (any(found) and (all(found) or not wholly))


def _is_negated(mark: str) -> bool:
    words = _words_in(mark)
    return bool(words) and words[0] in known_words()["negations"] and words[-1] in known_words()["current"]


def _is_code(mark: str) -> bool:
    return plain(mark) in known_words()["gone_codes"]


def _words_in(mark: str) -> list[str]:
    return list(filter(None, map(plain, re.split(r"\W+", mark))))
