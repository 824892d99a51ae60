"""The fast path for plain lists, which does not use NumPy."""

from __future__ import annotations

import struct
from typing import Any

from ._masks import has_masked

_PLAIN = {list, tuple}


def pack(grid: Any, rank: int) -> tuple[bytes, tuple[int, ...]] | None:
    """Packs nested lists or tuples of integers as C int32 values. Also returns the shape.

    `struct` checks each row's length, and that each room is an integer in range. For any other
    input this returns None, and the NumPy path either accepts the grid or reports the error.
    """
    if type(grid) not in _PLAIN or not grid or not _PLAIN.issuperset(map(type, grid)):
        return None
    rows = grid
    if rank == 3:
        if len(set(map(len, grid))) != 1:
            return None
        rows = [row for one_grid in grid for row in one_grid]
        if not rows or not _PLAIN.issuperset(map(type, rows)):
            return None
    if not rows[0] or type(rows[0][0]) is not int:
        return None

    pack_row = struct.Struct(f"{len(rows[0])}i").pack
    try:
        cells = b"".join([pack_row(*row) for row in rows])
    except (struct.error, TypeError):
        return None
    # `struct` converts a masked scalar to the value under its mask.
    if not _are_python_ints(rows) and has_masked(rows, 2):
        return None
    if rank == 3:
        return cells, (len(grid), len(grid[0]), len(rows[0]))
    return cells, (len(grid), len(rows[0]))


def _are_python_ints(rows: list[Any]) -> bool:
    """Returns true if no item is a NumPy value, which would make the sum a NumPy value too.

    Summing is several times as fast as checking each item's type. The sum starts from a float, so
    that a narrow NumPy integer cannot overflow.
    """
    try:
        return type(sum([sum(row, 0.0) for row in rows])) is float
    except TypeError:
        return False
