"""The name «tesela» on PyPI is not this project's, so nothing may recommend it."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FOLDERS = ".github binder book docs exercises lessons src"
KINDS = {"", ".py", ".md", ".ipynb", ".toml", ".yml", ".html", ".js", ".txt", ".json"}
# With «@ address» after it, the name fetches nothing from an index.
BY_NAME = re.compile(
    r"""\b(?:install|uv\ add|poetry\ add|uvx|pipx\ run) (?:\s+-[\w-]+)*
        [\s"'\\(]+ tesela (?:\[[^]]*\])?+ (?![\w/-]|\.\w|\s*@)""",
    re.VERBOSE,
)


@pytest.mark.parametrize(
    ("advice", "is_by_name"),
    [
        ('pip install "tesela[site]"', True),
        ("%pip install -q tesela.", True),
        ("uv add tesela==1", True),
        ('pip install "tesela[site] @ file:///t.whl"', False),
        ("pip install tesela-1.0.whl", False),
    ],
)
def test_advice_by_name_is_told_from_advice_by_address(advice, is_by_name):
    assert bool(BY_NAME.search(advice)) == is_by_name


def test_nothing_advises_installing_by_name():
    inside = [path for name in FOLDERS.split() for path in (ROOT / name).rglob("*")]
    for path in [*ROOT.iterdir(), *inside]:
        if path.is_file() and path.suffix in KINDS:
            text = path.read_text(encoding="utf-8", errors="replace")
            assert not BY_NAME.search(text), path
