"""The least starting health for a right/down walk through a grid of damage and potions.

A knight enters the top-left room, moves right or down, and ends in the bottom-right room. Each
room adds its value to his health, which must stay at 1 or more. A room's *need* is the least health
with which he can enter it and still finish. The answer is the need of the first room.

>>> import dungeon
>>> rooms = [[-1, -2, -3], [-9, -9, -4]]
>>> dungeon.min_hp(rooms)
11
>>> dungeon.route(rooms)
(11, 'RRD')
>>> dungeon.table(rooms).tolist()  # every room's need
[[11, 10, 8], [23, 14, 5]]

A grid is nested lists, an array or a DataFrame of whole numbers. Every call also takes:

- `max_hp`, a cap on health, or None or 0 for no cap;
- `walls`, a boolean mask of the rooms that cannot be crossed. A room that holds -inf or WALL is one
  too.
"""

# Only the extension uses `_arrays`. Importing it here lets PyInstaller find it.
from . import _arrays  # noqa: F401
from ._calls import (
    UNREACHABLE,
    batch,
    exit_hp,
    health_table,
    route,
    route_health,
    route_min_hp,
    table,
)
from ._errors import DungeonError, NoRouteError
from ._moves import route_rooms
from ._native import min_hp, version
from ._plot import plot
from ._values import MAX_CAP, WALL

__version__ = version()

__all__ = [
    "MAX_CAP",
    "UNREACHABLE",
    "WALL",
    "DungeonError",
    "NoRouteError",
    "batch",
    "exit_hp",
    "health_table",
    "min_hp",
    "plot",
    "route",
    "route_health",
    "route_min_hp",
    "route_rooms",
    "table",
    "version",
]
