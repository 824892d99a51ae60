"""The timing loop that the Python benchmarks share."""

from __future__ import annotations

import timeit
from collections.abc import Callable, Sequence


def best_seconds(calls: Sequence[Callable[[], object]], rounds: int) -> list[float]:
    """Returns each call's least time. The calls take turns, so that other load affects them alike."""
    times = [[timeit.timeit(call, number=1) for call in calls] for _ in range(rounds)]
    return [min(each) for each in zip(*times)]
