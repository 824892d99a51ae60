"""Calls your own build of the C library, without the package: with_ctypes.py [LIBRARY]"""

import ctypes
import sys
from array import array
from ctypes import POINTER, byref, c_char_p, c_int32, c_int64, c_size_t

library = ctypes.CDLL(sys.argv[1] if len(sys.argv) > 1 else "libdungeon.so.1")
library.dungeon_min_hp64.argtypes = [POINTER(c_int32), c_size_t, c_size_t, POINTER(c_int64)]
library.dungeon_status_message.restype = c_char_p


def min_hp(grid: list[list[int]]) -> int:
    rows, cols = len(grid), len(grid[0]) if grid else 0
    if any(len(row) != cols for row in grid):
        raise ValueError("The rows must be equally long.")
    # `array` rejects a room that does not fit. ctypes alone would wrap it.
    rooms = array("i", [room for row in grid for room in row])
    cells, hp = (c_int32 * len(rooms)).from_buffer(rooms), c_int64()
    status = library.dungeon_min_hp64(cells, rows, cols, byref(hp))
    if status != 0:
        raise ValueError(library.dungeon_status_message(status).decode())
    return hp.value


print("Least starting health:", min_hp([[-1, -2, -3], [-9, -9, -4]]))
try:
    min_hp([[]])
except ValueError as problem:
    print("Error:", problem)
