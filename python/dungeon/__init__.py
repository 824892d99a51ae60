"""The least starting health for a right/down walk through a grid of damage and potions.

A grid is nested lists or an array of integers. Every call also takes:

- `max_hp`, a cap on health, or 0 for none;
- `walls`, a boolean mask of the rooms that cannot be crossed. It implies MAX_CAP if there is no cap.

The package holds its own copy of the library. Set DUNGEON_LIBRARY to the path of another.
"""

from ._calls import (
    UNREACHABLE,
    batch,
    exit_hp,
    health_table,
    min_hp,
    route,
    route_health,
    route_min_hp,
    table,
)
from ._grids import MAX_CAP, WALL
from ._grids import rooms_of as _rooms  # noqa: F401
from ._library import DungeonError, NoRouteError, version
from ._plot import plot

__version__ = "1.2.0"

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
    "table",
    "version",
]
