"""Train a tokenizer of any kind on a text.

Each kind imports its own modules when it is asked for, so that a page in the
browser loads only the one it teaches.
"""

from typing import TYPE_CHECKING, Literal, overload

from tesela.messages import explain
from tesela.subword.bpe import END
from tesela.subword.bpe_fast import iter_merges
from tesela.subword.budget import Budget, Progress
from tesela.subword.character_bpe import CharacterBPE, find_alphabet
from tesela.subword.fast.gc_pause import paused_gc
from tesela.subword.logarithm import log
from tesela.subword.special_tokens import Roles, SpecialTokens, read_roles
from tesela.text.languages import check_language
from tesela.text.words import count_words

if TYPE_CHECKING:
    from tesela.subword.pipeline.tokenizer import Tokenizer

KINDS = ("bpe", "byte-bpe", "wordpiece", "unigram")


@overload
def train(
    text: str,
    kind: Literal["bpe"],
    vocab_size: int = ...,
    *,
    lang: str = ...,
    progress: Progress | None = ...,
) -> CharacterBPE: ...
@overload
def train(
    text: str,
    kind: Literal["byte-bpe", "wordpiece", "unigram"],
    vocab_size: int = ...,
    *,
    special_tokens: SpecialTokens = ...,
    lang: str = ...,
    progress: Progress | None = ...,
) -> "Tokenizer": ...
def train(
    text: str,
    kind: str,
    vocab_size: int = 8000,
    *,
    special_tokens: SpecialTokens = (),
    lang: str = "es",
    progress: Progress | None = None,
) -> "CharacterBPE | Tokenizer":
    """Learn a tokenizer with `vocab_size` ids, alphabet and special tokens included.

    A text too short to fill them gives a smaller one, and a `StoppedEarly` warning.
    `special_tokens` is a list, or a dictionary such as `{"pad_token": "<pad>"}`.
    The text is never searched for them. Only "bpe" uses `lang`, to find
    words. `progress(done, total)` is called about a hundred times at most, and the
    last time with `done == total`.

    >>> train("sol, sal y col", "bpe", 10).tokenize("cal")
    ['c', 'a', 'l_']
    """
    if not isinstance(text, str):
        raise TypeError(explain("not_a_text", type=type(text).__name__))
    if kind not in KINDS:
        raise ValueError(explain("unknown_kind", value=kind, known=", ".join(KINDS)))
    roles = read_roles(special_tokens)
    if kind == "bpe" and roles:
        raise ValueError(explain("bpe_has_no_special"))
    check_language(lang)
    budget = Budget(vocab_size, progress)
    with paused_gc():
        if kind == "bpe":
            return train_character_bpe(text, lang, budget)
        trainer = {
            "byte-bpe": train_byte_bpe,
            "wordpiece": train_wordpiece,
            "unigram": train_unigram,
        }[kind]
        return trainer(text, roles, budget)


def train_character_bpe(text: str, lang: str, budget: Budget) -> CharacterBPE:
    """Merge the characters of lower-case words."""
    counts = count_words(text, lang)
    alphabet = find_alphabet(counts)
    budget.reserve(CharacterBPE(alphabet).vocab_size)
    words = {word + END: count for word, count in counts.items()}
    merges = budget.take(pair for pair, _ in iter_merges(words))
    budget.settle(len(merges), "few_merges")
    return CharacterBPE(alphabet, merges, lang)


def train_byte_bpe(text: str, special: Roles, budget: Budget) -> "Tokenizer":
    """Merge bytes, each written as one character, within GPT-2's words."""
    from tesela.subword import assemble

    budget.reserve(len(assemble.reserved_tokens("byte-bpe", special)))
    words = assemble.count_pretokens(text, "byte-bpe")
    merges = budget.take(pair for pair, _ in iter_merges(words))
    budget.settle(len(merges), "few_merges")
    return assemble.byte_bpe_tokenizer(merges, special)


def train_wordpiece(text: str, special: Roles, budget: Budget) -> "Tokenizer":
    """Merge by likelihood, within BERT's words."""
    from tesela.subword import assemble
    from tesela.subword.fast.wordpiece_training import iter_wordpiece
    from tesela.subword.wordpiece_training import join_pieces, spell_pieces

    reserved = assemble.reserved_tokens("wordpiece", special)
    counts = assemble.count_pretokens(text, "wordpiece")
    words = {spell_pieces(word): count for word, count in counts.items()}
    # Any character may open a word, even if in this text it never does.
    alphabet = sorted(set("".join(counts)).union(*words))
    budget.reserve(len(reserved) + len(alphabet))
    # A longer word is encoded as unknown, so pieces learned from it would go unused.
    longest = assemble.LONGEST_WORDPIECE_WORD
    words = {word: count for word, count in words.items() if len(word) <= longest}
    pieces = budget.take(join_pieces(*pair) for pair in iter_wordpiece(words))
    budget.settle(len(pieces), "few_merges")
    return assemble.wordpiece_tokenizer(alphabet + pieces, special)


def train_unigram(text: str, special: Roles, budget: Budget) -> "Tokenizer":
    """Prune a large vocabulary. A character not in the text falls back to bytes."""
    from tesela.subword import assemble
    from tesela.subword.fast.unigram_training import iter_unigram

    reserved = assemble.reserved_tokens("unigram", special)
    words = assemble.count_pretokens(text, "unigram")
    characters = len(set("".join(words)))
    budget.reserve(len(reserved) + characters)
    rounds = iter_unigram(words, characters + budget.room, set(reserved))
    for done, (latest, remaining) in enumerate(rounds, start=1):
        probabilities = latest
        budget.report(done, done + remaining)
    budget.settle(len(probabilities) - characters, "few_pieces")
    ranked = sorted(probabilities, key=lambda piece: (-probabilities[piece], piece))
    scores = {piece: log(probabilities[piece]) for piece in ranked}
    return assemble.unigram_tokenizer(scores, special)
