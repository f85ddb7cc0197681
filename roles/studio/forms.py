"""The parts of the panel editor. Each turns what was typed into the plain data of roles.serialization."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import permutations
from typing import Any

from django import forms
from django.forms import BoundField
from django.utils.translation import gettext_lazy as _

from roles.spec import (
    ALLY,
    DEFAULT_ALIGNMENT,
    MAX_SECTION_BONUS,
    MAX_TRAIT,
    MIN_TRAIT,
    RIVAL,
    ModeSpec,
    PanelSpec,
    RoleSpec,
    Tuning,
)
from roles.studio import wording
from roles.studio.fields import LinesField, cell, described, fields_for
from roles.studio.wording import Group

_CELLS = {
    "alignment": {"most": 1, "step": 0.05, "when_empty": DEFAULT_ALIGNMENT},
    "section_bonuses": {"most": MAX_SECTION_BONUS, "step": 0.5, "when_empty": 0},
    "traits": {"least": MIN_TRAIT, "most": MAX_TRAIT, "step": 0.05, "when_empty": 0},
}


class Part(forms.Form):
    groups: tuple[Group, ...] = ()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update(self.generated_fields())

    def generated_fields(self) -> dict[str, forms.Field]:
        raise NotImplementedError

    def grouped(self) -> Iterator[tuple[Group, list[BoundField]]]:
        for group in self.groups:
            yield group, [self[name] for name in group.entries]


class AboutForm(Part):
    based_on = forms.IntegerField(widget=forms.HiddenInput)
    note = forms.CharField(label=_("Note for the history"), required=False, max_length=200)

    def generated_fields(self) -> dict[str, forms.Field]:
        return fields_for(PanelSpec, wording.PANEL)

    def panel_fields(self) -> list[BoundField]:
        return [self[name] for name in wording.PANEL]


class TuningForm(Part):
    groups = wording.TUNING_GROUPS

    def generated_fields(self) -> dict[str, forms.Field]:
        return fields_for(Tuning, wording.TUNING)


class ExamplesForm(Part):
    def generated_fields(self) -> dict[str, forms.Field]:
        intents = wording.EXAMPLE_INTENTS
        return {intent: described(LinesField(required=False), entry) for intent, entry in intents.items()}


class CriesForm(Part):
    def generated_fields(self) -> dict[str, forms.Field]:
        return {kind: described(LinesField(required=False), entry) for kind, entry in wording.CRIES.items()}


class RelationshipsForm(Part):
    """A cell for each ordered pair of roles, named after their forms' prefixes, as a duty is."""

    def __init__(self, *args: Any, roles: list["RoleForm"], **kwargs: Any) -> None:
        self.roles = roles
        super().__init__(*args, **kwargs)

    @staticmethod
    def name_for(one: str | None, other: str | None) -> str:
        return f"{one}.{other}"

    def generated_fields(self) -> dict[str, forms.Field]:
        fields = {}
        for one, other in permutations(self.roles, 2):
            field = cell(least=RIVAL, most=ALLY, step=0.1, when_empty=0)
            if not (one.is_in_panel and other.is_in_panel):
                field = forms.Field(required=False, widget=field.widget)  # not saved, so it cannot be wrong
            field.widget.attrs["aria-labelledby"] = f"feels-{one.prefix} towards-{other.prefix}"
            label = wording.Entry(f"{wording.RELATIONSHIPS} › {one.title} › {other.title}")
            fields[self.name_for(one.prefix, other.prefix)] = described(field, label)
        return fields

    def rows(self) -> Iterator[tuple["RoleForm", list[tuple["RoleForm", BoundField | None]]]]:
        for one in self.roles:
            names = ((other, self.name_for(one.prefix, other.prefix)) for other in self.roles)
            yield one, [(other, None if other is one else self[name]) for other, name in names]

    def of(self, role: "RoleForm", keys: dict[str | None, str]) -> dict[str, float]:
        """A role's relationships with the members, whose keys are given by their prefixes."""
        cells = {key: self.cleaned_data.get(self.name_for(role.prefix, other)) for other, key in keys.items()}
        return {key: value for key, value in cells.items() if value is not None}


class DutiesForm(Part):
    """A duty names a role by its form's prefix, since a role that is being added has no key yet."""

    def __init__(self, *args: Any, roles: list["RoleForm"], **kwargs: Any) -> None:
        self.roles = roles
        super().__init__(*args, **kwargs)

    def generated_fields(self) -> dict[str, forms.Field]:
        return {duty: _role_field(self.roles, entry) for duty, entry in wording.DUTIES.items()}


class ModeForm(Part):
    """It names its lead as a duty does."""

    def __init__(self, *args: Any, roles: list["RoleForm"], **kwargs: Any) -> None:
        self.roles = roles
        super().__init__(*args, **kwargs)

    def generated_fields(self) -> dict[str, forms.Field]:
        return fields_for(ModeSpec, wording.MODE) | {"lead": _role_field(self.roles, wording.MODE["lead"])}

    @property
    def title(self) -> str:
        return self["name"].value() or str(_("Mode"))


def _role_field(roles: list["RoleForm"], entry: wording.Entry) -> forms.Field:
    choices = [("", _("Whichever role fits best")), *((role.prefix, role.title) for role in roles)]
    return described(forms.ChoiceField(choices=choices, required=False), entry)


class RoleForm(Part):
    """One role: in the panel, retired from it, or a blank that waits behind "Add a role"."""

    groups = wording.ROLE_GROUPS

    key = forms.CharField(required=False, widget=forms.HiddenInput)
    position = forms.IntegerField(widget=forms.HiddenInput)
    in_panel = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def generated_fields(self) -> dict[str, forms.Field]:
        fields = fields_for(RoleSpec, wording.ROLE)
        for table, group in wording.ROLE_TABLES.items():
            for row, entry in group.entries.items():
                label = wording.Entry(f"{group.title} › {entry.label}")
                fields[f"{table}.{row}"] = described(cell(**_CELLS[table]), label)
        return fields

    @staticmethod
    def initial_for(role: RoleSpec, *, position: int, in_panel: bool) -> dict[str, Any]:
        values = asdict(role)
        cells = {f"{table}.{row}": value for table in _CELLS for row, value in values[table].items()}
        return {**values, **cells, "position": position, "in_panel": in_panel}

    def full_clean(self) -> None:
        # What is left in a role outside the panel is not saved, so it cannot be wrong.
        self.empty_permitted = not self.is_in_panel
        super().full_clean()

    def has_changed(self) -> bool:
        return self.is_in_panel

    @property
    def is_in_panel(self) -> bool:
        return self.fields["in_panel"].to_python(self["in_panel"].value()) is True

    @property
    def place(self) -> int:
        position = str(self["position"].value())
        return int(position) if position.isdecimal() else 0

    @property
    def title(self) -> str:
        return self["name"].value() or str(_("New role"))

    def to_data(self) -> dict[str, Any]:
        typed = self.cleaned_data
        data = {name: typed[name] for name in wording.ROLE}
        data["mark"] = data["mark"] or data["name"].title()[0]
        for table, group in wording.ROLE_TABLES.items():
            cells = {row: typed[f"{table}.{row}"] for row in group.entries}
            data[table] = {row: value for row, value in cells.items() if value is not None}
        return data
