"""The whole panel as one form, so that one save is one version and a preview sees every unsaved edit."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import count, cycle
from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.text import slugify

from roles.serialization import from_data
from roles.spec import MAX_ROLES, MODES, PanelSpec, RoleSpec, default_mode
from roles.studio import wording
from roles.studio.forms import (
    AboutForm,
    CriesForm,
    DutiesForm,
    ExamplesForm,
    ModeForm,
    RelationshipsForm,
    RoleForm,
    TuningForm,
)
from roles.validation import InvalidPanel, Path

# Offered to new roles. White is legible on each.
PALETTE = ("#0b6e7a", "#b02a6e", "#55621a", "#4a4fb5", "#6b4a36", "#4d5866", "#8a2432", "#145a4a")
MIN_BLANKS = 2  # so that a full panel can replace a role or two in one save
MAX_RETIRED = 10
MAX_FORMS = 2 * MAX_ROLES + MIN_BLANKS + MAX_RETIRED
KEY_LENGTH = 40

RoleForms = forms.formset_factory(RoleForm, extra=0, max_num=MAX_FORMS, absolute_max=MAX_FORMS)


@dataclass(frozen=True)
class Fault:
    """An error, for the list at the top of the page."""

    where: str
    message: str
    field_id: str


class Editor:
    def __init__(self, posted: QueryDict | None, initial: dict[str, Any] | None = None) -> None:
        initial = initial or {}
        self.formset = RoleForms(posted, initial=initial.get("roles"), prefix="role")
        if posted is not None and not self.formset.management_form.is_valid():
            raise BadRequest("The panel's form arrived without its roles.")
        self.roles: list[RoleForm] = sorted(self.formset.forms, key=lambda role: role.place)
        self.about = AboutForm(posted, initial=initial.get("about"))
        self.tuning = TuningForm(posted, initial=initial.get("tuning"), prefix="tuning")
        self.examples = ExamplesForm(posted, initial=initial.get("examples"), prefix="examples")
        self.duties = DutiesForm(posted, initial=initial.get("duties"), prefix="duties", roles=self.roles)
        self.cries = CriesForm(posted, initial=initial.get("cries"), prefix="cries")
        self.relationships = RelationshipsForm(
            posted, initial=initial.get("relationships"), prefix="relationships", roles=self.roles
        )
        self.modes = {
            key: ModeForm(
                posted, initial=initial.get("modes", {}).get(key), prefix=f"mode-{key}", roles=self.roles
            )
            for key in MODES
        }

    @classmethod
    def showing(
        cls, spec: PanelSpec, *, based_on: int, retired: Sequence[RoleSpec] = (), note: str = ""
    ) -> "Editor":
        shown = [*spec.roles, *retired[:MAX_RETIRED], *_blanks(spec)]
        prefixes = {role.key: f"role-{index}" for index, role in enumerate(spec.roles)}
        initial = {
            "about": {**asdict(spec), "based_on": based_on, "note": note},
            "tuning": asdict(spec.tuning),
            "examples": spec.intent_examples,
            "cries": spec.cries,
            "relationships": _relationship_cells(shown),
            "duties": {duty: prefixes.get(holder) for duty, holder in spec.duties.items()},
            "modes": {
                key: {**asdict(mode), "lead": prefixes.get(mode.lead)} for key, mode in spec.modes.items()
            },
            "roles": [
                RoleForm.initial_for(role, position=index, in_panel=index < len(spec.roles))
                for index, role in enumerate(shown)
            ],
        }
        return cls(None, initial)

    @property
    def members(self) -> list[RoleForm]:
        return [role for role in self.roles if role.is_in_panel]

    @property
    def parts(self) -> list[forms.Form]:
        about_roles = [*self.members, self.duties, self.relationships]
        return [self.about, *about_roles, self.cries, *self.modes.values(), self.examples, self.tuning]

    def spec(self) -> PanelSpec | None:
        """The panel as typed, or None when its fields now carry errors."""
        if not all(part.is_valid() for part in self.parts):
            return None
        try:
            return from_data(self._data())
        except InvalidPanel as refusal:
            for problem in refusal.problems:
                part, field = self._field_at(problem.path)
                part.add_error(field, wording.translated(problem))
            return None

    def keys(self) -> dict[str | None, str]:
        """Each member's key by its form's prefix. A new role's key is made from its name."""
        taken = {role["key"].value() for role in self.roles}
        keys = {}
        for role in self.members:
            keys[role.prefix] = role["key"].value() or _new_key(role.title, taken)
            taken.add(keys[role.prefix])
        return keys

    def faults(self) -> Iterator[Fault]:
        for part in self.parts:
            owner = part.title if isinstance(part, RoleForm | ModeForm) else ""
            for name, messages in part.errors.items():
                field = part[name] if name in part.fields else None
                where = " › ".join(
                    str(step) for step in (owner, field.label if field is not None else "") if step
                )
                field_id = field.auto_id if field is not None else ""
                yield Fault(where, " ".join(map(str, messages)), field_id)

    def grids(self) -> dict[str, list[tuple[wording.Entry, list[forms.BoundField]]]]:
        """For each table of the roles, its rows, with a cell for every role."""
        return {
            table: [
                (entry, [role[f"{table}.{row}"] for role in self.roles])
                for row, entry in group.entries.items()
            ]
            for table, group in wording.ROLE_TABLES.items()
        }

    def _data(self) -> dict[str, Any]:
        keys = self.keys()
        return {
            **{name: self.about.cleaned_data[name] for name in wording.PANEL},
            "roles": [
                {
                    **role.to_data(),
                    "key": keys[role.prefix],
                    "relationships": self.relationships.of(role, keys),
                }
                for role in self.members
            ],
            "cries": {kind: lines for kind, lines in self.cries.cleaned_data.items() if lines},
            "tuning": self.tuning.cleaned_data,
            "intent_examples": {
                intent: lines for intent, lines in self.examples.cleaned_data.items() if lines
            },
            # A retired role's duties fall vacant.
            "duties": {
                duty: keys[holder] for duty, holder in self.duties.cleaned_data.items() if holder in keys
            },
            "modes": {
                key: {**form.cleaned_data, "lead": keys.get(form.cleaned_data["lead"]) or _no_lead(key, keys)}
                for key, form in self.modes.items()
            },
        }

    def _field_at(self, path: Path) -> tuple[forms.Form, str | None]:
        tables = {
            "tuning": self.tuning,
            "intent_examples": self.examples,
            "duties": self.duties,
            "cries": self.cries,
        }
        part: forms.Form
        match path:
            case ("roles", int(index), *rest):
                part = self.members[index]
            case ("modes", str(key), *rest):
                part = self.modes[key]
            case (str(table), *rest) if table in tables:
                part = tables[table]
            case _:
                part, rest = self.about, list(path)
        name = ".".join(step for step in rest if isinstance(step, str))
        return part, name if name in part.fields else None


def _no_lead(mode: str, keys: dict[str | None, str]) -> str:
    """A built-in lead that the panel lacks already means "whichever fits", and keeping it is no change."""
    builtin = default_mode(mode).lead
    return "" if builtin in keys.values() else builtin


def _relationship_cells(shown: Sequence[RoleSpec]) -> dict[str, float]:
    prefixes = {role.key: f"role-{index}" for index, role in enumerate(shown)}
    return {
        RelationshipsForm.name_for(prefixes[role.key], prefixes[other]): value
        for role in shown
        for other, value in role.relationships.items()
        if other in prefixes
    }


def _blanks(spec: PanelSpec) -> list[RoleSpec]:
    used = {role.colour for role in spec.roles}
    colours = cycle(sorted(PALETTE, key=lambda colour: colour in used))
    wanted = max(MAX_ROLES - len(spec.roles), MIN_BLANKS)
    return [
        RoleSpec(key="", name="", colour=next(colours), weight=_usual_weight(spec)) for _ in range(wanted)
    ]


def _usual_weight(spec: PanelSpec) -> float:
    """A new role starts level with the others, or it would always speak last."""
    weights = sorted(role.weight for role in spec.roles)
    return weights[len(weights) // 2]


def _new_key(name: str, taken: set[str]) -> str:
    stem = slugify(name)[:KEY_LENGTH] or "role"
    candidates = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(key for key in candidates if key not in taken)
