"""Tests of examples/python/dungeon.py."""

import pickle
import unittest

import numpy as np

import dungeon

GRID = [[-1, -2, -3], [-9, -9, -4]]


def plain_table(grid):
    rows, cols = len(grid), len(grid[0])
    need = {(rows, cols - 1): 1}
    for r in reversed(range(rows)):
        for c in reversed(range(cols)):
            following = min(need[room] for room in ((r + 1, c), (r, c + 1)) if room in need)
            need[r, c] = max(1, following - grid[r][c])
    return [[need[r, c] for c in range(cols)] for r in range(rows)]


class Module(unittest.TestCase):
    rooms = np.random.RandomState(1).randint(-99, 30, (11, 30, 50)).astype(np.int32)

    def assert_solves(self, grid):
        expected = plain_table(grid.tolist())
        self.assertEqual(dungeon.table(grid).tolist(), expected)
        self.assertEqual(dungeon.min_hp(grid), expected[0][0])
        self.assertEqual(dungeon.route(grid), dungeon.route(grid.tolist()))

    def test_lists(self):
        self.assertEqual(dungeon.route(GRID), (11, "RRD"))
        self.assertEqual(dungeon.batch([GRID, [[0] * 3] * 2]).tolist(), [11, 1])
        self.assertEqual(dungeon.min_hp([[-(2**31), 2**31 - 1]]), 2**31 + 1)

    def test_int32_views_are_not_copied(self):
        a = self.rooms[0]
        for view in a, a.T, np.asfortranarray(a), a[::-1, ::-2], a[3:9, 5:40], a[0][None]:
            self.assertTrue(np.shares_memory(dungeon._rooms(view, 2), view))
            self.assert_solves(view)

    def test_other_integer_arrays_are_converted(self):
        a = self.rooms[0]
        packed = np.zeros(a.shape, "i1,i4")
        packed["f1"] = a
        for grid in (
            *(a.astype(kind) for kind in ("i1", "i8", ">i4", object)),
            abs(a).astype("u8"),
            np.broadcast_to(a[0], a.shape),
            packed["f1"],
        ):
            self.assert_solves(grid)

    def test_batches(self):
        for grids in self.rooms, self.rooms.T, self.rooms[::-2], self.rooms[:0]:
            self.assertEqual(
                dungeon.batch(grids).tolist(), [dungeon.min_hp(grid) for grid in grids]
            )

    def test_cap(self):
        self.assertEqual(dungeon.min_hp([[10, -8]], max_hp=9), 1)
        self.assertRaises(dungeon.NoRouteError, dungeon.route, [[10, -8]], max_hp=8)
        self.assertEqual(dungeon.batch([[[10, -8]]], 8).tolist(), [dungeon.UNREACHABLE])
        self.assertEqual(dungeon.table([[dungeon.WALL, 0]], 5).tolist(), [[dungeon.UNREACHABLE, 1]])
        for cap, error in (-1, ValueError), (2**32, ValueError), (1.5, TypeError):
            self.assertRaises(error, dungeon.min_hp, GRID, cap)

    def test_bad_grids(self):
        for error, words, grids in (
            (TypeError, "integers", ([[1.0]], np.ones((2, 2)), [["1"]], [[None]], [[True]])),
            (OverflowError, "32 bits", ([[2**31]], [[-(2**31) - 1]], [[2**63, -1]], [[2**70]])),
            (OverflowError, "32 bits", (np.array([[2**32 - 1]], "u4"),)),
            (ValueError, "ragged", ([[1, 2], [3]],)),
            (ValueError, "dimensions", (5, [1, 2], [[[1]]])),
            (ValueError, "masked", (np.ma.masked_equal(GRID, -9),)),
            (dungeon.DungeonError, "empty", ([[]], np.zeros((0, 3), "i4"))),
        ):
            for grid in grids:
                for call in dungeon.min_hp, dungeon.route, dungeon.table:
                    self.assertRaisesRegex(error, words, call, grid)

    def test_errors_cross_processes(self):
        error = pickle.loads(pickle.dumps(dungeon.DungeonError(5)))
        self.assertEqual((error.status, str(error)), (5, "There is not enough memory."))


if __name__ == "__main__":
    unittest.main()
