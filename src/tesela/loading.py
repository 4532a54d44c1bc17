"""`tesela.load`: a tokenizer by its name, its path or its id on Hugging Face."""

import re
import warnings
from importlib.util import find_spec
from os import PathLike
from pathlib import Path

from tesela.messages import explain
from tesela.subword.formats.any_file import files_in, from_named, from_path
from tesela.subword.formats.tiktoken_ranks import SpecialIds
from tesela.subword.pipeline.tokenizer import Tokenizer
from tesela.text.arguments import refuse

HUB = "hf:"
HUB_ID = r"\w[\w.-]*/\w[\w.-]*(@[\w./-]+)?"
FILE_ENDINGS = (".json", ".model", ".spm", ".tiktoken")


class UnknownTokenizer(FileNotFoundError, ValueError):
    """What was asked for is neither a path, nor a name, nor an id on Hugging Face."""


def load(
    path: str | PathLike[str],
    *,
    pattern: str | None = None,
    special_tokens: SpecialIds | None = None,
) -> Tokenizer:
    """Load a tokenizer: "o200k", "owner/model" on Hugging Face, a folder or a file.

    A file is a tokenizer.json, a SentencePiece model or tiktoken ranks. Ranks need a
    `pattern`, by name or as a regular expression, and may take `special_tokens`.
    """
    if not isinstance(pattern, str | None):
        refuse(pattern, "pattern", "one_string")
    # Only a string can be a name, and the browser has nothing to download with.
    if not isinstance(path, str) or not find_spec("tesela.corpora"):
        return from_path(Path(path), pattern, special_tokens)
    from tesela import corpora

    if path in corpora.TOKENIZER_NAMES and not hides_name(path):
        file = corpora.tokenizer_file(path)
        if pattern is None and special_tokens is None:
            return from_named(path, file.read_bytes())
        return from_path(file, pattern or path, special_tokens)
    if is_hub_id(path):
        found = corpora.hub_tokenizer(path.removeprefix(HUB))
    else:
        found = Path(path) if path and Path(path).exists() else None
    if found is None:
        key = "not_on_hub" if is_hub_id(path) else "unknown_tokenizer"
        known = ", ".join(corpora.TOKENIZER_NAMES)
        raise UnknownTokenizer(explain(key, value=path, known=known))
    return from_path(found, pattern, special_tokens)


def hides_name(name: str) -> bool:
    """Say whether a file or a tokenizer's folder has this name, and warn if so."""
    path = Path(name)
    if hides := path.is_file() or bool(files_in(path)):
        warnings.warn(explain("path_hides_name", name=name), stacklevel=3)
    return hides


def is_hub_id(text: str) -> bool:
    """A slip in a path is not sent to the Hub: not if it ends or starts as one does.

    >>> is_hub_id("FacebookAI/roberta-base"), is_hub_id("mine/tokenizer.json")
    (True, False)
    """
    if text.startswith(HUB):
        return True
    if not re.fullmatch(HUB_ID, text) or text.endswith(FILE_ENDINGS):
        return False
    return not Path(text.partition("/")[0]).exists()
