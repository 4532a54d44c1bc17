"""A tiny neural language model in torch, after Bengio et al. (2003).

It guesses a token from the few before it. Its work is counted in multiplications, so
that models with different vocabularies can be given the same budget on any machine.
"""

import math
from collections.abc import Sequence

import torch
from torch import nn
from torch.nn.functional import cross_entropy

from tesela.text.arguments import as_ids, as_text, takes

CONTEXT = 6  # tokens that a prediction looks at
WIDTH = 24  # numbers in a token's embedding
HIDDEN = 128  # numbers in the middle layer
BATCH = 256  # predictions in a step of training


def tiny_model(vocab_size: int, seed: int = 0) -> nn.Sequential:
    """Make an untrained network: CONTEXT ids in, a score for every token out.

    >>> tiny_model(10)(torch.zeros(1, CONTEXT, dtype=torch.long)).shape
    torch.Size([1, 10])
    """
    torch.manual_seed(seed)
    return nn.Sequential(
        nn.Embedding(vocab_size, WIDTH),
        nn.Flatten(),
        nn.Linear(CONTEXT * WIDTH, HIDDEN),
        nn.Tanh(),
        nn.Linear(HIDDEN, vocab_size),
    )


def multiplications(vocab_size: int) -> int:
    """Count the products of the two linear layers in one prediction.

    >>> multiplications(256)
    51200
    """
    return CONTEXT * WIDTH * HIDDEN + HIDDEN * vocab_size


@takes(ids=as_ids)
def windows(ids: Sequence[int]) -> torch.Tensor:
    """Give a row for each id: the CONTEXT before it (0 before the text), then itself.

    >>> windows([7, 8]).tolist()
    [[0, 0, 0, 0, 0, 0, 7], [0, 0, 0, 0, 0, 7, 8]]
    """
    return torch.tensor([0] * CONTEXT + list(ids)).unfold(0, CONTEXT + 1, 1)


def mean_loss(model: nn.Module, rows: torch.Tensor) -> torch.Tensor:
    """Give the mean surprise, in nats, at the last id of each row."""
    return cross_entropy(model(rows[:, :-1]), rows[:, -1])


def fit(model: nn.Module, ids: Sequence[int], steps: int, rate: float = 0.01) -> None:
    """Learn from random batches of a text, in steps that shrink towards zero."""
    rows = windows(ids)
    optimizer = torch.optim.Adam(model.parameters())
    for step in range(steps):
        optimizer.param_groups[0]["lr"] = rate * (1 - step / steps)
        optimizer.zero_grad()
        batch = rows[torch.randint(len(rows), (BATCH,))]
        mean_loss(model, batch).backward()  # type: ignore[no-untyped-call]
        optimizer.step()


@takes(model=None, ids=None, text=as_text)
def score(model: nn.Module, ids: Sequence[int], text: str) -> float:
    """Give the bits per byte of `text`, which `ids` must spell with nothing lost."""
    with torch.no_grad():
        batches = torch.split(windows(ids), BATCH)
        nats = sum(mean_loss(model, rows).item() * len(rows) for rows in batches)
    return nats / math.log(2) / len(text.encode("utf-8"))
