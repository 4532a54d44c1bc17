"""Imports point one way, and what the browser loads needs only the standard library."""

import ast
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "src" / "tesela"
MAY_IMPORT = {
    "text": set(),
    "corpora": {"text"},
    "subword": {"text"},
    "models": {"text", "subword"},
    "labs": {"text", "subword", "models"},
    "grading": {"text", "subword", "models"},
    "notebook": {"text"},
    "cli": {"text", "corpora", "grading", "publish"},
    "publish": {"text", "corpora", "labs", "grading", "notebook"},
}
IN_BROWSER = ("text", "subword", "models", "labs", "grading")


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        used = {n.split(".")[1] for n in imports(path) if n.startswith("tesela.")}
        assert used <= MAY_IMPORT[layer] | {layer, "messages", "locations"}, path


def test_every_package_is_a_known_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(
        MAY_IMPORT
    )


@pytest.mark.parametrize("layer", IN_BROWSER)
def test_the_browsers_layers_need_only_the_standard_library(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        packages = {name.partition(".")[0] for name in imports(path)}
        allowed = {"tesela", "torch"} if layer == "models" else {"tesela"}
        assert packages - sys.stdlib_module_names <= allowed, path
