"""The exception types, and messages that name the specific cause of a status code."""

from __future__ import annotations

from collections.abc import Callable
from ctypes import byref, c_int64
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arrays import WALL, describe
from ._library import library, status_message
from ._moves import describe_bad_letter, route_rooms
from ._view import View

ERR_OVERFLOW = 4
ERR_INVALID = 6
ERR_NO_ROUTE = 8
ERR_BAD_MOVES = 9


class DungeonError(Exception):
    """The library returned an error. `status` is its DUNGEON_ERR_ value."""

    # The message, or a function that builds it on first use. If empty, the library's is used.
    _cause: str | Callable[[], str] = ""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status

    def __str__(self) -> str:
        cause = self._cause
        if callable(cause):
            self._cause = cause = cause()
        return cause or status_message(self.status)

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickle the message itself, instead of the arrays that it is built from.
        return type(self), self.args, {**vars(self), "_cause": str(self)}


class NoRouteError(DungeonError):
    """No starting health survives the cap or the walls."""


def error_for(status: int, view: View, moves: str | None, start_hp: int | None) -> DungeonError:
    """Returns the exception for a status. `moves` and `start_hp` are None if the call has none."""
    error = NoRouteError(status) if status == ERR_NO_ROUTE else DungeonError(status)
    if status == ERR_NO_ROUTE and moves is not None:
        error._cause = _why_route_fails(view, moves)
    elif status == ERR_NO_ROUTE:
        # Finding the cause takes several times as long as the call, and many callers only catch
        # the error. The mask is a new array, so later changes to the grid cannot affect the message.
        error._cause = partial(_why_no_route, view.rooms() == WALL, view.first.max_hp)
    elif status == ERR_BAD_MOVES and moves is not None:
        error._cause = _why_bad_moves(view, moves)
    elif status == ERR_INVALID and start_hp is not None:
        error._cause = _why_bad_start(view, start_hp)
    elif status == ERR_OVERFLOW and start_hp is not None:
        error._cause = f"start_hp is {describe(start_hp)}, so health could overflow 64 bits."
    return error


def _why_no_route(is_wall: NDArray[np.bool_], max_hp: int) -> str:
    if max_hp == 0 or _walls_block_the_way(is_wall):
        return "There is no route: walls block every way to the exit."
    return _why_cap_fails("There is no route", max_hp)


def _why_route_fails(view: View, moves: str) -> str:
    rooms = view.rooms()
    for room in route_rooms(moves):
        if rooms[room] == WALL:
            return f"There is no route by these moves: room {room} is a wall."
    return _why_cap_fails("There is no route by these moves", view.first.max_hp)


def _why_cap_fails(opening: str, max_hp: int) -> str:
    return f"{opening} that the knight survives under the health cap of {max_hp}."


def _walls_block_the_way(is_wall: NDArray[np.bool_]) -> bool:
    harmless = View(np.zeros(is_wall.shape, np.int32), 0, is_wall)
    return bool(library.dungeon_solve(harmless.first, byref(c_int64())) == ERR_NO_ROUTE)


def _why_bad_moves(view: View, moves: str) -> str:
    if message := describe_bad_letter(moves):
        return message
    rows, cols = view.shape
    rights, downs = moves.upper().count("R"), moves.upper().count("D")
    return (
        f"The moves have {rights} R and {downs} D, "
        f"but a {rows} x {cols} grid takes {cols - 1} and {rows - 1}."
    )


def _why_bad_start(view: View, start_hp: int) -> str:
    limit = "at least 1" if start_hp < 1 else f"at most max_hp, which is {view.first.max_hp}"
    return f"start_hp is {describe(start_hp)}, which is invalid: it must be {limit}."
