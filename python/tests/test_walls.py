"""Walls, and masked rooms."""

import unittest

import numpy as np
import pandas as pd
from support import GRID

import dungeon


class WallsAndMasks(unittest.TestCase):
    def test_walls(self):
        rooms, walls = np.array([[0, 0], [-3, 0]], "i2"), [[False, True], [False, False]]
        self.assertEqual(dungeon.route(rooms, walls=walls), (4, "DR"))
        self.assertEqual(dungeon.route_health(rooms, "RD", 9, walls=walls).tolist(), [9, 9, 0, 0])
        self.assertEqual(dungeon.health_table(rooms, 9, walls=walls)[1, 1], 6)
        self.assertRaises(dungeon.NoRouteError, dungeon.route_min_hp, rooms, "RD", walls=walls)
        self.assertRaises(dungeon.NoRouteError, dungeon.min_hp, rooms, 3, walls=walls)
        self.assertEqual(dungeon.batch([rooms, rooms], walls=walls).tolist(), [4, 4])
        self.assertEqual(
            dungeon.table(rooms, walls=walls, masked=True).tolist(), [[4, None], [4, 1]]
        )
        each = [walls, [[False, True], [True, False]]]
        self.assertEqual(dungeon.batch([rooms, rooms], walls=each, masked=True).mean(), 4)
        own = rooms.astype("i4")
        self.assertEqual((dungeon.min_hp(own, walls=walls), own[0, 1]), (4, 0))
        self.assertRaises(TypeError, dungeon.min_hp, rooms, walls=[[0, 1], [0, 0]])
        self.assertRaises(ValueError, dungeon.min_hp, rooms, walls=[False, True])

    def test_walls_need_no_cap(self):
        closed = [[0, dungeon.WALL], [dungeon.WALL, 0]]
        self.assertRaisesRegex(dungeon.NoRouteError, "walls", dungeon.route, closed)
        rooms, walls = [[0, 0], [-2 * 10**9] * 2], [[False, True], [False, False]]
        self.assertEqual(dungeon.route(rooms, walls=walls), (4 * 10**9 + 1, "DR"))
        self.assertEqual(dungeon.exit_hp(rooms, 5 * 10**9, walls=walls), 10**9)

    def test_minus_infinity_is_a_wall_except_in_float16(self):
        rooms = np.array([[0, -np.inf], [-3, 0]])
        for grid in rooms, rooms.astype("g"), rooms.astype(object), pd.DataFrame(rooms):
            self.assertEqual(dungeon.route(grid * 2), (7, "DR"))
        narrow = rooms.astype("f2")
        mixed_frame = pd.DataFrame({"a": rooms[:, 0], "b": narrow[:, 1]})
        for grid in narrow, [narrow[0], rooms[1]], [list(narrow[0]), [-3, 0]], mixed_frame:
            self.assertRaisesRegex(TypeError, r"\(0, 1\) is -inf.*float16", dungeon.min_hp, grid)
            self.assertEqual(dungeon.min_hp(grid, walls=np.isinf(rooms)), 4)

    def test_the_error_for_nan_says_how_to_make_it_a_wall(self):
        self.assertRaisesRegex(TypeError, r"walls=np.isnan\(rooms\)", dungeon.min_hp, [[np.nan]])

    def test_the_value_under_a_wall_is_ignored(self):
        walls = [[False, True], [False, False]]
        masked_scalar = np.ma.array(7, mask=True)
        values = np.nan, np.inf, 0.5, None, pd.NA, "X", 2**40, 10**5000, np.ma.masked, masked_scalar
        masked = np.ma.array([[0, 7], [-3, 0]], mask=walls)
        for grid in (
            *([[0, value], [-3, 0]] for value in values),
            np.array([[0, np.nan], [-3, 0]]),
            pd.DataFrame([[0, None], [-3, 0]], dtype="Int64"),
            masked,
            masked.astype(object),
            list(masked),
        ):
            self.assertEqual(dungeon.route(grid, walls=walls), (4, "DR"))
            self.assertEqual(dungeon.batch([grid, grid], walls=walls).tolist(), [4, 4])
            with self.assertRaises((TypeError, ValueError, OverflowError)):
                dungeon.min_hp(grid, walls=np.transpose(walls))

    def test_walls_of_nullable_booleans(self):
        rooms = [[0, 0], [-3, 0]]
        walls = pd.DataFrame([[False, True], [False, False]], dtype="boolean")
        self.assertEqual(dungeon.min_hp(rooms, walls=walls), 4)
        walls.iloc[1, 0] = pd.NA
        with self.assertRaisesRegex(TypeError, r"booleans.*\(1, 0\) is <NA>"):
            dungeon.min_hp(rooms, walls=walls)

    def test_masked_rooms_however_nested(self):
        m = np.ma.masked_equal(GRID, -9)
        for grid in (
            m,
            list(m),
            tuple(m),
            [list(row) for row in m],
            np.array([[np.ma.masked, None]], object),
        ):
            self.assertRaisesRegex(ValueError, "masked.*walls=", dungeon.min_hp, grid)
            self.assertRaisesRegex(ValueError, "masked.*walls=", dungeon.batch, [grid, grid])
        self.assertEqual(dungeon.min_hp(m.filled(0), walls=np.ma.getmaskarray(m)), 11)
        self.assertEqual(dungeon.batch([np.ma.array(GRID)] * 2).tolist(), [11, 11])

    def test_a_masked_scalar_in_a_plain_list(self):
        grid = [[-1, np.ma.array(-3, mask=True)]]
        self.assertRaisesRegex(ValueError, "masked", dungeon.min_hp, grid)
        self.assertRaisesRegex(ValueError, "masked", dungeon.batch, [grid])
        self.assertEqual(dungeon.min_hp([[-1, np.ma.array(-3, mask=False)]]), 5)

    def test_masks_behind_the_array_protocol(self):
        class Variable:
            def __init__(self, array):
                self.array = array

            def __array__(self, dtype=None, copy=None):
                return self.array

        masked = np.ma.masked_equal(GRID, -9)
        for grid in Variable(masked), [Variable(row) for row in masked]:
            self.assertRaisesRegex(ValueError, "masked", dungeon.min_hp, grid)
            self.assertRaisesRegex(ValueError, "masked", dungeon.batch, [grid])
        self.assertRaisesRegex(
            ValueError, "masked", dungeon.min_hp, GRID, walls=Variable(masked > 0)
        )
        self.assertEqual(dungeon.min_hp(Variable(np.ma.array(GRID))), 11)
