"""Medians and their ratios, with 95% intervals by the bootstrap."""

from collections.abc import Sequence
from random import Random
from statistics import median

_RESAMPLES = 2000


def compared(name: str, ours: Sequence[float], base: Sequence[float], unit: str) -> str:
    chance = Random(0)
    ratios = sorted(
        median(chance.choices(ours, k=len(ours))) / median(chance.choices(base, k=len(base)))
        for _ in range(_RESAMPLES)
    )
    low, high = ratios[_RESAMPLES // 40], ratios[-_RESAMPLES // 40]
    return (
        f"{name}: {median(ours):,.1f} against {median(base):,.1f} {unit}, "
        f"ratio {median(ours) / median(base):.2f} ({low:.2f} to {high:.2f})"
    )
