"""Finds the signs, in a data frame's headings, of a lost first row or of an index."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from decimal import Decimal

from ._values import simplified, to_int

# The headings of a column of row labels, as people and pandas write them.
_INDEX = re.compile(r"(?i:id|index|row)|level_\d+|__index_level_\d+__")
# What pandas and polars call a column, or one level of a column, that has no heading.
_UNNAMED = re.compile(r"(Unnamed: \d+(_level_\d+)?|__UNNAMED__\d+)?")

_NEGATIVE = re.compile(r"[-\N{MINUS SIGN}](\.?\d|inf\b)", re.IGNORECASE)
_NUMBER = re.compile(r"\s*[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d{1,3})?\s*")
# What pandas and polars call a column whose heading has been used once before.
_REPEATED = re.compile(r"(.+)(\.1|_duplicated_0|_1)")

_AS_ROOMS = "np.asarray(frame) takes every column as rooms"


def check_headings(headings: Sequence[object], saved_indexes: Collection[object]) -> None:
    """Raises ValueError if the headings are rooms, or one of the columns is not."""
    if sign := _sign_of_lost_row(headings):
        raise ValueError(
            f"{sign}, so the first row would be lost. Read the file with header=None, or in polars "
            f"with has_header=False. If the headings are right, {_AS_ROOMS}"
        )
    for name in headings:
        if name in saved_indexes or _is_index(name):
            raise ValueError(
                f"the column {name!r} seems to be an index, and not rooms. Drop it, or read "
                f"the file with index_col=0. If it does hold rooms, {_AS_ROOMS}"
            )


def _sign_of_lost_row(headings: Sequence[object]) -> str | None:
    numbers = set(filter(_NUMBER.fullmatch, map(str, headings)))
    for name in headings:
        if any(isinstance(it, str) and _NEGATIVE.match(it.strip()) for it in _levels(name)):
            return f"the heading {name!r} seems to be a room"
        if isinstance(name, str) and (parts := _REPEATED.fullmatch(name)) and parts[1] in numbers:
            return f"the heading {name!r} seems to be a repeated room"
    return "the headings seem to be rooms" if _are_rooms(headings) else None


def _are_rooms(headings: Sequence[object]) -> bool:
    """Returns true if the headings are whole numbers that do not look like labels."""
    numbers = []
    for name in headings:
        is_text = isinstance(name, str) and _NUMBER.fullmatch(name)
        number = to_int(Decimal(str(name)) if is_text else simplified(name))
        if number is None:
            return False
        numbers.append(number)

    steps = {right - left for left, right in zip(numbers, numbers[1:])}
    if len(numbers) >= 3 and len(steps) == 1 and min(steps) > 0:
        return False
    # A reader of CSV makes every heading text. Selecting columns can leave numbers in any order.
    has_text = any(isinstance(name, str) for name in headings)
    return any(number < 0 for number in numbers) or (has_text and not steps <= {1})


def _levels(heading: object) -> tuple[object, ...]:
    return heading if isinstance(heading, tuple) else (heading,)


def _is_index(heading: object) -> bool:
    """Returns true if a heading is blank or names an index. Its lower levels must then be blank."""
    first, *lower = ["" if level is None else str(level).strip() for level in _levels(heading)]
    is_index = _INDEX.fullmatch(first) or _UNNAMED.fullmatch(first)
    return bool(is_index) and all(map(_UNNAMED.fullmatch, lower))
