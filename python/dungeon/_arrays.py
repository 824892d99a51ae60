"""Converts any grid that the extension has refused to arrays that it reads, or raises an error."""

from __future__ import annotations

import os
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._labels import check_alignment, check_columns
from ._nested import RaggedError, to_array
from ._values import check_rooms, describe, first_place, masked_room_error, room_of


def plain_arrays(
    grid: ArrayLike, walls: ArrayLike | None, rank: int
) -> tuple[NDArray[Any], NDArray[np.bool_] | None]:
    """Returns the rooms and the walls as plain arrays. An array of numbers is rarely copied."""
    if isinstance(grid, (str, bytes, os.PathLike)):
        raise ValueError(  # noqa: TRY004
            "a grid must be the rooms themselves, not text or a file's name. "
            "To read a CSV file, use np.loadtxt(name, delimiter=',', ndmin=2)"
        )
    check_columns(grid, rank)
    rooms = _rectangular(grid, rank, "the grid")
    if rooms.ndim == 0:
        kind = type(grid).__name__
        raise ValueError(f"expected nested lists or an array of {rank} dimensions, not {kind}")
    if rooms.ndim != rank:
        raise ValueError(f"expected {rank} dimensions, but got {rooms.ndim}")

    mask = None
    if walls is not None:
        check_alignment(grid, walls, rank)
        mask = _wall_mask(walls, rooms.shape)
    if np.ma.is_masked(rooms):
        is_missing = np.ma.getmaskarray(rooms) & (True if mask is None else ~mask)
        if is_missing.any():
            raise masked_room_error(first_place(is_missing))
    return _numbers(np.asarray(rooms), mask), mask


def _rectangular(value: ArrayLike, rank: int, name: str) -> NDArray[Any]:
    try:
        # One more level is enough to see that there are too many.
        return to_array(value, rank + 1)
    except RaggedError:
        raise ValueError(f"{name} is ragged: its rows must be equally long") from None


def _numbers(rooms: NDArray[Any], walls: NDArray[np.bool_] | None) -> NDArray[Any]:
    """Returns the rooms in a type and a byte order that the extension reads."""
    if rooms.size == 0:
        return np.empty(rooms.shape, np.int32)
    if rooms.dtype == object:
        known = rooms if walls is None else np.where(walls, 0, rooms)
        values = [room_of(value, place) for place, value in np.ndenumerate(known)]
        return np.array(values, np.int32).reshape(rooms.shape)
    if rooms.dtype.kind not in "iuf":
        raise TypeError(f"rooms must be integers, not {rooms.dtype}")
    if rooms.dtype.kind == "f" and rooms.dtype.itemsize not in (4, 8):
        check_rooms(rooms, walls)
        return rooms.astype(np.float64)
    return np.require(rooms, rooms.dtype.newbyteorder("="), "A")


def _wall_mask(walls: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.bool_]:
    """Converts `walls` to a boolean array that broadcasts to rooms of this shape."""
    mask = _rectangular(walls, len(shape), "walls")
    if np.ma.is_masked(mask):
        raise ValueError("walls must be true or false for every room, and not masked")
    if mask.dtype == object and mask.ndim > 0:
        is_other = np.array([not isinstance(item, (bool, np.bool_)) for item in mask.flat])
        if is_other.any():
            place = first_place(is_other.reshape(mask.shape))
            fault = f"the one for room {place} is {describe(mask[place])}"
            raise TypeError(f"walls must be booleans, but {fault}")
    elif mask.dtype != bool and mask.size > 0:
        raise TypeError(f"walls must be booleans, not {mask.dtype}")
    if mask.shape not in (shape, shape[-2:]):
        raise ValueError(f"walls has the shape {mask.shape}, but the rooms have {shape}")
    return np.asarray(mask, bool)
