"""The published tokenizers, each fetched only when a drawing asks for it."""

from functools import lru_cache
from pathlib import Path

from tesela.labs.kit.ui import Ui
from tesela.subword.formats.tokenizer_json import load
from tesela.subword.pipeline.tokenizer import Tokenizer

NAMES = ("gpt2", "smollm2", "distilbert", "mbert", "t5", "xlmr")


def vocabulary_file(name: str) -> str:
    """The name of a tokenizer's data file."""
    return f"tokenizers/{name}.json"


def published(ui: Ui, name: str) -> Tokenizer:
    """A tokenizer by its short name; its title is the string `tokenizer_NAME`."""
    return _load(ui.file(vocabulary_file(name)))


@lru_cache(maxsize=len(NAMES))
def _load(path: Path) -> Tokenizer:
    return load(path)
