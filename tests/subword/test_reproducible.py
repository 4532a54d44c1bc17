"""Training gives the same file on every Python, in the browser's too."""

import json
import math
import os
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
import tokenizers
from hypothesis import given
from hypothesis import strategies as st

from tesela import corpora
from tesela.subword.logarithm import log
from tesela.subword.patterns.properties import having
from tests.subword.references import KINDS, tiny

ROOT = Path(__file__).parents[2]
NEW_CHARACTERS = [
    chr(code)
    for kind in "LMN"
    for first, end in having(kind)
    for code in (first, end - 1)
    if unicodedata.category(chr(code)) == "Cn"
]
TRAINING = """
import json
from tesela import train

results = {{}}
for kind in ["bpe", "byte-bpe", "wordpiece", "unigram"]:
    text = {text!a} + ("" if kind == "bpe" else {new!a})
    options = {{}} if kind == "bpe" else {{"special_tokens": {{"<a>", "<b>", "<c>"}}}}
    tokenizer = train(text, kind, 1200, **options)
    learned = tokenizer.vocabulary if kind == "bpe" else tokenizer.to_json()
    sample = None if kind == "wordpiece" else tokenizer.sample(text[:2000])
    results[kind] = [learned, tokenizer.encode(text), sample]
print(json.dumps(results))
"""
IN_PYODIDE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", "src");
pyodide.runPython("import sys; sys.path.append('/source')");
pyodide.runPython(readFileSync(0, "utf8"));
"""


def trained_by(*command, hash_seed):
    new = "".join(f" a{character}1" for character in NEW_CHARACTERS[::4]) * 3
    output = subprocess.check_output(
        command,
        input=TRAINING.format(text=corpora.opening("es")[:30_000], new=new).encode(),
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": "src"},
    )
    return json.loads(output)


def required(found, what):
    if not found:
        give_up = pytest.fail if os.getenv("CI", "").lower() == "true" else pytest.skip
        give_up(f"{what} is not installed")
    return found


@pytest.fixture(scope="module")
def here():
    return trained_by(sys.executable, "-", hash_seed="1")


@pytest.mark.parametrize("hash_seed", ["2", "3"])
def test_the_hash_seed_makes_no_difference(here, hash_seed):
    assert trained_by(sys.executable, "-", hash_seed=hash_seed) == here


def test_python_3_14_trains_the_same(here):
    tools = ROOT / ".tools" / "python" / "bin"
    python = shutil.which("python3.14", path=tools) or shutil.which("python3.14")
    assert trained_by(required(python, "Python 3.14"), "-", hash_seed="4") == here


def test_the_browsers_python_trains_the_same(here):
    required((ROOT / "node_modules" / "pyodide").is_dir(), "Pyodide")
    node = required(shutil.which("node"), "Node")
    command = [node, "--input-type=module", "--eval", IN_PYODIDE]
    assert trained_by(*command, hash_seed="5") == here


@pytest.mark.parametrize("kind", KINDS)
def test_characters_newer_than_this_python_are_cut_as_tokenizers_cuts_them(kind):
    reference = tokenizers.Tokenizer.from_str(tiny(kind).to_json())
    text = "".join(f"a{new} 1{new} !{new} " for new in NEW_CHARACTERS)
    expected = reference.pre_tokenizer.pre_tokenize_str(tiny(kind).normalize(text))
    assert tiny(kind).pretokenize(text) == [word for word, _ in expected]


@given(st.floats(1e-300, 1e300) | st.floats(0.5, 2))
def test_the_logarithm_is_the_platforms_but_for_rounding(number):
    assert log(number) == pytest.approx(math.log(number), rel=1e-15, abs=0)
