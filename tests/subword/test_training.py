import gc
import io
import tracemalloc
from random import Random

import pytest
import sentencepiece
import tokenizers
from hypothesis import given, settings
from hypothesis import strategies as st

from tesela import corpora, load, train
from tesela.subword.assemble import count_pretokens
from tesela.subword.bpe import learn_merges
from tesela.subword.budget import StoppedEarly, VocabularyTooSmall
from tesela.subword.training import KINDS

pytestmark = pytest.mark.filterwarnings("ignore:training stopped early")

SAVED_KINDS = ["byte-bpe", "wordpiece", "unigram"]
LOSSLESS_KINDS = ["byte-bpe", "unigram"]
TEXT = (
    "La niña mira la luna, y la luna mira a la niña. ¿Mirará mañana? "
    "L'home de la col·lecció mira les col·leccions de l'illa: 12 o 120.\n"
) * 2
AWKWARD = [
    "  hola\n\n\tmón ",
    "a\r\nb\u00a0c",
    "a_b a▁b ##a Ġ",
    "hola <|endoftext|> [CLS] <unk> <0x41>",
    "👨‍👩‍👧 🇪🇸 我们",
]


def least_size(text, kind):
    with pytest.raises(VocabularyTooSmall) as caught:
        train(text, kind, 0)
    assert f"at least {caught.value.least}" in str(caught.value)
    return caught.value.least


@pytest.mark.parametrize("kind", KINDS)
def test_the_least_size_that_the_error_names_is_the_least_that_works(kind):
    least = least_size(TEXT, kind)
    assert train(TEXT, kind, least).vocab_size == least
    with pytest.raises(VocabularyTooSmall):
        train(TEXT, kind, least - 1)


@pytest.mark.parametrize("kind", KINDS)
def test_the_vocabulary_has_the_size_asked_for_and_shortens_the_text(kind, recwarn):
    least = least_size(TEXT, kind)
    tokenizer = train(TEXT, kind, least + 20)
    assert sorted(tokenizer.vocabulary.values()) == list(range(least + 20))
    assert len(tokenizer.encode(TEXT)) < len(train(TEXT, kind, least).encode(TEXT))
    assert not recwarn


@pytest.mark.parametrize(
    ("text", "kind", "learned"),
    [
        *(("", kind, 0) for kind in KINDS),
        ("sí", "bpe", 2),
        ("sí", "byte-bpe", 2),
        ("sí", "wordpiece", 1),
        ("sí\nsí", "unigram", 1),
    ],
)
def test_training_stops_early_and_says_how_many_it_learned(text, kind, learned):
    least = least_size(text, kind)
    with pytest.warns(StoppedEarly, match=f"learned {learned} of 50 ") as caught:
        tokenizer = train(text, kind, least + 50)
    assert caught[0].filename == __file__
    assert tokenizer.vocab_size == least + learned
    assert tokenizer.encode("no")


@pytest.mark.parametrize("kind", KINDS)
def test_the_order_of_the_words_makes_no_difference(kind):
    words = [" " + word for word in TEXT.split()]
    size = least_size(TEXT, kind) + 15
    one, other = (train("".join(text), kind, size) for text in (words, words[::-1]))
    assert one.vocabulary == other.vocabulary


def test_byte_level_merges_are_those_of_the_plain_trainer():
    counts = count_pretokens(TEXT, "byte-bpe")
    expected = learn_merges({tuple(word): n for word, n in counts.items()}, 40)
    merges = train(TEXT, "byte-bpe", 256 + 40).description["model"]["merges"]
    assert list(map(tuple, merges)) == expected


@pytest.mark.parametrize("kind", LOSSLESS_KINDS)
@settings(max_examples=40)
@given(seen=st.text() | st.sampled_from(AWKWARD), unseen=st.text())
def test_any_text_comes_back_exactly(kind, seen, unseen):
    tokenizer = train(seen * 3, kind)
    for text in (seen, unseen, *AWKWARD):
        assert tokenizer.decode(tokenizer.encode(text)) == text


@pytest.mark.parametrize(
    ("lang", "length", "size"), [("es", None, 8000), ("ca", 200_000, 600)]
)
def test_wordpiece_cuts_text_as_briefly_as_hugging_faces(lang, length, size):
    text = corpora.prose(lang)[:length]
    seen, unseen = text[: len(text) * 9 // 10], text[len(text) * 9 // 10 :]
    ours = train(seen, "wordpiece", size)
    theirs = tokenizers.Tokenizer(tokenizers.models.WordPiece())
    theirs.pre_tokenizer = tokenizers.pre_tokenizers.BertPreTokenizer()
    trainer = tokenizers.trainers.WordPieceTrainer(
        vocab_size=size, special_tokens=["[UNK]"], show_progress=False
    )
    theirs.train_from_iterator(seen.splitlines(), trainer)
    assert ours.tokenize("de") == ["de"]
    for sample in (seen[:100_000], unseen):
        expected = len(theirs.encode(sample))
        assert len(ours.encode(sample)) == pytest.approx(expected, rel=0.02)


def test_wordpiece_by_ratio_takes_the_rare_pair_first():
    text = "la " * 9 + "qu"
    size = least_size(text, "wordpiece") + 1
    assert "la" in train(text, "wordpiece", size).vocabulary
    assert "qu" in train(text, "wordpiece", size, score="ratio").vocabulary


@pytest.mark.parametrize(
    ("pattern", "whole"), [("o200k", "120"), ("cl100k", ".Ċ"), (r"\S+ ?", "laĠ")]
)
def test_a_pattern_decides_the_words_here_and_in_hugging_face(pattern, whole):
    tokenizer = train(TEXT, "byte-bpe", 400, pattern=pattern)
    reference = tokenizers.Tokenizer.from_str(tokenizer.to_json())
    assert whole in tokenizer.tokenize(TEXT)
    assert whole not in train(TEXT, "byte-bpe", 400).tokenize(TEXT)
    for text in (TEXT, *AWKWARD):
        assert tokenizer.encode(text) == reference.encode(text).ids
        assert tokenizer.decode(tokenizer.encode(text)) == text


def test_no_pattern_lets_text_turn_into_a_special_token():
    tokenizer = train("<s> <s>a " * 9, pattern=r"\S+", special_tokens=["<s>"])
    assert tokenizer.special_tokens["<s>"] not in tokenizer.encode("<s> <s>a")


def test_wordpiece_does_not_take_text_for_its_marker():
    tokenizer = train("##a ba ba", "wordpiece")
    assert tokenizer.tokenize("##a") == ["#", "#", "a"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_lone_surrogate_counts_as_the_replacement_character(kind):
    one, other = train("a\ud800 a\ud800", kind), train("a\ufffd a\ufffd", kind)
    assert one.vocabulary == other.vocabulary


@pytest.mark.parametrize("kind", SAVED_KINDS)
def test_special_tokens_count_in_the_size_and_are_not_read_unasked(kind):
    text = TEXT + "<|end|> " * 9
    size = least_size(text, kind) + 30
    tokenizer = train(text, kind, size, special_tokens=["<|end|>"])
    special = tokenizer.special_tokens["<|end|>"]
    assert tokenizer.vocab_size == size
    assert special not in tokenizer.encode("la <|end|>")
    assert tokenizer.encode("la <|end|>", allow_special=True)[-1] == special


@pytest.mark.parametrize("kind", SAVED_KINDS)
def test_a_trained_tokenizer_gives_the_same_ids_in_hugging_face(kind, tmp_path):
    path = tmp_path / "tokenizer.json"
    tokenizer = train(corpora.opening("ca"), kind, 1000, special_tokens=["[CLS]"])
    tokenizer.save(path)
    reference = tokenizers.Tokenizer.from_file(str(path))
    reference.encode_special_tokens = True
    loaded = load(path)
    for line in [*corpora.ntrex("ca")[:300], *AWKWARD]:
        expected = reference.encode(line, add_special_tokens=False).ids
        assert tokenizer.encode(line) == loaded.encode(line) == expected


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("extra", [20, 5000])
def test_progress_rises_to_its_total_even_when_training_stops_early(kind, extra):
    calls = []
    size = least_size(TEXT, kind) + extra
    train(TEXT, kind, size, progress=lambda *call: calls.append(call))
    done, totals = zip(*calls, strict=True)
    assert list(done) == sorted(set(done))
    assert set(totals) == {done[-1]}
    assert len(calls) <= 101


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"text": b"hola"}, TypeError, "of type bytes"),
        ({"text": ["hola", None]}, TypeError, "an item of source is of type None"),
        ({"text": {"text": "hola"}}, TypeError, "of type dict"),
        ({"text": None}, TypeError, "as source, or as text"),
        ({"source": "adiós"}, TypeError, "as source, or as text"),
        ({"pattern": "o200k"}, ValueError, "only for the kind 'byte-bpe'"),
        ({"kind": "byte-bpe", "pattern": "o300k"}, ValueError, "o200k"),
        ({"score": "ratio"}, ValueError, "only for the kind 'wordpiece'"),
        ({"kind": "wordpiece", "score": "best"}, ValueError, "count, ratio"),
        ({"kind": "BPE"}, ValueError, "bpe, byte-bpe, wordpiece, unigram"),
        ({"vocab_size": 8e3}, TypeError, "vocab_size must be an integer"),
        ({"lang": "fr"}, ValueError, "unknown language"),
        ({"special_tokens": ["<s>"]}, ValueError, "only <PAD> and <UNK>"),
        ({"kind": "unigram", "special_tokens": "<s>"}, TypeError, "list of strings"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        train(**{"text": "hola", "kind": "bpe"} | arguments)


def peak_memory(text, kind):
    tracemalloc.start()
    try:
        tokenizer = train(text, kind, 500)
        tokenizer.encode(text)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("alphabet", ["a", "abcdefghij", "我们是在有人这中大为上个国"])
def test_memory_grows_in_step_with_a_text_that_has_no_spaces(kind, alphabet):
    text = "".join(Random(0).choices(alphabet, k=8000))
    train("imports are not counted", kind)
    assert peak_memory(text, kind) < 6 * peak_memory(text[:2000], kind)


@pytest.mark.parametrize("kind", ["bpe", *LOSSLESS_KINDS])
def test_one_very_long_word_is_learned_and_comes_back(kind):
    text = "a" * 100_000
    tokenizer = train(text, kind)
    ids = tokenizer.encode(text)
    assert len(ids) < len(text) / 10
    assert tokenizer.decode(ids) == text


def test_unigram_cuts_unseen_text_as_briefly_as_sentencepiece():
    """Both get the same words, all the characters, and 256 bytes among 8,000 ids."""
    text = " " + " ".join(corpora.quijote().split())
    cut = text.index(" ", len(text) * 9 // 10)
    seen, unseen = text[:cut], text[cut:]
    ours = train(seen, "unigram", 8000)

    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(ours.pretokenize(seen)),
        model_writer=model,
        vocab_size=8000,
        byte_fallback=True,
        character_coverage=1.0,
        normalization_rule_name="identity",
        add_dummy_prefix=False,
        remove_extra_whitespaces=False,
        split_by_unicode_script=False,
        bos_id=-1,
        eos_id=-1,
        num_threads=1,
        minloglevel=2,
    )
    reference = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
    expected = sum(len(reference.encode(word)) for word in ours.pretokenize(unseen))
    assert len(ours.encode(unseen)) == pytest.approx(expected, rel=0.03)


@pytest.mark.parametrize("was_running", [True, False])
def test_training_leaves_the_collector_as_it_was_even_after_an_error(was_running):
    try:
        if not was_running:
            gc.disable()
        with pytest.raises(VocabularyTooSmall):
            train(TEXT, "byte-bpe", 3)
        assert gc.isenabled() == was_running
    finally:
        gc.enable()
