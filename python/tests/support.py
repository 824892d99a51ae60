"""Grids and a reference solver for the tests. `make test-python` runs them."""

import numpy as np

GRID = [[-1, -2, -3], [-9, -9, -4]]
RANDOM_GRIDS = np.random.RandomState(1).randint(-99, 30, (11, 30, 50)).astype(np.int32)


def plain_table(grid):
    rows, cols = len(grid), len(grid[0])
    need = {(rows, cols - 1): 1}
    for r in reversed(range(rows)):
        for c in reversed(range(cols)):
            following = min(need[room] for room in ((r + 1, c), (r, c + 1)) if room in need)
            need[r, c] = max(1, following - int(grid[r][c]))
    return [[need[r, c] for c in range(cols)] for r in range(rows)]
