"""Checks the labels and column types of data frames and xarray arrays.

NumPy drops both when it converts such a value. The libraries are recognised by the attributes of
their classes, so none of them is imported.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

# What pandas and polars call a CSV column that has no heading.
_UNNAMED = re.compile(r"(Unnamed: \d+)?")
# The names of the polars and Arrow types that hold numbers, or only missing values.
_NUMERIC = re.compile(r"u?int\d|(half)?float|double|decimal|null", re.IGNORECASE)


class _Axis(NamedTuple):
    """The name and the labels of one axis, each of which may be None."""

    name: Any = None
    labels: Any = None


def _has(value: object, attribute: str) -> bool:
    """Looks at the class, because a data frame also has an attribute for each of its columns."""
    return hasattr(type(value), attribute)


def _axes(value: Any) -> list[_Axis]:
    """Returns the axes of a labelled value, or an empty list for any other value."""
    if _has(value, "dims"):
        indexes = value.indexes if _has(value, "indexes") else {}
        return [_Axis(name, indexes.get(name)) for name in value.dims]
    if _has(value, "schema") and _has(value, "columns"):
        names = value.column_names if _has(value, "column_names") else value.columns
        return [_Axis(), _Axis(labels=names)]
    if _has(value, "axes") and _has(value, "columns"):
        return [_Axis(labels=labels) for labels in value.axes]
    return []


def _each_grid(value: Any, rank: int) -> Sequence[Any]:
    """Returns the grids of a batch that is a list, or else only `value`."""
    return value if rank == 3 and isinstance(value, (list, tuple)) else [value]


def check_columns(grids: Any, rank: int) -> None:
    """Raises an error if a data frame has a column that would wrongly be read as rooms."""
    for frame in _each_grid(grids, rank):
        axes = _axes(frame) if _has(frame, "columns") else []
        names = axes[-1].labels if axes else []
        for name in names:
            if isinstance(name, str) and _UNNAMED.fullmatch(name):
                raise ValueError(
                    f"the column {name!r} seems to be a saved index, and not rooms. "
                    "Read the file with index_col=0, or drop that column"
                )
        if axes and _has(frame, "schema"):
            # pandas converts mixed columns to objects, but these frames convert them to numbers.
            kinds = frame.dtypes if _has(frame, "dtypes") else frame.schema.types
            for name, kind in zip(names, kinds):
                if not _NUMERIC.match(str(kind)):
                    raise TypeError(f"rooms must be integers, but the column {name!r} is {kind}")


def check_alignment(grids: Any, walls: Any, rank: int) -> None:
    """Raises ValueError if the rooms and the walls both have labels, and these differ."""
    each_grid, each_mask = _each_grid(grids, rank), _each_grid(walls, rank)
    is_shared = 1 in (len(each_grid), len(each_mask))
    for grid, mask in product(each_grid, each_mask) if is_shared else zip(each_grid, each_mask):
        if any(map(_differ, reversed(_axes(grid)), reversed(_axes(mask)))):
            raise ValueError(
                "the walls and the rooms have different labels, or a different order of rows, "
                "columns or dimensions. Align the walls with reindex_like or transpose, or "
                "pass np.asarray(walls) to match them by position"
            )


def _differ(ours: _Axis, theirs: _Axis) -> bool:
    """Returns true if both axes have a name, or both have labels, and these are not the same."""
    if ours.name is not None and theirs.name is not None and ours.name != theirs.name:
        return True
    if ours.labels is None or theirs.labels is None:
        return False
    if _has(ours.labels, "equals") and _has(theirs.labels, "equals"):
        # Unlike a list, a pandas index counts NaN as equal to NaN.
        return not ours.labels.equals(theirs.labels)
    return list(ours.labels) != list(theirs.labels)
