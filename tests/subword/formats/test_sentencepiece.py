"""A SentencePiece model gives that library's ids and text."""

import math
import pickle
from random import Random

import pytest
import tokenizers
from hypothesis import given, settings
from hypothesis import strategies as st

from tesela import load
from tesela.subword.alignment import align
from tesela.subword.formats.sentencepiece import read_sentencepiece
from tesela.subword.formats.sentencepiece.model_file import BYTE, NORMAL, UNKNOWN
from tesela.subword.parts import TokenizerFileError
from tests.subword.references import (
    awkward_texts,
    news,
    reference_ids,
    seeded_texts,
    source_code,
)
from tests.subword.sentencepiece_models import (
    PUBLISHED,
    TRAINED,
    both_ways,
    model_bytes,
    model_pair,
    trained,
    with_pieces,
)

MISTRALS = ["[REF]", "[/REF]", "[REFERENCE_DOC_1]", "[INST]", " " * 15, " " * 31]
TEXTS = seeded_texts(600, MISTRALS)
AFTER_USER_DEFINED = [f"{a}{b}" for a in ("##", "[REF]") for b in ("", "<s>", "<0x41>")]


def check(pair, texts):
    ours, reference = pair
    for text in texts:
        ids = reference.encode(text)
        assert ours.encode(text) == ids, text
        assert ours.decode(ids) == reference.decode(ids), text


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_published_model_matches_on_all_the_news_and_on_code(name):
    check(model_pair(name), news() + source_code())


@pytest.mark.parametrize("name", PUBLISHED + TRAINED)
def test_ids_and_text_match_on_awkward_text(name):
    check(model_pair(name), [*TEXTS, *news()[::200], "a" * 3000, "a la e n aa l"])


@given(text=awkward_texts)
@pytest.mark.parametrize("name", PUBLISHED)
def test_a_published_model_matches_on_any_characters(name, text):
    check(model_pair(name), [text])


@pytest.mark.parametrize("name", ["t5", "xlmr", "unigram, usual"])
def test_ties_fall_as_in_single_precision_all_along_a_long_text(name):
    random = Random(0)
    words = [unit * size for unit in "0.-a!" for size in range(1, 9)] + news()[:20]
    check(model_pair(name), [" ".join(random.choices(words, k=6000))])


@pytest.mark.parametrize("name", PUBLISHED + TRAINED)
def test_any_ids_decode_alike(name):
    ours, reference = model_pair(name)
    random = Random(0)
    odd = ["▁", "▁a", "<s>", "<unk>", "<0x20>", "<0xC3>", "<0xB1>", "<0xE2>", "<0x96>"]
    for _ in range(300):
        pool = [*map(reference.piece_to_id, odd), random.randrange(len(reference))]
        ids = random.choices(pool, k=random.randrange(6))
        assert ours.decode(ids) == reference.decode(ids), ids


@settings(max_examples=60)
@given(scores=st.randoms(use_true_random=True), text=st.text("la ", max_size=90))
def test_merges_that_tie_go_from_the_left(scores, text):
    def tied(pieces):
        return [piece._replace(score=-scores.randint(1, 3)) for piece in pieces]

    check(both_ways(with_pieces(model_bytes("bpe, phrases"), tied)), [text, news()[0]])


def test_control_pieces_are_special_tokens_with_their_roles():
    ours, reference = model_pair("mistral")
    assert ours.vocab_size == len(reference)
    assert ours.roles == {"bos_token": "<s>", "eos_token": "</s>", "unk_token": "<unk>"}
    ids = ours.encode("<s>[INST]Hola[/INST]", allow_special=True)
    assert ids == [1, 3, *reference.encode("Hola"), 4]
    groups = align(ours, "<s>Sí 𓀀", allow_special=True)
    assert "".join(group.text for group in groups) == "<s> Sí 𓀀"
    assert pickle.loads(pickle.dumps(ours)).encode("Hola") == reference.encode("Hola")


@pytest.mark.parametrize("name", ["bpe, symbols", "unigram, symbols"])
def test_samples_vary_and_keep_the_text(name):
    ours, _ = model_pair(name)
    text = "las naciones de la tierra <s> 𓀀 <0x41>"
    samples = {tuple(ours.sample(text, seed=seed)) for seed in range(20)}
    assert len(samples) > 3
    assert set(map(ours.decode, samples)) == {text}


@pytest.mark.parametrize(
    "name",
    ["mistral", "bpe, as llama", "bpe, as gemma", "bpe, symbols", "bpe, phrases"],
)
def test_saved_it_gives_the_same_ids_here_and_in_tokenizers(name, tmp_path):
    ours, reference = model_pair(name)
    ours.save(tmp_path / "tokenizer.json")
    saved = tokenizers.Tokenizer.from_file(str(tmp_path / "tokenizer.json"))
    loaded = load(tmp_path)
    runs = [f"a{' ' * size}{end}" for size in range(70) for end in ("", "la")]
    for text in TEXTS + AFTER_USER_DEFINED + runs + news()[::50] + source_code()[:3]:
        expected = reference.encode(text)
        assert reference_ids(saved, text) == loaded.encode(text) == expected, text
        saved.encode_special_tokens = False
        marked = saved.encode(text)
        assert ours.encode(text, allow_special=True) == marked.ids, text
        assert ours.offsets(text, allow_special=True) == marked.offsets, text


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("unigram, as llama", "breaks ties differently"),
        ("bpe, usual", "normalization rules"),
        ("bpe, spaced suffix", "treat_whitespace_as_suffix"),
        ("bpe, unused", "the piece"),
    ],
)
def test_saving_is_refused_where_ids_would_change(name, why, tmp_path):
    with pytest.raises(ValueError, match=why):
        model_pair(name)[0].save(tmp_path / "tokenizer.json")
    assert not list(tmp_path.iterdir())


def test_saving_is_refused_where_merges_tie():
    data = with_pieces(
        model_bytes("bpe, phrases"), lambda pieces: [(p[0], -1, p[2]) for p in pieces]
    )
    with pytest.raises(ValueError, match="the piece"):
        read_sentencepiece(data).to_json()


@pytest.mark.parametrize("kind", ["word", "char"])
def test_other_algorithms_are_refused_by_name(kind):
    with pytest.raises(TokenizerFileError, match=f"'{kind}' is not supported"):
        read_sentencepiece(trained(kind))


@pytest.mark.parametrize(
    ("piece", "cause"),
    [
        (("", 0, NORMAL), "the piece 700"),
        (("zzz", math.nan, NORMAL), "the piece 700"),
        (("zzz", 0, 9), "the piece 700"),
        (("a", 0, NORMAL), "'a' is listed more than once"),
        (("zzz", 0, UNKNOWN), "one unknown piece"),
        (("<0x41>", 0, BYTE), "256 byte pieces"),
    ],
)
def test_a_broken_vocabulary_is_refused_with_its_cause(piece, cause):
    data = with_pieces(model_bytes("bpe, phrases"), lambda pieces: [*pieces, piece])
    with pytest.raises(TokenizerFileError, match=cause):
        read_sentencepiece(data)


def test_a_file_cut_anywhere_is_refused():
    data = model_bytes("bpe, phrases")
    for size in [*range(200), *range(len(data) - 150, len(data))]:
        with pytest.raises(TokenizerFileError, match="damaged or cut short"):
            read_sentencepiece(data[:size])


@pytest.mark.parametrize("name", ["bpe, own rules", "unigram, own rules"])
def test_damage_anywhere_raises_no_other_error(name):
    random, refused = Random(0), 0
    for _ in range(150):
        data = bytearray(model_bytes(name))
        data[-random.randint(1, 4000)] = random.randrange(256)
        try:
            tokenizer = read_sentencepiece(bytes(data))
            tokenizer.decode(tokenizer.encode("a la  e ñ aaa"))
        except TokenizerFileError:
            refused += 1
    assert refused
