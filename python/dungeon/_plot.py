"""The heat map. matplotlib is imported only when `plot` is called."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._calls import route, route_health, table
from ._errors import NoRouteError
from ._moves import route_rooms
from ._values import WALL, Whole, cap_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_WALL_COLOUR = "#000000"
_DEAD_END_COLOUR = "#b8c0c8"
_ROUTE_COLOUR = "#1144cc"

# If one side is more than this many times the other, rooms are stretched to fill the axes.
_MAX_ASPECT = 4

_MAX_SHARP_SIDE = 100

# The most cells along a side of the picture. Beyond that, each cell stands for a block of rooms.
_MAX_CELLS = 1000

# The least distance from the frame to the centre of an edge room, as a share of the grid's side.
_MIN_MARGIN = 0.025

# The ring around the bottleneck is as large as a room, within these limits in points.
_RING_SIZES = 14, 48

# Numbers are left out if they would be smaller than this, in points.
_MIN_FONT_SIZE = 6
_MAX_FONT_SIZE = 12


def plot(
    grid: ArrayLike,
    max_hp: Whole | None = None,
    *,
    walls: ArrayLike | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draws the need table as a heat map with the best route on it, on `ax` or the current axes.

    A ring marks the route's bottleneck. Walls are black, and other rooms from which the knight
    cannot finish are grey. If there is space, each room shows its need, with its own value below.
    """
    rooms, cap = _native.rooms(grid, walls), cap_of(max_hp)
    needs = table(rooms, cap, masked=True)
    try:
        from matplotlib import ticker
    except ImportError as error:
        raise ImportError("plot needs matplotlib: install it, or dungeon[plot]") from error
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.gca()

    is_long = max(rooms.shape) > _MAX_ASPECT * min(rooms.shape)
    is_wall = rooms <= (-cap if cap else WALL)
    _draw_rooms(ax, needs, is_wall, is_long)
    _pad_limits(ax, rooms.shape, is_long)
    title = _draw_route(ax, rooms, cap) + _colour_legend(is_wall, np.ma.getmaskarray(needs))
    ax.set(title=title, xlabel="Column", ylabel="Row")
    for axis, side in zip((ax.yaxis, ax.xaxis), rooms.shape):
        axis.set_major_locator(ticker.MaxNLocator("auto", integer=True, min_n_ticks=1))
        axis.set_major_formatter(ticker.FuncFormatter(partial(_tick_label, side)))
    _write_numbers(ax, rooms, needs, is_wall)
    return ax


def _draw_rooms(
    ax: Axes,
    needs: np.ma.MaskedArray[Any, np.dtype[np.int64]],
    is_wall: NDArray[np.bool_],
    is_stretched: bool,
) -> None:
    """Draws each block of rooms as its least need, darkened by its share of walls."""
    from matplotlib import colormaps, colors, ticker

    rows, cols = needs.shape
    # Antialiasing keeps thin walls visible in a large grid, but would blur a small grid.
    is_smoothed = min(rows, cols) > _MAX_SHARP_SIDE
    style: dict[str, Any] = {
        "aspect": "auto" if is_stretched else "equal",
        "extent": (-0.5, cols - 0.5, rows - 0.5, -0.5),
        "interpolation": "antialiased" if is_smoothed else "nearest",
    }
    # The value under the mask is larger than any need.
    least = np.ma.masked_equal(_by_blocks(np.minimum, needs.data), needs.fill_value)
    heat = colormaps["YlOrRd"].with_extremes(bad=_DEAD_END_COLOUR)
    image = ax.imshow(least, cmap=heat, **style)
    if least.count() > 0:
        whole = ticker.MaxNLocator(integer=True, min_n_ticks=1)
        ax.figure.colorbar(image, ax=ax, label="Need", shrink=0.9, pad=0.02, ticks=whole)
    if is_wall.any():
        ones = np.broadcast_to(np.float32(1), is_wall.shape)
        share = _by_blocks(np.add, is_wall * ones) / _by_blocks(np.add, ones)
        black = colors.ListedColormap([_WALL_COLOUR])
        ax.imshow(np.ma.masked_equal(share, 0), cmap=black, alpha=share, **style)


def _by_blocks(combine: np.ufunc, values: NDArray[Any]) -> NDArray[Any]:
    """Combines blocks of values, so that neither side has more than _MAX_CELLS."""
    for axis, side in reversed(list(enumerate(values.shape))):
        cells = min(side, _MAX_CELLS)
        values = combine.reduceat(values, np.arange(cells, dtype=np.int64) * side // cells, axis)
    return values


def _draw_route(ax: Axes, rooms: NDArray[np.int32], cap: int) -> str:
    """Draws the best route and its bottleneck, if there is a route. Returns the title."""
    try:
        hp, moves = route(rooms, cap)
    except NoRouteError:
        return "There is no route."
    rows, cols = zip(*route_rooms(moves))
    ax.plot(cols, rows, color=_ROUTE_COLOUR, linewidth=2, marker="o", markevery=[0, -1])
    lowest = route_health(rooms, moves, hp, cap)[1:].argmin()
    row, col = rows[lowest], cols[lowest]
    size = np.clip(0.9 * min(_room_size(ax)), *_RING_SIZES)
    ring: dict[str, Any] = {"marker": "o", "markersize": size, "markeredgewidth": 2}
    # The ring is drawn above the numbers, and may overlap the frame.
    ax.plot(col, row, color=_ROUTE_COLOUR, fillstyle="none", clip_on=False, zorder=4, **ring)
    return f"Least starting health: {hp}. Bottleneck (ring): ({row}, {col})."


def _pad_limits(ax: Axes, shape: tuple[int, ...], is_stretched: bool) -> None:
    """Moves the frame outwards if it would hide a route through small rooms at the edge."""
    rows, cols = shape
    sides = shape if is_stretched else (max(shape), max(shape))
    row_margin, col_margin = (max(0.5, _MIN_MARGIN * side) for side in sides)
    ax.set_xlim(-col_margin, cols - 1 + col_margin)
    ax.set_ylim(rows - 1 + row_margin, -row_margin)


def _room_size(ax: Axes) -> tuple[float, float]:
    """Returns the width and the height of one room, in points."""
    ax.apply_aspect()
    corners = ax.transData.transform([(0, 0), (1, 1)])
    width, height = abs(corners[1] - corners[0]) * 72 / ax.figure.dpi
    return width, height


def _tick_label(side: int, index: float, _position: int | None) -> str:
    """Returns the label for a row or a column. A tick in the margin has none."""
    return f"{index:.0f}" if 0 <= index < side else ""


def _colour_legend(is_wall: NDArray[np.bool_], is_unreachable: NDArray[np.bool_]) -> str:
    """Returns another line for the title, if there are colours to explain."""
    sentences = []
    if is_wall.any():
        sentences.append("Walls are black.")
    if (is_unreachable & ~is_wall).any():
        sentences.append("Dead ends are grey.")
    return "\n" + " ".join(sentences) if sentences else ""


def _write_numbers(
    ax: Axes,
    rooms: NDArray[np.int32],
    needs: np.ma.MaskedArray[Any, np.dtype[np.int64]],
    is_wall: NDArray[np.bool_],
) -> None:
    """Labels every room except the walls, if the labels fit."""
    width, height = _room_size(ax)
    # A label has two lines and a margin.
    size = min(height / 3, _MAX_FONT_SIZE)
    if min(size, width) < _MIN_FONT_SIZE:
        return

    labels, is_unreachable = {}, np.ma.getmaskarray(needs)
    for (row, col), room in np.ndenumerate(rooms):
        if not is_wall[row, col]:
            need = "" if is_unreachable[row, col] else f"{needs[row, col]}\n"
            labels[row, col] = f"{need}({room:+})"
    longest = max((len(line) for label in labels.values() for line in label.split()), default=1)
    # A digit is about 0.65 of the font's size wide.
    size = min(size, width / (0.65 * longest + 1))
    if size < _MIN_FONT_SIZE:
        return
    backing = {"boxstyle": "round,pad=0.15", "color": "white", "alpha": 0.85, "linewidth": 0}
    for (row, col), label in labels.items():
        ax.text(col, row, label, ha="center", va="center", fontsize=size, bbox=backing)
