"""Files: what is read, what is refused by name, and what a failed save leaves."""

import json
import os
import re
import stat
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tesela import load
from tesela.subword.formats.tokenizer_json import from_dict, from_json
from tesela.subword.parts import TokenizerFileError
from tests.subword.references import KINDS, both, reference_ids, tiny


def changed(kind, path, value):
    """A tiny tokenizer's description, with the entry at a dotted path replaced."""
    description = part = json.loads(tiny(kind).to_json())
    *parents, last = path.split(".")
    for key in parents:
        part = part[int(key) if key.isdigit() else key]
    part[last] = value
    return description


@pytest.mark.parametrize(
    ("kind", "path", "value", "name"),
    [
        ("byte-bpe", "version", "2.0", "2.0"),
        ("byte-bpe", "normalizer", {"type": "Novelty"}, "Novelty"),
        ("byte-bpe", "pre_tokenizer", {"type": "UnicodeScripts"}, "UnicodeScripts"),
        ("byte-bpe", "pre_tokenizer.novelty", 1, "novelty"),
        ("byte-bpe", "decoder", {"type": "CTC"}, "CTC"),
        ("byte-bpe", "post_processor", {"type": "Novelty"}, "Novelty"),
        ("byte-bpe", "model.type", "WordLevel", "WordLevel"),
        ("byte-bpe", "model.dropout", 0.1, "dropout"),
        ("wordpiece", "model.continuing_subword_prefix", "@", "subword_prefix"),
        ("unigram", "pre_tokenizer.pattern", {"Regex": r"(x)\1"}, r"\1"),
        ("unigram", "pre_tokenizer.behavior", "Novelty", "Novelty"),
    ],
)
def test_an_unsupported_part_is_refused_by_name(kind, path, value, name):
    with pytest.raises(TokenizerFileError, match=f"{re.escape(name)}.* not supported"):
        from_dict(changed(kind, path, value))


@pytest.mark.parametrize(
    ("kind", "path", "value", "cause"),
    [
        ("byte-bpe", "model.merges", [["x", "y"]], "merge of 'x' and 'y'"),
        ("byte-bpe", "model.vocab.a", 0, "an id of its own"),
        ("byte-bpe", "added_tokens.0.id", 5, "has id 5"),
        ("byte-bpe", "decoder", {}, "'type' is missing"),
        ("byte-bpe", "model", 3, "malformed"),
        ("wordpiece", "model.unk_token", "?", "unk_token"),
        ("wordpiece", "decoder.prefix", None, "malformed"),
        ("wordpiece", "model.max_input_chars_per_word", float("inf"), "malformed"),
        ("unigram", "model.unk_id", 9999, "unk_id"),
        ("unigram", "model.vocab", [["a", float("nan")]] * 3, "finite"),
    ],
)
def test_a_broken_part_is_refused_with_its_cause(kind, path, value, cause):
    with pytest.raises(TokenizerFileError, match=cause):
        from_dict(changed(kind, path, value))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a tokenizer.json"),
        (b"{\xff\x00\x80", "not JSON"),
        (b'{"model": {', "not JSON"),
        (b"[" * 100_000, "not JSON"),
    ],
    ids=["empty", "binary", "cut", "deep"],
)
def test_a_file_that_is_not_json_is_named(data, cause, tmp_path):
    (tmp_path / "mine.json").write_bytes(data)
    with pytest.raises(TokenizerFileError, match=rf"mine\.json: {cause}"):
        load(tmp_path / "mine.json")


def test_a_byte_order_mark_changes_nothing():
    text = "\ufeff" + tiny("unigram").to_json()
    for data in (text, text.encode()):
        assert from_json(data).vocabulary == tiny("unigram").vocabulary


@pytest.mark.parametrize("kind", KINDS)
def test_special_tokens_keep_their_ids_through_save_and_load(kind, tmp_path):
    tiny(kind).save(tmp_path / "tokenizer.json")
    assert load(tmp_path).special_tokens == tiny(kind).special_tokens


def test_a_failed_save_leaves_the_earlier_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "tokenizer.json"
    path.write_bytes(b"earlier")

    def fill_the_disk(file, *_, **__):
        file.write_bytes(b"half")
        raise OSError("disk full")

    monkeypatch.setattr(Path, "write_text", fill_the_disk)
    with pytest.raises(OSError, match="disk full"):
        tiny("unigram").save(path)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"earlier"]


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o444, 0o666])
def test_saving_through_a_link_keeps_it_and_the_files_permissions(mode, tmp_path):
    file, link = tmp_path / "tokenizer.json", tmp_path / "link.json"
    file.touch()
    file.chmod(mode)
    link.symlink_to(file)
    tiny("unigram").save(link)
    assert link.is_symlink()
    assert stat.S_IMODE(file.stat().st_mode) == mode
    assert load(file).description == tiny("unigram").description


@pytest.mark.parametrize("umask", [0o077, 0o002])
def test_a_new_file_follows_the_umask(umask, tmp_path):
    before = os.umask(umask)
    try:
        tiny("unigram").save(tmp_path / "new.json")
    finally:
        os.umask(before)
    assert stat.S_IMODE((tmp_path / "new.json").stat().st_mode) == 0o666 & ~umask


def test_saving_says_what_is_wrong_with_the_place(tmp_path):
    with pytest.raises(FileNotFoundError, match="folder does not exist"):
        tiny("unigram").save(tmp_path / "missing" / "tokenizer.json")
    with pytest.raises(IsADirectoryError, match="name a file"):
        tiny("unigram").save(tmp_path)


FLAGS = ["special", "single_word", "lstrip", "rstrip", "normalized"]
flags = st.fixed_dictionaries(dict.fromkeys(FLAGS, st.booleans()))
FRAGMENTS = ["<X>", "<x>", "<X>>", "Yo", "yo", " ", " ", "\n", "a", "_", "½", "\u0301"]


@settings(max_examples=400)
@given(
    options=st.tuples(flags, flags, flags),
    fragments=st.lists(st.sampled_from(FRAGMENTS)),
    allow_special=st.booleans(),
)
def test_added_tokens_are_found_as_tokenizers_finds_them(
    options, fragments, allow_special
):
    description = changed("byte-bpe", "normalizer", {"type": "Lowercase"})
    for number, content in enumerate(["<X>", "<X>>", "Yo"]):
        entry = {"id": tiny("byte-bpe").vocab_size + number, "content": content}
        description["added_tokens"].append(entry | options[number])
    ours, reference = both(json.dumps(description))
    text = "".join(fragments)
    expected = reference_ids(reference, text, allow_special)
    assert ours.encode(text, allow_special=allow_special) == expected
