"""The dungeon library from Python. Copy this file; it needs NumPy and the shared library.

A grid is nested lists or an array of integers. NumPy's defaults are not C's: its integers have 64
bits, its arrays may be in any order, and its strides count bytes. So an int32 array goes in as a
view with its own steps, without a copy, and any other is converted if every value fits.

Set DUNGEON_LIBRARY to the library's path if the system's loader does not find it.
"""

from __future__ import annotations

import ctypes
import operator
import os
import sys
from ctypes import c_int32, c_int64, c_size_t, c_ssize_t, c_uint32, c_void_p

import numpy as np
from numpy.typing import ArrayLike, NDArray

UNREACHABLE = 2**63 - 1
WALL = -(2**31)  # impassable under any cap
MAX_CAP = 2**31 - 1  # the cap for a game that has walls but no limit on health


class DungeonError(Exception):
    """The library returned an error. `status` is its DUNGEON_ERR_ value."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status

    def __str__(self) -> str:
        return str(_library.dungeon_status_message(self.status).decode())


class NoRouteError(DungeonError):
    """Under the cap, no starting health survives."""


class _Grid(ctypes.Structure):
    _fields_ = (
        ("cells", c_void_p),
        ("rows", c_size_t),
        ("cols", c_size_t),
        ("row_step", c_ssize_t),
        ("col_step", c_ssize_t),
        ("max_hp", c_int32),
        ("flags", c_uint32),
    )


_NAMES = {"darwin": "libdungeon.1.dylib", "win32": "dungeon.dll"}
_library = ctypes.CDLL(
    os.environ.get("DUNGEON_LIBRARY", _NAMES.get(sys.platform, "libdungeon.so.1"))
)
_GRID = ctypes.POINTER(_Grid)
_library.dungeon_solve.argtypes = (_GRID, c_void_p)
_library.dungeon_solve_batch.argtypes = (_GRID, c_size_t, c_ssize_t, c_void_p)
_library.dungeon_route.argtypes = (_GRID, c_void_p, c_size_t, c_void_p)
_library.dungeon_table.argtypes = (_GRID, c_void_p, c_size_t)
_library.dungeon_status_message.restype = ctypes.c_char_p


def _check(status: int) -> None:
    if status != 0:
        raise NoRouteError(status) if status == 8 else DungeonError(status)


def _rooms(grid: ArrayLike, rank: int) -> NDArray[np.int32]:
    if np.ma.is_masked(grid):
        raise ValueError("masked rooms have no value: fill them, for instance with WALL")
    try:
        rooms = np.asarray(grid)
    except ValueError as error:
        raise ValueError("the grid is ragged: its rows must be equally long") from error
    if rooms.ndim != rank:
        raise ValueError(f"expected {rank} dimensions, but got {rooms.ndim}")
    if rooms.size > 0 and rooms.dtype != np.int32:
        # NumPy turns a list with a huge integer into floats or objects, so ask the values.
        values = (
            np.asarray(grid, dtype=object)
            if rooms.dtype.kind in "fO" and rooms is not grid
            else rooms
        )
        if rooms.dtype.kind not in "iu" and not all(type(room) is int for room in values.flat):
            raise TypeError(f"rooms must be integers, not {rooms.dtype}")
        if int(values.min()) < WALL or int(values.max()) > MAX_CAP:
            raise OverflowError("a room does not fit in 32 bits")
    # A view cannot have a step of 0, as a broadcast array does, or of part of a cell.
    has_steps = all(
        step != 0 and step % 4 == 0 for step, n in zip(rooms.strides, rooms.shape) if n > 1
    )
    if rooms.dtype == np.int32 and rooms.flags.aligned and has_steps:
        return rooms
    return rooms.astype(np.int32, order="C")


def _view(rooms: NDArray[np.int32], max_hp: int) -> _Grid:
    """Views the last two axes. The caller keeps `rooms` alive."""
    if not 0 <= operator.index(max_hp) <= MAX_CAP:
        raise ValueError(f"max_hp must be from 1 to {MAX_CAP}, or 0 for no cap")
    row_step, col_step = (stride // 4 for stride in rooms.strides[-2:])
    return _Grid(rooms.ctypes.data, *rooms.shape[-2:], row_step, col_step, max_hp, 0)


def min_hp(grid: ArrayLike, max_hp: int = 0) -> int:
    """The least starting health. `max_hp` caps health; 0 means no cap."""
    rooms, hp = _rooms(grid, 2), c_int64()
    _check(_library.dungeon_solve(_view(rooms, max_hp), ctypes.byref(hp)))
    return hp.value


def route(grid: ArrayLike, max_hp: int = 0) -> tuple[int, str]:
    """The least starting health, and a best route as letters R and D."""
    rooms, hp = _rooms(grid, 2), c_int64()
    moves = ctypes.create_string_buffer(sum(rooms.shape))
    _check(_library.dungeon_route(_view(rooms, max_hp), moves, len(moves), ctypes.byref(hp)))
    return hp.value, moves.value.decode()


def table(grid: ArrayLike, max_hp: int = 0) -> NDArray[np.int64]:
    """Every room's need, or UNREACHABLE."""
    rooms = _rooms(grid, 2)
    needs = np.empty(rooms.shape, np.int64)
    _check(_library.dungeon_table(_view(rooms, max_hp), needs.ctypes.data, needs.size))
    return needs


def batch(grids: ArrayLike, max_hp: int = 0) -> NDArray[np.int64]:
    """The least starting health, or UNREACHABLE, for each grid of a (count, rows, cols) array."""
    rooms = _rooms(grids, 3)
    answers = np.empty(len(rooms), np.int64)
    first, step = _view(rooms, max_hp), rooms.strides[0] // 4
    _check(_library.dungeon_solve_batch(first, len(rooms), step, answers.ctypes.data))
    return answers


if __name__ == "__main__":
    print("Least starting health:", min_hp([[-1, -2, -3], [-9, -9, -4]]))
    try:
        min_hp([[]])
    except DungeonError as problem:
        print("Error:", problem)
