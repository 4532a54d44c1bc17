"""`tesela.load` tells a name, a path and a Hub id apart, and says what it could not."""

import json
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest

import tesela
from tesela import corpora
from tesela.loading import UnknownTokenizer
from tesela.subword.formats.any_file import from_named
from tesela.subword.parts import TokenizerFileError
from tests.subword.references import tiny

TEXT = "¿Man\u0303ana? 12345 <|im_end|>"


@pytest.fixture(autouse=True)
def hub(tmp_path, monkeypatch):
    """An empty working folder, and a Hub that has nothing until a test says so."""
    for name in "qwen", "mistral":
        corpora.tokenizer_file(name)
    monkeypatch.setenv(
        "TESELA_DATA", str(corpora.tokenizer_file("qwen").resolve().parent)
    )
    monkeypatch.chdir(tmp_path)
    with patch("tesela.corpora.hub_tokenizer", return_value=None) as hub:
        yield hub


def ids(tokenizer):
    return tokenizer.encode(TEXT, allow_special=True)


@pytest.mark.parametrize(
    ("name", "options"), [("qwen", {"pattern": "qwen"}), ("mistral", {}), ("t5", {})]
)
def test_a_name_its_bytes_its_file_and_its_folder_are_one_tokenizer(name, options):
    file = corpora.tokenizer_file(name)
    expected = ids(tesela.load(name))
    assert ids(from_named(name, file.read_bytes())) == expected
    Path("folder").mkdir()
    shutil.copyfile(file, "folder/tokenizer.model")  # the contents decide, not the name
    for path in "folder", "folder/tokenizer.model", Path("folder"):
        assert ids(tesela.load(path, **options)) == expected


def test_a_name_takes_other_special_tokens():
    tokenizer = tesela.load("qwen", special_tokens=["<a>"])
    assert tokenizer.encode("<a>", allow_special=True) == [151_643]


def test_a_path_that_hides_a_name_is_loaded_with_a_warning():
    Path("qwen").mkdir()
    assert tesela.load("qwen").vocab_size == 151_851
    tiny("unigram").save("qwen/tokenizer.json")
    with pytest.warns(UserWarning, match="not the published tokenizer 'qwen'"):
        assert tesela.load("qwen").vocabulary == tiny("unigram").vocabulary
    assert tesela.load("./qwen").vocabulary == tiny("unigram").vocabulary


@pytest.mark.parametrize(
    "text", ["o2OOk", "", "mine/model", "other/tokenizer.json", "./a/b", "a/b/c"]
)
def test_a_slip_lists_the_choices_and_is_not_sent_to_the_hub(text, hub):
    Path("mine").mkdir()
    with pytest.raises(UnknownTokenizer, match=r"o200k, .*xlmr.*hf:owner/model"):
        tesela.load(text)
    hub.assert_not_called()


@pytest.mark.parametrize("text", ["owner/model-1.5", "hf:mine/model", "owner/model@v2"])
def test_an_id_is_asked_of_the_hub(text, hub):
    Path("mine/model").mkdir(parents=True)
    with pytest.raises(UnknownTokenizer, match="Hugging Face shows no tokenizer"):
        tesela.load(text)
    hub.assert_called_once_with(text.removeprefix("hf:"))
    tiny("unigram").save("cached")
    hub.return_value = Path("cached")
    assert tesela.load(text).vocabulary == tiny("unigram").vocabulary


def test_a_folder_needs_one_tokenizer_and_prefers_a_tokenizer_json():
    with pytest.raises(FileNotFoundError, match="holds no tokenizer"):
        tesela.load(".")
    for name in "source.spm", "target.spm", "._source.spm":
        Path(name).touch()
    with pytest.raises(TokenizerFileError, match=r"one of source\.spm, target\.spm"):
        tesela.load(".")
    tiny("unigram").save("tokenizer.json")
    assert tesela.load(".").vocabulary == tiny("unigram").vocabulary


def test_a_folder_gives_its_special_tokens_their_roles():
    tiny("unigram").save("tokenizer.json")
    roles = {"pad_token": "[CLS]", "eos_token": {"content": "<|endoftext|>"}}
    config = roles | {"bos_token": None, "add_bos_token": True}
    Path("tokenizer_config.json").write_text(json.dumps(config), encoding="utf-8")
    assert tesela.load(".").roles == roles | {"eos_token": "<|endoftext|>"}
    Path("tokenizer_config.json").write_bytes(b"{")
    with pytest.raises(TokenizerFileError, match=r"tokenizer_config\.json: not JSON"):
        tesela.load(".")


def test_ranks_need_a_pattern_and_nothing_else_takes_one():
    with pytest.raises(TokenizerFileError, match=r"give pattern=.*\(qwen\)"):
        tesela.load(corpora.tokenizer_file("qwen"))
    with pytest.raises(TokenizerFileError, match="only for tiktoken ranks"):
        tesela.load("mistral", pattern="o200k")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a tokenizer.json, a SentencePiece model or"),
        (b"\x89PNG\0", "not a tokenizer.json, a SentencePiece model or"),
        (b"<!doctype html>", "not a tokenizer.json, a SentencePiece model or"),
        (b'{"model": {', "cut short"),
        (b"\n\x0e\n\x05<unk>\x15\0\0", "cut short"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ],
)
def test_a_file_that_is_no_tokenizer_is_named_with_the_cause(data, cause):
    Path("mine.model").write_bytes(data)
    with pytest.raises(TokenizerFileError, match=rf"mine\.model: .*{cause}"):
        tesela.load("mine.model")


def test_llamas_file_is_not_among_those_that_may_be_published():
    assert set(corpora.TOKENIZER_NAMES) - set(corpora.PUBLISHABLE_TOKENIZERS) == {
        "llama3"
    }
