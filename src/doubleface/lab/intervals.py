"""95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import TypeAlias

Interval: TypeAlias = tuple[float, float]

_Z = NormalDist().inv_cdf(0.975)


def share_interval(share: float, games: int) -> Interval:
    """Wilson's interval. For a share that averages several seats of each game, it errs on the wide side."""
    pull = _Z**2 / games
    centre = (share + pull / 2) / (1 + pull)
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(min(centre - margin, share), 0.0), min(max(centre + margin, share), 1.0)


def total_of(histogram: Sequence[int]) -> int:
    return sum(value * games for value, games in enumerate(histogram))


def mean_interval(histogram: Sequence[int]) -> Interval:
    """The normal interval for the mean, where `histogram[value]` games had that value."""
    games, highest = sum(histogram), len(histogram) - 1.0
    if games < 2:
        return 0.0, highest
    mean = total_of(histogram) / games
    variance = sum(count * (value - mean) ** 2 for value, count in enumerate(histogram)) / (games - 1)
    margin = _Z * sqrt(variance / games)
    return max(mean - margin, 0.0), min(mean + margin, highest)
