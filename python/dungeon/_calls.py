"""The public functions that wrap the extension. `min_hp` has no wrapper, to save its time."""

from __future__ import annotations

import math
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._moves import require_string
from ._values import Whole, whole_number

# The need of a room that has no way to the exit, and the value that the core uses for it.
UNREACHABLE = math.inf
_UNREACHABLE_IN_CORE = 2**63 - 1


def _mask_unreachable(needs: NDArray[np.int64]) -> NDArray[Any]:
    is_unreachable = needs == _UNREACHABLE_IN_CORE
    return np.ma.MaskedArray(needs, is_unreachable, fill_value=_UNREACHABLE_IN_CORE)


def route(
    grid: ArrayLike, max_hp: Whole | None = None, *, walls: ArrayLike | None = None
) -> tuple[int, str]:
    """Returns the least starting health, and a best route as letters R and D."""
    return _native.route(grid, max_hp, walls)


def route_min_hp(
    grid: ArrayLike,
    moves: str,
    max_hp: Whole | None = None,
    *,
    walls: ArrayLike | None = None,
) -> int:
    """Returns the least starting health for the given route."""
    require_string(moves)
    return _native.route_min_hp(grid, max_hp, walls, moves)


def route_health(
    grid: ArrayLike,
    moves: str,
    start_hp: Whole,
    max_hp: Whole | None = None,
    *,
    walls: ArrayLike | None = None,
) -> NDArray[np.int64]:
    """Returns `start_hp`, followed by the health after each room of the route.

    If the knight dies, the values from that room on are 0.
    """
    require_string(moves)
    return _native.route_health(grid, max_hp, walls, moves, whole_number("start_hp", start_hp))


def health_table(
    grid: ArrayLike,
    start_hp: Whole,
    max_hp: Whole | None = None,
    *,
    walls: ArrayLike | None = None,
) -> NDArray[np.int64]:
    """Returns the most health on entering each room, or 0 where the knight cannot arrive alive.

    A room is on a survivable route exactly where this is at least `table(grid)`.
    """
    _, health = _native.health_table(grid, max_hp, walls, whole_number("start_hp", start_hp))
    return health


def exit_hp(
    grid: ArrayLike,
    start_hp: Whole,
    max_hp: Whole | None = None,
    *,
    walls: ArrayLike | None = None,
) -> int:
    """Returns the most health on leaving the exit by any route, or 0 if no route is survivable."""
    hp, _ = _native.health_table(grid, max_hp, walls, whole_number("start_hp", start_hp))
    return hp


@overload
def table(
    grid: ArrayLike,
    max_hp: Whole | None = None,
    *,
    walls: ArrayLike | None = None,
    masked: Literal[True],
) -> np.ma.MaskedArray[Any, np.dtype[np.int64]]: ...
@overload
def table(
    grid: ArrayLike,
    max_hp: Whole | None = None,
    *,
    walls: ArrayLike | None = None,
    masked: bool = False,
) -> NDArray[Any]: ...
def table(
    grid: ArrayLike,
    max_hp: Whole | None = None,
    *,
    walls: ArrayLike | None = None,
    masked: bool = False,
) -> NDArray[Any]:
    """Returns every room's need.

    The result is int64 if every room is reachable. Otherwise it is float64, and the other rooms
    hold UNREACHABLE, which is infinity. With `masked`, it is always int64, and they are masked
    instead.
    """
    needs = _native.table(grid, max_hp, walls, bool(masked))
    return _mask_unreachable(needs) if masked else needs


@overload
def batch(
    grids: ArrayLike,
    max_hp: Whole | None = None,
    *,
    walls: ArrayLike | None = None,
    masked: Literal[True],
) -> np.ma.MaskedArray[Any, np.dtype[np.int64]]: ...
@overload
def batch(
    grids: ArrayLike,
    max_hp: Whole | None = None,
    *,
    walls: ArrayLike | None = None,
    masked: bool = False,
) -> NDArray[Any]: ...
def batch(
    grids: ArrayLike,
    max_hp: Whole | None = None,
    *,
    walls: ArrayLike | None = None,
    masked: bool = False,
) -> NDArray[Any]:
    """Returns the least starting health for each grid of a (count, rows, cols) array.

    A grid with no route gets UNREACHABLE or is masked, as in `table`. `walls` is either one mask
    for all the grids, or one mask for each.
    """
    answers = _native.batch(grids, max_hp, walls, bool(masked))
    return _mask_unreachable(answers) if masked else answers
