"""From the user's lists and arrays to the library's views.

NumPy's defaults are not C's: its integers have 64 bits, its arrays may be in any order, and its
strides count bytes. So an int32 array goes in as a view with its own steps, without a copy, and
any other is converted if every value fits.
"""

from __future__ import annotations

import operator
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._library import Grid

WALL = -(2**31)  # impassable under any cap
MAX_CAP = 2**31 - 1  # the cap for a game that has walls but no limit on health


def _has_masked(value: object, depth: int) -> bool:
    """NumPy drops the masks of arrays that lie in a list, so each level must be searched."""
    if np.ma.is_masked(value):
        return True
    if isinstance(value, np.ndarray):
        return value.dtype == object and any(
            _has_masked(item, depth - 1) for item in value.flat if depth > 0
        )
    if depth <= 0 or not isinstance(value, Sequence) or isinstance(value, memoryview):
        return False
    # Looking only at the types keeps this quick for a long row of plain numbers.
    if depth == 1 and not any(issubclass(kind, np.ndarray) for kind in set(map(type, value))):
        return False
    return any(_has_masked(item, depth - 1) for item in value)


def _is_integer(value: object) -> bool:
    return isinstance(value, (int, np.integer)) and not isinstance(value, (bool, np.timedelta64))


def rooms_of(grid: ArrayLike, rank: int) -> NDArray[np.int32]:
    if _has_masked(grid, rank):
        raise ValueError(
            "masked rooms have no value. If they are walls, pass grid.filled(0) with "
            "walls=np.ma.getmaskarray(grid)"
        )
    try:
        rooms = np.asarray(grid)
    except ValueError as error:
        raise ValueError("the grid is ragged: its rows must be equally long") from error
    if rooms.ndim != rank:
        raise ValueError(f"expected {rank} dimensions, but got {rooms.ndim}")
    if rooms.size > 0 and rooms.dtype != np.int32:
        if rooms.dtype.kind not in "iu":
            # NumPy turns a list with a huge integer into floats or objects, so ask the values.
            values = (
                np.asarray(grid, dtype=object)
                if rooms.dtype.kind == "f" and rooms is not grid
                else rooms
            )
            if not all(map(_is_integer, values.flat)):
                raise TypeError(f"rooms must be integers, not {rooms.dtype}")
            rooms = np.array([int(room) for room in values.flat], object).reshape(rooms.shape)
        if int(rooms.min()) < WALL or int(rooms.max()) > MAX_CAP:
            raise OverflowError("a room does not fit in 32 bits")
    # A view cannot have a step of 0, as a broadcast array does, or of part of a cell.
    has_steps = all(
        step != 0 and step % 4 == 0 for step, n in zip(rooms.strides, rooms.shape) if n > 1
    )
    if rooms.dtype == np.int32 and rooms.flags.aligned and has_steps:
        return rooms
    return rooms.astype(np.int32, order="C")


def _with_walls(rooms: NDArray[np.int32], walls: ArrayLike) -> NDArray[np.int32]:
    if _has_masked(walls, rooms.ndim):
        raise ValueError("walls must be true or false for every room, and not masked")
    mask = np.asarray(walls)
    if mask.dtype != bool and mask.size > 0:
        raise TypeError(f"walls must be booleans, not {mask.dtype}")
    if mask.shape not in (rooms.shape, rooms.shape[-2:]):
        raise ValueError(f"walls has the shape {mask.shape}, but the rooms have {rooms.shape}")
    return np.where(mask, np.int32(WALL), rooms)


def view(
    grid: ArrayLike, max_hp: int, walls: ArrayLike | None, rank: int = 2
) -> tuple[Grid, NDArray[np.int32]]:
    """A view of the last two axes, and its rooms, which the caller must keep alive."""
    rooms, cap = rooms_of(grid, rank), operator.index(max_hp)
    if not 0 <= cap <= MAX_CAP:
        raise ValueError(f"max_hp must be from 1 to {MAX_CAP}, or 0 for no cap")
    if walls is not None:
        rooms, cap = _with_walls(rooms, walls), cap or MAX_CAP
    row_step, col_step = (stride // 4 for stride in rooms.strides[-2:])
    return Grid(rooms.ctypes.data, *rooms.shape[-2:], row_step, col_step, cap, 0), rooms
