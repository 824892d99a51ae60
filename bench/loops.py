"""The loops that a Python user would write instead. They check nothing."""

from __future__ import annotations

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

# An unreachable need, which is far from overflow.
BLOCKED = 2**62


def min_hp_of_lists(rooms: list[list[int]]) -> int:
    needs = [BLOCKED] * (len(rooms[0]) - 1) + [1]
    for row in reversed(rooms):
        need = BLOCKED
        for col in range(len(row) - 1, -1, -1):
            # Calling min and max would make the loop about three times as slow.
            below = needs[col]
            need = (below if below < need else need) - row[col]  # noqa: FURB136
            needs[col] = need = need if need > 1 else 1  # noqa: FURB136
    return needs[0]


@njit
def min_hp(rooms: NDArray[Any]) -> int:
    rows, cols = rooms.shape
    needs = np.full(cols, BLOCKED)
    needs[-1] = 1
    for row in range(rows - 1, -1, -1):
        need = BLOCKED
        for col in range(cols - 1, -1, -1):
            needs[col] = need = max(1, min(need, needs[col]) - int(rooms[row, col]))
    return need


@njit
def min_hp_with_walls(rooms: NDArray[Any], walls: NDArray[np.bool_]) -> int:
    rows, cols = rooms.shape
    needs = np.full(cols, BLOCKED)
    needs[-1] = 1
    for row in range(rows - 1, -1, -1):
        need = BLOCKED
        for col in range(cols - 1, -1, -1):
            # A branch on the wall would often be mispredicted.
            least = 1 + BLOCKED * walls[row, col]
            needs[col] = need = max(least, min(need, needs[col]) - int(rooms[row, col]))
    return need


@njit
def table(rooms: NDArray[Any]) -> NDArray[np.int64]:
    rows, cols = rooms.shape
    needs = np.empty((rows, cols), np.int64)
    need = 1
    for col in range(cols - 1, -1, -1):
        needs[rows - 1, col] = need = max(1, need - int(rooms[rows - 1, col]))
    for row in range(rows - 2, -1, -1):
        need = BLOCKED
        for col in range(cols - 1, -1, -1):
            needs[row, col] = need = max(1, min(need, needs[row + 1, col]) - int(rooms[row, col]))
    return needs


@njit
def table_with_walls(rooms: NDArray[Any], walls: NDArray[np.bool_]) -> NDArray[np.int64]:
    rows, cols = rooms.shape
    needs = np.empty((rows + 1, cols), np.int64)
    needs[rows] = BLOCKED
    needs[rows, -1] = 1
    for row in range(rows - 1, -1, -1):
        need = BLOCKED
        for col in range(cols - 1, -1, -1):
            least = 1 + BLOCKED * walls[row, col]
            needs[row, col] = need = max(
                least, min(need, needs[row + 1, col]) - int(rooms[row, col])
            )
    return needs[:rows]


@njit
def batch(grids: NDArray[Any]) -> NDArray[np.int64]:
    return np.array([min_hp(rooms) for rooms in grids])


@njit
def health_table(rooms: NDArray[Any], start_hp: int) -> NDArray[np.int64]:
    rows, cols = rooms.shape
    table, leaving = np.empty((rows, cols), np.int64), np.zeros(cols, np.int64)
    leaving[0] = start_hp
    for row in range(rows):
        health = 0
        for col in range(cols):
            table[row, col] = health = max(health, leaving[col])
            leaving[col] = health = max(0, health + int(rooms[row, col])) if health > 0 else 0
    return table


@njit
def exit_hp(rooms: NDArray[Any], start_hp: int) -> int:
    rows, cols = rooms.shape
    leaving = np.zeros(cols, np.int64)
    leaving[0] = start_hp
    for row in range(rows):
        health = 0
        for col in range(cols):
            health = max(health, leaving[col])
            leaving[col] = health = max(0, health + int(rooms[row, col])) if health > 0 else 0
    return health


@njit
def _route_as_bytes(rooms: NDArray[Any]) -> tuple[int, NDArray[np.uint8]]:
    rows, cols = rooms.shape
    needs, moves = table(rooms), np.empty(rows + cols - 2, np.uint8)
    row = col = 0
    for step in range(len(moves)):
        is_down = col == cols - 1 or (row < rows - 1 and needs[row + 1, col] < needs[row, col + 1])
        moves[step] = ord("D") if is_down else ord("R")
        row, col = (row + 1, col) if is_down else (row, col + 1)
    return needs[0, 0], moves


def route(rooms: NDArray[Any]) -> tuple[int, str]:
    # Numba builds a string slowly.
    need, moves = _route_as_bytes(rooms)
    return need, moves.tobytes().decode()
