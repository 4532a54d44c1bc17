import pytest
from transformers import AutoTokenizer

from tesela import load, train

pytestmark = pytest.mark.filterwarnings("ignore:training stopped early")

TEXTS = ["La niña mira la luna , y l'home la mira.", "sí"]


def opened(tokenizer, folder):
    tokenizer.save_pretrained(folder)
    auto = AutoTokenizer.from_pretrained(folder)
    for text in TEXTS:
        assert auto.encode(text, add_special_tokens=False) == tokenizer.encode(text)
        assert load(folder).encode(text) == tokenizer.encode(text)
    assert auto.get_vocab().items() >= tokenizer.vocabulary.items()
    short = auto(TEXTS, padding=True)
    assert short["input_ids"][1][-1] == auto.pad_token_id
    assert short["attention_mask"][1][-1] == 0
    return auto


@pytest.mark.parametrize("kind", ["byte-bpe", "unigram"])
@pytest.mark.parametrize(
    ("special", "pad", "eos", "added"),
    [
        ({"pad_token": "<fill>", "eos_token": "<end>"}, "<fill>", "<end>", 0),
        (["<user>", "<PAD>", "</s>"], "<PAD>", "</s>", 0),
        (["<|endoftext|>"], "<|endoftext|>", "<|endoftext|>", 0),
        ([], "<pad>", None, 1),
    ],
)
def test_there_is_always_a_token_to_pad_with(kind, special, pad, eos, added, tmp_path):
    tokenizer = train(TEXTS, kind, 300, special_tokens=special)
    before = tokenizer.to_json()
    auto = opened(tokenizer, tmp_path / "new" / "folder")
    assert (auto.pad_token, auto.eos_token) == (pad, eos)
    assert len(auto) == tokenizer.vocab_size + added
    assert set(auto.all_special_tokens) == {pad, *tokenizer.special_tokens}
    assert auto.decode(auto.encode(TEXTS[0])) == TEXTS[0]
    assert tokenizer.to_json() == before


@pytest.mark.parametrize(
    ("special", "opening", "added"),
    [
        ([], "[CLS]", 4),
        (["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"], "[CLS]", 0),
        ({"cls_token": "<s>", "pad_token": "<pad>"}, "<s>", 2),
    ],
)
def test_wordpiece_frames_texts_as_bert_does(special, opening, added, tmp_path):
    tokenizer = train(TEXTS, "wordpiece", 300, special_tokens=special)
    auto = opened(tokenizer, tmp_path)
    pair = auto("la", "luna")
    assert pair.tokens() == [opening, "la", "[SEP]", "luna", "[SEP]"]
    assert pair["token_type_ids"] == [0, 0, 0, 1, 1]
    assert (auto.unk_token, auto.mask_token) == ("[UNK]", "[MASK]")
    assert len(auto) == tokenizer.vocab_size + added


@pytest.mark.parametrize(
    ("name", "pad"),
    [
        ("gpt2", "<|endoftext|>"),
        ("distilbert", "[PAD]"),
        ("t5", "<pad>"),
        ("cl100k", "<|endoftext|>"),
        ("mistral", "</s>"),
    ],
)
def test_a_published_tokenizer_gains_no_id(name, pad, tmp_path):
    tokenizer = load(name)
    auto = opened(tokenizer, tmp_path)
    assert (auto.pad_token, len(auto)) == (pad, tokenizer.vocab_size)


def test_the_character_level_kind_says_that_it_cannot_be_saved(tmp_path):
    with pytest.raises(ValueError, match="byte-bpe"):
        train("la", "bpe").save_pretrained(tmp_path)


def test_a_folders_chat_template_and_longest_input_outlast_extending(tmp_path):
    train("la luna y la lana", "byte-bpe", 258).save_pretrained(tmp_path / "first")
    auto = AutoTokenizer.from_pretrained(tmp_path / "first", model_max_length=77)
    auto.chat_template = "{{ messages[0].content }}"
    auto.save_pretrained(tmp_path / "chat")
    load(tmp_path / "chat").extend("sol sol", 1).save_pretrained(tmp_path / "longer")
    longer = AutoTokenizer.from_pretrained(tmp_path / "longer")
    assert (longer.chat_template, longer.model_max_length) == (auto.chat_template, 77)
