"""Converts nested sequences, arrays and data frames to one array, and keeps every item's meaning.

`np.asarray` does not. It drops the mask of an array inside a list, and turns booleans beside
numbers into numbers. And one string turns every item into a string of that length, which hides the
bad item and can take gigabytes. Here, a mixture of such types becomes an array of objects instead.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._labels import columns_of, unwrapped

# The types that keep their meaning when NumPy promotes them together. In float16, -inf is not a
# wall.
_NUMBERS = {int, float, *(np.dtype(code).type for code in np.typecodes["AllInteger"] + "fdg")}
_BOOLEANS = {bool, np.bool_}


class RaggedError(ValueError):
    """The items of a sequence have different shapes."""


def to_array(value: Any, depth: int) -> NDArray[Any]:
    """Converts at most `depth` levels of sequences to an array, which may be masked."""
    if (columns := columns_of(value)) is not None:
        return _stack([_column(column) for column in columns]).T
    if not isinstance(value, Sequence) or isinstance(value, (str, bytes, memoryview)):
        array: NDArray[Any] = np.asanyarray(unwrapped(value))
        return array
    # Checking only the types is much faster for a long row of plain numbers.
    kinds = set(map(type, value))
    if _can_be_promoted(kinds):
        return np.array(value)
    if depth == 1 or all(map(_is_scalar, kinds)):
        return _objects(value, len(value))
    return _stack([to_array(item, depth - 1) for item in value])


def _column(column: Any) -> NDArray[Any]:
    values = np.asarray(unwrapped(column))
    if values.ndim != 1:
        raise ValueError(
            "each cell of a frame must be one value, but a column holds arrays or structs. "
            "For a batch, pass an array of the shape (count, rows, cols)"
        )
    return values


def _can_be_promoted(kinds: Collection[type]) -> bool:
    return _NUMBERS.issuperset(kinds) or _BOOLEANS.issuperset(kinds)


def _is_scalar(kind: type) -> bool:
    is_container = hasattr(kind, "__len__") or hasattr(kind, "__array__")
    return not is_container or issubclass(kind, (str, bytes, np.generic))


def _objects(items: Any, shape: int | tuple[int, ...]) -> NDArray[Any]:
    """Returns the items as an array of objects. Unlike `astype`, this converts none of them."""
    array = np.empty(shape, object)
    flat = array.reshape(-1)
    for index, item in enumerate(items):
        flat[index] = item
    return array


def _stack(parts: list[NDArray[Any]]) -> NDArray[Any]:
    """Joins arrays of one shape along a new first axis."""
    if len({part.shape for part in parts}) > 1:
        raise RaggedError
    kinds = {part.dtype.type for part in parts}
    if kinds != {np.float16} and not _can_be_promoted(kinds):
        # A masked array yields `np.ma.masked` for each masked item.
        parts = [_objects(part.flat, part.shape) for part in parts]
    if any(isinstance(part, np.ma.MaskedArray) for part in parts):
        masks = [np.ma.getmaskarray(part) for part in parts]
        return np.ma.MaskedArray(np.array([np.asarray(part) for part in parts]), np.array(masks))
    return np.array(parts)
