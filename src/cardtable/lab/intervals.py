"""Means and shares with their 95% intervals, from counts."""

from collections import Counter
from math import ceil, sqrt
from statistics import NormalDist

Interval = tuple[float, float]

Z = NormalDist().inv_cdf(0.975)
_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571)  # for 1 to 5 degrees of freedom


def share_interval(hits: int, tries: int) -> Interval:
    """Wilson's interval, which stays sensible for few tries and for shares near 0 or 1."""
    if not tries:
        return 0.0, 1.0
    middle = hits + Z**2 / 2
    reach = Z * sqrt(hits * (tries - hits) / tries + Z**2 / 4)
    return max(0.0, (middle - reach) / (tries + Z**2)), min(1.0, (middle + reach) / (tries + Z**2))


def mean(counts: Counter[int]) -> float:
    return sum(value * times for value, times in counts.items()) / counts.total()


def mean_interval(counts: Counter[int]) -> Interval | None:
    """Student's interval. One value alone has none."""
    size = counts.total()
    if size < 2:
        return None
    total = sum(value * times for value, times in counts.items())
    squares = sum(value * value * times for value, times in counts.items())
    reach = _student(size - 1) * sqrt((size * squares - total * total) / (size - 1)) / size
    return total / size - reach, total / size + reach


def percentile(counts: Counter[int], percent: int) -> int:
    """The least value that this much of the whole is no greater than."""
    wanted = ceil(counts.total() * percent / 100)
    for value in sorted(counts):
        wanted -= counts[value]
        if wanted <= 0:
            return value
    raise ValueError("There is nothing to take a percentile of.")


def _student(freedom: int) -> float:
    """Past the table, the Cornish-Fisher series is within half a percent."""
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
