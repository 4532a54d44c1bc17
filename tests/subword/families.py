"""Small tokenizer.json files with the settings of today's families, and odder ones."""

import json
from functools import cache

import tokenizers
from tokenizers import AddedToken, Regex, models, processors, trainers
from tokenizers import decoders as d
from tokenizers import normalizers as n
from tokenizers import pre_tokenizers as p

from tesela import corpora
from tesela.subword.patterns.named import PATTERNS
from tesela.subword.pipeline.unigram_model import BYTE_PIECES
from tests.subword.references import both

MARKS = n.Replace(" ", "▁")
UNMARKED = [d.Replace("▁", " "), d.ByteFallback(), d.Fuse()]
STRIPPED = d.Sequence([*UNMARKED, d.Strip(" ", 1, 0)])
FIRST = p.Metaspace(prepend_scheme="first", split=False)
BYTES = p.ByteLevel(add_prefix_space=False, use_regex=False)
UNKNOWN = {"unk_token": "<unk>"}
FALLBACK = UNKNOWN | {"byte_fallback": True, "fuse_unk": True}
AFFIXES = {"continuing_subword_prefix": "##", "end_of_word_suffix": "</w>"}
WHOLE = {"ignore_merges": True}


def split_into_bytes(name):
    return p.Sequence([p.Split(Regex(PATTERNS[name]), "isolated"), BYTES])


# The BPE's options (or None for a Unigram), normalizer, pre-tokenizer and decoder.
FAMILIES = {
    "llama 2, phi 3": (FALLBACK, n.Sequence([n.Prepend("▁"), MARKS]), None, STRIPPED),
    "mistral": (FALLBACK, None, FIRST, STRIPPED),
    "composed": (FALLBACK, n.NFC(), FIRST, STRIPPED),
    "gemma": (
        FALLBACK,
        MARKS,
        p.Split(" ", "merged_with_previous"),
        d.Sequence(UNMARKED),
    ),
    "llama 3": (WHOLE, None, split_into_bytes("llama3"), d.ByteLevel()),
    "gpt-oss": (WHOLE, None, split_into_bytes("o200k"), d.ByteLevel()),
    "qwen": ({}, n.NFC(), split_into_bytes("qwen"), d.ByteLevel()),
    "roberta": ({}, None, p.ByteLevel(), d.ByteLevel()),
    "whole bytes": ({}, n.ByteLevel(), None, d.ByteLevel()),
    "dropping": ({}, n.Strip(), FIRST, d.Metaspace(prepend_scheme="first")),
    "fusing": (UNKNOWN | {"fuse_unk": True}, n.NFKC(), None, d.Fuse()),
    "affixes": (UNKNOWN | AFFIXES, n.Lowercase(), p.Whitespace(), d.BPEDecoder()),
    "removing": (
        UNKNOWN,
        n.Replace(Regex(r"\A|9+"), "0"),
        p.Split(Regex(" a"), "removed"),
        d.Sequence([d.Replace(Regex("a+"), "A"), d.Strip("A", 2, 0), d.WordPiece()]),
    ),
    "whole unigram": (
        None,
        n.Sequence([n.Nmt(), n.NFKD(), n.StripAccents()]),
        p.Metaspace(split=False),
        d.Metaspace(),
    ),
}


@cache
def family_json(name):
    options, normalizer, pre_tokenizer, decoder = FAMILIES[name]
    common = {"vocab_size": 600, "special_tokens": ["<unk>", "<s>"]}
    if options is None:
        tokenizer = tokenizers.Tokenizer(models.Unigram())
        trainer = trainers.UnigramTrainer(**common, **UNKNOWN, show_progress=False)
    else:
        tokenizer = tokenizers.Tokenizer(models.BPE(**options))
        affixes = {key: options[key] for key in AFFIXES.keys() & options.keys()}
        trainer = trainers.BpeTrainer(**common, **affixes, show_progress=False)
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizer, pre_tokenizer
    tokenizer.decoder = decoder
    # Single words, and a few phrases, whose tokens may hold a space anywhere.
    words = [f" {word}" for line in corpora.ntrex("es")[:60] for word in line.split()]
    tokenizer.train_from_iterator(words + ["1000 000 aaaa   la ##"] * 20, trainer)
    description = json.loads(tokenizer.to_str())
    if options is FALLBACK:
        vocabulary = description["model"]["vocab"]
        # One file lacks a byte, so that it has both bytes and unknowns.
        pieces = [b for b in BYTE_PIECES if (name, b) != ("composed", "<0xE2>")]
        vocabulary |= {piece: id_ for id_, piece in enumerate(pieces, len(vocabulary))}
    tokenizer = tokenizers.Tokenizer.from_str(json.dumps(description))
    tokenizer.add_special_tokens([AddedToken("<mask>", lstrip=True, normalized=False)])
    tokenizer.add_tokens([AddedToken("<extra_id_1>", rstrip=True), "'ll"])
    if name == "roberta":
        tokenizer.post_processor = processors.RobertaProcessing(("<s>", 1), ("<s>", 1))
    if name == "llama 3":
        trimming = processors.ByteLevel(trim_offsets=True, add_prefix_space=False)
        tokenizer.post_processor = processors.Sequence([trimming])
    return tokenizer.to_str()


@cache
def family_pair(name):
    return both(family_json(name))
