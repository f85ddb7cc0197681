"""What differs between two versions of a panel, in the studio's own words."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from difflib import SequenceMatcher
from typing import Any

from django.utils.translation import gettext as _

from roles.spec import PanelSpec, RoleSpec
from roles.studio import wording
from roles.studio.wording import Entry, Group


@dataclass(frozen=True)
class Change:
    where: str
    before: str
    after: str

    @property
    def runs(self) -> list[tuple[str, str]]:
        """The text in runs of words, each "kept", "removed" or "added"."""
        old, new = (re.findall(r"\S+|\s+", text) for text in (self.before, self.after))
        runs = []
        opcodes = SequenceMatcher(None, old, new).get_opcodes()
        for operation, old_start, old_end, new_start, new_end in opcodes:
            gone, come = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
            runs += [("kept", come)] if operation == "equal" else [("removed", gone), ("added", come)]
        return [(kind, text) for kind, text in runs if text]


def changes(before: PanelSpec, after: PanelSpec) -> list[Change]:
    # A role goes by its latest name, so that renaming it does not read as handing its duties over.
    names = {role.key: role.name for role in (*before.roles, *after.roles)}
    old, new = _with_names(before, names), _with_names(after, names)
    found = [*_role_changes(before, after), *_differences((), old, new, wording.PANEL, wording.PANEL_TABLES)]
    for key, mode in new["modes"].items():
        found += _differences((_("Modes"), mode["name"]), old["modes"][key], mode, wording.MODE, {})
    return found


def _role_changes(before: PanelSpec, after: PanelSpec) -> Iterator[Change]:
    old = {role.key: role for role in before.roles}
    new = {role.key: role for role in after.roles}
    # A relationship with a retired role goes with it, and is no change of its own.
    others = {key: Entry(role.name) for key, role in new.items()}
    tables = wording.ROLE_TABLES | {"relationships": Group(wording.RELATIONSHIPS, others)}
    for key, role in (old | new).items():
        if key not in new:
            yield Change(_("Retired a role"), role.name, "")
        elif key not in old:
            yield Change(_("Added a role"), "", role.name)
            yield from _between(RoleSpec(key, role.name), role, tables, is_new=True)
        else:
            yield from _between(old[key], role, tables)

    old_order = "\n".join(new[key].name for key in old if key in new)
    new_order = "\n".join(new[key].name for key in new if key in old)
    if old_order != new_order:
        yield Change(_("Order of the roles"), old_order, new_order)


def _between(
    old: RoleSpec, new: RoleSpec, tables: dict[str, Group], *, is_new: bool = False
) -> Iterator[Change]:
    for change in _differences((new.name,), asdict(old), asdict(new), wording.ROLE, tables):
        # A new role never held the defaults that it is compared with.
        yield replace(change, before="") if is_new else change


def _differences(
    path: tuple[str, ...], old: dict, new: dict, entries: dict[str, Entry], tables: dict[str, Group]
) -> Iterator[Change]:
    for name, entry in entries.items():
        before, after = _shown(old.get(name), entry), _shown(new.get(name), entry)
        if before != after:
            yield Change(" › ".join((*path, str(entry.label))), before, after)
    for name, table in tables.items():
        yield from _differences((*path, str(table.title)), old[name], new[name], table.entries, {})


def _with_names(panel: PanelSpec, names: dict[str, str]) -> dict[str, Any]:
    return {
        **asdict(panel),
        "duties": {duty: names.get(key) for duty, key in panel.duties.items()},
        "modes": {key: {**asdict(mode), "lead": names.get(mode.lead)} for key, mode in panel.modes.items()},
    }


def _shown(value: Any, entry: Entry) -> str:
    if value is None:
        return ""
    if isinstance(value, tuple):
        return "\n".join(_shown(item, entry) for item in value)
    if isinstance(value, float):
        return f"{value:g}"
    return str(entry.choices.get(value, value) if entry.choices else value)
