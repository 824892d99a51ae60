"""Times the installed Python package against a loop in pure Python."""

from __future__ import annotations

import timeit
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

import dungeon


def rolling_row(rooms: list[list[int]]) -> int:
    needs = [2**63] * (len(rooms[0]) - 1) + [1]
    for row in reversed(rooms):
        need = 2**63
        for col in range(len(row) - 1, -1, -1):
            # Calling min and max would make the loop about three times as slow.
            below = needs[col]
            need = (below if below < need else need) - row[col]  # noqa: FURB136
            needs[col] = need = need if need > 1 else 1  # noqa: FURB136
    return needs[0]


def best_seconds(*calls: Callable[[], int], rooms: int) -> list[float]:
    """Returns each call's best time over several interleaved rounds. The answers must agree."""
    if len({call() for call in calls}) != 1:
        raise AssertionError("The answers differ.")
    times = 1 + 50_000 // rooms
    rounds = [[timeit.timeit(call, number=times) / times for call in calls] for _ in range(20)]
    return [min(seconds) for seconds in zip(*rounds)]


def print_small_grid(side: int) -> None:
    array = np.random.default_rng(1).integers(-1000, 100, (side, side), dtype=np.int32)
    lists = array.tolist()
    loop, of_lists, of_array = best_seconds(
        lambda: rolling_row(lists),
        lambda: dungeon.min_hp(lists),
        lambda: dungeon.min_hp(array),
        rooms=array.size,
    )
    print(f"| {side} x {side} | {loop / of_lists:.2f} | {loop / of_array:.2f} |")


def print_large_arrays() -> None:
    wide = np.random.default_rng(1).integers(-1000, 100, (3000, 3000), dtype=np.int64)
    narrow, by_column = wide.astype(np.int32), np.asfortranarray(wide)
    seconds = best_seconds(
        lambda: dungeon.min_hp(narrow),
        lambda: dungeon.min_hp(wide),
        lambda: dungeon.min_hp(by_column),
        rooms=wide.size,
    )
    print("| 3000 x 3000 | ms | x the time for int32 |\n|---|---:|---:|")
    for name, time in zip(("int32", "int64", "int64, column-major"), seconds):
        print(f"| {name} | {1000 * time:.1f} | {time / seconds[0]:.1f} |")


def print_cost_of_no_route() -> None:
    rooms = np.random.default_rng(1).integers(-1000, 100, (1000, 1000), dtype=np.int32)
    walled_in = rooms.copy()
    walled_in[0, 1] = walled_in[1, 0] = dungeon.WALL

    def has_route(grid: NDArray[np.int32]) -> bool:
        try:
            dungeon.min_hp(grid)
        except dungeon.NoRouteError:
            return False
        return True

    success, failure = best_seconds(
        lambda: has_route(rooms), lambda: not has_route(walled_in), rooms=rooms.size
    )
    print(f"Catching NoRouteError at 1000 x 1000: {failure / success:.1f} x the time of a success")


def main() -> None:
    print("| `min_hp` | x the loop, for lists | x the loop, for an int32 array |\n|---|---:|---:|")
    for side in 3, 20, 200:
        print_small_grid(side)
    print()
    print_large_arrays()
    print()
    print_cost_of_no_route()


if __name__ == "__main__":
    main()
