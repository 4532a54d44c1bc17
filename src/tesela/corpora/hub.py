"""Published tokenizers and one small model, from Hugging Face or from their makers."""

import logging
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from tesela.corpora.download import CorpusUnavailable, fetch, shows_progress
from tesela.corpora.sources import read_table, sources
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
FROM_MAKERS = ("o200k", "cl100k", "llama3", "qwen", "mistral")
TOKENIZER_NAMES = (*FROM_MAKERS, *TOKENIZERS)
# Llama's licence sets terms on whoever hands its file on.
PUBLISHABLE_TOKENIZERS = tuple(name for name in TOKENIZER_NAMES if name != "llama3")
HUB_FILES = (
    "tokenizer.json",
    "tokenizer.model",
    "spiece.model",
    "sentencepiece.bpe.model",
    "sentencepiece.model",
    "spm.model",
    "tiktoken.model",
    "qwen.tiktoken",
)


def tokenizer_file(name: str) -> Path:
    """The file of one of `TOKENIZER_NAMES` or `MODELS`, such as "gpt2" or "o200k"."""
    if name in FROM_MAKERS:
        return fetch(next(s for s in sources().values() if s.corpus == name))
    return _fetch(_published(name, FROM_MAKERS), "tokenizer.json")


def hub_tokenizer(hub_id: str) -> Path | None:
    """The tokenizer's file in "owner/model" or "owner/model@revision", if any."""
    repository, _, revision = hub_id.partition("@")
    model = Published(repository, revision or "main", hub_id, "", "")
    _need_hub(model)
    from huggingface_hub import _CACHED_NO_EXIST, errors, try_to_load_from_cache

    for file in HUB_FILES:
        try:
            return _download(model, file)
        except CorpusUnavailable as error:
            cause = error.__cause__
            if isinstance(cause, errors.GatedRepoError):
                raise CorpusUnavailable(explain("gated", value=repository)) from cause
            absent = errors.RepositoryNotFoundError, errors.RevisionNotFoundError
            if isinstance(cause, (*absent, errors.HFValidationError)):
                return None
            # Offline, the cache remembers which files the repository lacks.
            cached = try_to_load_from_cache(repository, file, revision=model.revision)
            lacks = isinstance(cause, errors.RemoteEntryNotFoundError)
            if not lacks and cached is not _CACHED_NO_EXIST:
                raise
    return None


def model_folder(name: str) -> Path:
    """A folder for `from_pretrained`. Only that of "distilgpt2" holds weights."""
    model = _published(name)
    paths = [_fetch(model, file) for file in model.files]
    return paths[0].parent


def _published(name: str, others: tuple[str, ...] = ()) -> Published:
    if name not in MODELS:
        known = ", ".join([*MODELS, *others])
        raise ValueError(explain("unknown_name", value=name, known=known))
    return MODELS[name]


def _need_hub(model: Published) -> None:
    try:
        import_module("huggingface_hub")
    except ImportError as error:
        raise CorpusUnavailable(explain("no_hub", title=model.title)) from error


def _fetch(model: Published, file: str) -> Path:
    """A pinned revision never changes, so a cached file needs no request."""
    _need_hub(model)
    from huggingface_hub import try_to_load_from_cache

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
