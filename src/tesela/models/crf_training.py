"""Training a linear-chain CRF with torch. The browser never loads this module.

In a batch, `scores` has the shape (characters, sentences, tags), and `tags` and `mask`
have the shape (characters, sentences). The mask is False on padding.
"""

import random
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from tesela.messages import explain
from tesela.models.checks import as_training_texts
from tesela.models.crf import Crf
from tesela.models.crf_features import build_lexicon, held_out_features
from tesela.models.tags import (
    BEFORE,
    FIRST_TAGS,
    LAST_TAGS,
    TAGS,
    as_tags,
    tags_from_words,
)
from tesela.text.arguments import as_list, as_token_lists, as_tokens, takes

# The numbers of a sentence's features, and of its tags.
Example = tuple[Tensor, Tensor]
Batch = tuple[Tensor, Tensor, Tensor]


def _as_feature_rows(value: Iterable[Iterable[Iterable[str]]], name: str) -> object:
    return [as_token_lists(rows, name) for rows in as_list(value, name)]


@takes(allowed=as_tags)
def only(allowed: str) -> Tensor:
    """Give what to add to the four tags' scores to rule out all but the allowed ones.

    >>> only("BS").exp()
    tensor([1., 0., 0., 1.])
    """
    # Not -inf, whose gradient through logsumexp is not a number.
    return torch.tensor([0.0 if tag in allowed else -1e9 for tag in TAGS])


def log_partition(
    scores: Tensor, mask: Tensor, start: Tensor, transition: Tensor
) -> Tensor:
    """The forward algorithm: the log of the sum of exp(score) over all legal paths.

    It is Viterbi with logsumexp in place of max. Three characters have four paths:

    >>> mask = torch.ones(3, 1, dtype=torch.bool)
    >>> start, transition = torch.zeros(4), torch.zeros(4, 4)
    >>> log_partition(torch.zeros(3, 1, 4), mask, start, transition).exp()
    tensor([4.])
    """
    steps = transition + torch.stack([only(BEFORE[tag]) for tag in TAGS], dim=1)
    forward = start + only(FIRST_TAGS) + scores[0]
    for row, is_real in zip(scores[1:], mask[1:], strict=True):
        longer = torch.logsumexp(forward[:, :, None] + steps, dim=1) + row
        forward = torch.where(is_real[:, None], longer, forward)
    return torch.logsumexp(forward + only(LAST_TAGS), dim=1)


def gold_score(
    tags: Tensor, scores: Tensor, mask: Tensor, start: Tensor, transition: Tensor
) -> Tensor:
    """Give the score of each sentence's own path."""
    emitted = scores.gather(2, tags[:, :, None]).squeeze(2) * mask
    stepped = transition[tags[:-1], tags[1:]] * mask[1:]
    return start[tags[0]] + emitted.sum(dim=0) + stepped.sum(dim=0)


def crf_loss(
    batch: Batch, weights: Tensor, start: Tensor, transition: Tensor
) -> Tensor:
    """Give minus the log probability of a batch's paths. `weights` has a row a tag."""
    ids, tags, mask = batch
    picked = weights.gather(1, ids.flatten().expand(len(TAGS), -1))
    scores = picked.view(-1, *ids.shape).sum(dim=3).permute(1, 2, 0)
    everything = log_partition(scores, mask, start, transition)
    return (everything - gold_score(tags, scores, mask, start, transition)).sum()


@takes(sentences=as_token_lists, features=_as_feature_rows)
def number_examples(
    sentences: Sequence[Sequence[str]], features: Sequence[Sequence[Sequence[str]]]
) -> tuple[list[Example], list[str]]:
    """Turn features and tags into numbers, and list the features by their number.

    >>> number_examples([["la"]], [[["c0=l"], ["c0=a"]]])[1]
    ['c0=l', 'c0=a']
    """
    numbers: dict[str, int] = {}
    examples = []
    for words, rows in zip(sentences, features, strict=True):
        ids = [[numbers.setdefault(name, len(numbers)) for name in row] for row in rows]
        tags = [TAGS.index(tag) for tag in tags_from_words(words)]
        examples.append((torch.tensor(ids), torch.tensor(tags)))
    return examples, list(numbers)


@takes(examples=as_list)
def make_batches(examples: Sequence[Example], size: int = 32) -> list[Batch]:
    """Pad sentences of similar length together, into (features, tags, mask)."""
    ordered = sorted(examples, key=lambda example: len(example[1]))
    batches = []
    for first in range(0, len(ordered), size):
        ids, tags = map(list, zip(*ordered[first : first + size], strict=True))
        mask = [torch.ones(len(row), dtype=torch.bool) for row in tags]
        batches.append((pad_sequence(ids), pad_sequence(tags), pad_sequence(mask)))
    return batches


@takes(batches=as_list)
def fit_weights(
    batches: Sequence[Batch], feature_count: int, epochs: int = 10, seed: int = 0
) -> tuple[list[Tensor], list[float]]:
    """Learn [weights, start, transition], and give each epoch's loss a character."""
    shapes = [(len(TAGS), feature_count), (len(TAGS),), (len(TAGS), len(TAGS))]
    parameters = [torch.zeros(shape, requires_grad=True) for shape in shapes]
    # Adagrad takes longer steps for rare features. Its accumulator starts above zero
    # so that a rounding error in a tiny gradient cannot become a whole step.
    optimizer = torch.optim.Adagrad(
        parameters, lr=0.1, initial_accumulator_value=0.1, fused=True
    )
    characters = sum(int(mask.sum()) for _, _, mask in batches)
    dice, losses = random.Random(seed), [0.0] * epochs
    for epoch in range(epochs):
        for batch in dice.sample(batches, len(batches)):
            optimizer.zero_grad()
            loss = crf_loss(batch, *parameters)
            torch.autograd.backward(loss)
            optimizer.step()
            losses[epoch] += loss.item() / characters
    return parameters, losses


@takes(parameters=as_list, names=as_tokens)
def plain_crf(
    parameters: Sequence[Tensor], names: Sequence[str], lexicon: dict[str, int]
) -> Crf:
    """Turn the tensors into the lists and dictionaries that `crf_segment` reads."""
    weights, start, transition = parameters
    rows = [dict(zip(TAGS, row, strict=True)) for row in transition.tolist()]
    return {
        "start": dict(zip(TAGS, start.tolist(), strict=True)),
        "transition": dict(zip(TAGS, rows, strict=True)),
        "weights": dict(zip(names, weights.T.tolist(), strict=True)),
        "lexicon": lexicon,
    }


@takes(sentences=as_training_texts)
def train_crf(
    sentences: Sequence[Sequence[str]], epochs: int = 10, seed: int = 0
) -> Crf:
    """Check the input, then train a CRF on sentences that are lists of words.

    >>> from tesela.models.crf import crf_segment
    >>> crf_segment("sallasal", train_crf([["la", "sal"], ["sal", "la"]]))
    ['sal', 'la', 'sal']
    """
    if epochs < 1:
        raise ValueError(explain("at_least", name="epochs", least=1, value=epochs))
    sentences = [words for words in sentences if any(words)]
    examples, names = number_examples(sentences, held_out_features(sentences))
    parameters, _ = fit_weights(make_batches(examples), len(names), epochs, seed)
    return plain_crf(parameters, names, build_lexicon(sentences))
