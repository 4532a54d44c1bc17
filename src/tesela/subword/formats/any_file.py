"""Reading a tokenizer from a folder, or from any file, told by its contents."""

import json
import re
from pathlib import Path

from tesela.messages import explain
from tesela.subword.formats.makers import MAKERS
from tesela.subword.formats.tiktoken_ranks import LINE, SpecialIds, from_ranks
from tesela.subword.formats.tokenizer_json import from_json
from tesela.subword.parts import Json, TokenizerFileError
from tesela.subword.pipeline.tokenizer import Tokenizer
from tesela.subword.special_tokens import Roles
from tesela.text.files import NotText, decode_text

# What a folder's tokenizer is called, from the most complete file to the least.
FILE_NAMES = ("tokenizer.json", "tokenizer.model", "*.model", "*.spm", "*.tiktoken")
SETTINGS = ("chat_template", "model_max_length", "padding_side", "truncation_side")
GIT_LFS = "version https://git-lfs"


def from_bytes(
    data: bytes, pattern: str | None = None, special_tokens: SpecialIds | None = None
) -> Tokenizer:
    """Read a tokenizer.json, a SentencePiece model, or tiktoken ranks.

    >>> from_bytes(b"IQ== 0\\nIg==")
    Traceback (most recent call last):
    tesela.subword.parts.TokenizerFileError: line 2 is not a token in base64 and its \
rank
    """
    try:
        text = decode_text(data)
    except NotText:
        text = ""
    if re.match(LINE, text):
        return from_ranks(text, pattern, special_tokens)
    if text.startswith(GIT_LFS):
        raise TokenizerFileError(explain("git_lfs_pointer"))
    if pattern is not None or special_tokens is not None:
        raise TokenizerFileError(explain("only_for_ranks"))
    # A model opens with a piece: field 1, its length, and then the piece's field 1.
    if not text and re.match(rb"\n[\x80-\xff]*[\0-\x7f]\n", data):
        from tesela.subword.formats.sentencepiece import read_sentencepiece

        return read_sentencepiece(data)
    if text.lstrip().startswith(("{", "[")) or data.lstrip().startswith(b"{"):
        return from_json(text or data)
    raise TokenizerFileError(explain("unknown_format"))


def from_named(name: str, data: bytes) -> Tokenizer:
    """Read the contents of `corpora.tokenizer_file(name)`, as the browser must."""
    return from_bytes(data, name if name in MAKERS and name != "gpt2" else None)


def from_path(
    path: Path, pattern: str | None = None, special_tokens: SpecialIds | None = None
) -> Tokenizer:
    """Read a file, or the one that holds a folder's tokenizer."""
    if path.is_dir():
        found = files_in(path)
        if not found:
            names = ", ".join(FILE_NAMES)
            raise FileNotFoundError(explain("no_tokenizer_in", path=path, names=names))
        if len(found) > 1:
            names = ", ".join(file.name for file in found)
            raise TokenizerFileError(explain("several_in", path=path, names=names))
        tokenizer = from_path(found[0], pattern, special_tokens)
        config = read_config(path)
        tokenizer.roles |= roles_in(config, tokenizer)
        tokenizer.settings = {key: config[key] for key in SETTINGS if key in config}
        return tokenizer
    try:
        return from_bytes(path.read_bytes(), pattern, special_tokens)
    except TokenizerFileError as error:
        raise TokenizerFileError(explain("in_file", file=path, error=error)) from error


def read_config(folder: Path) -> Json:
    """What `save_pretrained` wrote down beside a tokenizer."""
    file, template = folder / "tokenizer_config.json", folder / "chat_template.jinja"
    try:
        config = {**json.loads(file.read_bytes())} if file.is_file() else {}
        if template.is_file():
            config["chat_template"] = decode_text(template.read_bytes())
    except (ValueError, TypeError) as error:
        message = explain("in_file", file=file, error=explain("not_json", error=error))
        raise TokenizerFileError(message) from error
    return config


def roles_in(config: Json, tokenizer: Tokenizer) -> Roles:
    """The roles that a folder's settings give to a tokenizer's special tokens."""
    roles: Roles = {}
    for role, value in config.items():
        token = value.get("content") if isinstance(value, dict) else value
        if role.endswith("_token") and str(token) in tokenizer.special_tokens:
            roles[role] = str(token)
    return roles


def files_in(folder: Path) -> list[Path]:
    """The files of a folder that have the best claim to be its tokenizer."""
    for name in (*FILE_NAMES, "*.model.v[0-9]*"):  # Mistral adds a version
        if found := [
            f for f in sorted(folder.glob(name)) if not f.name.startswith(".")
        ]:
            return found
    return []
