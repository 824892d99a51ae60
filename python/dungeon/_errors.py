"""The exceptions. A status of the library may have several causes, and each names the true one."""

from __future__ import annotations

from ctypes import byref, c_int64

import numpy as np
from numpy.typing import NDArray

from ._arrays import MAX_CAP, WALL
from ._library import function, status_message
from ._view import View

ERR_OVERFLOW = 4
ERR_INVALID = 6
ERR_NO_ROUTE = 8
ERR_BAD_MOVES = 9


class DungeonError(Exception):
    """The library returned an error. `status` is its DUNGEON_ERR_ value."""

    # The library's own words for the status stand in if this is empty.
    _cause = ""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status

    def __str__(self) -> str:
        return self._cause or status_message(self.status)


class NoRouteError(DungeonError):
    """No starting health survives the cap or the walls."""


def error_for(status: int, view: View, moves: str | None, start_hp: int | None) -> DungeonError:
    """`moves` and `start_hp` are None if the call has no such argument."""
    error = NoRouteError(status) if status == ERR_NO_ROUTE else DungeonError(status)
    if status == ERR_NO_ROUTE:
        error._cause = _why_no_route(view, moves)
    elif status == ERR_BAD_MOVES and moves is not None:
        error._cause = _why_bad_moves(view, moves)
    elif status == ERR_INVALID and start_hp is not None:
        error._cause = _why_bad_start(view, start_hp)
    elif status == ERR_OVERFLOW and start_hp is not None:
        error._cause = f"start_hp is {start_hp}, so health could overflow 64 bits."
    return error


def _why_no_route(view: View, moves: str | None) -> str:
    is_wall = view.rooms() == WALL
    if moves is None and is_wall.any() and _walls_block_the_way(is_wall):
        return "There is no route: walls block every way to the exit."
    if moves is not None:
        rows, cols = rooms_along(moves)
        for row, col in zip(rows, cols):
            if is_wall[row, col]:
                return f"There is no route by these moves: room ({row}, {col}) is a wall."
    route = "There is no route" if moves is None else "There is no route by these moves"
    if view.max_hp == 0:
        return f"{route}: it would take more than {MAX_CAP} health, the most in a grid with walls."
    return f"{route} that the knight survives under the health cap of {view.max_hp}."


def _walls_block_the_way(is_wall: NDArray[np.bool_]) -> bool:
    harmless = View(np.zeros(is_wall.shape, np.int32), 0, is_wall)
    return bool(function("dungeon_solve")(harmless.first, byref(c_int64())) == ERR_NO_ROUTE)


def rooms_along(moves: str) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The rows, and the columns, of the rooms on a route."""
    rows, cols = (np.cumsum([0] + [move == letter for move in moves.upper()]) for letter in "DR")
    return rows, cols


def _why_bad_moves(view: View, moves: str) -> str:
    for index, move in enumerate(moves):
        if move not in "RDrd":
            return f"The moves must be R and D, but moves[{index}] is {move!r}."
    rows, cols = view.shape
    rights, downs = moves.upper().count("R"), moves.upper().count("D")
    return (
        f"The moves have {rights} R and {downs} D, "
        f"but a {rows} x {cols} grid takes {cols - 1} and {rows - 1}."
    )


def _why_bad_start(view: View, start_hp: int) -> str:
    if start_hp < 1:
        limit = "at least 1"
    elif view.max_hp == 0:
        limit = f"at most {MAX_CAP} in a grid with walls"
    else:
        limit = f"at most max_hp, which is {view.max_hp}"
    return f"A start_hp of {start_hp} is invalid: it must be {limit}."
