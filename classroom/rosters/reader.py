"""Find the people in a grid: by its headings where it has them, and otherwise by their addresses."""

import re
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from classroom.rosters import standing
from classroom.rosters.grids import MAX_ROWS, Grid, UnreadableRoster, grids_of
from classroom.rosters.words import columns_named, mentions, plain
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


def _column(headings: list[str], kind: str) -> int | None:
    return next(iter(columns_named(headings, kind)), None)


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
    table, columns = grid[index:], _columns_of(grid[index], column)
    firsts = {kind: marking[0] for kind, marking in _marking(table, columns).items() if marking}
    return read_as(table, index + 1, columns | firsts)


def _address_column(headings: list[str], rows: Grid) -> int | None:
    named = [
        column
        for column, heading in enumerate(headings)
        if mentions(heading, "email") and not mentions(heading, "not_theirs")
    ]
    filled = [column for column in named if any(_holds_address(_cell(row, column)) for row in rows)]
    if not filled and any(_column(headings, kind) is not None for kind in ("given", "whole")):
        # Some platforms call the address a login or a user name.
        theirs = [column for column, heading in enumerate(headings) if not mentions(heading, "not_theirs")]
        filled = [column for column in theirs if any(_holds_address(_cell(row, column)) for row in rows)]
    empty = {column: sum(not _holds_address(_cell(row, column)) for row in rows) for column in filled}
    return min(
        filled, key=lambda column: (mentions(headings[column], "second_best"), empty[column]), default=None
    )


def _columns_of(headings: list[str], email: int) -> Columns:
    found = {kind: _column(headings, kind) for kind in ("given", "family", "whole", "section")}
    if (
        found["given"] is not None
        and found["family"] is None
        and plain(_cell(headings, found["whole"])) in ("name", "nom", "naam")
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


def _marking(table: Grid, columns: Columns) -> dict[str, list[int]]:
    """The columns of statuses, and those of roles."""
    taken = {column for kind, column in columns.items() if kind not in standing.KINDS}
    rows = [row for row in table[1:] if row != table[0]]
    kinds = {
        at: standing.kind_of(heading, [_cell(row, at) for row in rows])
        for at, heading in enumerate(table[0])
        if heading and at not in taken
    }
    return {kind: [at for at in kinds if kinds[at] == kind] for kind in standing.KINDS}


def _reason(row: list[str], reasons: dict[int, dict[str, str]]) -> str:
    return next(filter(None, (given.get(_cell(row, at)) for at, given in reasons.items())), "")


def read_as(table: Grid, first_row: int, columns: Columns) -> Roster:
    headings, people, titles = table[0], [], standing.reasons_by_title(table)
    rows = [
        (number, row) for number, row in enumerate(table[1:], first_row + 1) if any(row) and row != headings
    ]
    # The first column of a kind stands for them all, unless the instructor chose another or none.
    reasons = {
        at: standing.reasons(headings[at], [_cell(row, at) for _, row in rows])
        for kind, marking in _marking(table, columns).items()
        if kind in columns
        for at in (marking if marking[:1] == [columns[kind]] else [columns[kind]])
    }
    spare = [
        at for at, each in enumerate(headings) if mentions(each, "email") and not mentions(each, "not_theirs")
    ]
    for number, row in rows:
        cells = {kind: _cell(row, column) for kind, column in columns.items()}
        name_beside, address = _split(
            next(filter(None, (cells["email"], *(_cell(row, at) for at in spare))), "")
        )
        name = (
            cells.get("whole") or f"{cells.get('given', '')} {cells.get('family', '')}".strip() or name_beside
        )
        reason = _reason(row, reasons) or titles.get(number - first_row, "")
        people.append(Person(number, address, name[:MAX_NAME_LENGTH], reason, cells.get("section", "")))
    return Roster(people, table, first_row, columns)


def _unheaded_reasons(grid: Grid) -> dict[int, dict[str, str]]:
    rows = [row for row in grid if any("@" in cell for cell in row)]
    reasons, is_past_address = {}, False
    for at in range(max(map(len, rows), default=0)):
        cells = [_cell(row, at) for row in rows]
        if any("@" in cell for cell in cells):
            is_past_address = True
        elif standing.kind_of("", cells, may_be_staff=is_past_address):
            reasons[at] = standing.reasons("", cells)
    return reasons


def _by_addresses(grid: Grid) -> Roster:
    """Every address counts. The words beside a lone one are taken for a name, a status or a role."""
    people, reasons, titles = [], _unheaded_reasons(grid), standing.reasons_by_title(grid)
    for number, row in enumerate(grid, start=1):
        cells = [part for at, cell in enumerate(row) if cell and at not in reasons for part in _parts(cell)]
        addresses = [_split(cell) for cell in cells if "@" in cell]
        words = [cell for cell in cells if "@" not in cell and not any(map(str.isdigit, cell))]
        beside = " ".join(words[:2]) if len(addresses) <= 1 else ""
        reason = _reason(row, reasons) or titles.get(number - 1, "")
        for name, address in addresses or ([("", "")] if cells else []):
            people.append(Person(number, address, (name or beside)[:MAX_NAME_LENGTH], reason))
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
