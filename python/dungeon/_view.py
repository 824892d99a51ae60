"""Converts a grid, a cap and walls to the library's arguments."""

from __future__ import annotations

from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import MAX_CAP, WALL, rooms_of, wall_mask, whole_number
from ._library import Grid
from ._packing import pack


class View:
    """A `dungeon_grid`, in `first`, and the buffer that it points to.

    Holding the buffer keeps it from being freed.
    """

    __slots__ = ("_cells", "first", "grid_step", "shape")

    _cells: bytes | NDArray[np.int32]
    first: Grid
    # The stride between the grids of a batch, in cells.
    grid_step: int
    shape: tuple[int, ...]

    def __init__(
        self, grid: ArrayLike, max_hp: SupportsIndex | None, walls: ArrayLike | None, rank: int = 2
    ) -> None:
        packed = pack(grid, rank)
        if packed is None:
            self._cells = rooms_of(grid, rank, walls)
            self.shape = self._cells.shape
        else:
            self._cells, self.shape = packed
            if walls is not None:
                self._cells = np.where(wall_mask(walls, self.shape), np.int32(WALL), self.rooms())

        cap = 0 if max_hp is None else whole_number("max_hp", max_hp)
        if not 0 <= cap <= MAX_CAP:
            raise ValueError(f"max_hp must be from 1 to {MAX_CAP}, or 0 or None for no cap")

        rows, cols = self.shape[-2:]
        if isinstance(self._cells, bytes):
            self.first = Grid(self._cells, rows, cols, cols, 1, cap)
            self.grid_step = rows * cols
        else:
            steps = [stride // 4 for stride in self._cells.strides]
            self.first = Grid(self._cells.ctypes.data, rows, cols, steps[-2], steps[-1], cap)
            self.grid_step = steps[0]

    def rooms(self) -> NDArray[np.int32]:
        """Returns the rooms, with WALL wherever `walls` was true."""
        if isinstance(self._cells, bytes):
            return np.frombuffer(self._cells, np.int32).reshape(self.shape)
        return self._cells
