"""The exception types, and messages that name the specific cause of a status code."""

from __future__ import annotations

from enum import IntEnum
from typing import Any

from numpy.typing import ArrayLike

from . import _native
from ._moves import describe_bad_moves
from ._values import Place, describe


class _Status(IntEnum):
    """The C library's DUNGEON_ERR_ values that can occur in Python."""

    EMPTY = 2
    TOO_LARGE = 3
    OVERFLOW = 4
    INVALID = 6
    NO_ROUTE = 8
    BAD_MOVES = 9
    INTERNAL = 10


# The messages for the statuses that have only one cause.
_MESSAGES: dict[int, str] = {
    _Status.EMPTY: "The grid is empty: it has no rows or no columns.",
    _Status.TOO_LARGE: "The grid is too large: it has a side above 2^31 - 1, or too many rooms.",
    _Status.INTERNAL: "The dungeon library met an internal error, which is a bug.",
}

_WALLS_BLOCK = "There is no route: walls block every way to the exit."


class DungeonError(Exception):
    """The library returned an error. `status` is its DUNGEON_ERR_ value."""

    def __init__(self, status: int, cause: str = "") -> None:
        super().__init__(status)
        self.status = status
        self._cause = cause

    def __str__(self) -> str:
        return self._cause or _MESSAGES.get(self.status, f"The status is {self.status}.")


class NoRouteError(DungeonError):
    """No starting health survives the cap or the walls."""


def error_for(
    name: str,
    grid: Any,
    walls: ArrayLike | None,
    cap: int,
    moves: str | None,
    start_hp: int | None,
    wall: Place | None,
) -> DungeonError:
    """Returns the exception for the named status, given the arguments of the call that failed.

    `wall` is the first wall that the moves lead into, if that is the cause.
    """
    status, cause = _Status[name], ""
    if wall is not None:
        cause = f"There is no route by these moves: room {wall} is a wall."
    elif status == _Status.NO_ROUTE and moves is not None:
        cause = _why_cap_fails("There is no route by these moves", cap)
    elif status == _Status.NO_ROUTE:
        cause = _why_no_route(grid, walls, cap)
    elif status == _Status.BAD_MOVES and moves is not None:
        cause = describe_bad_moves(moves, len(grid), len(grid[0]))
    elif status == _Status.INVALID and start_hp is not None:
        limit = "at least 1" if start_hp < 1 else f"at most max_hp, which is {cap}"
        cause = f"start_hp is {describe(start_hp)}, which is invalid: it must be {limit}."
    elif status == _Status.OVERFLOW:
        cause = f"start_hp is {describe(start_hp)}, so health could overflow 64 bits."
    return (NoRouteError if status == _Status.NO_ROUTE else DungeonError)(status.value, cause)


def _why_no_route(grid: ArrayLike, walls: ArrayLike | None, cap: int) -> str:
    if not cap:
        return _WALLS_BLOCK
    try:
        _native.min_hp(grid, walls=walls)
    except NoRouteError:
        return _WALLS_BLOCK
    return _why_cap_fails("There is no route", cap)


def _why_cap_fails(opening: str, cap: int) -> str:
    return f"{opening} that the knight survives under the health cap of {cap}."
