"""The heat map. Only calling it needs matplotlib."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ._calls import route, table
from ._library import NoRouteError

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plot(
    grid: ArrayLike, max_hp: int = 0, *, walls: ArrayLike | None = None, ax: Axes | None = None
) -> Axes:
    """Draws the need table as a heat map with the best route on it, on `ax` or the current axes."""
    needs = table(grid, max_hp, walls=walls, masked=True)
    try:
        from matplotlib import colormaps
    except ImportError as error:
        raise ImportError("plot needs matplotlib: install it, or dungeon[plot]") from error
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.gca()

    image = ax.imshow(needs, cmap=colormaps["YlOrRd"].with_extremes(bad="#555555"))
    ax.figure.colorbar(image, ax=ax, label="Need", shrink=0.9, pad=0.02)
    try:
        hp, moves = route(grid, max_hp, walls=walls)
    except NoRouteError:
        title = "There is no route."
    else:
        rows, cols = (np.cumsum([0] + [move == letter for move in moves]) for letter in "DR")
        ax.plot(cols, rows, color="#1144cc", linewidth=2, marker="o", markevery=[0, -1])
        title = f"Least starting health: {hp}."
    title += " Grey rooms are unreachable." if np.ma.is_masked(needs) else ""
    ax.set(title=title, xticks=[], yticks=[])
    return ax
