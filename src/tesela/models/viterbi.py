"""The Viterbi algorithm, which both the HMM and the CRF decode with.

A path's score is a sum of three kinds of term: `start[tag]` for its first tag,
`transition[previous][tag]` for each step, and `scores[i][tag]` for each character.
The tables need only the legal entries.
"""

import math
from collections.abc import Mapping, Sequence

from tesela.models.tags import BEFORE, FIRST_TAGS, LAST_TAGS, TAGS, as_tags
from tesela.text.arguments import as_list, takes

Row = Mapping[str, float]
# For each tag: the score of the best path that reaches it, and its previous tag.
Column = dict[str, tuple[float, str]]


@takes(tags=as_tags, scores=as_list)
def path_score(
    tags: str, scores: Sequence[Row], start: Row, transition: Mapping[str, Row]
) -> float:
    """Add up the score of one legal path.

    >>> path_score("BE", [{"B": 1}, {"E": 2}], {"B": 10}, {"B": {"E": 100}})
    113
    """
    total: float = 0
    for i, tag in enumerate(tags):
        step = transition[tags[i - 1]] if i else start
        total += step[tag] + scores[i][tag]
    return total


@takes(scores=as_list)
def fill_trellis(
    scores: Sequence[Row], start: Row, transition: Mapping[str, Row]
) -> list[Column]:
    """Find, character by character, the best way to reach each tag.

    >>> fill_trellis([dict.fromkeys(TAGS, 1)], {"B": 2, "S": 0}, {})
    [{'B': (3, ''), 'M': (-inf, ''), 'E': (-inf, ''), 'S': (1, '')}]
    """
    if not scores:
        return []
    trellis = [dict.fromkeys(TAGS, (-math.inf, ""))]
    for tag in FIRST_TAGS:
        trellis[0][tag] = (start[tag] + scores[0][tag], "")
    for row in scores[1:]:
        last, column = trellis[-1], {}
        for tag, before in BEFORE.items():
            one, other = before[0], before[1]
            by_one = last[one][0] + transition[one][tag] + row[tag]
            by_other = last[other][0] + transition[other][tag] + row[tag]
            # Ties go to `one`, so the path is legal even when every score is -inf.
            column[tag] = (by_other, other) if by_other > by_one else (by_one, one)
        trellis.append(column)
    return trellis


@takes(trellis=as_list)
def trace_back(trellis: Sequence[Column]) -> str:
    """Walk from the best ending to the first character, and give the tags in order.

    >>> trace_back([{"B": (1, "")}, {"E": (5, "B"), "S": (2, "S")}])
    'BE'
    """
    if not trellis:
        return ""
    tag = max(LAST_TAGS, key=lambda tag: trellis[-1][tag][0])
    tags = []
    for column in reversed(trellis):
        tags.append(tag)
        tag = column[tag][1]
    return "".join(reversed(tags))


def viterbi(scores: Sequence[Row], start: Row, transition: Mapping[str, Row]) -> str:
    """Give the legal path with the highest score.

    >>> viterbi([{"B": 9, "M": 0, "E": 0, "S": 1}], {"B": 0, "S": 0}, {})
    'S'
    """
    return trace_back(fill_trellis(scores, start, transition))
