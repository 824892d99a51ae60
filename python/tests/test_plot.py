"""The heat map."""

import unittest

import numpy as np
from matplotlib.figure import Figure
from support import GRID

import dungeon


class Plot(unittest.TestCase):
    def test_plot(self):
        left, right = Figure().subplots(1, 2)
        self.assertIs(dungeon.plot(GRID, ax=left), left)
        self.assertEqual(left.images[0].get_array().tolist(), [[11, 10, 8], [23, 14, 5]])
        self.assertEqual(left.lines[0].get_xydata().tolist(), [[0, 0], [1, 0], [2, 0], [2, 1]])
        self.assertIn("no route", dungeon.plot(GRID, 6, ax=right).get_title())

    def test_plot_marks_the_first_room_with_the_least_health(self):
        axes = dungeon.plot([[-1, -5, 4], [-9, -9, -4]], ax=Figure().subplots())
        self.assertEqual(axes.lines[1].get_xydata().tolist(), [[1, 0]])
        self.assertIn("Bottleneck (ring): (0, 1)", axes.get_title())

    def test_plot_draws_a_large_grid_in_blocks(self):
        rooms = np.full((2000, 3000), -1.0)
        rooms[1001, :-1] = -np.inf
        axes = dungeon.plot(rooms, ax=Figure().subplots())
        needs, walls = axes.images
        self.assertEqual(needs.get_array().shape, (1000, 1000))
        self.assertEqual(list(needs.get_extent()), [-0.5, 2999.5, 1999.5, -0.5])
        self.assertEqual(needs.get_array()[0, 0], dungeon.table(rooms)[1, 2])
        self.assertEqual(walls.get_alpha()[499:502, 0].tolist(), [0, 0.5, 0])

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

    def test_plot_keeps_a_route_along_the_edge_clear_of_the_frame(self):
        for shape in (500, 500), (100, 390), (3, 2000):
            axes = dungeon.plot(np.zeros(shape), ax=Figure(dpi=72).subplots())
            route, frame = axes.lines[0], axes.get_window_extent()
            points = axes.transData.transform(route.get_xydata())
            gaps = np.concatenate([points - frame.min, frame.max - points])
            self.assertGreater(gaps.min(), route.get_markersize() / 2)

    def test_plot_labels_only_rows_that_exist(self):
        axes = dungeon.plot(np.zeros((24, 60)), ax=Figure().subplots())
        label = axes.yaxis.get_major_formatter()
        self.assertEqual([label(row) for row in (-1, 0, 23, 24)], ["", "0", "23", ""])
