"""Combine two edits that began from the same version, so that neither person's work is lost."""

from typing import Any

from roles.serialization import from_snapshot, to_data
from roles.spec import PanelSpec

_ABSENT = object()


def merge(base: PanelSpec, mine: PanelSpec, theirs: PanelSpec) -> PanelSpec:
    """Field by field. Where both changed a field, mine is kept. The result may still break a rule."""
    merged = _merge(_keyed(base), _keyed(mine), _keyed(theirs))
    roles = merged.pop("roles")
    first, second = (theirs, mine) if _order(mine) == _order(base) else (mine, theirs)
    order = dict.fromkeys([*_order(first), *_order(second)])
    return from_snapshot({**merged, "roles": [roles[key] for key in order if key in roles]})


def _merge(base: Any, mine: Any, theirs: Any) -> Any:
    if mine == base:
        return theirs
    if not (isinstance(mine, dict) and isinstance(theirs, dict)):
        return mine
    base = {} if base is _ABSENT else base
    merged = {
        name: _merge(base.get(name, _ABSENT), mine.get(name, _ABSENT), theirs.get(name, _ABSENT))
        for name in mine | theirs
    }
    return {name: value for name, value in merged.items() if value is not _ABSENT}


def _keyed(panel: PanelSpec) -> dict[str, Any]:
    data = to_data(panel)
    return {**data, "roles": {role["key"]: role for role in data["roles"]}}


def _order(panel: PanelSpec) -> list[str]:
    return [role.key for role in panel.roles]
