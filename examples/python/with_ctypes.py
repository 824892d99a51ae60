"""Finds a best route with your own build of the C library, and without the package.

python3 with_ctypes.py [LIBRARY]
"""

from __future__ import annotations

import ctypes
import sys
from array import array
from ctypes import POINTER, byref, c_char_p, c_int32, c_int64, c_size_t

WALL = -(2**31)
OK, ERR_NO_ROUTE = 0, 8

library = ctypes.CDLL(sys.argv[1] if len(sys.argv) > 1 else "libdungeon.so.1")
FLAT_GRID = POINTER(c_int32), c_size_t, c_size_t, c_int32
library.dungeon_route_flat.argtypes = [*FLAT_GRID, c_char_p, c_size_t, POINTER(c_int64)]
library.dungeon_status_message.restype = c_char_p


def best_route(grid: list[list[int]], max_hp: int = 0) -> tuple[int, str] | None:
    """Returns the least starting health and the moves, or None if there is no route."""
    rows, cols = len(grid), len(grid[0]) if grid else 0
    if any(len(row) != cols for row in grid):
        raise ValueError("The rows must be equally long.")
    # `array` rejects a value that does not fit. ctypes alone would wrap it.
    rooms, (cap,) = array("i", [room for row in grid for room in row]), array("i", [max_hp])
    cells = (c_int32 * len(rooms)).from_buffer(rooms)
    moves, min_hp = ctypes.create_string_buffer(rows + cols), c_int64()
    status = library.dungeon_route_flat(cells, rows, cols, cap, moves, len(moves), byref(min_hp))
    if status == ERR_NO_ROUTE:
        return None
    if status != OK:
        raise ValueError(library.dungeon_status_message(status).decode())
    return min_hp.value, moves.value.decode()


for cap in 20, 10:
    if route := best_route([[-2, 20, WALL], [-1, -9, -4]], cap):
        print(f"Least starting health: {route[0]}, by {route[1]}")
    else:
        print(f"There is no route under a cap of {cap}")
