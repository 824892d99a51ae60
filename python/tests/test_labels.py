"""Data frames and xarray arrays, which have labels and typed columns."""

import datetime
import decimal
import io
import unittest

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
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

    def test_named_axes_must_not_be_swapped(self):
        for names in ("y", "x"), ("y", None):
            rooms, walls = (
                pd.DataFrame(it).rename_axis(index=names[0], columns=names[1])
                for it in (ROOMS, WALLS)
            )
            self.assert_needs_alignment(rooms, walls, [walls.T])
            self.assert_needs_alignment(rooms, walls.rename_axis(index="line"), [])

    def test_the_type_of_the_labels_does_not_matter(self):
        rooms, walls = (pd.DataFrame(it, [5, 6]) for it in (ROOMS, WALLS))
        for dtype in "Int64", "int64[pyarrow]":
            walls.index = walls.index.astype(dtype)
            self.assert_needs_alignment(rooms, walls, [walls.iloc[::-1]])

    @unittest.skipUnless(
        hasattr(getattr(xr, "indexes", None), "NDPointIndex"), "this xarray has no NDPointIndex"
    )
    def test_an_xarray_index_of_points(self):
        x, y = np.meshgrid([0.0, 1.0], [0.0, 1.0])
        points = {"east": (("y", "x"), x), "north": (("y", "x"), y)}
        rooms, walls = (
            xr.DataArray(it, points, ("y", "x")).set_xindex(list(points), xr.indexes.NDPointIndex)
            for it in (ROOMS, WALLS)
        )
        self.assert_needs_alignment(rooms, walls, [walls.T])

    def test_polars_walls_must_have_the_same_columns(self):
        rooms, walls = (pl.DataFrame({"a": it[:, 0], "b": it[:, 1]}) for it in (ROOMS, WALLS))
        self.assert_needs_alignment(rooms, walls, [walls.select("b", "a")])

    def test_xarray_walls_must_have_the_same_dimensions_and_coordinates(self):
        rooms, walls = (xr.DataArray(it, {"y": [5, 6]}, ("y", "x")) for it in (ROOMS, WALLS))
        self.assert_needs_alignment(rooms, walls, [walls.T, walls[::-1]])
        levels = rooms.expand_dims(level=2)
        self.assertEqual(dungeon.batch(levels, walls=walls).tolist(), [4, 4])
        self.assertRaisesRegex(ValueError, "different labels", dungeon.batch, levels, walls=walls.T)

    def assert_refused(self, frame, advice):
        for call, grid in (dungeon.min_hp, frame), (dungeon.batch, [frame]):
            self.assertRaisesRegex(ValueError, rf"{advice}.*np\.asarray\(frame\)", call, grid)

    def test_an_index_is_not_rooms(self):
        frame = pd.DataFrame(GRID, [7, 3], ["a", "b", "c"])
        saved, parquet = frame.to_csv(), io.BytesIO()
        frame.to_parquet(parquet)
        two_levels = frame.set_axis(pd.MultiIndex.from_product([["hp"], frame.columns]), axis=1)
        self.assertEqual(dungeon.min_hp(pd.read_csv(io.StringIO(saved), index_col=0)), 11)
        self.assertEqual(dungeon.min_hp(two_levels), 11)
        for with_index in (
            pd.read_csv(io.StringIO(saved)),
            pl.read_csv(saved.encode()),
            pa.Table.from_pandas(frame),
            pa.Table.from_pandas(frame.rename_axis("depth")),
            pl.read_parquet(parquet.getvalue()),
            frame.reset_index(),
            two_levels.reset_index(),
            pd.read_csv(io.StringIO(two_levels.to_csv()), header=[0, 1]),
            *(frame.assign(**{name: 1}) for name in ("id", "ID", " Row", "level_1")),
            pl.DataFrame({"__UNNAMED__0": [7, 3], "north": [-1, -9]}),
        ):
            self.assert_refused(with_index, "index_col=0")
        self.assertEqual(dungeon.min_hp(np.asarray(frame.reset_index())), 4)
        self.assertEqual(dungeon.min_hp(frame.set_axis(["idea", "rows", "level"], axis=1)), 11)

    def test_rooms_are_not_headings(self):
        for text in "-4,-7,2\n-9,3,-6\n", "4, -.5,2\n-9,3,-6\n", "0,-inf,2\n-9,3,-6\n":
            self.assert_refused(pd.read_csv(io.StringIO(text)), "header=None")
            self.assert_refused(pl.read_csv(text.encode()), "has_header=False")

    def test_whole_numbers_may_be_a_lost_row(self):
        for first_row in "0,0,0", "5,0,3", "5.0, 0.0, 3.0", "1.5,1.5,2", "3,2,1", "1e+01,5,7":
            text = f"{first_row}\n-9,-9,-4"
            self.assert_refused(pd.read_csv(io.StringIO(text)), "header=None")
            self.assert_refused(pl.read_csv(text.encode()), "has_header=False")
        # These are the headings that read_excel makes of a first row, in pandas and in polars.
        from_excel = (
            [-1, -2, -3],
            range(-1, -4, -1),
            [5.0, -2.0, 7],
            [0, "0.1", 5],
            ["0", "0_1", "5"],
        )
        for headings in *from_excel, ["-1", "0", "1"], [5, "0", 3]:
            self.assert_refused(pd.DataFrame(GRID[1:], columns=headings), "header=None")
        for headings in [-1, 0], ["10", "20"]:
            self.assert_refused(pd.DataFrame([[0, 0]], columns=headings), "header=None")

    def test_numbers_that_are_labels(self):
        for headings in (
            [-1, 0, 1],
            ["10", "20", "30"],
            ["0.0", "1.0", "2.0"],
            [5, 0, 3],
            [-1.5, -2, -3],
            [0, 0.1, 0.2],
            ["0.0", "0.1", "0.2"],
            ["1", "1.5", "2"],
            ["a", "a.1", "5"],
            [-1, True, -3],
            [(-1,), (-2,), (-3,)],
            pd.to_datetime(["2024-03-01", "2024-01-01", "2024-01-02"]),
        ):
            self.assertEqual(dungeon.min_hp(pd.DataFrame(GRID, columns=headings)), 11)
        self.assertEqual(dungeon.min_hp(pd.DataFrame([[-1, -2]], columns=["2023", "2024"])), 4)

    def test_a_null_in_an_arrow_dictionary(self):
        column = pa.chunked_array([pa.array([0, None, 5]).dictionary_encode()])
        for grid, walls in (
            (pa.table({"a": column, "b": [-1, -2, -3]}), np.eye(3, 2, -1, bool) & [True, False]),
            ([column, [-1, -2, -3]], np.eye(2, 3, 1, bool) & [[True], [False]]),
        ):
            self.assertRaisesRegex(TypeError, "is nan.*walls=", dungeon.min_hp, grid)
            self.assertEqual(dungeon.min_hp(grid, walls=walls), 7)

    def test_a_series_of_structs_is_a_frame(self):
        self.assertEqual(dungeon.route(pl.DataFrame(np.array(GRID)).to_struct()), (11, "RRD"))
        with_flag = pl.Series([{"a": -1, "b": True}])
        self.assertRaisesRegex(TypeError, r"\(0, 1\) is True", dungeon.min_hp, with_flag)
        self.assert_refused(pl.Series([{"id": 7, "a": -1}]), "index_col=0")

    def test_a_column_of_arrays(self):
        frame = pl.DataFrame({"a": np.array(GRID), "b": np.array(GRID)})
        self.assertEqual(frame.dtypes, [pl.Array(pl.Int64, 3)] * 2)
        for call in dungeon.batch, dungeon.min_hp:
            self.assertRaisesRegex(ValueError, "holds arrays", call, frame)

    def test_columns_of_any_numeric_type(self):
        columns = {
            "a": [decimal.Decimal("-1.0"), decimal.Decimal(-9)],
            "b": [-2.0, 0],
            "c": [0, -4],
        }
        nullable = pd.DataFrame({"a": [-1, -9], "b": [-2, 0], "c": [0, -4]}, dtype="Int64")
        for frame in pd.DataFrame(columns), pl.DataFrame(columns), pa.table(columns), nullable:
            self.assertEqual(dungeon.route(frame), (8, "RRD"))

    def test_every_column_must_be_numeric(self):
        for value in True, datetime.date(2024, 1, 1), datetime.timedelta(1), "3":
            for new_frame in pd.DataFrame, pl.DataFrame, pa.table:
                frame = new_frame({"a": [-1], "b": [value]})
                self.assertRaisesRegex(TypeError, r"integers.*\(0, 1\)", dungeon.min_hp, frame)
