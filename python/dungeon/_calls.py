"""One function for each of the library's calls."""

from __future__ import annotations

import ctypes
import operator
from ctypes import byref, c_int64
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._grids import view
from ._library import call

UNREACHABLE = 2**63 - 1


def _letters(moves: str) -> bytes:
    if not isinstance(moves, str):
        raise TypeError(f"moves must be a string of R and D, not {type(moves).__name__}")
    return moves.encode("ascii", "replace")


def _start(start_hp: int) -> int:
    """ctypes would wrap a value beyond 64 bits. The library refuses the nearest that fits."""
    return max(0, min(operator.index(start_hp), 2**63 - 1))


def _masked_if(masked: bool, needs: NDArray[np.int64]) -> NDArray[np.int64]:
    return (
        np.ma.MaskedArray(needs, needs == UNREACHABLE, fill_value=UNREACHABLE) if masked else needs
    )


def min_hp(grid: ArrayLike, max_hp: int = 0, *, walls: ArrayLike | None = None) -> int:
    """The least starting health."""
    (first, _rooms), hp = view(grid, max_hp, walls), c_int64()
    call("dungeon_solve", first, byref(hp))
    return hp.value


def route(grid: ArrayLike, max_hp: int = 0, *, walls: ArrayLike | None = None) -> tuple[int, str]:
    """The least starting health, and a best route as letters R and D."""
    (first, rooms), hp = view(grid, max_hp, walls), c_int64()
    moves = ctypes.create_string_buffer(sum(rooms.shape))
    call("dungeon_route", first, moves, len(moves), byref(hp))
    return hp.value, moves.value.decode()


def route_min_hp(
    grid: ArrayLike, moves: str, max_hp: int = 0, *, walls: ArrayLike | None = None
) -> int:
    """The least starting health for a route of your own."""
    (first, _rooms), letters, hp = view(grid, max_hp, walls), _letters(moves), c_int64()
    call("dungeon_route_min_hp", first, letters, len(letters), byref(hp))
    return hp.value


def route_health(
    grid: ArrayLike, moves: str, start_hp: int, max_hp: int = 0, *, walls: ArrayLike | None = None
) -> NDArray[np.int64]:
    """`start_hp`, then the health after each room of the route: 0 from the one that kills him on."""
    (first, rooms), letters = view(grid, max_hp, walls), _letters(moves)
    health = np.empty(sum(rooms.shape), np.int64)
    output = health.ctypes.data, health.size
    call("dungeon_route_health", first, letters, len(letters), _start(start_hp), *output)
    return health


def health_table(
    grid: ArrayLike, start_hp: int, max_hp: int = 0, *, walls: ArrayLike | None = None
) -> NDArray[np.int64]:
    """The most health with which he can enter each room, or 0 if he cannot get there alive.

    A room lies on a route that he survives exactly where this is at least `table(grid)`.
    """
    first, rooms = view(grid, max_hp, walls)
    health = np.empty(rooms.shape, np.int64)
    call("dungeon_health_table", first, _start(start_hp), health.ctypes.data, health.size, None)
    return health


def exit_hp(
    grid: ArrayLike, start_hp: int, max_hp: int = 0, *, walls: ArrayLike | None = None
) -> int:
    """The most health with which he can leave the exit, by any route, or 0."""
    (first, rooms), hp = view(grid, max_hp, walls), c_int64()
    health = np.empty(rooms.shape, np.int64)
    call(
        "dungeon_health_table", first, _start(start_hp), health.ctypes.data, health.size, byref(hp)
    )
    return hp.value


@overload
def table(
    grid: ArrayLike, max_hp: int = 0, *, walls: ArrayLike | None = None, masked: Literal[True]
) -> np.ma.MaskedArray[Any, np.dtype[np.int64]]: ...
@overload
def table(
    grid: ArrayLike, max_hp: int = 0, *, walls: ArrayLike | None = None, masked: bool = False
) -> NDArray[np.int64]: ...
def table(
    grid: ArrayLike, max_hp: int = 0, *, walls: ArrayLike | None = None, masked: bool = False
) -> NDArray[np.int64]:
    """Every room's need. An unreachable room holds UNREACHABLE, or is masked if `masked` is set."""
    first, rooms = view(grid, max_hp, walls)
    needs = np.empty(rooms.shape, np.int64)
    call("dungeon_table", first, needs.ctypes.data, needs.size)
    return _masked_if(masked, needs)


@overload
def batch(
    grids: ArrayLike, max_hp: int = 0, *, walls: ArrayLike | None = None, masked: Literal[True]
) -> np.ma.MaskedArray[Any, np.dtype[np.int64]]: ...
@overload
def batch(
    grids: ArrayLike, max_hp: int = 0, *, walls: ArrayLike | None = None, masked: bool = False
) -> NDArray[np.int64]: ...
def batch(
    grids: ArrayLike, max_hp: int = 0, *, walls: ArrayLike | None = None, masked: bool = False
) -> NDArray[np.int64]:
    """The least starting health for each grid of a (count, rows, cols) array.

    One with no route gets UNREACHABLE, or is masked if `masked` is set. `walls` is one mask for
    them all, or one for each.
    """
    first, rooms = view(grids, max_hp, walls, rank=3)
    answers = np.empty(len(rooms), np.int64)
    call("dungeon_solve_batch", first, len(rooms), rooms.strides[0] // 4, answers.ctypes.data)
    return _masked_if(masked, answers)
