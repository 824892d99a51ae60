"""A grid and a plain solver for the tests. `make test-python` runs them.

The solver takes lists of integers, with None for a wall.
"""

import math

GRID = [[-1, -2, -3], [-9, -9, -4]]


def need_of(room, following, cap):
    need = math.inf if room is None else max(1, following - room)
    return math.inf if cap and need > cap else need


def health_after(room, health, cap):
    return 0 if room is None or health == 0 else max(0, min(health + room, cap or math.inf))


def plain_table(grid, cap=None):
    rows, cols = len(grid), len(grid[0])
    needs = [[math.inf] * (cols + 1) for _ in range(rows + 1)]
    needs[rows][cols - 1] = 1
    for r in reversed(range(rows)):
        for c in reversed(range(cols)):
            needs[r][c] = need_of(grid[r][c], min(needs[r + 1][c], needs[r][c + 1]), cap)
    return [row[:cols] for row in needs[:rows]]


def plain_route(needs):
    """Returns the moves to the neighbour with the smaller need, and the rooms on the way."""
    rows, cols = len(needs), len(needs[0])
    r, c, moves, places = 0, 0, "", [(0, 0)]
    while (r, c) != (rows - 1, cols - 1):
        is_down = c == cols - 1 or (r < rows - 1 and needs[r + 1][c] < needs[r][c + 1])
        r, c, moves = (r + 1, c, moves + "D") if is_down else (r, c + 1, moves + "R")
        places.append((r, c))
    return moves, places


def plain_health_table(grid, start_hp, cap):
    """Returns the most health on entering each room, and on leaving the exit."""
    leaving, table = [start_hp] + [0] * (len(grid[0]) - 1), []
    for row in grid:
        table.append([])
        from_left = 0
        for c, room in enumerate(row):
            table[-1].append(max(from_left, leaving[c]))
            from_left = leaving[c] = health_after(room, table[-1][-1], cap)
    return table, leaving[-1]
