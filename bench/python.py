"""Times the installed Python package against the loops in loops.py. Needs Numba and pandas."""

from __future__ import annotations

import subprocess
import sys
import timeit
from collections.abc import Callable
from typing import Any

import loops
import numpy as np
import pandas as pd  # type: ignore[import-untyped]
from numpy.typing import NDArray

import dungeon

DTYPES = "int32", "int64", "float64"
SIDES = 4, 16, 64, 200, 1000, 3000

# The calls take different grids in turn, so that the branch predictor cannot learn them.
ROOMS_PER_ROUND = 50_000
ROUNDS = 25

Function = Callable[..., Any]


def random_grids(side: int, dtype: str) -> list[NDArray[Any]]:
    count = min(500, 1 + ROOMS_PER_ROUND // side**2)
    return list(np.random.default_rng(1).integers(-1000, 100, (count, side, side)).astype(dtype))


def random_walls(side: int) -> NDArray[np.bool_]:
    """Returns a mask with one wall in ten rooms, and a route along the top and the right."""
    walls = np.random.default_rng(2).random((side, side)) < 0.1
    walls[0] = walls[:, -1] = False
    return walls


def ratio(ours: Function, peer: Function, grids: list[Any], walls: Any = None) -> str:
    """Returns our speed as a multiple of the peer's, from the best of interleaved rounds."""
    call = "solve(grid)" if walls is None else "solve(grid, walls=walls)"
    # Numba takes a positional argument faster than a keyword.
    calls = (ours, call), (peer, call.replace("walls=", ""))
    extra = {} if walls is None else {"walls": walls}
    np.testing.assert_equal(ours(grids[0], **extra), peer(grids[0], **extra))
    timers = [
        timeit.Timer(
            f"for grid in grids: {text}", globals={"solve": solve, "grids": grids, "walls": walls}
        )
        for solve, text in calls
    ]
    rounds = [[timer.timeit(2) for timer in timers] for _ in range(ROUNDS)]
    our_time, peer_time = map(min, zip(*rounds))
    return f"{peer_time / our_time:.1f}"


def print_table(heading: str, sides: tuple[int, ...], rows: dict[str, list[str]]) -> None:
    print(f"| {heading} |", *(f"{side} x {side} |" for side in sides))
    print("|---|" + "---:|" * len(sides))
    for name, cells in rows.items():
        print(f"| {name} |", *(f"{cell} |" for cell in cells))
    print(flush=True)


def print_lists() -> None:
    sides = 3, 20, 200
    each_size = [[grid.tolist() for grid in random_grids(side, "int64")] for side in sides]
    cells = [ratio(dungeon.min_hp, loops.min_hp_of_lists, grids) for grids in each_size]
    print_table("x the Python loop", sides, {"`min_hp`, lists": cells})


def print_arrays() -> None:
    jobs: list[tuple[str, Function, Function, bool]] = [
        ("`min_hp`, {}", dungeon.min_hp, loops.min_hp, False),
        ("`min_hp`, {}, `walls=`", dungeon.min_hp, loops.min_hp_with_walls, True),
        ("`route`, {}", dungeon.route, loops.route, False),
        ("`table`, {}", dungeon.table, loops.table, False),
    ]
    rows = {
        name.format(dtype): [
            ratio(ours, peer, random_grids(side, dtype), random_walls(side) if has_walls else None)
            for side in SIDES
        ]
        for name, ours, peer, has_walls in jobs
        for dtype in DTYPES
    }
    print_table("x the Numba loop", SIDES, rows)


def print_nullable_frame() -> None:
    frame = pd.DataFrame(random_grids(1000, "int64")[0], dtype="Int64")
    seconds = min(timeit.repeat(lambda: dungeon.min_hp(frame), number=1, repeat=5))
    print(f"A 1000 x 1000 frame of Int64: {seconds:.3f} s")


def print_extra_memory() -> None:
    """Prints how much a call raises the peak memory of a new process. This needs Linux."""
    script = """
import pathlib, re, dungeon, numpy
def peak():
    status = pathlib.Path("/proc/self/status").read_text()
    return int(re.search(r"VmHWM:\\s*(\\d+)", status)[1])
rooms = numpy.full((3000, 3000), -1.0)
before = peak()
dungeon.min_hp(rooms)
print(f"Extra memory for float64 at 3000 x 3000: {(peak() - before) / 1024:.1f} MiB")
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def main() -> None:
    print_lists()
    print_arrays()
    print_nullable_frame()
    print_extra_memory()


if __name__ == "__main__":
    main()
