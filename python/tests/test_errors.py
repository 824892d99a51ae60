"""Exceptions and their messages."""

import pathlib
import pickle
import tracemalloc
import unittest
import warnings
from fractions import Fraction

import numpy as np
from support import GRID

import dungeon


class Errors(unittest.TestCase):
    def test_bad_grids(self):
        for error, words, grids in (
            (TypeError, "integers", ([[1.5]], np.ones((2, 2)) / 2, [["1"]], [[None]], [[True]])),
            (OverflowError, "32 bits", ([[2**31]], [[-(2**31) - 1]], [[2**63, -1]], [[2**70]])),
            (OverflowError, "32 bits", (np.array([[2**32 - 1]], "u4"),)),
            (OverflowError, "32 bits", (np.array([[np.int64(2**31)]], object),)),
            (ValueError, "ragged", ([[1, 2], [3]],)),
            (ValueError, "dimensions", (5, [1, 2], [[[1]]])),
            (dungeon.DungeonError, "empty", ([[]], np.zeros((0, 3), "i4"))),
        ):
            for grid in grids:
                for call in dungeon.min_hp, dungeon.route, dungeon.table:
                    self.assertRaisesRegex(error, words, call, grid)

    def test_a_later_fault_in_a_plain_list_is_named(self):
        for row, error, words in (
            ([3, 4.5], TypeError, r"room \(1, 1\) is 4.5"),
            ([3, "4"], TypeError, r"room \(1, 1\) is '4'"),
            ([None, 4], TypeError, r"room \(1, 0\) is None"),
            ([3, 2**31], OverflowError, r"room \(1, 1\) is 2147483648"),
            ([3, np.ma.masked], ValueError, "masked"),
            (np.ma.masked_equal([3, 4], 4), ValueError, "masked"),
            ([3], ValueError, "ragged"),
            ({3, 4}, ValueError, "ragged"),
            (b"34", ValueError, "ragged"),
        ):
            self.assertRaisesRegex(error, words, dungeon.min_hp, [[1, 2], row])

    def test_ragged_batches(self):
        row, shapes = [1, 2], [np.ones((2, 3)), np.ones((3, 2))]
        for grids in (
            [[row], [row, row, row]],
            [[row, row], [row, [1]]],
            [np.ones((2, 2)), [row]],
            shapes,
        ):
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                self.assertRaisesRegex(ValueError, "ragged", dungeon.batch, grids)

    def test_one_long_string_is_named_in_little_memory(self):
        for rows, cols in (300, 300), (1, 90_000):
            grid = [[0] * cols for _ in range(rows)]
            grid[-1][7] = "x" * 300
            for call, value in (dungeon.min_hp, grid), (dungeon.batch, [grid]):
                tracemalloc.start()
                with self.assertRaisesRegex(TypeError, r", 7\) is 'x{39}\.\.\.$"):
                    call(value)
                _, peak = tracemalloc.get_traced_memory()
                tracemalloc.stop()
                self.assertLess(peak, 50 * rows * cols)

    def test_the_error_for_a_fraction_says_how_to_round(self):
        self.assertRaisesRegex(TypeError, r"-0\.5.*rint.*np\.floor", dungeon.min_hp, [[1, -0.5]])
        self.assertRaisesRegex(TypeError, r"-1/2.*rint", dungeon.min_hp, [[Fraction(-1, 2)]])

    def test_integers_too_long_to_print(self):
        huge = 10**5000
        self.assertRaisesRegex(OverflowError, r"\(0, 0\).*16610 bits", dungeon.min_hp, [[huge]])
        self.assertRaisesRegex(OverflowError, "negative", dungeon.min_hp, [[0, -huge]])
        self.assertRaisesRegex(dungeon.DungeonError, "overflow", dungeon.exit_hp, GRID, huge)
        self.assertRaisesRegex(dungeon.DungeonError, "at least 1", dungeon.exit_hp, GRID, -huge)

    def test_an_error_names_its_one_cause(self):
        blocked, one_wall = np.eye(2, 3, 1, bool) | np.eye(2, 3, -1, bool), np.eye(2, 3, 2, bool)
        for call, words, other in (
            (lambda: dungeon.exit_hp(GRID, 150, max_hp=100), "150.*max_hp.*100", "align"),
            (lambda: dungeon.exit_hp(GRID, 0, max_hp=100), "at least 1", "max_hp"),
            (lambda: dungeon.route_health(GRID, "RRD", 2**63), "start_hp.*overflow", "edge"),
            (lambda: dungeon.min_hp(GRID, walls=blocked), "no route: walls", "cap"),
            (lambda: dungeon.route(GRID, 99, walls=blocked), "no route: walls", "cap"),
            (lambda: dungeon.route(GRID, 12, walls=one_wall), "cap of 12", "wall"),
            (
                lambda: dungeon.route_min_hp(GRID, "rrd", walls=one_wall),
                r"\(0, 2\) is a wall",
                "cap",
            ),
            (lambda: dungeon.route_min_hp(GRID, "DRR", 20), "these moves.*cap of 20", "wall"),
            (lambda: dungeon.route_min_hp(GRID, "RXD"), r"moves\[1\] is 'X'", "grid"),
            (lambda: dungeon.route_min_hp(GRID, "RDD"), "1 R and 2 D.*takes 2 and 1", "must"),
            (lambda: dungeon.min_hp("level.csv"), "file's name.*loadtxt", "dimensions"),
            (lambda: dungeon.min_hp(pathlib.Path("a")), "file's name", "dimensions"),
            (lambda: dungeon.min_hp(iter(GRID)), "not list_iterator", "got 0"),
        ):
            with self.assertRaisesRegex((dungeon.DungeonError, ValueError), words) as caught:
                call()
            self.assertNotIn(other, str(caught.exception))
            self.assertEqual(
                str(pickle.loads(pickle.dumps(caught.exception))), str(caught.exception)
            )

    def test_a_grid_that_is_too_large_is_refused(self):
        for shape in (1, 2**31), (2**31, 1):
            too_long = np.broadcast_to(np.int8(0), shape)
            self.assertRaisesRegex(dungeon.DungeonError, "too large", dungeon.min_hp, too_long)
        for room in np.int32(0), np.int8(0):
            self.assertRaises(MemoryError, dungeon.table, np.broadcast_to(room, (2**28, 2**28)))

    def test_a_list_that_holds_itself(self):
        grid = []
        grid.append(grid)
        self.assertRaisesRegex(ValueError, "dimensions", dungeon.min_hp, grid)

    def test_errors_cross_processes(self):
        error = pickle.loads(pickle.dumps(dungeon.DungeonError(2)))
        self.assertEqual(error.status, 2)
        self.assertIn("The grid is empty", str(error))
