"""Routes, written as strings of the letters R and D."""

from __future__ import annotations

import re


def require_string(moves: object) -> None:
    if not isinstance(moves, str):
        raise TypeError(f"moves must be a string of R and D, not {type(moves).__name__}")


def _describe_bad_letter(moves: str) -> str:
    """Returns an error message about the first letter that is not a move, or an empty string."""
    stray = re.search("[^RDrd]", moves)
    return (
        f"The moves must be R and D, but moves[{stray.start()}] is {stray[0]!r}." if stray else ""
    )


def describe_bad_moves(moves: str, rows: int, cols: int) -> str:
    """Returns why the moves do not lead to the exit, or an empty string if they do."""
    if message := _describe_bad_letter(moves):
        return message
    downs = moves.count("D") + moves.count("d")
    rights = len(moves) - downs
    if (rights, downs) == (cols - 1, rows - 1):
        return ""
    return (
        f"The moves have {rights} R and {downs} D, "
        f"but a {rows} x {cols} grid takes {cols - 1} and {rows - 1}."
    )


def route_rooms(moves: str) -> list[tuple[int, int]]:
    """Returns the (row, column) of each room on a route, starting with the entrance.

    The moves are the letters R and D, in either case. Any other letter raises ValueError.
    """
    require_string(moves)
    if message := _describe_bad_letter(moves):
        raise ValueError(message)
    rooms = [(0, 0)]
    for move in moves:
        row, col = rooms[-1]
        rooms.append((row + 1, col) if move in "Dd" else (row, col + 1))
    return rooms
