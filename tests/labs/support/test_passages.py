from random import Random

import pytest

import tesela
from tesela import corpora
from tesela.labs.kit.published import NAMES
from tesela.labs.support.playground.passages import document, encode_in_runs

BITS = [
    *["a", "la", "Mañana", "l'home", "'s", "1234567", ".", "...", "¿", "明天", "。"],
    *["مع", "👨‍👩‍👧", "\u0301", "_", "▁", "ﬁ", "²", "/", "Σ"],
    *[" ", " ", " ", "   ", "\n", "\n", "\n\n", "\t", "\u00a0", "\u200b", "\r\n"],
    *["<|endoftext|>", "<mask>", "</s>", "[SEP]", "[INST]", "<|im_start|>"],
]


def texts():
    random = Random(13)
    for _ in range(60):
        yield "".join(random.choices(random.sample(BITS, 12), k=900))
    for lang in corpora.NTREX_LANGUAGES:
        yield "\n".join(corpora.ntrex(lang)[:25])
    yield from ["", " ", "7" * 1000, "\n" * 1001 + "a", "Hola.\n\n" * 200]


@pytest.mark.parametrize("name", NAMES)
def test_passage_by_passage_the_ids_are_those_of_the_whole_text(name):
    tokenizer = tesela.load(name)
    for place, text in enumerate(texts()):
        special, cut = place % 2 == 0, document(text)
        runs = encode_in_runs(tokenizer, cut, special)
        assert "".join(cut.passages) == text
        assert sum(run.passages for run in runs) == len(cut.passages)
        ids = [id_ for run in runs for id_ in run.ids]
        assert ids == tokenizer.encode(text, allow_special=special), text


@pytest.mark.parametrize("name", ["gpt2", "mistral"])
def test_a_keystroke_encodes_only_the_passage_that_it_changes(name, monkeypatch):
    tokenizer, text = tesela.load(name), corpora.prose("es")[:100_000]
    encode_in_runs(tokenizer, document(text), False)
    encoded, encode = [], tokenizer.encode
    monkeypatch.setattr(
        tokenizer, "encode", lambda text, **how: encoded.append(text) or encode(text)
    )
    encode_in_runs(tokenizer, document(f"{text[:5000]}x{text[5000:]}"), False)
    assert 0 < sum(map(len, encoded)) < 2000
