"""Converts single rooms, caps and starting healths to integers, or says why they are invalid."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any, SupportsFloat, SupportsIndex, Union

import numpy as np
from numpy.typing import NDArray

WALL = -(2**31)  # an impassable room
MAX_CAP = 2**31 - 1  # the largest cap
_MAX_ROOM = 2**31 - 1

# The index of a room in a grid or a batch.
Place = tuple[int, ...]
# Turns an index in an array of some rooms into their place in the user's grid.
PlaceOf = Callable[[Place], Place]

# An integer, or a float that has no fraction.
Whole = Union[SupportsIndex, SupportsFloat]

# The most characters of a value that an error message shows.
_MAX_SHOWN = 40

# The most rooms that are searched for a fault at a time.
_CHUNK = 1 << 16

_FRACTIONAL = (float, np.floating, Decimal)


def describe(value: object) -> str:
    """Formats a value for an error message."""
    if isinstance(value, int) and value.bit_length() > 128:
        # Python refuses to format an integer of thousands of digits.
        return f"{'a negative' if value < 0 else 'an'} integer of {value.bit_length()} bits"
    text = repr(str(value)) if isinstance(value, str) else str(value)
    return text if len(text) <= _MAX_SHOWN else f"{text[:_MAX_SHOWN]}..."


def first_fault(is_faulty: Callable[..., Any], *arrays: NDArray[Any]) -> Place | None:
    """Returns the first index for which `is_faulty` holds, or None.

    The function gets one chunk of each array at a time, so that no temporary is as large as a grid.
    The other arrays must broadcast to the shape of the first.
    """
    start = 0
    flags: Any = "buffered", "external_loop", "refs_ok", "zerosize_ok"
    for chunks in np.nditer(arrays, flags, order="C", buffersize=_CHUNK):
        # For one array, the iterator yields no tuple.
        faults = is_faulty(*chunks) if len(arrays) > 1 else is_faulty(chunks)
        if faults.any():
            return tuple(map(int, np.unravel_index(start + faults.argmax(), arrays[0].shape)))
        start += len(faults)
    return None


def simplified(value: Any) -> Any:
    """Returns the plainest object that has the same value."""
    # Most values are plain already, and testing for a Fraction is slow.
    if type(value) is int or type(value) is float:
        return value
    if isinstance(value, np.ndarray):
        value = value[()]
    if isinstance(value, Fraction) and value.denominator == 1:
        return value.numerator
    # Comparing a signalling NaN raises an error.
    return Decimal("NaN") if isinstance(value, Decimal) and value.is_snan() else value


def to_int(value: Any) -> int | None:
    """Returns a simplified value as an int, or None if it is a boolean or not a whole number."""
    try:
        if isinstance(value, _FRACTIONAL):
            return int(value) if math.isfinite(value) and int(value) == value else None
        return None if isinstance(value, (bool, np.bool_)) else operator.index(value)
    except (TypeError, ValueError):
        return None


def whole_number(name: str, value: Whole) -> int:
    """Converts the argument called `name` to an int, or raises a TypeError that names it."""
    number = to_int(simplified(value))
    if number is None:
        raise TypeError(f"{name} must be an integer, not {describe(value)}")
    return number


def cap_of(max_hp: Whole | None) -> int:
    """Converts `max_hp` to a cap, or to 0 for no cap."""
    cap = 0 if max_hp is None else whole_number("max_hp", max_hp)
    if not 0 <= cap <= MAX_CAP:
        raise ValueError(f"max_hp must be from 1 to {MAX_CAP}, or 0 or None for no cap")
    return cap


def room_of(value: Any, place: Place) -> int:
    """Converts the value at `place` to a room, or raises the error that names it."""
    value = simplified(value)
    if value is np.ma.masked:
        raise ValueError(
            f"room {place} is masked, and so has no value. "
            "If masked rooms are walls, pass walls=np.ma.getmaskarray(grid)"
        )
    room = to_int(value)
    if room is None:
        if isinstance(value, _FRACTIONAL) and _is_wall(value):
            return WALL
        fault = f"room {place} is {describe(value)}"
        raise TypeError(f"rooms must be integers, but {fault}{_advice_for(value)}")
    if not WALL <= room <= _MAX_ROOM:
        raise OverflowError(f"a room does not fit in 32 bits: room {place} is {describe(value)}")
    return room


def _is_wall(value: Any) -> Any:
    """Returns true for -inf, except in float16, where ordinary scaling overflows to it."""
    return (value == -math.inf) & (getattr(value, "dtype", None) != np.float16)


def _advice_for(value: object) -> str:
    """Returns a sentence on how to correct a room that is not an integer, if there is one."""
    if isinstance(value, (bool, np.bool_)):
        return ". Pass a boolean mask as walls="
    if isinstance(value, Fraction) or (isinstance(value, _FRACTIONAL) and math.isfinite(value)):
        return (
            ". Scale fractions, as in rooms * 100. Then round them with np.rint if they are exact "
            "amounts such as money, or with np.floor if they are measurements, and not with "
            "astype. See Fractions in docs/python.md"
        )
    if isinstance(value, _FRACTIONAL) and math.isnan(value):
        return ". If missing rooms are walls, pass walls=np.isnan(rooms), or a frame's isna()"
    if isinstance(value, np.float16):
        return ". A float16 overflows easily, so use a wider type, and walls= for walls"
    return ""


def _is_bad(rooms: NDArray[Any], is_wall: NDArray[np.bool_]) -> Any:
    # In a narrower type, the limits would be rounded.
    values = rooms.astype(np.promote_types(rooms.dtype, np.float64), copy=False)
    is_room = (values == np.trunc(values)) & (values >= WALL) & (values <= _MAX_ROOM)
    return ~(is_room | _is_wall(rooms) | is_wall)


def check_rooms(
    rooms: NDArray[Any], walls: NDArray[np.bool_] | None, place_of: PlaceOf = tuple
) -> None:
    """Raises the error for the first invalid room of a numeric array, if there is one."""
    index = first_fault(_is_bad, rooms, np.asarray(False if walls is None else walls))
    if index is not None:
        room_of(rooms[index], place_of(index))
