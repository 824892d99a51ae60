"""Times the installed Python package against the loops in loops.py. Needs Numba and pandas."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import loops  # noqa: F401 (the cases name it in their text)
import numpy as np
import pandas as pd  # type: ignore[import-untyped]
from numpy.typing import NDArray
from timing import best_seconds

import dungeon

# The calls take different grids in turn, so that the branch predictor cannot learn them.
ROOMS_PER_ROUND = 50_000
ROUNDS = 50
GRIDS_PER_BATCH = 100
# This is enough to survive any route.
START_HP = 10_000_000

RANDOM = np.random.default_rng(1)


class Case(NamedTuple):
    """Two expressions to compare. Each has one of the inputs as `rooms`, and `walls` and `moves`."""

    work: str
    sides: tuple[int, ...]
    create: Callable[[NDArray[np.int64]], Any]
    ours: str
    baseline: str


def int32(rooms: NDArray[np.int64]) -> NDArray[np.int32]:
    return rooms.astype(np.int32)


def float64(rooms: NDArray[np.int64]) -> NDArray[np.float64]:
    return rooms.astype(np.float64)


def with_int32(rooms: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int32]]:
    return rooms, int32(rooms)


def many(rooms: NDArray[np.int64]) -> NDArray[np.int64]:
    return random_rooms((GRIDS_PER_BATCH, *rooms.shape))


def same_call(work: str, sides: tuple[int, ...], create: Any, call: str) -> Case:
    """Returns a case whose loop has the name and the arguments of our function."""
    return Case(work, sides, create, f"dungeon.{call}", f"loops.{call}")


USUAL, WITH_TINY = (16, 200, 1000), (4, 16, 64, 200, 1000)
# Numba takes a positional argument faster than a keyword.
MIN_HP_WALLS = "dungeon.min_hp(rooms, walls=walls)", "loops.min_hp_with_walls(rooms, walls)"
TABLE_WALLS = "dungeon.table(rooms, walls=walls)"
CASES = [
    Case(
        "`min_hp`, lists, against Python",
        (3, 20, 200),
        np.ndarray.tolist,
        "dungeon.min_hp(rooms)",
        "loops.min_hp_of_lists(rooms)",
    ),
    same_call("`min_hp`, int32", WITH_TINY, int32, "min_hp(rooms)"),
    same_call("`min_hp`, int64", (*WITH_TINY, 3000), np.array, "min_hp(rooms)"),
    same_call("`min_hp`, float64", WITH_TINY, float64, "min_hp(rooms)"),
    Case("`min_hp`, int32, `walls=`", WITH_TINY, int32, *MIN_HP_WALLS),
    Case("`min_hp`, float64, `walls=`", WITH_TINY, float64, *MIN_HP_WALLS),
    same_call("`batch`, int64", (8, 16, 200), many, "batch(rooms)"),
    same_call("`route`, int32", USUAL, int32, "route(rooms)"),
    same_call("`route`, float64", USUAL, float64, "route(rooms)"),
    same_call("`table`, int32", USUAL, int32, "table(rooms)"),
    same_call("`table`, float64", USUAL, float64, "table(rooms)"),
    Case(
        "`table`, int32, `walls=`",
        (16, 64, 200, 1000),
        int32,
        TABLE_WALLS,
        "loops.table_with_walls(rooms, walls)",
    ),
    Case(
        "The same, against `table` with no walls",
        (200,),
        int32,
        TABLE_WALLS,
        "dungeon.table(rooms)",
    ),
    same_call("`health_table`, int32", USUAL, int32, "health_table(rooms, START_HP)"),
    same_call("`exit_hp`, int32", USUAL, int32, "exit_hp(rooms, START_HP)"),
    Case(
        "`route_min_hp`, int64, against int32",
        (1000,),
        with_int32,
        "dungeon.route_min_hp(rooms[0], moves)",
        "dungeon.route_min_hp(rooms[1], moves)",
    ),
    Case(
        "`route_health`, int64, against int32",
        (1000,),
        with_int32,
        "dungeon.route_health(rooms[0], moves, START_HP)",
        "dungeon.route_health(rooms[1], moves, START_HP)",
    ),
    Case(
        "`batch`, a list of arrays, against `batch(np.array(list))`",
        (8,),
        lambda rooms: list(many(rooms)),
        "dungeon.batch(rooms)",
        "dungeon.batch(np.array(rooms))",
    ),
    Case(
        "`min_hp`, a pandas frame, against its `to_numpy()`",
        USUAL,
        pd.DataFrame,
        "dungeon.min_hp(rooms)",
        "dungeon.min_hp(rooms.to_numpy())",
    ),
]


def random_rooms(shape: tuple[int, ...]) -> NDArray[np.int64]:
    return RANDOM.integers(-1000, 100, shape)


def ratio(case: Case, side: int) -> float:
    """Returns our speed as a multiple of the baseline's."""
    count = min(500, 1 + ROOMS_PER_ROUND // side**2)
    # One room in ten is a wall, except along the top and the right.
    walls = RANDOM.random((side, side)) < 0.1
    walls[0] = walls[:, -1] = False
    names = globals() | {
        "inputs": [case.create(random_rooms((side, side))) for _ in range(count)],
        "walls": walls,
        "moves": "".join(RANDOM.permutation(list("RD" * (side - 1)))),
    }
    ours, theirs = (eval(f"[{it} for rooms in inputs]", names) for it in (case.ours, case.baseline))
    if case.ours != TABLE_WALLS:
        np.testing.assert_equal(ours, theirs)
    elif "loops" in case.baseline:
        # The loop writes unreachable needs differently, and the top row has none.
        np.testing.assert_equal(ours[0][0], theirs[0][0])

    def loop_over(call: str) -> Callable[[], object]:
        return partial(exec, compile(f"for rooms in inputs * 2: {call}", "", "exec"), names)

    our_time, their_time = best_seconds([loop_over(case.ours), loop_over(case.baseline)], ROUNDS)
    return their_time / our_time


def print_nullable_frame() -> None:
    frame = pd.DataFrame(random_rooms((1000, 1000)), dtype="Int64")
    (seconds,) = best_seconds([partial(dungeon.min_hp, frame)], 5)
    print(f"\nA 1000 x 1000 frame of Int64: {seconds:.3f} s")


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
    print("| Python | Sizes | x the Numba loop |\n|---|---|---|")
    for case in CASES:
        figures = ", ".join(f"{ratio(case, side):.2f}" for side in case.sides)
        print(f"| {case.work} | {', '.join(map(str, case.sides))} | {figures} |", flush=True)
    print_nullable_frame()
    print_extra_memory()


if __name__ == "__main__":
    main()
