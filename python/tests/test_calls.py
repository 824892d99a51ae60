"""The results of each function."""

import doctest
import importlib.metadata
import inspect
import math
import unittest

import numpy as np
from support import GRID

import dungeon


class Calls(unittest.TestCase):
    def test_lists(self):
        self.assertEqual(dungeon.route(GRID), (11, "RRD"))
        self.assertEqual(dungeon.batch([GRID, [[0] * 3] * 2]).tolist(), [11, 1])
        self.assertEqual(dungeon.min_hp([[1 - 2**31, 2**31 - 1]]), 2**31)

    def test_an_empty_batch(self):
        for shape in (0, 2, 3), (0, 0, 0):
            answers = dungeon.batch(np.zeros(shape))
            self.assertEqual((answers.shape, answers.dtype), ((0,), np.int64))

    def test_cap(self):
        self.assertEqual(dungeon.min_hp([[10, -8]], max_hp=9), 1)
        self.assertRaises(dungeon.NoRouteError, dungeon.route, [[10, -8]], max_hp=8)
        self.assertEqual(dungeon.batch([[[10, -8]]], 8).tolist(), [dungeon.UNREACHABLE])
        self.assertEqual(dungeon.table([[dungeon.WALL, 0]], 5).tolist(), [[dungeon.UNREACHABLE, 1]])
        for cap, error in (-1, ValueError), (2**32, ValueError), (1.5, TypeError):
            self.assertRaisesRegex(error, "max_hp", dungeon.min_hp, GRID, cap)
        self.assertEqual(dungeon.min_hp(GRID, max_hp=None), 11)

    def test_unreachable_needs_are_infinite(self):
        levels = [[[-1, -2]], [[-60, -70]]]
        answers = dungeon.batch(levels, max_hp=100)
        self.assertEqual((answers + 10 < 50).tolist(), [True, False])
        self.assertEqual(answers.mean(), math.inf)
        self.assertEqual(dungeon.batch(levels).dtype, np.int64)
        self.assertEqual(dungeon.batch(levels, max_hp=100, masked=True).dtype, np.int64)

    def test_a_need_that_a_float_would_round(self):
        rooms = np.full((1, 2**22 + 9), 1 - 2**31, np.int32)
        rooms[0, 0] = dungeon.WALL
        self.assertRaisesRegex(OverflowError, "masked=True", dungeon.table, rooms)
        self.assertEqual(dungeon.table(rooms, masked=True)[0, 1], (2**22 + 8) * (2**31 - 1) + 1)

    def test_needs_on_both_sides_of_2_to_the_52(self):
        # The longest route whose needs are all below 2**52 has 2**21 rooms.
        for cols in 2**21, 2**21 + 9:
            rooms = np.full((1, cols), 1 - 2**31, np.int32)
            rooms[0, 0] = dungeon.WALL
            need = (cols - 1) * (2**31 - 1) + 1
            self.assertEqual(dungeon.table(rooms)[0, :2].tolist(), [math.inf, need])

    def test_health(self):
        self.assertEqual(dungeon.route_min_hp(GRID, "drr"), 24)
        self.assertEqual(dungeon.route_health(GRID, "DRR", 11).tolist(), [11, 10, 1, 0, 0])
        self.assertEqual(dungeon.health_table(GRID, 11).tolist(), [[11, 10, 8], [10, 8, 5]])
        self.assertEqual([dungeon.exit_hp(GRID, hp) for hp in (10, 20)], [0, 10])
        self.assertEqual(dungeon.route_health([[9]], "", 2, max_hp=5).tolist(), [2, 5])
        for moves in "RR", "RRX", "RR\u0144", "RR\ud800", "RRD\0":
            self.assertRaisesRegex(dungeon.DungeonError, "moves", dungeon.route_min_hp, GRID, moves)
        for start, words in (0, "invalid"), (11 - 2**64, "invalid"), (2**64 + 11, "overflow"):
            self.assertRaisesRegex(dungeon.DungeonError, words, dungeon.health_table, GRID, start)

    def test_health_and_caps_may_be_whole_floats(self):
        levels = [GRID, [[0, dungeon.WALL, 0]] * 2]
        answer, unreachable = dungeon.batch(levels)
        for hp in answer, np.float32(11), np.array(11.0), np.int64(11):
            self.assertEqual(dungeon.exit_hp(GRID, hp, max_hp=hp), 1)
            self.assertEqual(dungeon.route_health(GRID, "RRD", hp)[-1], 1)
            self.assertEqual(dungeon.min_hp(GRID, hp), 11)
        for hp in 11.5, unreachable, math.nan, "11", np.ma.masked, np.ma.array(11, mask=True):
            self.assertRaisesRegex(TypeError, "start_hp", dungeon.exit_hp, GRID, hp)
            self.assertRaisesRegex(TypeError, "max_hp", dungeon.min_hp, GRID, hp)

    def test_route_rooms(self):
        self.assertEqual(dungeon.route_rooms("RD"), [(0, 0), (0, 1), (1, 1)])
        self.assertEqual(dungeon.route_rooms("dr"), [(0, 0), (1, 0), (1, 1)])
        self.assertEqual(dungeon.route_rooms(""), [(0, 0)])
        self.assertRaisesRegex(ValueError, r"moves\[1\] is 'X'", dungeon.route_rooms, "RX")
        self.assertRaisesRegex(TypeError, "not list", dungeon.route_rooms, ["R"])

    def test_the_example_in_the_help(self):
        results = doctest.testmod(dungeon)
        self.assertTrue(results.attempted > 0 and results.failed == 0)
        signature = str(inspect.signature(dungeon.min_hp))
        self.assertEqual(signature, "(grid, max_hp=None, *, walls=None)")

    def test_version(self):
        self.assertEqual(dungeon.__version__, importlib.metadata.version("dungeon"))
        self.assertEqual(dungeon.__version__, dungeon.version())
