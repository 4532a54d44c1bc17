"""Published tokenizers and one small model, at pinned revisions on Hugging Face."""

import logging
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from tesela.corpora.download import CorpusUnavailable, shows_progress
from tesela.corpora.sources import read_table
from tesela.messages import explain


class Published(NamedTuple):
    """A repository on Hugging Face, and the files of it that the course reads."""

    repository: str
    revision: str
    title: str
    credit: str
    licence: str
    files: tuple[str, ...] = ("tokenizer.json",)


MODELS = {
    name: Published._make([*fields, tuple(files.split())])
    for name, *fields, files in read_table("hub.tsv")
}
TOKENIZERS = {n: m for n, m in MODELS.items() if "model.safetensors" not in m.files}


def tokenizer_file(name: str) -> Path:
    """The `tokenizer.json` of one of `MODELS`, such as "gpt2", for `tesela.load`."""
    return _fetch(_published(name), "tokenizer.json")


def model_folder(name: str) -> Path:
    """A folder for `from_pretrained`. Only that of "distilgpt2" holds weights."""
    model = _published(name)
    paths = [_fetch(model, file) for file in model.files]
    return paths[0].parent


def _published(name: str) -> Published:
    if name not in MODELS:
        raise ValueError(explain("unknown_name", value=name, known=", ".join(MODELS)))
    return MODELS[name]


def _fetch(model: Published, file: str) -> Path:
    """A pinned revision never changes, so a cached file needs no request."""
    try:
        from huggingface_hub import try_to_load_from_cache
    except ImportError as error:
        raise CorpusUnavailable(explain("no_hub", title=model.title)) from error
    cached = try_to_load_from_cache(model.repository, file, revision=model.revision)
    return Path(cached) if isinstance(cached, str) else _download(model, file)


def _download(model: Published, file: str) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    # Its warnings ask for an access token, which these public files do not need.
    logger = logging.getLogger("huggingface_hub")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        with nullcontext() if shows_progress() else disable_progress_bars():
            path = hf_hub_download(model.repository, file, revision=model.revision)
    except Exception as error:  # Its transports share no narrower base class.
        raise CorpusUnavailable(
            explain("no_hub_download", model=model, file=file, error=error)
        ) from error
    finally:
        logger.setLevel(level)
    return Path(path)
