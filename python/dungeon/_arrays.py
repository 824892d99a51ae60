"""From the user's lists and arrays to arrays of int32, by way of NumPy.

NumPy's defaults are not C's: its integers have 64 bits, its arrays may be in any order, and its
strides count bytes. So an int32 array goes in as a view with its own steps, without a copy, and
any other is converted if every value fits.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

WALL = -(2**31)  # impassable under any cap
MAX_CAP = 2**31 - 1  # the cap for a game that has walls but no limit on health


def _is_array_like(kind: type) -> bool:
    return hasattr(kind, "__array__") and not issubclass(kind, np.generic)


def _has_masked(value: object, depth: int) -> bool:
    """NumPy drops the masks of arrays that lie in a list, so each level must be searched."""
    if _is_array_like(type(value)):
        array = np.asanyarray(value)
        if np.ma.is_masked(array):
            return True
        holds_objects = depth > 0 and array.dtype == object
        return holds_objects and any(_has_masked(item, depth - 1) for item in array.flat)
    if depth <= 0 or not isinstance(value, Sequence) or isinstance(value, memoryview):
        return False
    # Looking only at the types keeps this quick for a long row of plain numbers.
    if depth == 1 and not any(map(_is_array_like, set(map(type, value)))):
        return False
    return any(_has_masked(item, depth - 1) for item in value)


def _is_ragged(value: object, rank: int) -> bool:
    """NumPy before 1.24 would only warn of this, and make an array of the rows."""
    if not isinstance(value, (list, tuple)):
        return False
    return len({_outer_shape(item, rank - 1) for item in value}) > 1 or (
        rank > 2 and any(_is_ragged(item, rank - 1) for item in value)
    )


def _outer_shape(value: Any, rank: int) -> tuple[int, ...]:
    """The first `rank` lengths of `value`, going by its first item at each level."""
    if not isinstance(value, (list, tuple)):
        return tuple(np.shape(value)[:rank])
    if rank == 1 or not value:
        return (len(value),)
    return (len(value), *_outer_shape(value[0], rank - 1))


def _to_array(value: ArrayLike, rank: int, name: str, if_masked: str) -> NDArray[Any]:
    if _is_array_like(type(value)):
        # This reads a file's variable just once, and keeps the mask that it may come with.
        value = np.asanyarray(value)
    if _has_masked(value, rank):
        raise ValueError(if_masked)
    ragged = ValueError(f"{name} is ragged: its rows must be equally long")
    if _is_ragged(value, rank):
        raise ragged
    try:
        return np.asarray(value)
    except ValueError as error:
        raise ragged from error


def _is_whole(room: object) -> bool:
    if isinstance(room, (float, np.floating)):
        return bool(np.isfinite(room) and room == np.trunc(room))
    return isinstance(room, (int, np.integer)) and not isinstance(room, (bool, np.timedelta64))


def _first_of(faults: NDArray[np.bool_], rooms: NDArray[Any]) -> str:
    """Names the first room at which `faults` is true."""
    place = tuple(int(index) for index in np.unravel_index(faults.argmax(), faults.shape))
    room = rooms[place]
    return f"room {place} is {str(room)!r}" if isinstance(room, str) else f"room {place} is {room}"


def _check_values(rooms: NDArray[Any]) -> None:
    if rooms.dtype.kind not in "iu":
        if rooms.dtype.kind == "f":
            is_whole = np.isfinite(rooms) & (rooms == np.trunc(rooms))
        elif rooms.dtype == object:
            is_whole = np.array([_is_whole(room) for room in rooms.flat]).reshape(rooms.shape)
        else:
            raise TypeError(f"rooms must be integers, not {rooms.dtype}")
        if not is_whole.all():
            raise TypeError(f"rooms must be integers, but {_first_of(~is_whole, rooms)}")

    if rooms.dtype == object:
        rooms = np.array([int(room) for room in rooms.flat], object).reshape(rooms.shape)
    for extreme in rooms.min(), rooms.max():
        if not WALL <= int(extreme) <= MAX_CAP:
            place = _first_of(rooms == extreme, rooms)
            raise OverflowError(f"a room does not fit in 32 bits: {place}")


def rooms_of(grid: ArrayLike, rank: int) -> NDArray[np.int32]:
    if isinstance(grid, (str, bytes, os.PathLike)):
        raise ValueError(  # noqa: TRY004
            "a grid must be the rooms themselves, not text or a file's name. "
            "To read a CSV file, use np.loadtxt(name, delimiter=',', ndmin=2)"
        )
    if_masked = (
        "masked rooms have no value. If they are walls, pass grid.filled(0) with "
        "walls=np.ma.getmaskarray(grid)"
    )
    rooms = _to_array(grid, rank, "the grid", if_masked)
    if rooms.ndim == 0:
        kind = type(grid).__name__
        raise ValueError(f"expected nested lists or an array of {rank} dimensions, not {kind}")
    if rooms.ndim != rank:
        raise ValueError(f"expected {rank} dimensions, but got {rooms.ndim}")
    if rooms.dtype.kind in "US":
        # One string in a list makes strings of all its rooms, and would hide its own place.
        rooms = np.array(grid, dtype=object)
    if rooms.size > 0 and rooms.dtype != np.int32:
        _check_values(rooms)

    # A view cannot have a step of 0, as a broadcast array does, or of part of a cell.
    has_steps = all(
        step != 0 and step % 4 == 0 for step, n in zip(rooms.strides, rooms.shape) if n > 1
    )
    if rooms.dtype == np.int32 and rooms.flags.aligned and has_steps:
        return rooms
    # The library takes any order, and transposing a column-major array would be slow.
    return rooms.astype(np.int32, order="K")


def with_walls(rooms: NDArray[np.int32], walls: ArrayLike) -> NDArray[np.int32]:
    if_masked = "walls must be true or false for every room, and not masked"
    mask = _to_array(walls, rooms.ndim, "walls", if_masked)
    if mask.dtype != bool and mask.size > 0:
        raise TypeError(f"walls must be booleans, not {mask.dtype}")
    if mask.shape not in (rooms.shape, rooms.shape[-2:]):
        raise ValueError(f"walls has the shape {mask.shape}, but the rooms have {rooms.shape}")
    return np.where(mask, np.int32(WALL), rooms)
