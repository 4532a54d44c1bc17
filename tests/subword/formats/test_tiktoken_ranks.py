"""Files of ranks give tiktoken's ids, and are saved so that `tokenizers` does too."""

import json
import pickle
import re
import unicodedata
from base64 import b64decode, b64encode
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
import tiktoken
import tokenizers
from hypothesis import given, settings
from hypothesis import strategies as st
from tiktoken_ext import openai_public
from transformers.convert_slow_tokenizer import TikTokenConverter

import tesela
from tesela import corpora
from tesela.subword.formats.any_file import from_bytes
from tesela.subword.formats.tokenizer_json import from_json
from tesela.subword.parts import TokenizerFileError
from tesela.subword.patterns.named import PATTERNS
from tests.subword.references import awkward_texts, both, reference_ids

# The pattern that `transformers` takes by default is Llama 3's.
LLAMA = TikTokenConverter().pattern
SOURCES = [json.decoder, pickle, re._parser]
CODE = "".join(Path(module.__file__).read_text(encoding="utf-8") for module in SOURCES)
BYTES = [bytes([byte]) for byte in range(256)]


def ranks_of(name):
    lines = map(bytes.split, corpora.tokenizer_file(name).read_bytes().splitlines())
    return {b64decode(token): int(rank) for token, rank in lines}


@cache
def news():
    return ["\n".join(corpora.ntrex(code)) for code in corpora.NTREX_LANGUAGES]


def as_given(name, text):
    return unicodedata.normalize("NFC", text) if name == "qwen" else text


@pytest.fixture(scope="module", params=["o200k", "cl100k", "llama3", "qwen"])
def published(request):
    name = request.param
    ours = tesela.load(name)
    if name in ("o200k", "cl100k"):
        with patch.object(openai_public, "load_tiktoken_bpe"):
            options = getattr(openai_public, f"{name}_base")()
    else:
        pattern = LLAMA if name == "llama3" else LLAMA.replace("{1,3}", "")
        options = {"name": name, "pat_str": pattern}
        options["special_tokens"] = ours.special_tokens
    return (
        name,
        ours,
        tiktoken.Encoding(**options | {"mergeable_ranks": ranks_of(name)}),
    )


def test_ids_and_text_match_on_news_code_and_very_long_words(published):
    name, ours, reference = published
    long_words = "a" * 20_000 + " " * 20_000 + "enunlugardelamancha" * 500
    for text in [*news(), CODE, CODE.replace("\n", "\r\n"), long_words]:
        ids = ours.encode(text)
        assert ids == reference.encode_ordinary(as_given(name, text))
        assert ours.decode(ids) == as_given(name, text)


@settings(max_examples=150)
@given(text=awkward_texts, extra=st.lists(st.integers(0, 100_000)))
def test_ids_and_text_match_on_awkward_text(published, text, extra):
    name, ours, reference = published
    text = as_given(name, text)
    assert ours.encode(text) == reference.encode_ordinary(text)
    ids = ours.encode(text, allow_special=True)
    assert ids == reference.encode(text, allowed_special="all")
    assert ours.decode(ids + extra) == reference.decode(ids + extra)


def test_only_qwen_composes_accents(published):
    name, ours, _ = published
    assert (ours.encode("n\u0303") == ours.encode("ñ")) == (name == "qwen")


def test_the_special_tokens_are_the_makers(published):
    name, ours, reference = published
    assert ours.special_tokens == reference._special_tokens
    size, token, id_ = {
        "o200k": (200_000, "<|endofprompt|>", 200_018),
        "cl100k": (100_261, "<|endoftext|>", 100_257),
        "llama3": (128_256, "<|eot_id|>", 128_009),
        "qwen": (151_851, "<|im_end|>", 151_645),
    }[name]
    assert (ours.vocab_size, ours.special_tokens[token]) == (size, id_)


def samples(tokenizer):
    specials = "hola ".join(tokenizer.special_tokens)
    return [*(text[:10_000] for text in news()), CODE, f"{specials}n\u0303 \n "]


def test_a_saved_file_gives_the_same_ids_here_and_in_tokenizers():
    ours = tesela.load("cl100k")
    again, reference = both(ours.to_json())
    for text in samples(ours):
        ids = ours.encode(text, allow_special=True)
        assert ids == reference_ids(reference, text, allow_special=True)
        assert ids == again.encode(text, allow_special=True)
        assert ours.decode(ids) == reference.decode(ids, skip_special_tokens=False)


@pytest.mark.parametrize("name", ["llama3", "qwen", "o200k"])
def test_a_file_in_the_shape_of_the_hubs_gives_the_ids_of_tokenizers(name):
    """gpt-oss has o200k's ranks. Qwen's file has NFC, and does not ignore merges."""
    converter = TikTokenConverter(pattern=PATTERNS[name])
    with patch("tiktoken.load.load_tiktoken_bpe", return_value=ranks_of(name)):
        reference = converter.converted()
    reference.add_special_tokens(["<|start|>", "<|end|>"])
    if name == "qwen":
        reference.normalizer = tokenizers.normalizers.NFC()
        reference.model.ignore_merges = False
    ours = from_json(reference.to_str())
    for text in samples(ours):
        ids = ours.encode(text, allow_special=True)
        assert ids == reference_ids(reference, text, allow_special=True)
        assert ours.decode(ids) == reference.decode(ids, skip_special_tokens=False)


def written(tokens):
    return b"".join(b"%s %d\n" % (b64encode(t), rank) for rank, t in enumerate(tokens))


@settings(max_examples=150)
@given(st.integers(), st.lists(st.text("aab", max_size=90), min_size=3))
def test_any_ranks_are_merged_as_tiktoken_does_and_saved_exactly(seed, words):
    """Training would not give these: a token may rank before its parts, or lack any."""
    random = Random(seed)
    drawn = (bytes(random.choices(b"aab", k=random.randint(2, 6))) for _ in range(25))
    tokens = [*dict.fromkeys(drawn), *BYTES]
    ranks = {token: rank for rank, token in enumerate(tokens)}
    reference = tiktoken.Encoding(
        "", pat_str=r"\w+", mergeable_ranks=ranks, special_tokens={}
    )
    ours = from_bytes(written(tokens), r"\w+")
    saved = tokenizers.Tokenizer.from_str(ours.to_json())
    text = " ".join(words)
    assert ours.encode(text) == reference.encode(text) == reference_ids(saved, text)


SMALL = written([*BYTES, b"la", b" la"])


@pytest.mark.parametrize(
    ("special", "ids"),
    [
        (["<año>", "<b>"], [258, 257, 259]),
        ({"<año>": 400, "<b>": 300}, [400, 257, 300]),
    ],
)
def test_special_tokens_keep_their_ids_in_a_file_and_in_a_pickle(special, ids):
    ours = from_bytes(SMALL, "o200k", special)
    again, reference = both(ours.to_json())
    for tokenizer in ours, again, pickle.loads(pickle.dumps(ours)):
        assert tokenizer.encode("<año> la<b>", allow_special=True) == ids
        assert tokenizer.encode("<b>") == list(b"<b>")
        assert tokenizer.decode(ids) == "<año> la<b>"
    assert reference_ids(reference, "<año> la<b>", allow_special=True) == ids
    assert reference.decode(ids, skip_special_tokens=False) == "<año> la<b>"


def test_ranks_can_be_sampled():
    ours = from_bytes(SMALL, "gpt2")
    assert ours.sample(" la", dropout=0) == [257]
    assert ours.sample(" la", dropout=1) == list(b" la")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_gives_the_same_tokens(encoding):
    text = "\r\n" + SMALL.decode().replace("\n", " \r\n") + "\r\n"
    loaded = from_bytes(text.encode(encoding), "gpt2")
    assert loaded.vocabulary == from_bytes(SMALL, "gpt2").vocabulary


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SMALL[:-5], "line 258 is not"),
        (SMALL[:-2], "repeated"),
        (SMALL + b"bGE= 258", "repeated"),
        (SMALL + b"bGEg -1", "line 259 is not"),
        (SMALL + b"b 258", "malformed"),
        (written(BYTES[:65]), "byte 65 has no rank"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(TokenizerFileError, match=cause):
        from_bytes(data, "gpt2")


@pytest.mark.parametrize("special", [{"<a>": 5}, {"<a>": -1}, {"la": 300}, {"": 300}])
def test_a_special_token_cannot_take_anothers_place(special):
    with pytest.raises(ValueError, match="no other token has"):
        from_bytes(SMALL, "gpt2", special)
