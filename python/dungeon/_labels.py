"""Reads the columns and checks the labels of data frames and xarray arrays.

NumPy drops the labels when it converts such a value. The libraries are recognised by the attributes
of their classes, so none of them is imported.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations, product
from typing import Any, NamedTuple

import numpy as np

from ._headings import check_headings


class _Axis(NamedTuple):
    """The name and the labels of one axis, each of which may be None."""

    name: Any = None
    labels: Any = None


def _has(value: object, attribute: str) -> bool:
    """Looks at the class, because a data frame also has an attribute for each of its columns."""
    return hasattr(type(value), attribute)


def _is_pandas(value: object) -> bool:
    return _has(value, "axes") and _has(value, "columns")


def _is_polars(value: object) -> bool:
    return _has(value, "get_columns")


def _is_arrow(value: object) -> bool:
    return _has(value, "column_names") and _has(value, "schema")


def _unnested(value: Any) -> Any:
    """Returns a polars series of structs as the frame of its fields, and any other value as it is."""
    is_structs = _has(value, "to_physical") and hasattr(getattr(value, "dtype", None), "fields")
    return value.struct.unnest() if is_structs else value


def columns_of(value: Any) -> Sequence[Any] | None:
    """Returns the columns of a data frame, if they must be converted one by one.

    A whole frame of mixed or nullable types converts to slow objects in pandas. In polars and Arrow
    it converts to one numeric type, even if a column holds booleans or dates.
    """
    value = _unnested(value)
    if _is_pandas(value):
        # Counting compares identities first, and so is much faster than hashing each type.
        kinds = value.dtypes.tolist()
        is_plain = not kinds or (
            isinstance(kinds[0], np.dtype) and kinds.count(kinds[0]) == len(kinds)
        )
        return None if is_plain else [column.array for _, column in value.items()]
    if _is_polars(value):
        return value.get_columns() or None
    return (value.columns or None) if _is_arrow(value) else None


def unwrapped(value: Any) -> Any:
    """Returns the value in a form that NumPy converts quickly and correctly."""
    if _is_pandas(value) and _has(value, "to_numpy"):
        return value.to_numpy()
    # In a chunked Arrow dictionary, NumPy would give a null the value of another item.
    is_encoded = _has(value, "chunks") and _has(value, "type") and _has(value.type, "index_type")
    return value.cast(value.type.value_type) if is_encoded else value


def _headings(value: Any) -> Any:
    """Returns the names of a data frame's columns, or None for any other value."""
    value = _unnested(value)
    if _is_arrow(value):
        return value.column_names
    return value.columns if _is_pandas(value) or _is_polars(value) else None


def _axes(value: Any) -> list[_Axis]:
    """Returns the axes of a labelled value, or an empty list for any other value."""
    if _has(value, "dims"):
        indexed = value.xindexes if _has(value, "xindexes") else ()
        return [_Axis(it, value[it].to_index() if it in indexed else None) for it in value.dims]
    if _is_pandas(value):
        return [_Axis(labels.name, labels) for labels in value.axes]
    headings = _headings(value)
    return [] if headings is None else [_Axis(), _Axis(labels=headings)]


def _each_grid(value: Any, rank: int) -> Sequence[Any]:
    """Returns the grids of a batch that is a list, or else only `value`."""
    return value if rank == 3 and isinstance(value, (list, tuple)) else [value]


def check_columns(grids: Any, rank: int) -> None:
    """Raises ValueError if a data frame's headings are rooms, or one of its columns is not."""
    for frame in _each_grid(grids, rank):
        headings = _headings(frame)
        if headings is None or _are_default(headings):
            continue
        metadata = frame.schema.pandas_metadata if _is_arrow(frame) else None
        check_headings(list(headings), metadata["index_columns"] if metadata else [])


def _are_default(headings: Any) -> bool:
    """Returns true for pandas' range of column numbers, which is slow to check one by one."""
    return _has(headings, "step") and (headings.start, headings.step) == (0, 1)


def check_alignment(grids: Any, walls: Any, rank: int) -> None:
    """Raises ValueError if the rooms and the walls both have labels, and these differ."""
    each_grid, each_mask = _each_grid(grids, rank), _each_grid(walls, rank)
    is_shared = 1 in (len(each_grid), len(each_mask))
    for grid, mask in product(each_grid, each_mask) if is_shared else zip(each_grid, each_mask):
        pairs = list(zip(reversed(_axes(grid)), reversed(_axes(mask))))
        # In xarray the names identify the axes. In pandas they are only captions.
        needs_same_names = _has(grid, "dims") and _has(mask, "dims")
        renamed = [(ours.name, theirs.name) for ours, theirs in pairs if ours.name != theirs.name]
        is_moved = any(a is not None and a == b for (a, _), (_, b) in permutations(renamed, 2))
        if is_moved or (needs_same_names and renamed) or any(_differ(*pair) for pair in pairs):
            raise ValueError(
                "the walls and the rooms have different labels, or a different order of rows, "
                "columns or dimensions. Align the walls with reindex_like or transpose, or "
                "pass np.asarray(walls) to match them by position"
            )


def _differ(ours: _Axis, theirs: _Axis) -> bool:
    """Returns true if both axes have labels, and these are not the same."""
    left, right = ours.labels, theirs.labels
    if left is None or right is None:
        return False
    if _has(left, "equals") and _has(right, "equals"):
        # Unlike a list, a pandas index counts NaN as equal to NaN. But it compares types too.
        return not (left.equals(right) or left.astype(object).equals(right.astype(object)))
    return list(left) != list(right)
