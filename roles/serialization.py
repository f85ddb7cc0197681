"""Between PanelSpec and plain data: the built-in files, stored versions, exports and imports."""

from typing import Any

import yaml
from pydantic import TypeAdapter

from roles.spec import PanelSpec

_PANEL = TypeAdapter(PanelSpec)


def from_data(data: Any) -> PanelSpec:
    return _PANEL.validate_python(data)


def from_yaml(text: str) -> PanelSpec:
    return from_data(yaml.safe_load(text))
