"""Find the people in a grid: by its headings where it has them, and otherwise by their addresses."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files

import yaml
from django.utils.translation import gettext as _

from classroom.rosters.grids import MAX_ROWS, Grid, UnreadableRoster, grids_of
from courses.invitations import MAX_ADDRESS_LENGTH, MAX_NAME_LENGTH, Person, is_address

HEADER_ROWS = 30  # titles and notes may stand above the headings
NAMED_ADDRESS = re.compile(r"([^<>@]*)<([^<>]*)>")


# The column that holds each of email, given, family, whole, section, status and role, where one does.
Columns = dict[str, int]


@dataclass(frozen=True)
class Roster:
    people: list[Person]
    table: Grid = field(default_factory=list)  # from its headings down, if it has some
    first_row: int = 1  # of the table, in the file
    columns: Columns = field(default_factory=dict)
    other_sheets: int = 0  # with addresses too, but not read

    @property
    def column(self) -> str:
        """The heading of the addresses, if there is one."""
        return self.table[0][self.columns["email"]] if self.table else ""

    @property
    def addresses(self) -> set[str]:
        return {person.email for person in self.people if is_address(person.email)}


def read_roster(data: bytes) -> Roster:
    """Raises UnreadableRoster. Of several sheets, the fullest is taken."""
    rosters = [_by_headings(grid) or _by_addresses(grid) for grid in grids_of(data)]
    best = max(rosters, key=_fullness, default=Roster([]))
    if not best.addresses:
        raise UnreadableRoster(_("No e-mail address was found. A roster needs one for each person."))
    if len(best.people) > MAX_ROWS:
        raise UnreadableRoster(_("A roster can have up to %(rows)s rows. Split it.") % {"rows": MAX_ROWS})
    return replace(best, other_sheets=sum(bool(sheet.addresses - best.addresses) for sheet in rosters))


def _fullness(roster: Roster) -> tuple[bool, int, int]:
    found = len(roster.addresses)
    return bool(found and roster.column), found, sum(bool(person.name) for person in roster.people)


@cache
def _words() -> dict[str, list[str]]:
    listed = yaml.safe_load(files(__package__).joinpath("headings.yaml").read_text(encoding="utf-8"))
    return {kind: [_plain(word) for word in words] for kind, words in listed.items()}


def _plain(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", text).casefold()))


def _mentions(heading: str, kind: str) -> bool:
    return any(word in _plain(heading) for word in _words()[kind])


def _column(headings: list[str], kind: str) -> int | None:
    plain = [_plain(heading) for heading in headings]
    # "User name" is a login, not a person's name.
    wanted = (prefix + word for word in _words()[kind] for prefix in ["", *_words()["prefixes"]])
    return next((plain.index(name) for name in wanted if name in plain and name != "username"), None)


def _cell(row: list[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _split(cell: str) -> tuple[str, str]:
    """The name, if any, and the address in "Ada <ada@example.org>" or "mailto:ada@example.org"."""
    named = NAMED_ADDRESS.fullmatch(cell)
    name, address = named.groups() if named else ("", cell)
    address = address.strip(" ,;").removeprefix("#").lower()  # Brightspace puts one first
    address = address.removeprefix("mailto:")
    if address.startswith("'"):  # how a spreadsheet marks text
        address = address.strip("'")
    return name.strip(" \"'"), address[: MAX_ADDRESS_LENGTH + 1]


def _holds_address(cell: str) -> bool:
    return "@" in cell and is_address(_split(cell)[1])


def _by_headings(grid: Grid) -> Roster | None:
    """Of the rows that could be headings, the one nearest the addresses, since a title may mention mail."""
    found = None
    for index, row in enumerate(grid[:HEADER_ROWS]):
        if any("@" in cell for cell in row):
            if found and _holds_address(_cell(row, found[1])):
                break
        elif (column := _address_column(row, grid[index + 1 :])) is not None:
            found = index, column
    if found is None:
        return None
    index, column = found
    return read_as(grid[index:], index + 1, _columns_of(grid[index], column))


def _address_column(headings: list[str], rows: Grid) -> int | None:
    named = [
        column
        for column, heading in enumerate(headings)
        if _mentions(heading, "email") and not _mentions(heading, "not_theirs")
    ]
    filled = [column for column in named if any(_holds_address(_cell(row, column)) for row in rows)]
    if not filled and any(_column(headings, kind) is not None for kind in ("given", "whole")):
        # Some platforms call the address a login or a user name.
        theirs = [column for column, heading in enumerate(headings) if not _mentions(heading, "not_theirs")]
        filled = [column for column in theirs if any(_holds_address(_cell(row, column)) for row in rows)]
    empty = {column: sum(not _holds_address(_cell(row, column)) for row in rows) for column in filled}
    return min(
        filled, key=lambda column: (_mentions(headings[column], "second_best"), empty[column]), default=None
    )


def _columns_of(headings: list[str], email: int) -> Columns:
    found = {
        kind: _column(headings, kind) for kind in ("given", "family", "whole", "section", "status", "role")
    }
    if (
        found["given"] is not None
        and found["family"] is None
        and _plain(_cell(headings, found["whole"])) in ("name", "nom", "naam")
    ):
        found["family"] = found["whole"]
    unused = (
        ("given", "family")
        if found["whole"] is not None and None in (found["given"], found["family"])
        else ("whole",)
    )
    return {kind: column for kind, column in found.items() if column is not None and kind not in unused} | {
        "email": email
    }


def read_as(table: Grid, first_row: int, columns: Columns) -> Roster:
    headings, people = table[0], []
    rows = [
        (number, row) for number, row in enumerate(table[1:], first_row + 1) if any(row) and row != headings
    ]
    left_out = {
        kind: _not_students({_cell(row, columns.get(kind)) for _, row in rows}) for kind in ("status", "role")
    }
    spare = [
        at
        for at, each in enumerate(headings)
        if _mentions(each, "email") and not _mentions(each, "not_theirs")
    ]
    for number, row in rows:
        cells = {kind: _cell(row, column) for kind, column in columns.items()}
        name_beside, address = _split(
            next(filter(None, (cells["email"], *(_cell(row, at) for at in spare))), "")
        )
        name = (
            cells.get("whole") or f"{cells.get('given', '')} {cells.get('family', '')}".strip() or name_beside
        )
        reason = next((cells[kind] for kind, marks in left_out.items() if cells.get(kind) in marks), "")
        people.append(Person(number, address, name[:MAX_NAME_LENGTH], reason, cells.get("section", "")))
    return Roster(people, table, first_row, columns)


def _not_students(marks: set[str]) -> set[str]:
    """Where some are marked as current students, any other mark means that someone is not one."""
    words = {mark: {_plain(mark), *map(_plain, re.split(r"\W+", mark))} for mark in marks if mark}
    barred = {mark for mark, own in words.items() if not own.isdisjoint(_words()["left_out"])}
    current = {mark for mark, own in words.items() if not own.isdisjoint(_words()["current"])} - barred
    return words.keys() - current if current else barred


def _by_addresses(grid: Grid) -> Roster:
    """Every address counts. The words beside a lone one are taken for a name."""
    people = []
    for number, row in enumerate(grid, start=1):
        cells = [part for cell in row if cell for part in _parts(cell)]
        addresses = [_split(cell) for cell in cells if "@" in cell]
        words = [cell for cell in cells if "@" not in cell and not any(map(str.isdigit, cell))]
        beside = " ".join(words[:2]) if len(addresses) <= 1 else ""
        for name, address in addresses or ([("", "")] if cells else []):
            people.append(Person(number, address, (name or beside)[:MAX_NAME_LENGTH]))
    return Roster(people)


def _parts(cell: str) -> list[str]:
    """Typed lists set addresses apart by spaces too, as in "Ada Lovelace ada@example.org"."""
    if "@" not in cell or NAMED_ADDRESS.fullmatch(cell):
        return [cell]
    words = cell.split()
    addresses = [word for word in words if "@" in word]
    # Only at the end, and after a capital: "ada lovelace@example.org" is a slip, not a name and an address.
    name = " ".join(words[: -len(addresses)])
    if "@" in name or name.islower() or not all(map(_holds_address, addresses)):
        return [cell]
    return [name, *addresses] if name else addresses
