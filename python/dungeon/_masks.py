"""Finds masked values in arrays and nested lists.

`np.asarray` drops the mask of an array inside a list, so these functions search every level.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np


def is_array_like(kind: type) -> bool:
    """Returns true if NumPy converts this type through `__array__`, and it is not a scalar type."""
    return hasattr(kind, "__array__") and not issubclass(kind, np.generic)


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
        return value, np.zeros(np.shape(value), bool)
    if isinstance(value, np.ndarray) and (value.dtype != object or value.ndim == 0):
        return np.ma.filled(value, 0), np.ma.getmaskarray(value)
    items, masks = zip(*(split_mask(item, depth - 1) for item in value))
    return items, masks
