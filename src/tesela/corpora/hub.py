"""Published tokenizers and one small model, at pinned revisions on Hugging Face."""

import logging
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from tesela.corpora.download import CorpusUnavailable, shows_progress

TOKENIZER_FILES = ("tokenizer.json", "tokenizer_config.json", "config.json")
WEIGHT_FILES = ("model.safetensors", "generation_config.json")


class Published(NamedTuple):
    """A repository on Hugging Face, and the files of it that the course reads."""

    repository: str
    revision: str
    title: str
    credit: str
    licence: str
    files: tuple[str, ...] = TOKENIZER_FILES


TOKENIZERS = {
    "gpt2": Published(
        "openai-community/gpt2",
        "607a30d783dfa663caf39e06633721c8d4cfcd7e",
        "GPT-2",
        "OpenAI",
        "MIT",
        (*TOKENIZER_FILES, "merges.txt", "vocab.json"),
    ),
    "smollm2": Published(
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        "12fd25f77366fa6b3b4b768ec3050bf629380bac",
        "SmolLM2",
        "Hugging Face",
        "Apache-2.0",
        (*TOKENIZER_FILES, "special_tokens_map.json"),
    ),
    "distilbert": Published(
        "distilbert/distilbert-base-uncased",
        "12040accade4e8a0f71eabdb258fecc2e7e948be",
        "DistilBERT",
        "Hugging Face",
        "Apache-2.0",
    ),
    "mbert": Published(
        "google-bert/bert-base-multilingual-cased",
        "3f076fdb1ab68d5b2880cb87a0886f315b8146f8",
        "mBERT",
        "Google",
        "Apache-2.0",
    ),
    "xlmr": Published(
        "FacebookAI/xlm-roberta-base",
        "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
        "XLM-R",
        "Facebook AI",
        "MIT",
    ),
    "t5": Published(
        "google-t5/t5-small",
        "df1b051c49625cf57a3d0d8d3863ed4d13564fe4",
        "T5",
        "Google",
        "Apache-2.0",
    ),
}
MODELS = TOKENIZERS | {
    "distilgpt2": Published(
        "distilbert/distilgpt2",
        "2290a62682d06624634c1f46a6ad5be0f47f38aa",
        "DistilGPT2",
        "Hugging Face",
        "Apache-2.0",
        TOKENIZER_FILES + WEIGHT_FILES,
    ),
}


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
        raise ValueError(f"unknown name {name!r}: use one of {', '.join(MODELS)}")
    return MODELS[name]


def _fetch(model: Published, file: str) -> Path:
    """A pinned revision never changes, so a cached file needs no request."""
    try:
        from huggingface_hub import try_to_load_from_cache
    except ImportError as error:
        raise CorpusUnavailable(
            f"{model.title} needs huggingface_hub: "
            "python -m pip install huggingface_hub"
        ) from error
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
            f"{model.title}: {file} could not be downloaded from {model.repository} "
            f"on Hugging Face. Check your connection and try again. Cause: {error}"
        ) from error
    finally:
        logger.setLevel(level)
    return Path(path)
