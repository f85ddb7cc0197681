"""The lists in pyproject.toml that must name every app, and the engine's independence."""

import ast
import sys
import tomllib

from django.conf import settings

from rqsm_site.translation.packages import PACKAGES

PROJECT = tomllib.loads((settings.BASE_DIR / "pyproject.toml").read_text())
APPS = {marker.parent.name for marker in settings.BASE_DIR.glob("*/__init__.py")} - {"benchmarks", "tests"}


def test_the_import_contract_names_every_app():
    linter = PROJECT["tool"]["importlinter"]
    layered = {app.strip() for layer in linter["contracts"][0]["layers"] for app in layer.split("|")}
    assert layered == set(linter["root_packages"]) == APPS


def test_the_wheel_holds_every_app():
    assert set(PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]) == APPS


def test_logs_and_catalogues_know_every_app():
    assert set(PACKAGES) == APPS


def test_the_engine_imports_only_itself_and_the_standard_library():
    imported = set()
    for module in (settings.BASE_DIR / "dialogue/engine").glob("*.py"):
        for node in ast.walk(ast.parse(module.read_text())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    outside = {name.partition(".")[0] for name in imported if not name.startswith("dialogue.engine")}
    assert outside and outside <= sys.stdlib_module_names
