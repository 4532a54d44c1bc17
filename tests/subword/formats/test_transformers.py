"""To `transformers` and back: the same ids, the same text, and nothing lost."""

import json

import pytest
import tokenizers
from transformers import PreTrainedTokenizerFast

from tesela import corpora, load, train
from tesela.corpora import hub
from tesela.subword.alignment import align
from tesela.subword.formats.tokenizer_json import from_json
from tests.subword.references import AWKWARD, KINDS, both, reference_ids, tiny

TEXT = "El señor de la luna <unk> dijo [UNK]: 1000 000 plaça §. " * 3
FOREIGN = ["señor", "col·legi", "¿qué", "ñ", "§", "日本", "a▁b", "Ġx", "##ñx", "🙂"]
SENTENCE_TRANSFORMERS = {
    "all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}

pytestmark = pytest.mark.filterwarnings("ignore:training stopped early")


def opened(tokenizer, folder, **options):
    tokenizer.save(folder / "ours.json")
    return PreTrainedTokenizerFast(tokenizer_file=str(folder / "ours.json"), **options)


@pytest.mark.parametrize("kind", KINDS)
def test_the_name_of_the_unknown_token_is_plain_text_in_both(kind, tmp_path):
    ours = train(TEXT, kind)
    assert opened(ours, tmp_path).encode(TEXT) == ours.encode(TEXT)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("padding", ["longest", "max_length"])
def test_padded_truncated_and_saved_there_it_loads_the_same(kind, padding, tmp_path):
    ours = train(corpora.opening("ca"), kind, 600, special_tokens=["<end>"])
    theirs = opened(ours, tmp_path, pad_token="<pad>", eos_token="<end>")
    theirs(["a", TEXT], padding=padding, truncation=True, max_length=8)
    theirs.save_pretrained(tmp_path)
    loaded = load(tmp_path)
    assert loaded.description["padding"]
    assert loaded.description["truncation"]
    assert loaded.description["model"]["vocab"] == ours.description["model"]["vocab"]
    for text in [TEXT, *AWKWARD]:
        assert loaded.encode(text) == ours.encode(text)
    loaded.save(tmp_path / "again.json")
    files = [tmp_path / "again.json", tmp_path / "tokenizer.json"]
    assert json.loads(files[0].read_bytes()) == json.loads(files[1].read_bytes())


@pytest.mark.parametrize(("name", "revision"), SENTENCE_TRANSFORMERS.items())
def test_a_sentence_transformer_gives_every_id_and_no_padding(name, revision):
    model = hub.Published(f"sentence-transformers/{name}", revision, name, "", "")
    path = hub._fetch(model, "tokenizer.json")
    ours, reference = load(path), tokenizers.Tokenizer.from_file(str(path))
    reference.no_padding()
    reference.no_truncation()
    for text in [TEXT * 9, *corpora.ntrex("ca")[:100]]:
        assert ours.encode(text) == reference_ids(reference, text)
    assert json.loads(ours.to_json()) == json.loads(path.read_bytes())


@pytest.mark.parametrize("kind", [*KINDS, "metaspace"])
@pytest.mark.parametrize("add", ["add_tokens", "add_special_tokens"])
@pytest.mark.parametrize("token", FOREIGN)
def test_an_added_token_decodes_as_itself(kind, add, token):
    _, theirs = both(tiny("unigram" if kind == "metaspace" else kind).to_json())
    if kind == "metaspace":
        theirs.decoder = tokenizers.decoders.Metaspace()
    getattr(theirs, add)([token])
    ours = from_json(theirs.to_str())
    ids = ours.encode(f"la {token} la", allow_special=True)
    assert ours.vocabulary[token] in ids
    assert ours.decode(ids) == f"la {token} la"


def test_an_added_token_spoils_no_character_with_the_same_byte():
    _, theirs = both(tiny("byte-bpe").to_json())
    theirs.add_tokens(["§", "é", "señor"])
    ours, text = from_json(theirs.to_str()), "plaça § 長 café señor"
    assert ours.decode(ours.encode(text)) == text
    assert [group.text for group in align(ours, "señor")] == ["señor"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_special_token_with_accents_decodes_as_itself_in_both(kind, tmp_path):
    special = ["<año>", "<año>+", "«fin»", "<|a-ç.|>", "[日本]"]
    ours = train(TEXT, kind, special_tokens=special)
    theirs = opened(ours, tmp_path)
    theirs.save_pretrained(tmp_path)
    for token in special:
        ids = ours.encode(token, allow_special=True)
        assert ids == theirs.encode(token) == [ours.special_tokens[token]]
        assert ours.decode(ids) == theirs.decode(ids) == token
        assert load(tmp_path).decode(ids) == token
