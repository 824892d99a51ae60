"""Tests of the Python package, as installed."""

import doctest
import importlib.metadata
import pathlib
import pickle
import unittest
import warnings
from unittest import mock

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

import dungeon

GRID = [[-1, -2, -3], [-9, -9, -4]]


def plain_table(grid):
    rows, cols = len(grid), len(grid[0])
    need = {(rows, cols - 1): 1}
    for r in reversed(range(rows)):
        for c in reversed(range(cols)):
            following = min(need[room] for room in ((r + 1, c), (r, c + 1)) if room in need)
            need[r, c] = max(1, following - int(grid[r][c]))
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

    def test_plain_lists_leave_numpy_out(self):
        with mock.patch("dungeon._view.rooms_of", side_effect=AssertionError):
            for grid in GRID, tuple(map(tuple, GRID)), [GRID[0], [-9, np.int8(-9), -4]]:
                self.assertEqual(dungeon.route(grid), (11, "RRD"))
                self.assertEqual(dungeon.table(grid).tolist(), plain_table(GRID))
                self.assertEqual(dungeon.exit_hp(grid, 20), 10)
                self.assertEqual(dungeon.batch([grid, [[0] * 3] * 2]).tolist(), [11, 1])
                self.assertEqual(dungeon.min_hp(grid, walls=np.eye(2, 3, 2, bool)), 17)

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
        row = [1, 2]
        for grids in [[row], [row, row, row]], [[row, row], [row, [1]]], [np.ones((2, 2)), [row]]:
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                self.assertRaisesRegex(ValueError, "ragged", dungeon.batch, grids)

    def test_conversion_keeps_the_order(self):
        by_column = np.asfortranarray(self.rooms[0], np.int64)
        self.assertTrue(dungeon._rooms(by_column, 2).flags.f_contiguous)
        self.assert_solves(by_column)

    def test_whole_floats(self):
        for kind in "f2", "f4", "f8":
            self.assert_solves(self.rooms[0].astype(kind))
        self.assertEqual(dungeon.min_hp([[-1, -2.0]]), 4)
        self.assertEqual(dungeon.min_hp(np.array([[-1, -2.0]], object)), 4)
        self.assertEqual(dungeon.min_hp([[-(2.0**31), 2.0**31 - 1]]), 2**31 + 1)
        for bad in 0.5, np.nan, np.inf:
            words = rf"integers.*room \(0, 1\) is {bad}"
            self.assertRaisesRegex(TypeError, words, dungeon.min_hp, np.array([[1, bad]]))
        self.assertRaises(OverflowError, dungeon.min_hp, np.array([[2**31 - 1]], "f4"))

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

    def test_an_error_names_its_one_cause(self):
        blocked, one_wall = np.eye(2, 3, 1, bool) | np.eye(2, 3, -1, bool), np.eye(2, 3, 2, bool)
        deep = [[1 - 2**31, -5, 0], [-5, 0, 0]]
        for call, words, other in (
            (lambda: dungeon.exit_hp(GRID, 150, max_hp=100), "150.*max_hp.*100", "align"),
            (lambda: dungeon.exit_hp(GRID, 0, max_hp=100), "at least 1", "max_hp"),
            (lambda: dungeon.exit_hp(GRID, 2**31, walls=one_wall), "2147483647.*walls", "max_hp"),
            (lambda: dungeon.route_health(GRID, "RRD", 2**63), "start_hp.*overflow", "edge"),
            (lambda: dungeon.min_hp(GRID, walls=blocked), "no route: walls", "cap"),
            (lambda: dungeon.route(GRID, 99, walls=blocked), "no route: walls", "cap"),
            (lambda: dungeon.route(GRID, 12, walls=one_wall), "cap of 12", "wall"),
            (lambda: dungeon.min_hp(deep, walls=one_wall), "more than 2147483647", "cap"),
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

    def test_the_example_in_the_help(self):
        results = doctest.testmod(dungeon)
        self.assertTrue(results.attempted > 0 and results.failed == 0)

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
            np.array([list(row) for row in a], object),
            np.array([[np.uint64(1), np.int8(-2)]], object),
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

    def test_health(self):
        self.assertEqual(dungeon.route_min_hp(GRID, "drr"), 24)
        self.assertEqual(dungeon.route_health(GRID, "DRR", 11).tolist(), [11, 10, 1, 0, 0])
        self.assertEqual(dungeon.health_table(GRID, 11).tolist(), [[11, 10, 8], [10, 8, 5]])
        self.assertEqual([dungeon.exit_hp(GRID, hp) for hp in (10, 20)], [0, 10])
        self.assertEqual(dungeon.route_health([[9]], "", 2, max_hp=5).tolist(), [2, 5])
        for moves in "RR", "RRX", "RR\u0144", "RRD\0":
            self.assertRaisesRegex(dungeon.DungeonError, "moves", dungeon.route_min_hp, GRID, moves)
        for start, words in (0, "invalid"), (11 - 2**64, "invalid"), (2**64 + 11, "overflow"):
            self.assertRaisesRegex(dungeon.DungeonError, words, dungeon.health_table, GRID, start)
        self.assertRaises(TypeError, dungeon.health_table, GRID, 11.0)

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

    def test_a_masked_scalar_in_a_plain_list(self):
        grid = [[-1, np.ma.array(-3, mask=True)]]
        self.assertRaisesRegex(ValueError, "masked", dungeon.min_hp, grid)
        self.assertRaisesRegex(ValueError, "masked", dungeon.batch, [grid])
        self.assertEqual(dungeon.min_hp([[-1, np.ma.array(-3, mask=False)]]), 5)

    def test_any_object_with_an_index_is_a_room(self):
        class Damage:
            def __index__(self):
                return -3

        self.assertEqual(dungeon.min_hp([[-1, Damage()]]), 5)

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

    def test_integers_too_long_to_print(self):
        huge = 10**5000
        self.assertRaisesRegex(OverflowError, r"\(0, 0\).*16610 bits", dungeon.min_hp, [[huge]])
        self.assertRaisesRegex(OverflowError, "negative", dungeon.min_hp, [[0, -huge]])
        self.assertRaisesRegex(dungeon.DungeonError, "overflow", dungeon.exit_hp, GRID, huge)
        self.assertRaisesRegex(dungeon.DungeonError, "at least 1", dungeon.exit_hp, GRID, -huge)

    def test_no_route_is_explained_after_the_grid_changes(self):
        rooms = np.zeros((300, 300), np.int32)
        rooms[0, 1] = rooms[1, 0] = dungeon.WALL
        with self.assertRaises(dungeon.NoRouteError) as caught:
            dungeon.min_hp(rooms, 10)
        rooms[:] = 0
        pickled = pickle.dumps(caught.exception)
        self.assertLess(len(pickled), 1000)
        for error in pickle.loads(pickled), caught.exception:
            self.assertIsInstance(error, dungeon.NoRouteError)
            self.assertIn("walls block every way", str(error))

    def test_route_rooms(self):
        self.assertEqual(dungeon.route_rooms("RD"), [(0, 0), (0, 1), (1, 1)])
        self.assertEqual(dungeon.route_rooms("dr"), [(0, 0), (1, 0), (1, 1)])
        self.assertEqual(dungeon.route_rooms(""), [(0, 0)])
        self.assertRaisesRegex(ValueError, r"moves\[1\] is 'X'", dungeon.route_rooms, "RX")
        self.assertRaisesRegex(TypeError, "not list", dungeon.route_rooms, ["R"])

    def test_plot_keeps_a_route_along_the_edge_clear_of_the_frame(self):
        for shape in (500, 500), (100, 390), (3, 2000):
            axes = dungeon.plot(np.zeros(shape), ax=Figure(dpi=72).subplots())
            route, frame = axes.lines[0], axes.get_window_extent()
            points = axes.transData.transform(route.get_xydata())
            gaps = np.concatenate([points - frame.min, frame.max - points])
            self.assertGreater(gaps.min(), route.get_markersize() / 2)

    def test_plot(self):
        left, right = Figure().subplots(1, 2)
        self.assertIs(dungeon.plot(GRID, ax=left), left)
        self.assertEqual(left.images[0].get_array().tolist(), [[11, 10, 8], [23, 14, 5]])
        self.assertEqual(left.lines[0].get_xydata().tolist(), [[0, 0], [1, 0], [2, 0], [2, 1]])
        self.assertIn("no route", dungeon.plot(GRID, 6, ax=right).get_title())

    def test_plot_tells_walls_from_dead_ends(self):
        walls = [[False, False, True], [False, True, False]]
        axes = dungeon.plot(GRID, walls=walls, ax=Figure().subplots())
        self.assertEqual((~axes.images[1].get_array().mask).tolist(), walls)
        self.assertIn("Walls are black. Dead ends are grey.", axes.get_title())
        labels = [text.get_text() for text in axes.texts]
        self.assertEqual(labels, ["(-1)", "(-2)", "(-9)", "5\n(-4)"])

    def test_plot_of_a_long_grid_fills_the_axes(self):
        axes = dungeon.plot(np.zeros((3, 200)), ax=Figure().subplots())
        self.assertEqual((axes.get_aspect(), len(axes.texts)), ("auto", 0))
        self.assertLessEqual({0, 1, 2}, set(axes.get_yticks()))

    def test_version(self):
        self.assertEqual(dungeon.__version__, importlib.metadata.version("dungeon"))
        self.assertEqual(dungeon.__version__, dungeon.version())

    def test_errors_cross_processes(self):
        error = pickle.loads(pickle.dumps(dungeon.DungeonError(5)))
        self.assertEqual((error.status, str(error)), (5, "There is not enough memory."))


if __name__ == "__main__":
    unittest.main()
