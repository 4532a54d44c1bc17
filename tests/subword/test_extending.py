import pytest
import tokenizers

from tesela import corpora, load, train
from tesela.subword.budget import StoppedEarly

UNSEEN_SCRIPT = "ሰላም ለዓለም። ꦲꦏ꧀ꦱꦫ ꦗꦮ\n"
AWKWARD = ["  hola\n\n\tmón ", "<|endoftext|> <s> <0x41>", "👨‍👩‍👧 2025", UNSEEN_SCRIPT]


@pytest.fixture(scope="module", params=["gpt2", "smollm2", "cl100k", "mistral"])
def pair(request):
    old = load(request.param)
    return old, old.extend([corpora.opening("ca"), UNSEEN_SCRIPT * 40], 500)


def test_there_are_that_many_more_pieces_and_no_id_changes(pair):
    old, new = pair
    assert new.vocab_size == old.vocab_size + 500
    assert new.vocabulary.items() >= old.vocabulary.items()
    assert (new.special_tokens, new.roles) == (old.special_tokens, old.roles)


def test_unseen_text_is_never_longer_and_comes_back_the_same(pair):
    old, new = pair
    lines = corpora.ntrex("ca")[:100]
    for text in (*lines, *AWKWARD):
        assert len(new.encode(text)) <= len(old.encode(text))
        assert new.decode(new.encode(text)) == old.decode(old.encode(text))
    assert len(new.encode(" ".join(lines))) < len(old.encode(" ".join(lines)))
    assert len(new.encode(UNSEEN_SCRIPT)) < len(old.encode(UNSEEN_SCRIPT)) / 2


def test_hugging_face_gives_the_same_ids_and_reaches_each_new_piece(pair):
    old, new = pair
    reference = tokenizers.Tokenizer.from_str(new.to_json())
    assert reference.get_vocab() == new.vocabulary
    for text in (*corpora.ntrex("ca")[:100], *AWKWARD):
        expected = reference.encode(text, add_special_tokens=False).ids
        assert new.encode(text, allow_special=True) == expected
    for piece, id_ in new.vocabulary.items() - old.vocabulary.items():
        assert [token.id for token in reference.model.tokenize(piece)] == [id_]


@pytest.mark.parametrize("pattern", [None, "o200k"])
def test_extending_on_the_same_text_is_training_for_longer(pattern):
    text = corpora.opening("es")
    short, long = (train(text, "byte-bpe", n, pattern=pattern) for n in (400, 600))
    assert short.extend(text, 150).extend(text, 50).to_json() == long.to_json()
    assert short.extend(text, 0).to_json() == short.to_json()


def test_a_short_text_stops_early_and_says_so():
    with pytest.warns(StoppedEarly, match="learned 2 of 50") as caught:
        assert train("", "byte-bpe", 256).extend("sol", 50).vocab_size == 258
    assert caught[0].filename == __file__


@pytest.mark.filterwarnings("ignore:training stopped early")
@pytest.mark.parametrize(
    ("kind", "count", "error", "message"),
    [
        *(
            (kind, 5, ValueError, "only a BPE")
            for kind in ["bpe", "wordpiece", "unigram"]
        ),
        ("byte-bpe", -1, ValueError, "count must be 0 or more"),
        ("byte-bpe", 4e3, TypeError, "a whole number"),
    ],
)
def test_what_cannot_be_done_is_refused(kind, count, error, message):
    with pytest.raises(error, match=message):
        train("la sal", kind).extend("el sol", count)
