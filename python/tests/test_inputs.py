"""The forms of grid that are accepted."""

import unittest
from unittest import mock

import numpy as np
from support import GRID, RANDOM_GRIDS, plain_table

import dungeon
from dungeon._arrays import rooms_of


class Inputs(unittest.TestCase):
    def assert_solves(self, grid):
        expected = plain_table(grid.tolist())
        self.assertEqual(dungeon.table(grid).tolist(), expected)
        self.assertEqual(dungeon.min_hp(grid), expected[0][0])
        self.assertEqual(dungeon.route(grid), dungeon.route(grid.tolist()))

    def test_plain_lists_do_not_use_numpy(self):
        with mock.patch("dungeon._view.rooms_of", side_effect=AssertionError):
            for grid in GRID, tuple(map(tuple, GRID)), [GRID[0], [-9, np.int8(-9), -4]]:
                self.assertEqual(dungeon.route(grid), (11, "RRD"))
                self.assertEqual(dungeon.table(grid).tolist(), plain_table(GRID))
                self.assertEqual(dungeon.exit_hp(grid, 20), 10)
                self.assertEqual(dungeon.batch([grid, [[0] * 3] * 2]).tolist(), [11, 1])
                self.assertEqual(dungeon.min_hp(grid, walls=np.eye(2, 3, 2, bool)), 17)

    def test_int32_views_are_not_copied(self):
        a = RANDOM_GRIDS[0]
        for view in a, a.T, np.asfortranarray(a), a[::-1, ::-2], a[3:9, 5:40], a[0][None]:
            self.assertTrue(np.shares_memory(rooms_of(view, 2), view))
            self.assert_solves(view)

    def test_other_integer_arrays_are_converted(self):
        a = RANDOM_GRIDS[0]
        packed = np.zeros(a.shape, "i1,i4")
        packed["f1"] = a
        for grid in (
            *(a.astype(kind) for kind in ("i1", "i8", ">i4", object)),
            abs(a).astype("u8"),
            np.broadcast_to(a[0], a.shape),
            packed["f1"],
            np.array([list(row) for row in a], object),
            np.array([[np.uint64(1), np.int8(-2)]], object),
        ):
            self.assert_solves(grid)

    def test_conversion_keeps_the_order(self):
        by_column = np.asfortranarray(RANDOM_GRIDS[0], np.int64)
        self.assertTrue(rooms_of(by_column, 2).flags.f_contiguous)
        self.assert_solves(by_column)

    def test_whole_floats(self):
        for kind in "f2", "f4", "f8":
            self.assert_solves(RANDOM_GRIDS[0].astype(kind))
        self.assertEqual(dungeon.min_hp([[-1, -2.0]]), 4)
        self.assertEqual(dungeon.min_hp(np.array([[-1, -2.0]], object)), 4)
        self.assertEqual(dungeon.min_hp([[1 - 2.0**31, 2.0**31 - 1]]), 2**31)
        for bad in 0.5, np.nan, np.inf:
            words = rf"integers.*room \(0, 1\) is {bad}"
            self.assertRaisesRegex(TypeError, words, dungeon.min_hp, np.array([[1, bad]]))
        self.assertRaises(OverflowError, dungeon.min_hp, np.array([[2**31 - 1]], "f4"))

    def test_any_object_with_an_index_is_a_room(self):
        class Damage:
            def __index__(self):
                return -3

        self.assertEqual(dungeon.min_hp([[-1, Damage()]]), 5)
