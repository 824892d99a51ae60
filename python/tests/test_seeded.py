"""Compares every function with a plain solver, on every form of grid.

DUNGEON_SEED=N chooses other random grids.
"""

import itertools
import math
import os
import re
import unittest

import numpy as np
from support import health_after, plain_health_table, plain_route, plain_table

import dungeon

SEED = int(os.environ.get("DUNGEON_SEED", "1"))

SIGNED = "i1", "i2", "i4", "i8", "f2", "f4", "f8", "g", ">i4", ">f8"
UNSIGNED = "u1", "u2", "u4", "u8"

# The large shapes are converted in strips, in tiles, and whole because they are thin.
SMALL_SHAPES = (1, 1), (1, 9), (7, 1), (4, 4), (17, 19), (70, 45)
LARGE_SHAPES = (411, 333), (37, 4200), (3, 45_000)


def layouts(array):
    """Yields the same values in each order, with gaps, reversed, and misaligned."""
    yield array
    yield np.asfortranarray(array)
    yield np.repeat(array, 2, axis=-1)[..., ::2]
    yield np.concatenate([array, array], axis=-1)[..., : array.shape[-1]]
    yield np.flip(np.flip(array).copy())
    packed = np.zeros(array.shape, [("padding", "i1"), ("value", array.dtype)])
    packed["value"] = array
    yield packed["value"]


def forms(rooms, walls, dtypes):
    """Yields pairs of a grid and a mask that all mean the same."""
    masks = itertools.cycle([None] if walls is None else [*layouts(walls), walls.tolist()])
    yield rooms.tolist(), next(masks)
    yield tuple(rooms), next(masks)
    if rooms.size < 10_000:
        yield rooms.astype(object), next(masks)
    for dtype in dtypes:
        for array in layouts(rooms.astype(dtype)):
            yield array, next(masks)
    if walls is not None:
        yield np.where(walls, np.nan, rooms), walls
        yield np.where(walls, dungeon.WALL, rooms), None
        yield np.where(walls, -np.inf, rooms).astype("f4" if "f4" in dtypes else "f8"), None
        yield np.where(walls, -np.inf, rooms).tolist(), None


def as_lists(rooms, walls):
    return (rooms if walls is None else np.where(walls, None, rooms)).tolist()


class Seeded(unittest.TestCase):
    def setUp(self):
        self.random = np.random.RandomState(SEED)

    def walls_for(self, shape):
        """Returns a mask that leaves the first row and the last column open."""
        walls = self.random.random_sample(shape) < 0.1
        walls[..., 0, :] = walls[..., -1] = False
        return walls

    def assert_solved(self, rooms, walls, cap, dtypes):
        plain = as_lists(rooms, walls)
        needs = plain_table(plain, cap)
        answer, (moves, places) = needs[0][0], plain_route(needs)
        start = cap if answer == math.inf else answer
        health = [start]
        for r, c in places:
            health.append(health_after(plain[r][c], health[-1], cap))
        health_table, exit_hp = plain_health_table(plain, start, cap)
        needs, health_table = np.array(needs), np.array(health_table)

        for grid, mask in forms(rooms, walls, dtypes):
            options = {"max_hp": cap, "walls": mask}
            for call, arguments, expected in (
                (dungeon.min_hp, (), answer),
                (dungeon.route, (), (answer, moves)),
                (dungeon.route_min_hp, (moves,), answer),
            ):
                if answer == math.inf:
                    self.assertRaises(dungeon.NoRouteError, call, grid, *arguments, **options)
                else:
                    self.assertEqual(call(grid, *arguments, **options), expected)
            self.assertTrue(np.array_equal(dungeon.table(grid, **options), needs))
            self.assertEqual(dungeon.route_health(grid, moves, start, **options).tolist(), health)
            self.assertTrue(
                np.array_equal(dungeon.health_table(grid, start, **options), health_table)
            )
            self.assertEqual(dungeon.exit_hp(grid, start, **options), exit_hp)

    def test_small_grids(self):
        for shape, has_walls, cap in itertools.product(SMALL_SHAPES, (0, 1), (None, 150, 5000)):
            walls = self.walls_for(shape) if has_walls else None
            with self.subTest(shape=shape, has_walls=has_walls, cap=cap):
                self.assert_solved(self.random.randint(-128, 60, shape), walls, cap, SIGNED)
                self.assert_solved(self.random.randint(0, 256, shape), walls, cap, UNSIGNED)
                extreme = self.random.randint(1 - 2**31, 2**31, shape)
                self.assert_solved(extreme, walls, cap, ("i4", "i8", "f8", "g"))

    def test_large_grids(self):
        for shape in LARGE_SHAPES:
            rooms, walls = self.random.randint(-128, 20, shape), self.walls_for(shape)
            with self.subTest(shape=shape):
                self.assert_solved(rooms, None, None, ("i1", "i4", "f4", "f8"))
                self.assert_solved(rooms * 2**23, walls, None, ("i4", "i8", "f8"))
                self.assert_solved(rooms, walls, 10**7, ("i2", "i4", "f8"))

    def test_batches(self):
        # These are converted at once, in several chunks, and grid by grid.
        for shape in (21, 3, 5), (2100, 8, 9), (3, 90, 100):
            rooms = self.random.randint(-128, 60, shape)
            for walls, cap in (None, None), (self.walls_for(shape), 400):
                expected = [plain_table(grid, cap)[0][0] for grid in as_lists(rooms, walls)]
                for grids, mask in forms(rooms, walls, SIGNED):
                    self.assertEqual(dungeon.batch(grids, cap, walls=mask).tolist(), expected)
            shared = self.walls_for(shape[1:])
            expected = [plain_table(grid)[0][0] for grid in as_lists(rooms, shared)]
            for grids, mask in zip(layouts(rooms), layouts(shared)):
                self.assertEqual(dungeon.batch(grids, walls=mask).tolist(), expected)

    def test_broadcast_arrays(self):
        for dtype, shape in itertools.product(("i4", "i8"), ((1, 1), (1, 70), (60, 1), (60, 70))):
            rooms = np.broadcast_to(self.random.randint(-99, 9, shape).astype(dtype), (60, 70))
            needs = plain_table(rooms.tolist())
            self.assertEqual(dungeon.table(rooms).tolist(), needs)
            self.assertEqual(dungeon.route(rooms), (needs[0][0], plain_route(needs)[0]))
            self.assertEqual(dungeon.min_hp(rooms), needs[0][0])
            answers = dungeon.batch(np.broadcast_to(rooms, (20, 60, 70)))
            self.assertEqual(answers.tolist(), [needs[0][0]] * 20)

    def test_a_bad_room_anywhere_is_named(self):
        faults = (
            ("f8", 0.5, TypeError),
            ("f8", 1e-300, TypeError),
            ("f4", np.nan, TypeError),
            ("f8", np.inf, TypeError),
            ("f2", -np.inf, TypeError),
            ("g", 1 + np.finfo("g").eps, TypeError),
            ("f4", 2**31, OverflowError),
            ("f8", -(2**31) - 1, OverflowError),
            ("f8", 2**52 + 7, OverflowError),
            ("f8", -1e300, OverflowError),
            ("u4", 2**31, OverflowError),
            ("u8", 2**64 - 1, OverflowError),
            ("i8", -(2**31) - 1, OverflowError),
            ("i8", 2**63 - 1, OverflowError),
            (">i8", 2**32, OverflowError),
        )
        shapes = *SMALL_SHAPES, *LARGE_SHAPES, (2100, 8, 9), (3, 90, 100)
        for shape, (dtype, value, error) in itertools.product(shapes, faults):
            rooms = np.zeros(shape, dtype)
            place = tuple(int(self.random.randint(side)) for side in shape)
            rooms[place] = value
            calls = (dungeon.batch,) if len(shape) == 3 else (dungeon.min_hp, dungeon.route)
            for call, grid in itertools.product(calls, layouts(rooms)):
                self.assertRaisesRegex(error, re.escape(f"room {place} is"), call, grid)
