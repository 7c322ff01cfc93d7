"""A float power that is the same on every platform, which `**` is not.

IEEE 754 fixes the result of each product and square root, but leaves `pow` to the C library. A
last bit can change a bot's move, and with it every later move of a watched round.
"""

from math import sqrt


def power(base: float, exponent: float) -> float:
    """For a base and an exponent from 0. Each binary digit of the fraction is one more root."""
    whole, fraction = divmod(exponent, 1)
    result = 1.0
    for _ in range(int(whole)):
        result *= base
    while fraction:
        base = sqrt(base)
        digit, fraction = divmod(2 * fraction, 1)
        if digit:
            result *= base
    return result
