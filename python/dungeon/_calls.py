"""The public functions that wrap the library's calls."""

from __future__ import annotations

import ctypes
import math
from ctypes import byref, c_int64
from typing import Any, Literal, SupportsIndex, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import whole_number
from ._errors import error_for
from ._library import library
from ._moves import require_string
from ._view import View

# The need of a room that has no way to the exit, and the value that the library uses for it.
UNREACHABLE = math.inf
_UNREACHABLE_IN_C = 2**63 - 1


def _check(status: int, view: View, moves: str | None = None, start: int | None = None) -> None:
    if status != 0:
        raise error_for(status, view, moves, start)


def _letters(moves: str) -> bytes:
    require_string(moves)
    return moves.encode("ascii", "replace")


def _clamped(start: int) -> int:
    """Clamps `start` to 64 bits, which ctypes would wrap. The library rejects both limits."""
    return max(0, min(start, 2**63 - 1))


def _play_every_route(view: View, start_hp: SupportsIndex) -> tuple[NDArray[np.int64], int]:
    """Returns the health table, and the most health on leaving the exit."""
    start = whole_number("start_hp", start_hp)
    health, hp = np.empty(view.shape, np.int64), c_int64()
    outputs = health.ctypes.data, health.size, byref(hp)
    status = library.dungeon_health_table(view.first, _clamped(start), *outputs)
    _check(status, view, start=start)
    return health, hp.value


def _mark_unreachable(needs: NDArray[np.int64], masked: bool) -> NDArray[Any]:
    """Masks the unreachable needs, or makes them infinite. The library's value would wrap in a sum."""
    is_unreachable = needs == _UNREACHABLE_IN_C
    if masked:
        return np.ma.MaskedArray(needs, is_unreachable, fill_value=_UNREACHABLE_IN_C)
    if not is_unreachable.any():
        return needs
    needs[is_unreachable] = 0
    floats = needs.astype(np.float64)
    if needs.max() > 2**53 and (floats.astype(np.int64) != needs).any():
        raise OverflowError(
            "some needs are unreachable, and others are too large to be exact as floats. "
            "Pass masked=True, which keeps them as int64"
        )
    floats[is_unreachable] = UNREACHABLE
    return floats


def min_hp(
    grid: ArrayLike, max_hp: SupportsIndex | None = None, *, walls: ArrayLike | None = None
) -> int:
    """Returns the least starting health."""
    view, hp = View(grid, max_hp, walls), c_int64()
    _check(library.dungeon_solve(view.first, byref(hp)), view)
    return hp.value


def route(
    grid: ArrayLike, max_hp: SupportsIndex | None = None, *, walls: ArrayLike | None = None
) -> tuple[int, str]:
    """Returns the least starting health, and a best route as letters R and D."""
    view, hp = View(grid, max_hp, walls), c_int64()
    moves = ctypes.create_string_buffer(sum(view.shape))
    _check(library.dungeon_route(view.first, moves, len(moves), byref(hp)), view)
    return hp.value, moves.value.decode()


def route_min_hp(
    grid: ArrayLike,
    moves: str,
    max_hp: SupportsIndex | None = None,
    *,
    walls: ArrayLike | None = None,
) -> int:
    """Returns the least starting health for the given route."""
    view, letters, hp = View(grid, max_hp, walls), _letters(moves), c_int64()
    status = library.dungeon_route_min_hp(view.first, letters, len(letters), byref(hp))
    _check(status, view, moves)
    return hp.value


def route_health(
    grid: ArrayLike,
    moves: str,
    start_hp: SupportsIndex,
    max_hp: SupportsIndex | None = None,
    *,
    walls: ArrayLike | None = None,
) -> NDArray[np.int64]:
    """Returns `start_hp`, followed by the health after each room of the route.

    If the knight dies, the values from that room on are 0.
    """
    view, letters = View(grid, max_hp, walls), _letters(moves)
    start = whole_number("start_hp", start_hp)
    health = np.empty(sum(view.shape), np.int64)
    arguments = letters, len(letters), _clamped(start), health.ctypes.data, health.size
    _check(library.dungeon_route_health(view.first, *arguments), view, moves, start)
    return health


def health_table(
    grid: ArrayLike,
    start_hp: SupportsIndex,
    max_hp: SupportsIndex | None = None,
    *,
    walls: ArrayLike | None = None,
) -> NDArray[np.int64]:
    """Returns the most health on entering each room, or 0 where the knight cannot arrive alive.

    A room is on a survivable route exactly where this is at least `table(grid)`.
    """
    health, _ = _play_every_route(View(grid, max_hp, walls), start_hp)
    return health


def exit_hp(
    grid: ArrayLike,
    start_hp: SupportsIndex,
    max_hp: SupportsIndex | None = None,
    *,
    walls: ArrayLike | None = None,
) -> int:
    """Returns the most health on leaving the exit by any route, or 0 if no route is survivable."""
    _, hp = _play_every_route(View(grid, max_hp, walls), start_hp)
    return hp


@overload
def table(
    grid: ArrayLike,
    max_hp: SupportsIndex | None = None,
    *,
    walls: ArrayLike | None = None,
    masked: Literal[True],
) -> np.ma.MaskedArray[Any, np.dtype[np.int64]]: ...
@overload
def table(
    grid: ArrayLike,
    max_hp: SupportsIndex | None = None,
    *,
    walls: ArrayLike | None = None,
    masked: bool = False,
) -> NDArray[Any]: ...
def table(
    grid: ArrayLike,
    max_hp: SupportsIndex | None = None,
    *,
    walls: ArrayLike | None = None,
    masked: bool = False,
) -> NDArray[Any]:
    """Returns every room's need.

    The result is int64 if every room is reachable. Otherwise it is float64, and the other rooms hold
    UNREACHABLE, which is infinity. With `masked`, it is always int64, and they are masked instead.
    """
    view = View(grid, max_hp, walls)
    needs = np.empty(view.shape, np.int64)
    _check(library.dungeon_table(view.first, needs.ctypes.data, needs.size), view)
    return _mark_unreachable(needs, masked)


@overload
def batch(
    grids: ArrayLike,
    max_hp: SupportsIndex | None = None,
    *,
    walls: ArrayLike | None = None,
    masked: Literal[True],
) -> np.ma.MaskedArray[Any, np.dtype[np.int64]]: ...
@overload
def batch(
    grids: ArrayLike,
    max_hp: SupportsIndex | None = None,
    *,
    walls: ArrayLike | None = None,
    masked: bool = False,
) -> NDArray[Any]: ...
def batch(
    grids: ArrayLike,
    max_hp: SupportsIndex | None = None,
    *,
    walls: ArrayLike | None = None,
    masked: bool = False,
) -> NDArray[Any]:
    """Returns the least starting health for each grid of a (count, rows, cols) array.

    A grid with no route gets UNREACHABLE or is masked, as in `table`. `walls` is either one mask for
    all the grids, or one mask for each.
    """
    view = View(grids, max_hp, walls, rank=3)
    answers = np.empty(view.shape[0], np.int64)
    arguments = len(answers), view.grid_step, answers.ctypes.data
    _check(library.dungeon_solve_batch(view.first, *arguments), view)
    return _mark_unreachable(answers, masked)
