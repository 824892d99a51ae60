"""Loads the shared library with ctypes."""

from __future__ import annotations

import ctypes
import os
import sys
from ctypes import c_char_p, c_int32, c_int64, c_size_t, c_ssize_t, c_uint32, c_void_p
from pathlib import Path


class Grid(ctypes.Structure):
    _fields_ = (
        ("cells", c_char_p),  # c_char_p accepts both bytes and an address.
        ("rows", c_size_t),
        ("cols", c_size_t),
        ("row_step", c_ssize_t),
        ("col_step", c_ssize_t),
        ("max_hp", c_int32),
        ("flags", c_uint32),
    )


def _path() -> str:
    """Returns DUNGEON_LIBRARY if set, else the bundled library, else the system library's name."""
    own, installed = {
        "darwin": ("libdungeon.dylib", "libdungeon.1.dylib"),
        "win32": ("dungeon.dll", "dungeon.dll"),
    }.get(sys.platform, ("libdungeon.so", "libdungeon.so.1"))
    inside = Path(__file__).with_name(own)
    return os.environ.get("DUNGEON_LIBRARY") or (str(inside) if inside.exists() else installed)


library = ctypes.CDLL(_path())
library.dungeon_status_message.restype = c_char_p
library.dungeon_version.restype = c_char_p

# The types of each function's arguments after the grid.
_ARGUMENTS = {
    "dungeon_solve": (c_void_p,),
    "dungeon_solve_batch": (c_size_t, c_ssize_t, c_void_p),
    "dungeon_route": (c_void_p, c_size_t, c_void_p),
    "dungeon_route_min_hp": (c_char_p, c_size_t, c_void_p),
    "dungeon_route_health": (c_char_p, c_size_t, c_int64, c_void_p, c_size_t),
    "dungeon_table": (c_void_p, c_size_t),
    "dungeon_health_table": (c_int64, c_void_p, c_size_t, c_void_p),
}
for _name, _types in _ARGUMENTS.items():
    getattr(library, _name).argtypes = (ctypes.POINTER(Grid), *_types)


def version() -> str:
    """Returns the version of the loaded library."""
    return str(library.dungeon_version().decode())


def status_message(status: int) -> str:
    return str(library.dungeon_status_message(status).decode())
