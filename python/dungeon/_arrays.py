"""Converts any grid that the extension has refused to arrays that it reads, or raises an error."""

from __future__ import annotations

import os
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._labels import check_alignment, check_columns
from ._moves import describe_bad_moves
from ._nested import RaggedError, to_array
from ._values import Place, PlaceOf, check_rooms, describe, first_fault, room_of


def plain_arrays(
    grid: ArrayLike, walls: ArrayLike | None, rank: int
) -> tuple[NDArray[Any], NDArray[np.bool_] | None]:
    """Returns the rooms and the walls as plain arrays. An array of numbers is rarely copied."""
    rooms, mask = _shaped(grid, walls, rank)
    return _numbers(rooms, mask), mask


def route_arrays(
    grid: ArrayLike, walls: ArrayLike | None, moves: str
) -> tuple[NDArray[Any], NDArray[np.bool_] | None]:
    """Like `plain_arrays`, but reads only the rooms on the route, and is right only for them."""
    rooms, mask = _shaped(grid, walls, 2)
    if describe_bad_moves(moves, *rooms.shape):
        # The extension reports the moves, or an empty grid.
        return np.broadcast_to(np.int32(0), rooms.shape), None
    is_down = np.frombuffer(f" {moves}".upper().encode(), np.uint8) == ord("D")
    rows = is_down.cumsum()
    cols = np.arange(len(rows)) - rows

    def place_of(index: Place) -> Place:
        return int(rows[index]), int(cols[index])

    def spread(along: NDArray[Any]) -> NDArray[Any]:
        """Returns a view in which any room that is `i` moves from the entrance is `along[i]`."""
        return np.lib.stride_tricks.as_strided(along, rooms.shape, along.strides * 2)

    mask = None if mask is None else mask[rows, cols]
    along = _numbers(np.ravel(rooms[rows, cols]), mask, place_of)
    check_rooms(along, mask, place_of)
    return spread(along), None if mask is None else spread(mask)


def _shaped(
    grid: ArrayLike, walls: ArrayLike | None, rank: int
) -> tuple[NDArray[Any], NDArray[np.bool_] | None]:
    """Returns the rooms and the walls as arrays, whose shapes and labels have been checked."""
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

    if walls is None:
        return rooms, None
    check_alignment(grid, walls, rank)
    return rooms, _wall_mask(walls, rooms.shape)


def _rectangular(value: ArrayLike, rank: int, name: str) -> NDArray[Any]:
    try:
        # One more level is enough to see that there are too many.
        return to_array(value, rank + 1)
    except RaggedError:
        raise ValueError(f"{name} is ragged: its rows must be equally long") from None


def _numbers(
    rooms: NDArray[Any], walls: NDArray[np.bool_] | None, place_of: PlaceOf = tuple
) -> NDArray[Any]:
    """Returns the rooms with no mask, in a type and a byte order that the extension reads."""
    if np.ma.is_masked(rooms):
        masks = np.ma.getmaskarray(rooms), np.asarray(False if walls is None else walls)
        index = first_fault(lambda is_masked, is_wall: is_masked & ~is_wall, *masks)
        if index is not None:
            room_of(np.ma.masked, place_of(index))
    rooms = np.asarray(rooms)
    if rooms.size == 0:
        return np.empty(rooms.shape, np.int32)
    if rooms.dtype == object:
        known = rooms if walls is None else np.where(walls, 0, rooms)
        values = [room_of(value, place_of(index)) for index, value in np.ndenumerate(known)]
        return np.array(values, np.int32).reshape(rooms.shape)
    if rooms.dtype.kind not in "iuf":
        raise TypeError(f"rooms must be integers, not {rooms.dtype}")
    if rooms.dtype.kind == "f" and rooms.dtype.itemsize not in (4, 8):
        check_rooms(rooms, walls, place_of)
        return rooms.astype(np.float64)
    return np.require(rooms, rooms.dtype.newbyteorder("="), "A")


def _is_not_boolean(items: NDArray[Any]) -> NDArray[np.bool_]:
    return np.array([not isinstance(item, (bool, np.bool_)) for item in items])


def _wall_mask(walls: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.bool_]:
    """Converts `walls` to a boolean array that broadcasts to rooms of this shape."""
    mask = _rectangular(walls, len(shape), "walls")
    if np.ma.is_masked(mask):
        raise ValueError("walls must be true or false for every room, and not masked")
    if mask.dtype == object and mask.ndim > 0:
        place = first_fault(_is_not_boolean, mask)
        if place is not None:
            fault = f"the one for room {place} is {describe(mask[place])}"
            raise TypeError(f"walls must be booleans, but {fault}")
    elif mask.dtype != bool and mask.size > 0:
        raise TypeError(f"walls must be booleans, not {mask.dtype}")
    if mask.shape not in (shape, shape[-2:]):
        raise ValueError(f"walls has the shape {mask.shape}, but the rooms have {shape}")
    return np.asarray(mask, bool)
