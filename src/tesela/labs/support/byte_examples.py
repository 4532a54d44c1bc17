"""What the widgets of lessons 05 and 08 share: sample texts and the reader's BPE."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from tesela.labs.kit import Ui, read_json
from tesela.subword.assemble import byte_bpe_tokenizer
from tesela.subword.pipeline.tokenizer import Tokenizer

MERGES = 1200  # as many as lesson 05 trains


def choose_example(ui: Ui, examples: Sequence[str], limit: int) -> str:
    """A text box, under a button that writes the string `text_NAME` for each name."""
    ui.buttons(
        ui.button(ui.t(f"example_{name}"), {"text": ui.t(f"text_{name}")})
        for name in examples
    )
    return ui.text("text", limit=limit)


def own_tokenizer(ui: Ui, merges: int = MERGES) -> Tokenizer:
    """The byte-level BPE that lesson 05 trains, with only its first merges."""
    return _assembled(ui.file(f"exports/byte-merges-{ui.lang}.json"), merges)


@lru_cache(maxsize=4)
def _assembled(path: Path, merges: int) -> Tokenizer:
    return byte_bpe_tokenizer(map(tuple, read_json(path)[:merges]))
