"""Contenders that cut a text with a tokenizer that is loaded but has seen nothing."""

from collections.abc import Callable
from functools import partial
from typing import Any
from unittest.mock import patch

import sacremoses
import tiktoken
import tokenizers
from tiktoken.load import load_tiktoken_bpe
from tiktoken_ext import openai_public

import tesela
from benchmarks.measure import Contender, Job
from tesela import corpora
from tesela.subword.byte_bpe import to_bytes


def ours(name: str, text: str) -> Job:
    return partial(tesela.load(name).encode, text)


def in_hugging_face(name: str) -> tokenizers.Tokenizer:
    return tokenizers.Tokenizer.from_str(tesela.load(name).to_json())


def in_tiktoken(name: str) -> tiktoken.Encoding:
    """OpenAI's own pattern and reader, on the file that is already here."""
    ranks = load_tiktoken_bpe(str(corpora.tokenizer_file(name)))
    with patch.object(openai_public, "load_tiktoken_bpe", return_value=ranks):
        return tiktoken.Encoding(**getattr(openai_public, f"{name}_base")())


def hugging_face(name: str, text: str) -> Job:
    tokenizer = in_hugging_face(name)
    return lambda: tokenizer.encode(text, add_special_tokens=False).ids


def hugging_face_batch(name: str, text: str) -> Job:
    """Its quickest way: all the cores, line by line, with no offsets."""
    tokenizer = in_hugging_face(name)
    encode = partial(tokenizer.encode_batch_fast, add_special_tokens=False)
    return lambda: [line.ids for line in encode(text.splitlines(True))]


def tik_token(text: str) -> Job:
    vocabulary = tesela.load(corpora.tokenizer_file("gpt2")).vocabulary
    ranks = {to_bytes(token): rank for token, rank in vocabulary.items()}
    encoding = tiktoken.Encoding(
        "gpt2",
        pat_str=openai_public.r50k_pat_str,
        mergeable_ranks=ranks,
        special_tokens={},
    )
    return partial(encoding.encode_ordinary, text)


def tik_token_ranks(name: str, text: str) -> Job:
    return partial(in_tiktoken(name).encode_ordinary, text)


def from_disk(load: Callable[[str], Any], text: str) -> Job:
    return lambda: load("o200k").encode(text)


def our_split(text: str) -> Job:
    tesela.split("a")
    return lambda: [tesela.split(line) for line in text.splitlines()]


def moses(text: str) -> Job:
    tokenize = partial(sacremoses.MosesTokenizer("es").tokenize, escape=False)
    tokenize("a")
    return lambda: [tokenize(line) for line in text.splitlines()]


def encoders(name: str) -> dict[str, Contender]:
    return {
        "Tesela": partial(ours, name),
        "tokenizers": partial(hugging_face, name),
        "tokenizers, batched": partial(hugging_face_batch, name),
    }


WORKS = {
    "GPT-2 encoding": encoders("gpt2") | {"tiktoken": tik_token},
    "o200k encoding": encoders("o200k")
    | {"tiktoken": partial(tik_token_ranks, "o200k")},
    "cl100k encoding": encoders("cl100k")
    | {"tiktoken": partial(tik_token_ranks, "cl100k")},
    "WordPiece encoding (DistilBERT)": encoders("distilbert"),
    "Unigram encoding (XLM-R)": encoders("xlmr"),
    "Splitting by rule": {"Tesela": our_split, "sacremoses": moses},
}
CODE_WORKS = {"o200k encoding of code": WORKS["o200k encoding"]}
LOADING_WORKS: dict[str, dict[str, Contender]] = {
    "o200k loading": {
        "Tesela": partial(from_disk, tesela.load),
        "tiktoken": partial(from_disk, in_tiktoken),
    }
}
