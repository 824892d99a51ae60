"""Finds the items of nested lists that `np.asarray` mishandles: masked values and strings.

It drops the mask of an array inside a list. And one string turns every item into a string of that
length, which hides the bad item and can take gigabytes. So these functions search every level.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray


def is_array_like(kind: type) -> bool:
    """Returns true if NumPy converts this type through `__array__`, and it is not a scalar type."""
    return hasattr(kind, "__array__") and not issubclass(kind, np.generic)


def _has_text(value: object, depth: int) -> bool:
    """Returns true if `value` is text, or holds text within `depth` levels of nesting."""
    if isinstance(value, np.ndarray):
        return value.dtype.kind in "US"
    if isinstance(value, (str, bytes)):
        return True
    if depth <= 0 or not isinstance(value, Sequence) or isinstance(value, memoryview):
        return False
    # Checking only the types is much faster for a long row of plain numbers.
    may_hold_text = any(issubclass(kind, (Sequence, np.ndarray)) for kind in set(map(type, value)))
    return may_hold_text and any(_has_text(item, depth - 1) for item in value)


def as_array(value: object, rank: int) -> NDArray[Any]:
    """Like `np.asarray`, but makes an array of objects if `value` holds text."""
    return np.asarray(value, dtype=object if _has_text(value, rank + 1) else None)


def has_masked(value: object, depth: int) -> bool:
    """Returns true if `value` holds a masked item within `depth` levels of nesting."""
    if is_array_like(type(value)):
        array = np.asanyarray(value)
        if np.ma.is_masked(array):
            return True
        holds_objects = depth > 0 and array.dtype == object
        return holds_objects and any(has_masked(item, depth - 1) for item in array.flat)
    if depth <= 0 or not isinstance(value, Sequence) or isinstance(value, memoryview):
        return False
    # Checking only the types is much faster for a long row of plain numbers.
    if depth == 1 and not any(map(is_array_like, set(map(type, value)))):
        return False
    return any(has_masked(item, depth - 1) for item in value)


def split_mask(value: Any, depth: int) -> tuple[Any, Any]:
    """Returns `value` with 0 in place of each masked item, and a boolean mask of the same shape."""
    if is_array_like(type(value)):
        value = np.asanyarray(value)
    if not has_masked(value, depth):
        return value, np.zeros(as_array(value, depth).shape, bool)
    if isinstance(value, np.ndarray) and (value.dtype != object or value.ndim == 0):
        return np.ma.filled(value, 0), np.ma.getmaskarray(value)
    items, masks = zip(*(split_mask(item, depth - 1) for item in value))
    return items, masks
