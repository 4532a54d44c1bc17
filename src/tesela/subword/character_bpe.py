"""The first tokenizer of the course: BPE over the characters of lower-case words."""

from collections.abc import Iterable
from random import Random
from typing import Any, SupportsIndex

from tesela.messages import explain
from tesela.subword.arguments import as_merges, as_ordered_ids
from tesela.subword.bpe import END, Pair, show
from tesela.subword.bpe_fast import merge_word, rank_merges
from tesela.subword.fast.dropout import DROPOUT, drop_merges
from tesela.subword.fast.memo import Memo
from tesela.subword.pipeline.spans import Span
from tesela.subword.word_offsets import word_offsets
from tesela.text import vocabulary
from tesela.text.arguments import as_iterable, as_text, check_probability
from tesela.text.languages import check_language
from tesela.text.words import words


def find_alphabet(words: Iterable[str]) -> list[str]:
    """List the end-of-word mark and the characters of some words, in order.

    >>> find_alphabet(["sol", "los"])
    [' ', 'l', 'o', 's']
    """
    return sorted({END, *"".join(as_iterable(words, "words"))})


class ShownVocabulary(dict[str, int]):
    """Ids by token, written as `tokenize` writes them.

    A token from `alphabet`, `merges` or `cut`, which ends in `END`, is found too.

    >>> ids = ShownVocabulary({"la_": 7})
    >>> ids["la_"], ids["la" + END], ids.get("la" + END), "la" in ids
    (7, 7, 7, False)
    """

    def __missing__(self, token: str) -> int:
        if token not in self:
            raise KeyError(token)
        return self[show(token)]

    def __contains__(self, token: object) -> bool:
        return isinstance(token, str) and super().__contains__(show(token))

    def get(self, token: str, default: Any = None) -> Any:
        return self[token] if token in self else default  # noqa: SIM401


class CharacterBPE:
    """An alphabet and a list of merges. Any prefix of the list makes one too.

    Ids go to `<PAD>`, `<UNK>`, the alphabet and then the merges, so a token has the
    same id under every prefix. A character outside the alphabet keeps its place
    among the tokens, and has the id of `<UNK>`. No word holds a `_`, so in a token
    it always marks the end of one.

    >>> tokenizer = CharacterBPE("los", [("o", "s"), ("os", END)])
    >>> tokenizer.tokenize("¡Los kilos!")
    ['l', 'os_', 'k', 'i', 'l', 'os_']
    >>> tokenizer.encode("¡Los kilos!")
    [3, 7, 1, 1, 3, 7]
    """

    def __init__(
        self, alphabet: Iterable[str], merges: Iterable[Pair] = (), lang: str = "es"
    ) -> None:
        check_language(lang)
        self.lang = lang
        self.alphabet = find_alphabet(list(alphabet))
        self.merges = as_merges(merges, "merges")
        self.ranks = rank_merges(self.merges)
        learned = map("".join, self.merges)
        tokens = [vocabulary.PAD, vocabulary.UNK, *self.alphabet, *learned]
        if show(END) in "".join(tokens):
            raise ValueError(explain("shown_end"))
        self._ids = {token: id_ for id_, token in enumerate(dict.fromkeys(tokens))}
        self.vocabulary = ShownVocabulary({show(t): n for t, n in self._ids.items()})

    def __repr__(self) -> str:
        return f"<CharacterBPE: {self.vocab_size} tokens, {len(self.merges)} merges>"

    @property
    def vocab_size(self) -> int:
        """How many ids there are, counting `<PAD>` and `<UNK>`."""
        return len(self.vocabulary)

    def cut_word(self, word: str) -> list[str]:
        """Cut one word, as `tesela.words` gives it, into tokens that hold `END`."""
        return merge_word(as_text(word, "word") + END, self.ranks)

    def cut(self, text: str) -> list[str]:
        """Cut a text as `cut_word` does, each distinct word only once."""
        sequence = words(text, self.lang)
        cuts = {word: self.cut_word(word) for word in set(sequence)}
        return [token for word in sequence for token in cuts[word]]

    def tokenize(self, text: str) -> list[str]:
        """Cut a text into keys of `vocabulary`, with `_` at the end of each word."""
        return [show(token) for token in self.cut(text)]

    def encode(self, text: str) -> list[int]:
        """Turn a text into ids."""
        return vocabulary.encode(self.cut(text), self._ids)

    def offsets(self, text: str) -> list[Span]:
        """Give the start and the end, in the text as given, of each token."""
        cuts = Memo(self.cut_word)
        return word_offsets(text, map(cuts.__getitem__, words(text, self.lang)))

    def sample(
        self, text: str, *, seed: int | None = 0, dropout: float = DROPOUT
    ) -> list[int]:
        """Give the ids of one random cut, as `Tokenizer.sample` does for BPE."""
        check_probability("dropout", dropout)
        random = Random(seed)
        tokens = []
        for word in words(text, self.lang):
            tokens += drop_merges(word + END, self.ranks, dropout, random)
        return vocabulary.encode(tokens, self._ids)

    def decode(
        self, ids: Iterable[SupportsIndex], *, skip_special: bool = False
    ) -> str:
        """Turn ids into words with spaces between them, leaving padding out.

        >>> CharacterBPE("los").decode([3, 4, 2, 1, 4, 2, 0])
        'lo <UNK>o'
        """
        tokens = vocabulary.decode(as_ordered_ids(ids), self._ids)
        skipped = [vocabulary.PAD, vocabulary.UNK] if skip_special else [vocabulary.PAD]
        text = "".join(token for token in tokens if token not in skipped)
        return text.removesuffix(END)

    def save(self, path: object) -> None:
        """Refuse: `tokenizer.json` cannot describe how `tesela.words` cuts a text."""
        raise ValueError(explain("bpe_has_no_file"))

    save_pretrained = save

    def extend(self, source: object, count: int) -> None:
        """Refuse: new characters would renumber the merges."""
        raise ValueError(explain("cannot_extend"))
