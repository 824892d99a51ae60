"""Converts single rooms, caps and starting healths to integers, or says why they are invalid."""

from __future__ import annotations

import math
import operator
from decimal import Decimal
from typing import Any, SupportsFloat, SupportsIndex, Union

import numpy as np
from numpy.typing import NDArray

WALL = -(2**31)  # an impassable room
MAX_CAP = 2**31 - 1  # the largest cap

# An integer, or a float that has no fraction.
Whole = Union[SupportsIndex, SupportsFloat]

# The most characters of a value that an error message shows.
_MAX_SHOWN = 40

_FRACTIONAL = (float, np.floating, Decimal)


def describe(value: object) -> str:
    """Formats a value for an error message."""
    if isinstance(value, int) and value.bit_length() > 128:
        # Python refuses to format an integer of thousands of digits.
        return f"{'a negative' if value < 0 else 'an'} integer of {value.bit_length()} bits"
    text = repr(str(value)) if isinstance(value, str) else str(value)
    return text if len(text) <= _MAX_SHOWN else f"{text[:_MAX_SHOWN]}..."


def first_place(faults: NDArray[np.bool_]) -> tuple[int, ...]:
    """Returns the index of the first item that is true."""
    return tuple(int(index) for index in np.unravel_index(faults.argmax(), faults.shape))


def _to_int(value: Any) -> int | None:
    """Returns `value` as an int, or None if it is not a whole number."""
    try:
        if isinstance(value, _FRACTIONAL):
            return int(value) if math.isfinite(value) and int(value) == value else None
        return operator.index(value)
    except (TypeError, ValueError):
        return None


def whole_number(name: str, value: Whole) -> int:
    """Converts the argument called `name` to an int, or raises a TypeError that names it."""
    number = _to_int(value[()] if isinstance(value, np.ndarray) else value)
    if number is None:
        raise TypeError(f"{name} must be an integer, not {describe(value)}")
    return number


def cap_of(max_hp: Whole | None) -> int:
    """Converts `max_hp` to a cap, or to 0 for no cap."""
    cap = 0 if max_hp is None else whole_number("max_hp", max_hp)
    if not 0 <= cap <= MAX_CAP:
        raise ValueError(f"max_hp must be from 1 to {MAX_CAP}, or 0 or None for no cap")
    return cap


def room_of(value: Any, place: tuple[int, ...]) -> int:
    """Converts the value at `place` to a room, or raises the error that names it."""
    if isinstance(value, np.ndarray):
        value = value[()]
    if value is np.ma.masked:
        raise masked_room_error(place)
    room = None if isinstance(value, (bool, np.bool_)) else _to_int(value)
    if room is None:
        if isinstance(value, _FRACTIONAL) and _is_wall(value):
            return WALL
        fault = f"room {place} is {describe(value)}"
        raise TypeError(f"rooms must be integers, but {fault}{_advice_for(value)}")
    if not WALL <= room <= MAX_CAP:
        raise OverflowError(f"a room does not fit in 32 bits: room {place} is {describe(value)}")
    return room


def _is_wall(value: Any) -> Any:
    """Returns true for -inf, except in float16, where ordinary scaling overflows to it."""
    return (value == -math.inf) & (getattr(value, "dtype", None) != np.float16)


def _advice_for(value: object) -> str:
    """Returns a sentence on how to correct a room that is not an integer, if there is one."""
    if isinstance(value, (bool, np.bool_)):
        return ". Pass a boolean mask as walls="
    if not isinstance(value, _FRACTIONAL):
        return ""
    if math.isnan(value):
        return ". If missing rooms are walls, pass walls=np.isnan(rooms), or a frame's isna()"
    if math.isfinite(value):
        return (
            ". Scale fractions and round them down, as in np.floor(rooms * 1000), and not "
            "with astype. See Fractions in docs/python.md"
        )
    if isinstance(value, np.float16):
        return ". A float16 overflows easily, so use a wider type, and walls= for walls"
    return ""


def masked_room_error(place: tuple[int, ...]) -> ValueError:
    return ValueError(
        f"room {place} is masked, and so has no value. "
        "If masked rooms are walls, pass walls=np.ma.getmaskarray(grid)"
    )


def check_rooms(rooms: NDArray[Any], walls: NDArray[np.bool_] | None) -> None:
    """Raises the error for the first invalid room of a numeric array, if there is one."""
    # In a narrower type, the limits would be rounded.
    values = rooms.astype(np.promote_types(rooms.dtype, np.float64), copy=False)
    is_valid = (values == np.trunc(values)) & (values >= WALL) & (values <= MAX_CAP)
    is_valid |= _is_wall(rooms)
    if walls is not None:
        is_valid |= walls
    if not is_valid.all():
        place = first_place(~is_valid)
        room_of(rooms[place], place)
