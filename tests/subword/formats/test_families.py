"""Today's kinds of tokenizer.json give the ids and text of `tokenizers`."""

import json
from random import Random

import pytest

from tesela import corpora
from tesela.subword.alignment import align
from tesela.subword.formats.tokenizer_json import from_dict
from tests.subword.families import FAMILIES, family_json, family_pair
from tests.subword.references import (
    both,
    news,
    reference_ids,
    seeded_texts,
    source_code,
)
from tests.subword.sentencepiece_models import model_pair

TEXTS = seeded_texts(500)


def check(pair, texts, allow_special=False):
    ours, reference = pair
    for text in texts:
        ids = reference_ids(reference, text, allow_special)
        assert ours.encode(text, allow_special=allow_special) == ids, text
        assert ours.decode(ids) == reference.decode(ids, False), text


@pytest.mark.parametrize("name", FAMILIES)
def test_ids_and_text_match(name):
    check(family_pair(name), [*TEXTS, *news()[::150], source_code()[1], "a" * 3000])
    check(family_pair(name), TEXTS, allow_special=True)


@pytest.mark.parametrize("name", FAMILIES)
def test_any_ids_decode_alike(name):
    ours, reference = family_pair(name)
    random = Random(0)
    for _ in range(200):
        ids = random.choices(range(ours.vocab_size), k=random.randint(1, 6))
        assert ours.decode(ids) == reference.decode(ids, False), ids


def test_mistrals_vocabulary_matches_on_all_the_news_and_on_code():
    description = model_pair("mistral")[0].description
    model = description["model"] | {"ignore_merges": False}
    pair = both(json.dumps(description | {"pre_tokenizer": None, "model": model}))
    lines = news()
    articles = ["\n".join(lines[i : i + 100]) for i in range(0, len(lines), 100)]
    check(pair, articles + source_code())


def test_a_whole_text_is_merged_one_distinct_stretch_at_a_time():
    ours = from_dict(json.loads(family_json("mistral")))
    ours.encode("uno dos tres " * 1000)
    assert len(ours.model.stretches) == 4


def test_unigram_ties_fall_as_in_double_precision_all_along_a_long_text():
    description = json.loads(corpora.tokenizer_file("t5").read_bytes())
    whole = {"type": "Metaspace", "replacement": "▁", "split": False}
    words = [unit * size for unit in "0.-a!" for size in range(1, 9)] + news()[:20]
    text = " ".join(Random(0).choices(words, k=3000))
    check(both(json.dumps(description | {"pre_tokenizer": whole})), [text])


@pytest.mark.parametrize("ignore_merges", [False, True])
def test_a_word_that_merges_do_not_reach(ignore_merges):
    model = {"vocab": {"a": 0, "aa": 1}, "merges": [], "ignore_merges": ignore_merges}
    assert from_dict({"model": model}).encode("aa") == (
        [1] if ignore_merges else [0, 0]
    )


@pytest.mark.parametrize("merge", [["<0x41>", "▁"], ["<unk>", "▁"]])
def test_a_merge_of_a_byte_or_an_unknown_crosses_a_space(merge):
    tokens = ["<unk>", "<0x41>", "▁", "".join(merge)]
    vocab = {token: id_ for id_, token in enumerate(tokens)}
    model = {"type": "BPE", "vocab": vocab, "merges": [merge], "unk_token": "<unk>"}
    check(both(json.dumps({"model": model | {"byte_fallback": True}})), ["A▁B▁" * 20])


def test_samples_with_affixes_vary_and_keep_the_text():
    ours, _ = family_pair("affixes")
    samples = {tuple(ours.sample("los miembros", seed=seed)) for seed in range(30)}
    assert len(samples) > 3
    assert {ours.decode(ids).replace("##", "") for ids in samples} == {"los miembros"}


def test_a_token_in_mid_text_keeps_its_space_and_its_bytes():
    groups = align(family_pair("mistral")[0], "de la 中")
    assert "".join(group.text for group in groups) == " de la 中"
    assert [piece.data for piece in groups[-1].pieces] == [b"\xe4", b"\xb8", b"\xad"]
