"""Converts the user's lists and arrays to int32 NumPy arrays.

NumPy's defaults differ from C's: integers have 64 bits, arrays may be in any order, and strides
count bytes. An int32 array is passed in place, as a strided view. Any other array is converted if
every value fits.
"""

from __future__ import annotations

import operator
import os
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._labels import check_alignment, check_columns
from ._masks import as_array, has_masked, is_array_like, split_mask

WALL = -(2**31)  # an impassable room
MAX_CAP = 2**31 - 1  # the largest cap

# The most characters of a value that an error message shows.
_MAX_SHOWN = 40


def _is_ragged(value: object, rank: int) -> bool:
    """Returns true if the rows differ in length. NumPy before 1.24 only warns about that."""
    if not isinstance(value, (list, tuple)):
        return False
    return len({_outer_shape(item, rank - 1) for item in value}) > 1 or (
        rank > 2 and any(_is_ragged(item, rank - 1) for item in value)
    )


def _outer_shape(value: Any, rank: int) -> tuple[int, ...]:
    """Returns the first `rank` lengths of `value`, using its first item at each level."""
    if not isinstance(value, (list, tuple)):
        return tuple(as_array(value, rank).shape[:rank])
    if rank == 1 or not value:
        return (len(value),)
    return (len(value), *_outer_shape(value[0], rank - 1))


def _to_array(value: ArrayLike, rank: int, name: str) -> tuple[NDArray[Any], ArrayLike | None]:
    """Converts `value` to an array. Also returns a mask of its masked items, if there are any."""
    if is_array_like(type(value)):
        # Convert only once: `__array__` may read a file. `asanyarray` keeps any mask.
        value = np.asanyarray(value)
    ragged = ValueError(f"{name} is ragged: its rows must be equally long")
    if _is_ragged(value, rank):
        raise ragged
    try:
        value, masked = split_mask(value, rank) if has_masked(value, rank) else (value, None)
        array = as_array(value, rank)
    except ValueError as error:
        raise ragged from error
    return array, masked


def _is_whole(room: object) -> bool:
    if isinstance(room, (float, np.floating)):
        return bool(np.isfinite(room) and room == np.trunc(room))
    return isinstance(room, (int, np.integer)) and not isinstance(room, (bool, np.timedelta64))


def describe(value: object) -> str:
    """Formats a value for an error message."""
    if isinstance(value, int) and value.bit_length() > 128:
        # Python refuses to format an integer of thousands of digits.
        return f"{'a negative' if value < 0 else 'an'} integer of {value.bit_length()} bits"
    text = repr(str(value)) if isinstance(value, str) else f"{value}"
    return text if len(text) <= _MAX_SHOWN else f"{text[:_MAX_SHOWN]}..."


def whole_number(name: str, value: SupportsIndex) -> int:
    """Converts the argument called `name` to an int, or raises a TypeError that names it."""
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {describe(value)}") from None


def _first_of(faults: NDArray[np.bool_], rooms: NDArray[Any]) -> str:
    """Describes the first room at which `faults` is true."""
    place = tuple(int(index) for index in np.unravel_index(faults.argmax(), faults.shape))
    return f"room {place} is {describe(rooms[place])}"


def _check_values(rooms: NDArray[Any]) -> None:
    if rooms.dtype.kind not in "iu":
        if rooms.dtype.kind == "f":
            is_whole = np.isfinite(rooms) & (rooms == np.trunc(rooms))
        elif rooms.dtype == object:
            is_whole = np.array([_is_whole(room) for room in rooms.flat]).reshape(rooms.shape)
        else:
            raise TypeError(f"rooms must be integers, not {rooms.dtype}")
        if not is_whole.all():
            message = f"rooms must be integers, but {_first_of(~is_whole, rooms)}"
            room = rooms.flat[is_whole.argmin()]
            if isinstance(room, (float, np.floating)) and np.isfinite(room):
                message += (
                    ". Scale fractions and round them down, as in np.floor(rooms * 1000), and not "
                    "with astype. See Fractions in docs/python.md"
                )
            raise TypeError(message)

    if rooms.dtype == object:
        rooms = np.array([int(room) for room in rooms.flat], object).reshape(rooms.shape)
    for extreme in rooms.min(), rooms.max():
        if not WALL <= int(extreme) <= MAX_CAP:
            place = _first_of(rooms == extreme, rooms)
            raise OverflowError(f"a room does not fit in 32 bits: {place}")


def rooms_of(grid: ArrayLike, rank: int, walls: ArrayLike | None = None) -> NDArray[np.int32]:
    """Converts a grid to an int32 array, with WALL wherever `walls` is true.

    The value under a wall is ignored. Without `walls`, a suitable int32 array is not copied.
    """
    if isinstance(grid, (str, bytes, os.PathLike)):
        raise ValueError(  # noqa: TRY004
            "a grid must be the rooms themselves, not text or a file's name. "
            "To read a CSV file, use np.loadtxt(name, delimiter=',', ndmin=2)"
        )
    check_columns(grid, rank)
    rooms, masked = _to_array(grid, rank, "the grid")
    if rooms.ndim == 0:
        kind = type(grid).__name__
        raise ValueError(f"expected nested lists or an array of {rank} dimensions, not {kind}")
    if rooms.ndim != rank:
        raise ValueError(f"expected {rank} dimensions, but got {rooms.ndim}")

    is_wall = None
    if walls is not None:
        check_alignment(grid, walls, rank)
        is_wall = wall_mask(walls, rooms.shape)
    if masked is not None and (is_wall is None or np.logical_and(masked, ~is_wall).any()):
        raise ValueError(
            "masked rooms have no value. If they are walls, pass walls=np.ma.getmaskarray(grid)"
        )
    if rooms.size > 0 and rooms.dtype != np.int32:
        if is_wall is not None and rooms.dtype.kind in "iufO":
            rooms = np.where(is_wall, 0, rooms)
        _check_values(rooms)
    if rooms.dtype != np.int32 or not _can_be_viewed(rooms):
        # The library accepts any order, and transposing a column-major array would be slow.
        rooms = rooms.astype(np.int32, order="K")
    return rooms if is_wall is None else np.where(is_wall, np.int32(WALL), rooms)


def _can_be_viewed(rooms: NDArray[np.int32]) -> bool:
    """Returns false if the array is misaligned, or has a stride of 0 or of part of a cell."""
    strides = [stride for stride, length in zip(rooms.strides, rooms.shape) if length > 1]
    return rooms.flags.aligned and all(stride != 0 and stride % 4 == 0 for stride in strides)


def wall_mask(walls: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.bool_]:
    """Converts `walls` to a boolean array that broadcasts to rooms of this shape."""
    mask, masked = _to_array(walls, len(shape), "walls")
    if masked is not None:
        raise ValueError("walls must be true or false for every room, and not masked")
    if mask.dtype == object and mask.ndim > 0:
        # A DataFrame of nullable booleans converts to an array of objects.
        is_other = np.array([not isinstance(item, (bool, np.bool_)) for item in mask.flat])
        if is_other.any():
            fault = _first_of(is_other.reshape(mask.shape), mask)
            raise TypeError(f"walls must be booleans, but the one for {fault}")
    elif mask.dtype != bool and mask.size > 0:
        raise TypeError(f"walls must be booleans, not {mask.dtype}")
    if mask.shape not in (shape, shape[-2:]):
        raise ValueError(f"walls has the shape {mask.shape}, but the rooms have {shape}")
    return mask.astype(bool, copy=False)
