"""The panels that ship with RQSM: one for each file in data/panels."""

from functools import cache
from pathlib import Path

from roles.serialization import from_yaml
from roles.spec import PanelSpec

FOLDER = Path(__file__).parent / "data" / "panels"
DEFAULT = "default"


@cache
def builtin_panels() -> dict[str, PanelSpec]:
    """By the file's name without its ending."""
    return {path.stem: from_yaml(path.read_text(encoding="utf-8")) for path in sorted(FOLDER.glob("*.yaml"))}


def default_panel() -> PanelSpec:
    return builtin_panels()[DEFAULT]
