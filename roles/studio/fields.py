"""Form fields made from a spec's types and limits, and the studio's wording."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from django import forms

from roles.studio.wording import Entry

PARAGRAPH = forms.Textarea({"rows": 3})
_TEXT_CONTROLS: dict[str, forms.Widget] = {"paragraph": PARAGRAPH, "colour": forms.ColorInput()}


class TextField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class LinesField(forms.CharField):
    """A list, typed one entry to a line."""

    widget = PARAGRAPH

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[str]:
        entries = (entry.strip() for entry in self.split(super().clean(value)))
        return list(dict.fromkeys(filter(None, entries)))

    def split(self, text: str) -> list[str]:
        return text.splitlines()


class WordsField(LinesField):
    """People list words with commas, whatever the help says."""

    def split(self, text: str) -> list[str]:
        return text.replace(",", "\n").splitlines()


def fields_for(spec: type, entries: Mapping[str, Entry]) -> dict[str, forms.Field]:
    declared = {field.name: field for field in dataclasses.fields(spec)}
    return {name: described(_field(declared[name], entry), entry) for name, entry in entries.items()}


def described(field: forms.Field, entry: Entry) -> forms.Field:
    field.label, field.help_text = entry.label, entry.help
    field.needs_model = entry.needs_model  # type: ignore[attr-defined]
    return field


def cell(*, most: float, step: float, when_empty: float, least: float = 0) -> forms.Field:
    widget = forms.NumberInput({"step": step, "placeholder": when_empty})
    return forms.FloatField(required=False, min_value=least, max_value=most, widget=widget)


def _field(declared: dataclasses.Field, entry: Entry) -> forms.Field:
    limits = declared.metadata
    if declared.type in (int, float):
        number = forms.IntegerField if declared.type is int else forms.FloatField
        widget = forms.NumberInput({"data-default": declared.default})
        return number(
            initial=declared.default, min_value=limits.get("ge"), max_value=limits.get("le"), widget=widget
        )
    if declared.type is bool:
        return forms.BooleanField(required=False)
    if declared.type == tuple[str, ...]:
        return _list_field(entry)
    if declared.type is not str:
        raise TypeError(f"The studio has no control for {declared.name}: {declared.type}.")
    if entry.choices:
        return forms.ChoiceField(choices=list(entry.choices.items()))
    control = _TEXT_CONTROLS.get(entry.control)
    return TextField(
        required=bool(limits.get("min_length")), max_length=limits.get("max_length"), widget=control
    )


def _list_field(entry: Entry) -> forms.Field:
    if entry.choices:
        choices = list(entry.choices.items())
        return forms.MultipleChoiceField(choices=choices, required=False, widget=forms.CheckboxSelectMultiple)
    return WordsField(required=False) if entry.control == "words" else LinesField(required=False)
