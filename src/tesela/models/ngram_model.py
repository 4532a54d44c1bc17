"""An n-gram model that is quick on a whole book, and checks its input.

It gives the probabilities of the plain functions in `ngrams`. All three smoothings are
one recipe: from the uniform distribution, each longer context that was seen turns a
token's probability p into `max(count - discount, 0) * scale + rest * p`.
"""

import copy
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, Self

from tesela.messages import explain
from tesela.models import ngrams
from tesela.models.checks import as_stream
from tesela.models.ngram_tables import NgramTables
from tesela.models.ngrams import Token, context_at
from tesela.text.arguments import BYTES, as_text, as_tokens, check_probability
from tesela.text.vocabulary import UNK

SMOOTHINGS = ("add-one", "interpolation", "kneser-ney")
# Memory grows with the text's length times the square of n.
MAX_ORDER = 16
# What follows a context, and the recipe's discount, scale and rest.
Step = tuple[dict[Token, int], float, float, float]


class NgramModel(Generic[Token]):
    """A language model over words, subwords, ids or bytes.

    The vocabulary is the training tokens, and any others in `vocabulary`: give
    `range(256)` for bytes. `weight` is interpolation's and `discount` is Kneser-Ney's.

    A model of characters is trained on `list(text)`, or on a string if that has no
    spaces or comes with its alphabet as `vocabulary`. Only such a model takes strings
    in place of tokens, and only a model of bytes takes bytes.

    >>> model = NgramModel("abab", 2, "interpolation")
    >>> round(model.distribution("a")["b"], 2)
    0.8
    """

    def __init__(
        self,
        tokens: Sequence[Token],
        n: int,
        smoothing: str = "kneser-ney",
        *,
        weight: float = 0.6,
        discount: float = 0.75,
        vocabulary: Iterable[Token] = (),
    ) -> None:
        others = list(vocabulary)
        if not (isinstance(tokens, str) and any(map(_is_character, others))):
            tokens = as_stream(tokens, "tokens")
        if len(tokens) == 0:
            raise ValueError(explain("nothing_to_train"))
        seen = dict.fromkeys(tokens)
        self._whole_texts = _whole_texts(seen)
        if isinstance(vocabulary, (str, *BYTES)):
            self._read(vocabulary, "vocabulary")
        self._known = dict.fromkeys([*others, *seen])
        self.vocabulary = list(self._known)
        self._tables = NgramTables(list(tokens))
        self._configure(n, smoothing, weight, discount)

    def variant(
        self,
        n: int | None = None,
        smoothing: str | None = None,
        *,
        weight: float | None = None,
        discount: float | None = None,
    ) -> Self:
        """Give a model with other settings that shares this one's counts."""
        other = copy.copy(self)
        other._configure(
            self.n if n is None else n,
            self.smoothing if smoothing is None else smoothing,
            self.weight if weight is None else weight,
            self.discount if discount is None else discount,
        )
        return other

    def following(self, context: Sequence[Token]) -> Mapping[Token, int]:
        """Give how often each token followed exactly this context in training.

        >>> NgramModel("abab", 2).following("a")
        {'b': 2}
        """
        context = self._read(context, "context")
        return self._tables.raw(len(context)).get(tuple(context), {})

    def probability(self, token: Token, before: Sequence[Token] = ()) -> float:
        """Give the probability that a token comes next. Any context is allowed."""
        return self._probability(token, self._context(before))

    def distribution(self, before: Sequence[Token] = ()) -> dict[Token, float]:
        """Give every token's probability of coming next."""
        # From the longest context down, so that each touches only its own tokens.
        seen: dict[Token, float] = {}
        share, steps = 1.0, self._steps(self._context(before))
        for following, discount, scale, rest in reversed(steps):
            for token, count in following.items():
                seen[token] = seen.get(token, 0) + share * scale * (count - discount)
            share *= rest
        floor = share / len(self.vocabulary)
        return {token: floor + seen.get(token, 0) for token in self.vocabulary}

    def probabilities(self, tokens: Sequence[Token]) -> list[float]:
        """Give the probability of each token of a text, after those before it."""
        tokens = self._read(tokens, "tokens")
        if len(tokens) == 0:
            raise ValueError(explain("nothing_to_score"))
        return [
            self._probability(token, context_at(tokens, position, self.n))
            for position, token in enumerate(tokens)
        ]

    def perplexity(self, tokens: Sequence[Token]) -> float:
        """Score a text. Only models with one vocabulary can be compared this way."""
        return ngrams.perplexity(self.probabilities(tokens))

    def bits_per_byte(self, tokens: Sequence[Token], text: str) -> float:
        """Score `text`, which `tokens` must spell with nothing lost."""
        if not as_text(text):
            raise ValueError(explain("nothing_to_score"))
        return ngrams.bits_per_byte(self.probabilities(tokens), text)

    def generate(
        self, prompt: Sequence[Token], length: int, seed: int = 0
    ) -> list[Token]:
        """Give the prompt and `length` more tokens, drawn from `distribution`."""
        if length < 0:
            raise ValueError(explain("at_least", name="length", least=0, value=length))
        prompt = self._read(prompt, "prompt")
        return ngrams.generate(self.distribution, prompt, length, seed)

    def _read(self, tokens: Iterable[Any], name: str) -> Sequence[Token]:
        if isinstance(tokens, self._whole_texts):
            return list(tokens)
        return as_tokens(tokens, name, "trained_tokens")

    def _context(self, before: Iterable[Token]) -> tuple[Token, ...]:
        before = self._read(before, "before")
        return context_at(before, len(before), self.n)

    def _probability(self, token: Token, context: tuple[Token, ...]) -> float:
        if token not in self._known:
            raise ValueError(explain("unknown_token", token=token))
        probability = 1 / len(self.vocabulary)
        for following, discount, scale, rest in self._steps(context):
            probability *= rest
            if token in following:
                probability += (following[token] - discount) * scale
        return probability

    def _configure(
        self, n: int, smoothing: str, weight: float, discount: float
    ) -> None:
        if not isinstance(n, int) or not 1 <= n <= MAX_ORDER:
            raise ValueError(explain("order_range", most=MAX_ORDER, n=n))
        if smoothing not in SMOOTHINGS:
            raise ValueError(
                explain("unknown_smoothing", known=SMOOTHINGS, value=smoothing)
            )
        check_probability("weight", weight)
        check_probability("discount", discount)
        self.n, self.smoothing = n, smoothing
        self.weight, self.discount = weight, discount
        self._seen_steps: dict[tuple[Token, ...], Step[Token]] = {}

    def _steps(self, context: tuple[Token, ...]) -> list[Step[Token]]:
        """List the steps of the seen endings of a context, shortest first."""
        longest = 0 if self.smoothing == "add-one" else len(context)
        steps = []
        for start in range(longest, -1, -1):
            ending = context[start:]
            step = self._seen_steps.get(ending) or self._new_step(ending)
            if step:
                steps.append(step)
        return steps

    def _new_step(self, context: tuple[Token, ...]) -> Step[Token] | None:
        is_kneser_ney = self.smoothing == "kneser-ney"
        if is_kneser_ney and len(context) < self.n - 1:
            following = self._tables.continuations(len(context)).get(context)
        else:
            following = self._tables.raw(len(context)).get(context)
        if following is None:
            return None
        total, size = sum(following.values()), len(self.vocabulary)
        if is_kneser_ney:
            shares = self.discount, 1 / total, self.discount * len(following) / total
        elif self.smoothing == "interpolation" and context:
            shares = 0, self.weight / total, 1 - self.weight
        else:
            shares = 0, 1 / (total + size), size / (total + size)
        step = self._seen_steps[context] = (following, *shares)
        return step


def _is_character(token: object) -> bool:
    return isinstance(token, str) and len(token) == 1


def _whole_texts(tokens: Collection[object]) -> tuple[type, ...]:
    """Give the types of text that are themselves a sequence of such tokens."""
    if all(_is_character(token) or token == UNK for token in tokens):
        return (str,)
    is_bytes = all(isinstance(token, int) and 0 <= token < 256 for token in tokens)
    return BYTES if is_bytes else ()
