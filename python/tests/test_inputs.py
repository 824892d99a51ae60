"""The forms of grid that are accepted."""

import array
import ctypes
import decimal
import enum
import sys
import threading
import tracemalloc
import unittest
from fractions import Fraction
from unittest import mock

import numpy as np
from support import GRID

import dungeon


class Inputs(unittest.TestCase):
    def test_the_extension_reads_plain_lists_and_arrays_itself(self):
        walls = np.eye(2, 3, 2, bool)
        with mock.patch("dungeon._arrays.plain_arrays", side_effect=AssertionError):
            for grid in (
                GRID,
                tuple(map(tuple, GRID)),
                np.array(GRID),
                np.array(GRID, "f4", order="F"),
            ):
                self.assertEqual(dungeon.route(grid), (11, "RRD"))
                self.assertEqual(dungeon.min_hp(grid, walls=walls), 17)
                self.assertEqual(dungeon.min_hp(grid, walls=walls.tolist()), 17)
            self.assertEqual(dungeon.batch([GRID, [[0.0] * 3] * 2]).tolist(), [11, 1])
            arrays = [np.array(GRID, "f4", order="F"), np.zeros((2, 3), "u1")]
            self.assertEqual(dungeon.batch(arrays).tolist(), [11, 1])
            self.assertRaises(AssertionError, dungeon.min_hp, np.ma.array(GRID))

    def test_int32_views_are_not_copied(self):
        rooms = np.zeros((1000, 1000), np.int32)
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        for view in rooms, rooms.T, rooms[::-1, ::-2], rooms[3:900, 5:]:
            dungeon.route(view)
        self.assertLess(tracemalloc.get_traced_memory()[1], rooms.size)
        dungeon.route(rooms.view(np.float32))
        self.assertGreater(tracemalloc.get_traced_memory()[1], rooms.size)

    def test_a_long_call_releases_the_gil(self):
        # With this interval, the other thread runs only if this one releases the GIL itself.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        rooms, may_run, has_run = np.full((1000, 1000), -1.0), threading.Event(), []
        other = threading.Thread(target=lambda: has_run.append(may_run.wait()))
        other.start()
        may_run.set()
        self.assertTrue(any(dungeon.min_hp(rooms) and has_run for _ in range(10_000)))
        other.join()

    def test_other_containers(self):
        for grid in (
            [array.array("q", row) for row in GRID],
            [range(-1, -4, -1), GRID[1]],
            [[np.int8(room) for room in row] for row in GRID],
            memoryview(np.array(GRID)),
            (ctypes.c_int * 3 * 2)(*map(tuple, GRID)),
        ):
            self.assertEqual(dungeon.route(grid), (11, "RRD"))

    def test_other_whole_numbers(self):
        trap = enum.IntEnum("Room", {"TRAP": -2}).TRAP
        for room in -2.0, np.float16(-2), np.array(-2), decimal.Decimal("-2.00"), trap:
            self.assertEqual(dungeon.min_hp([[np.uint64(0), -1, room]]), 4)
        self.assertEqual(dungeon.min_hp([[1 - 2.0**31, -0.0, 2.0**31 - 1]]), 2**31)
        for bad in "-1.5", "NaN":
            self.assertRaisesRegex(TypeError, bad, dungeon.min_hp, [[decimal.Decimal(bad)]])

    def test_whole_fractions(self):
        self.assertEqual(dungeon.exit_hp([[Fraction(-8, 2)]], Fraction(9), Fraction(20)), 5)
        self.assertRaises(OverflowError, dungeon.min_hp, [[Fraction(10**5000)]])

    def test_a_signalling_nan_is_nan(self):
        grid = [[0, decimal.Decimal("sNaN")], [-3, 0]]
        self.assertRaisesRegex(TypeError, r"\(0, 1\) is NaN.*walls=", dungeon.min_hp, grid)
        self.assertEqual(dungeon.min_hp(grid, walls=np.eye(2, 2, 1, bool)), 4)

    def test_booleans_are_not_caps_or_health(self):
        for flag in True, False, np.True_, np.array(True):
            self.assertRaisesRegex(TypeError, "max_hp", dungeon.table, GRID, flag)
            self.assertRaisesRegex(TypeError, "max_hp", dungeon.min_hp, GRID, flag)
            self.assertRaisesRegex(TypeError, "start_hp", dungeon.exit_hp, GRID, flag)
            self.assertRaisesRegex(TypeError, "start_hp", dungeon.route_health, GRID, "RRD", flag)

    def test_playing_a_route_reads_only_its_rooms(self):
        rooms = np.array([[-1, -2, -3], [np.nan, 0.5, -4]])
        others = (rooms.astype(dtype) for dtype in ("f2", "f4", ">f8", "g", object))
        for grid in rooms, *others, np.ma.masked_invalid(rooms), rooms.tolist():
            self.assertEqual(dungeon.route_min_hp(grid, "RRD"), 11)
            self.assertEqual(dungeon.route_health(grid, "rrd", 11)[-1], 1)
            with self.assertRaisesRegex(TypeError, r"\(1, 1\) is 0.5"):
                dungeon.route_min_hp(grid, "RDR")
            with self.assertRaisesRegex(dungeon.NoRouteError, r"\(1, 1\) is a wall"):
                dungeon.route_min_hp(grid, "RDR", walls=np.eye(2, 3, dtype=bool) & (rooms > 0))
            for moves in "", "DDR", "RRR", "RRX", "RRDD":
                with self.assertRaisesRegex(dungeon.DungeonError, "The moves"):
                    dungeon.route_min_hp(grid, moves)

    def test_booleans_are_not_rooms(self):
        rooms, mask = np.array(GRID), np.eye(2, 3, 2, bool)
        for grid in [[-2, True], [False, -3]], [[-2.0, np.True_]], [rooms[0], mask[1]], mask:
            self.assertRaisesRegex(TypeError, "integers", dungeon.min_hp, grid)
        for grids in [rooms, mask], [GRID, mask.tolist()]:
            self.assertRaisesRegex(TypeError, r"\(1, 0, 0\) is False.*walls=", dungeon.batch, grids)

    def test_any_object_with_an_index_is_a_room(self):
        class Damage:
            def __index__(self):
                return -3

        self.assertEqual(dungeon.min_hp([[-1, Damage()]]), 5)
