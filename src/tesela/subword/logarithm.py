"""A logarithm whose last digit is the same on every machine.

`math.log` is the platform's, and a browser's may round another way. That is enough
to reorder two pieces in training. The four basic operations round alike everywhere.
"""

from math import frexp

from tesela.messages import explain

LOG_OF_TWO = 0.6931471805599453
ROOT_OF_HALF = 0.7071067811865476
SERIES = [2 / odd for odd in range(19, 0, -2)]  # later terms are lost in rounding


def log(number: float) -> float:
    """Give the natural logarithm, as 2 (z + z³/3 + z⁵/5...) for z = (x-1) / (x+1).

    >>> log(1), round(log(0.001), 12)
    (0.0, -6.907755278982)
    """
    if number <= 0:
        raise ValueError(explain("no_logarithm", number=number))
    near_one, doublings = frexp(number)
    if near_one < ROOT_OF_HALF:
        near_one, doublings = 2 * near_one, doublings - 1
    z = (near_one - 1) / (near_one + 1)
    square, total = z * z, 0.0
    for coefficient in SERIES:
        total = total * square + coefficient
    return doublings * LOG_OF_TWO + z * total
