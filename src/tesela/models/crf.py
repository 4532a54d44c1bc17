"""Segmenting with a trained conditional random field, without torch.

The model is plain data that JSON keeps as it is: `start[tag]`,
`transition[previous][tag]`, `lexicon`, and `weights[feature]`, a list with one number
for each of B, M, E and S.
"""

import heapq
import math
from collections.abc import Mapping, Sequence
from typing import Any

from tesela.messages import explain
from tesela.models.checks import as_characters
from tesela.models.crf_features import text_features
from tesela.models.tags import LAST_TAGS, TAGS, words_from_tags
from tesela.models.viterbi import Row, path_score, viterbi
from tesela.text.arguments import as_token_lists, takes

Crf = dict[str, Any]


@takes(features=as_token_lists)
def crf_scores(
    features: Sequence[Sequence[str]], weights: Mapping[str, Sequence[float]]
) -> list[Row]:
    """Add up, for each character and tag, the weights of the character's features.

    >>> crf_scores([["c0=y", "new"]], {"c0=y": [0, -1, 0, 2]})
    [{'B': 0.0, 'M': -1.0, 'E': 0.0, 'S': 2.0}]
    """
    scores: list[Row] = []
    for row in features:
        known = [weights[feature] for feature in row if feature in weights]
        totals = [math.fsum(w[k] for w in known) for k in range(len(TAGS))]
        scores.append(dict(zip(TAGS, totals, strict=True)))
    return scores


@takes(text=as_characters)
def crf_segment(text: Sequence[str], crf: Crf) -> list[str]:
    """Cut a text (a string, or a list of graphemes) into its best-scoring words.

    >>> zeros = dict.fromkeys(TAGS, 0)
    >>> crf = {"start": zeros, "transition": dict.fromkeys(TAGS, zeros)}
    >>> crf |= {"lexicon": {"la": 1}, "weights": {"begins=2": [1, 0, 0, 0]}}
    >>> crf_segment("lala", crf)
    ['la', 'la']
    """
    scores = crf_scores(text_features(text, crf["lexicon"]), crf["weights"])
    return words_from_tags(text, viterbi(scores, crf["start"], crf["transition"]))


@takes(text=as_characters)
def explain_gap(text: Sequence[str], gap: int, crf: Crf) -> dict[str, Any]:
    """Say why the model cuts, or does not, between `text[gap - 1]` and `text[gap]`.

    The chosen path is set against the best one that decides this gap the other way:

    - `cut`: whether the chosen path cuts here.
    - `rival`: the other path's words.
    - `margin`: by how much the chosen path wins.
    - `reasons`: a `position`, `feature` and `push` for each feature that the paths
      weigh differently, the strongest first. A positive push favours the chosen path.
    - `transitions`: the push of the start and transition weights. With the reasons'
      pushes, it adds up to the margin.
    """
    if not 0 < gap < len(text):
        raise ValueError(explain("no_gap", length=len(text), gap=gap))
    features = text_features(text, crf["lexicon"])
    scores = crf_scores(features, crf["weights"])
    tables = crf["start"], crf["transition"]
    chosen = viterbi(scores, *tables)
    cut = chosen[gap - 1] in LAST_TAGS

    banned = dict.fromkeys(LAST_TAGS if cut else "BM", -math.inf)
    forced = [*scores[: gap - 1], {**scores[gap - 1], **banned}, *scores[gap:]]
    rival = viterbi(forced, *tables)

    def lead(rows: Sequence[Row]) -> float:
        return path_score(chosen, rows, *tables) - path_score(rival, rows, *tables)

    return {
        "cut": cut,
        "rival": words_from_tags(text, rival),
        "margin": lead(scores),
        "reasons": _reasons(features, chosen, rival, crf["weights"]),
        "transitions": lead([dict.fromkeys(TAGS, 0)] * len(text)),
    }


def prune_crf(crf: Crf, keep: int = 30_000) -> Crf:
    """Keep the features that tell the tags apart most, with weights to two decimals.

    >>> weights = {"weak": [5, 5, 5, 5.1], "strong": [0, 0, 0, 1.234]}
    >>> prune_crf({"weights": weights}, keep=1)
    {'weights': {'strong': [0, 0, 0, 1.23]}}
    """
    if keep < 0:
        raise ValueError(explain("at_least", name="keep", least=0, value=keep))
    weights = crf["weights"]
    kept = heapq.nlargest(keep, weights, lambda f: max(weights[f]) - min(weights[f]))
    rounded = {name: [round(w, 2) for w in weights[name]] for name in sorted(kept)}
    return {**crf, "weights": rounded}


def _reasons(
    features: Sequence[Sequence[str]],
    chosen: str,
    rival: str,
    weights: Mapping[str, Sequence[float]],
) -> list[dict[str, Any]]:
    reasons: list[dict[str, Any]] = []
    for position, row in enumerate(features):
        won, lost = TAGS.index(chosen[position]), TAGS.index(rival[position])
        for feature in filter(weights.__contains__, row):
            if push := weights[feature][won] - weights[feature][lost]:
                reasons.append({"position": position, "feature": feature, "push": push})
    return sorted(reasons, key=lambda reason: -abs(reason["push"]))
