"""`tesela.load`: a tokenizer by its name, its path or its id on Hugging Face."""

import re
import warnings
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
    if not isinstance(path, str):  # Only a string can be a name.
        return from_path(Path(path), pattern, special_tokens)
    from tesela import corpora

    if path in corpora.TOKENIZER_NAMES and not hides_name(path):
        file = corpora.tokenizer_file(path)
        if pattern is None and special_tokens is None:
            return from_named(path, file.read_bytes())
        return from_path(file, pattern or path, special_tokens)
    return from_path(locate(path), pattern, special_tokens)


def locate(text: str) -> Path:
    """The path that a text is, or else that of the Hub's file, once downloaded."""
    from tesela import corpora

    known = ", ".join(corpora.TOKENIZER_NAMES)
    if not is_hub_id(text):
        if text and Path(text).exists():
            return Path(text)
        raise UnknownTokenizer(explain("unknown_tokenizer", value=text, known=known))
    try:
        found = corpora.hub_tokenizer(text.removeprefix(HUB))
    except corpora.CorpusUnavailable as error:
        message = explain("taken_for_hub_id", value=text, error=error)
        raise corpora.CorpusUnavailable(message) from error
    if found is None:
        raise UnknownTokenizer(explain("not_on_hub", value=text, known=known))
    return found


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
