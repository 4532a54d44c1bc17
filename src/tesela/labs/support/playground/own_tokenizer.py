"""The reader's own tokenizer file: a tokenizer.json, a SentencePiece model or ranks."""

import re
from functools import lru_cache
from pathlib import Path

from tesela.labs.kit import Problem, Ui, h
from tesela.labs.kit.live import attached, opener, remover
from tesela.messages import speaking
from tesela.subword.formats.any_file import from_bytes
from tesela.subword.formats.makers import MAKERS
from tesela.subword.formats.tiktoken_ranks import LINE
from tesela.subword.pipeline.tokenizer import Tokenizer
from tesela.text.files import NotText, decode_text

LIMIT_MB = 50


def own_tokenizer(ui: Ui) -> Tokenizer:
    """Ask for the file, and for its pattern if it holds only ranks."""
    ui.note(ui.t("vocabulary_kinds", limit=LIMIT_MB))
    ui.add(opener(ui, "vocabulary", megabytes=LIMIT_MB, most=1, then={}))
    if not (files := attached(ui, "vocabulary")):
        raise Problem(ui.t("no_vocabulary"))
    [file] = files
    name = h("b", file.name)
    ui.add(h("p", remover(ui, file, file.name), name, class_="playground-file"))
    ranks = _ranks_in(file.path)
    loaded = _load(file.path, _pattern(ui, ranks) if ranks else None, ui.lang)
    if isinstance(loaded, str):
        refused = ui.t("own_refused_file", name=file.name)
        raise Problem(f"{refused} {ui.t('cause', cause=loaded)}")
    return loaded


def _pattern(ui: Ui, ranks: int) -> str:
    """A maker's pattern is on offer first only if the file is as long as theirs."""
    titles = {name: ui.t(f"tokenizer_{name}") for name in MAKERS}
    likely = next((n for n, maker in MAKERS.items() if maker.ranks == ranks), "typed")
    name = ui.choice("pattern", titles | {"typed": ui.t("pattern_typed")}, likely)
    if name != "typed":
        return name
    if not (typed := ui.text("expression", limit=2000, default="")):
        raise Problem(ui.t("no_pattern"))
    return typed


@lru_cache(maxsize=2)
def _ranks_in(path: Path) -> int:
    """How many ranks a file has: none if it is of another kind."""
    try:
        text = decode_text(path.read_bytes())
    except NotText:
        return 0
    return len(text.split()) // 2 if re.match(LINE, text) else 0


@lru_cache(maxsize=1)
def _load(path: Path, pattern: str | None, lang: str) -> Tokenizer | str:
    """The tokenizer, or why there is none: a bad file is not read at each keystroke."""
    try:
        with speaking(lang):
            return from_bytes(path.read_bytes(), pattern)
    except ValueError as error:
        return str(error)
