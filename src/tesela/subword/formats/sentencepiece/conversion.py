"""A SentencePiece model as a tokenizer.json, where one can give the very same ids."""

import re
from collections import Counter

from tesela.messages import explain
from tesela.subword.bpe_fast import merge_word
from tesela.subword.formats.sentencepiece.model_file import (
    CONTROL,
    NORMAL,
    UNKNOWN,
    UNUSED,
    USER_DEFINED,
    Cleaning,
    ModelFile,
)
from tesela.subword.formats.sentencepiece.models import SentencePieceBpe
from tesela.subword.formats.sentencepiece.text import any_of
from tesela.subword.parts import Json
from tesela.subword.pipeline.added_tokens import AddedToken
from tesela.subword.pipeline.models import Model


def special_entries(file: ModelFile) -> list[Json]:
    """The `added_tokens`: the pieces that no ordinary text is read as."""
    return [
        AddedToken(id_, piece, special=True, normalized=False)._asdict()
        for piece, id_ in file.ids(CONTROL, UNKNOWN).items()
    ]


def no_json_form(why: str) -> ValueError:
    return ValueError(explain("no_json_form", why=why))


def describe(file: ModelFile, model: Model) -> Json:
    """Write a model in Hugging Face's terms, or say why its ids would change."""
    if not isinstance(model, SentencePieceBpe):
        raise no_json_form(explain("rounds_otherwise"))
    if file.normalizer.rules or file.denormalizer.rules:
        raise no_json_form(explain("normalizes_otherwise"))
    if file.normalizer.whitespace_as_suffix and file.normalizer.add_dummy_prefix:
        raise no_json_form(explain("space_at_the_end"))
    if awkward := awkward_pieces(file, model):
        raise no_json_form(explain("piece_otherwise", piece=awkward[0]))
    # Among runs of one character that tie, the longer pair is the one to the left.
    merges = sorted(model.ranks, key=lambda p: (model.ranks[p], -len(p[0]), -len(p[1])))
    cuts = around_user_defined(file, model)
    return {
        "version": "1.0",
        "truncation": None,
        "padding": None,
        "added_tokens": special_entries(file),
        "normalizer": {"type": "Sequence", "normalizers": cleaning(file.normalizer)},
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": cuts} if cuts else None,
        "post_processor": None,
        "decoder": {"type": "Sequence", "decoders": decoding(file.normalizer)},
        "model": {
            "type": "BPE",
            "unk_token": next(iter(file.ids(UNKNOWN))),
            "fuse_unk": True,
            "byte_fallback": file.byte_fallback,
            "ignore_merges": bool(cuts),
            "vocab": model.ids,
            "merges": list(map(list, merges)),
        },
    }


def awkward_pieces(file: ModelFile, model: SentencePieceBpe) -> list[str]:
    """List the pieces that no list of merges would treat as SentencePiece does."""
    normal, user_defined = file.ids(NORMAL), file.ids(USER_DEFINED)
    made = {left + right: rank for (left, right), rank in model.ranks.items()}
    times = Counter(made.values())
    tied = {piece for piece, rank in made.items() if times[rank] > 1}
    # A tie is harmless between runs of a character that no other piece has twice.
    doubled = re.compile(any_of({piece[0] * 2 for piece in tied}))
    return [
        *(
            p
            for p in model.ids
            if len(p) == 1 and not (p in normal or p in user_defined)
        ),
        *(piece for piece in file.ids(UNUSED) if piece in made),
        *("".join(pair) for pair in model.ranks if not model.ids.keys() >= set(pair)),
        *(p for p in made if len(set(p)) > 1 and (p in tied or doubled.search(p))),
        *(piece for piece in user_defined if " " in piece),
    ]


def replace(pattern: str, content: str, kind: str = "Regex") -> Json:
    return {"type": "Replace", "pattern": {kind: pattern}, "content": content}


def cleaning(options: Cleaning) -> list[Json]:
    """The normalizers that do what `text.Cleaner` does when it has no rules."""
    _, add_dummy_prefix, squeezes, space, _ = options
    steps = [replace(r"\A +|(?<= ) +", "")] if squeezes else []
    if add_dummy_prefix:
        steps.append({"type": "Prepend", "prepend": space})
    steps.append(replace(" ", space, "String"))
    if squeezes:
        steps.append(replace(rf"(?<!{space}){space}+\z", ""))
    return steps


def decoding(options: Cleaning) -> list[Json]:
    """The decoders of Llama 2's and Mistral's own files."""
    steps = [replace("▁", " ", "String"), {"type": "ByteFallback"}, {"type": "Fuse"}]
    strip = {"type": "Strip", "content": " ", "start": 1, "stop": 0}
    return [*steps, strip] if options.add_dummy_prefix else steps


def around_user_defined(file: ModelFile, model: SentencePieceBpe) -> list[Json]:
    """The pre-tokenizers that make each user-defined piece a word of its own.

    As an added token it would move the dummy prefix. As a word, `ignore_merges` takes
    it whole; so any other piece that merges do not reach is cut where they cut it.
    """
    if not (user_defined := file.ids(USER_DEFINED)):
        return []
    cuts = {
        piece: [text for text, _ in model.lookup.tokens(merge_word(piece, model.ranks))]
        for piece in model.ids
        if piece not in user_defined
    }
    for piece in file.ids(CONTROL, UNKNOWN, UNUSED):
        if len(cuts[piece]) == 1:  # all of it is one unknown stretch
            raise no_json_form(explain("piece_otherwise", piece=piece))
    patterns = [any_of(user_defined)]
    while cuts := {piece: cut for piece, cut in cuts.items() if len(cut) > 1}:
        rests = {piece: "".join(cut[1:]) for piece, cut in cuts.items()}
        heads = (rf"{any_of(cuts[p][:1])}(?={any_of([rests[p]])}\z)" for p in cuts)
        patterns.append(rf"\A(?:{'|'.join(heads)})")
        cuts = {rest: cuts[rest] for rest in rests.values() if rest in cuts}
    split = {"type": "Split", "behavior": "Isolated", "invert": False}
    return [split | {"pattern": {"Regex": pattern}} for pattern in patterns]
