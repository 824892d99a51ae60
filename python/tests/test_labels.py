"""Data frames and xarray arrays, which have labels and typed columns."""

import datetime
import io
import unittest

import numpy as np
import pandas as pd
import polars as pl
import xarray as xr
from support import GRID

import dungeon

ROOMS = np.array([[0, 0], [-3, 0]])
WALLS = np.array([[False, True], [False, False]])


class Labels(unittest.TestCase):
    def assert_needs_alignment(self, rooms, walls, misaligned):
        self.assertEqual(dungeon.route(rooms, walls=walls), (4, "DR"))
        self.assertEqual(dungeon.route(rooms, walls=WALLS), (4, "DR"))
        self.assertEqual(dungeon.batch([rooms, rooms], walls=walls).tolist(), [4, 4])
        for mask in misaligned:
            for call, grid, each in (
                (dungeon.route, rooms, mask),
                (dungeon.batch, [rooms, rooms], mask),
                (dungeon.batch, [rooms, rooms], [walls, mask]),
            ):
                self.assertRaisesRegex(ValueError, "different labels", call, grid, walls=each)

    def test_pandas_walls_must_have_the_same_labels(self):
        rooms, walls = (pd.DataFrame(it, [np.nan, 1], ["a", "b"]) for it in (ROOMS, WALLS))
        self.assert_needs_alignment(rooms, walls, [walls[["b", "a"]], walls.iloc[::-1]])

    def test_polars_walls_must_have_the_same_columns(self):
        rooms, walls = (pl.DataFrame({"a": it[:, 0], "b": it[:, 1]}) for it in (ROOMS, WALLS))
        self.assert_needs_alignment(rooms, walls, [walls.select("b", "a")])

    def test_xarray_walls_must_have_the_same_dimensions_and_coordinates(self):
        rooms, walls = (xr.DataArray(it, {"y": [5, 6]}, ("y", "x")) for it in (ROOMS, WALLS))
        self.assert_needs_alignment(rooms, walls, [walls.T, walls[::-1]])
        levels = rooms.expand_dims(level=2)
        self.assertEqual(dungeon.batch(levels, walls=walls).tolist(), [4, 4])
        self.assertRaisesRegex(ValueError, "different labels", dungeon.batch, levels, walls=walls.T)

    def test_a_saved_index_is_not_rooms(self):
        saved = pd.DataFrame(GRID).to_csv()
        self.assertEqual(dungeon.min_hp(pd.read_csv(io.StringIO(saved), index_col=0)), 11)
        for frame in pd.read_csv(io.StringIO(saved)), pl.read_csv(saved.encode()):
            self.assertRaisesRegex(ValueError, "index_col=0", dungeon.min_hp, frame)
            self.assertRaisesRegex(ValueError, "index_col=0", dungeon.batch, [frame])

    def test_every_column_must_be_numeric(self):
        self.assertEqual(dungeon.min_hp(pl.DataFrame({"a": [-1], "b": [-2.0]})), 4)
        for value in True, datetime.date(2024, 1, 1), datetime.timedelta(1), "3":
            for library in pd, pl:
                frame = library.DataFrame({"a": [-1], "b": [value]})
                self.assertRaisesRegex(TypeError, "integers", dungeon.min_hp, frame)
