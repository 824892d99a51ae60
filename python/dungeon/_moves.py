"""Routes, written as strings of the letters R and D."""

from __future__ import annotations


def require_string(moves: object) -> None:
    if not isinstance(moves, str):
        raise TypeError(f"moves must be a string of R and D, not {type(moves).__name__}")


def describe_bad_letter(moves: str) -> str | None:
    """Returns an error message about the first letter that is not a move, or None."""
    for index, move in enumerate(moves):
        if move not in "RDrd":
            return f"The moves must be R and D, but moves[{index}] is {move!r}."
    return None


def route_rooms(moves: str) -> list[tuple[int, int]]:
    """Returns the (row, column) of each room on a route, starting with the entrance.

    The moves are the letters R and D, in either case. Any other letter raises ValueError.
    """
    require_string(moves)
    if message := describe_bad_letter(moves):
        raise ValueError(message)
    rooms = [(0, 0)]
    for move in moves:
        row, col = rooms[-1]
        rooms.append((row + 1, col) if move in "Dd" else (row, col + 1))
    return rooms
