//! Random dungeons with random memory layouts.

use super::{dice::Dice, hooks, oracle::Plain};
use crate::{Batch, Dungeon, Shape};
use std::ops::{Range, RangeInclusive};
use std::{prelude::v1::*, vec};

const WALL: i64 = crate::WALL as i64;
/// The most damage in a room that is not a wall.
pub const MIN: i64 = WALL + 1;
const MAX: i64 = i32::MAX as i64;

/// The largest room that the diagonal sweep takes in a small grid with no cap.
pub const MAX_SMALL_ROOM: i64 = 1 << 22;

/// Rooms with too few potions for an early answer.
pub const HARSH: RangeInclusive<i64> = -1000..=99;

/// A batch of grids. Most checks use only the first.
pub struct Case {
    /// The buffer, which spans exactly the rooms, so that a sanitizer detects any read past them.
    cells: Vec<i32>,
    origin: usize,
    /// The strides between grids, rows and columns.
    steps: [isize; 3],
    pub count: usize,
    pub rows: usize,
    pub cols: usize,
    /// The cap, or 0 for none.
    pub cap: i32,
}

pub fn shape(dice: &mut Dice) -> (usize, usize) {
    let sides = [(5, 5), (5, 5), (12, 12), (49, 49), (40, 70), (40, 300), (130, 130), (20, 2200)];
    let (short, long) = dice.pick(&sides);
    // Sometimes choose a grid that is large enough for an early answer.
    let least = if long == 130 && dice.one_in(3) { 128 } else { 1 };
    let (a, b) = (dice.size(least..=short), dice.size(least..=long));
    if dice.one_in(2) { (a, b) } else { (b, a) }
}

/// Returns random strides between grids, rows and columns.
fn steps(dice: &mut Dice, count: usize, rows: usize, cols: usize) -> [isize; 3] {
    let is_transposed = dice.one_in(3);
    let (outer, inner) = if is_transposed { (cols, rows) } else { (rows, cols) };
    let near = dice.pick(&[1, 1, 1, 1, 1, 2, 3]);
    let far = match dice.size(0..=7) {
        0 => dice.size(1..=inner),
        1 => near * inner + dice.size(1..=9),
        // Strides that map many rows to one cache set use other lags and strip heights.
        2 | 3 if inner >= 100 => (near * inner).next_multiple_of(512) + dice.size(0..=5),
        _ => near * inner,
    };
    let [between, far, near] = match dice.size(0..=5) {
        0 => [1, far * count, near * count],
        1 => [dice.size(1..=9), far, near],
        _ => [far * outer, far, near],
    }
    .map(|step| if dice.one_in(6) { -(step as isize) } else { step as isize });
    if is_transposed { [between, near, far] } else { [between, far, near] }
}

/// A distribution of room values.
#[derive(Clone, Copy)]
enum Palette {
    ManyTies,
    Small,
    AnyInt32,
    Extremes,
    HeavyDamage,
    HeavyBothWays,
    HeavyPotions,
    RareExtremes,
    LimitsOfSmallGrids,
    Puzzle,
    FewPotions,
    Harsh,
}

const PALETTES: [Palette; 13] = {
    use Palette::*;
    [
        ManyTies,
        Small,
        AnyInt32,
        Extremes,
        HeavyDamage,
        HeavyBothWays,
        HeavyPotions,
        RareExtremes,
        LimitsOfSmallGrids,
        Puzzle,
        FewPotions,
        Harsh,
        Harsh,
    ]
};

fn room(dice: &mut Dice, palette: Palette, rooms_on_a_route: usize) -> i64 {
    // Over a whole route, rooms of this size add up to a few times 2^31.
    let heavy = (16 * MAX / rooms_on_a_route as i64).min(MAX);
    match palette {
        Palette::ManyTies => dice.int(-1..=1),
        Palette::Small => dice.int(-9..=9),
        Palette::AnyInt32 => dice.int(MIN..=MAX),
        Palette::Extremes => dice.pick(&[MIN, MIN + 1, MIN + 2, -1, 0, 1, MAX - 1, MAX]),
        Palette::HeavyDamage => dice.int(-heavy..=0),
        Palette::HeavyBothWays => dice.int(-heavy..=heavy),
        Palette::HeavyPotions => dice.int(-heavy / 4..=heavy),
        Palette::RareExtremes if dice.one_in(200) => dice.pick(&[MIN, MIN / 2, MAX]),
        Palette::LimitsOfSmallGrids => dice.int(-1..=1) * MAX_SMALL_ROOM,
        Palette::Puzzle => dice.int(-1000..=1000),
        Palette::FewPotions => dice.int(-100..=50),
        Palette::RareExtremes | Palette::Harsh => dice.int(HARSH),
    }
}

impl Case {
    /// Creates a random case: first its layout, then all its rooms, and then a few special rooms.
    pub fn random(dice: &mut Dice, rows: usize, cols: usize) -> Self {
        let count = dice.size(1..=(40_000 / (rows * cols)).clamp(1, 27));
        let mut case = Self::blank(count, rows, cols, steps(dice, count, rows, cols));
        let (palette, cap_kind, twist) = (dice.pick(&PALETTES), dice.size(0..=7), dice.size(0..=9));
        let mut bulk = dice.for_bulk();
        let walls_per_mille = dice.pick(&[0, 0, 0, 0, 3, 30, 100, 300]);
        case.fill(|| {
            let is_wall = bulk.size(1..=1000) <= walls_per_mille;
            if is_wall { WALL } else { room(&mut bulk, palette, rows + cols) }
        });

        // Add rooms that raise needs above 2^31, and sometimes potions that lower them again.
        let (r, c) = (dice.size(0..=rows - 1), dice.size(0..=cols - 1));
        match twist {
            0 => case.set(0, rows - 1, cols - 1, MIN + dice.int(0..=99_999)),
            1 => case.set(0, r, cols - 1, MIN),
            2 => case.set(0, rows - 1, c, MIN),
            3 => (0..cols).for_each(|c| {
                [(r / 2, MAX), (r, MIN)].into_iter().for_each(|(r, room)| case.set(0, r, c, room))
            }),
            4 => (0..rows).for_each(|r| {
                [(c / 2, MAX), (c, MIN)].into_iter().for_each(|(c, room)| case.set(0, r, c, room))
            }),
            _ => (),
        }
        for _ in 0..dice.pick(&[0, 0, 1, 4]) {
            let [k, r, c] = [count, rows, cols].map(|len| dice.size(0..=len - 1));
            let any_room = dice.int(MIN..=MAX);
            case.set(k, r, c, dice.pick(&[any_room, WALL]));
        }

        let answer = case.plain(0).table()[0][0].min(2 * MAX);
        let cap = match cap_kind {
            0 => MAX,
            1 => answer + dice.int(-1..=2),
            2 => answer + dice.int(0..=answer.min(MAX)),
            3 => dice.int(1..=40),
            _ => 0,
        };
        case.cap = cap.min(MAX) as i32;
        case
    }

    /// Creates `[count, rows, cols]` contiguous row-major grids with random rooms in `rooms`.
    #[cfg(test)]
    pub fn dense(size: [usize; 3], rooms: RangeInclusive<i64>, seed: u64) -> Self {
        Self::strided(size, [size[2] as isize, 1], rooms, seed)
    }

    /// Like `dense`, with the given strides.
    #[cfg(test)]
    pub fn strided(
        [count, rows, cols]: [usize; 3],
        [row_step, col_step]: [isize; 2],
        rooms: RangeInclusive<i64>,
        seed: u64,
    ) -> Self {
        let mut case = Self::blank(count, rows, cols, [(rows * cols) as isize, row_step, col_step]);
        let mut dice = Dice::new(seed, &[]);
        case.fill(|| dice.int(rooms.clone()));
        case
    }

    pub fn blank(count: usize, rows: usize, cols: usize, steps: [isize; 3]) -> Self {
        let reaches = [0, 1, 2].map(|axis| ([count, rows, cols][axis] as isize - 1) * steps[axis]);
        let origin = reaches.iter().map(|reach| -reach.min(&0) as usize).sum();
        let len = 1 + reaches.iter().map(|reach| reach.unsigned_abs()).sum::<usize>();
        Self { cells: vec![0x5555_5555; len], origin, steps, count, rows, cols, cap: 0 }
    }

    fn index(&self, grid: usize, row: usize, col: usize) -> usize {
        let [between, down, across] = self.steps;
        let offset = grid as isize * between + row as isize * down + col as isize * across;
        self.origin.checked_add_signed(offset).unwrap()
    }

    /// Returns the index of every room of the first `count` grids.
    fn indices(&self, count: usize) -> Vec<usize> {
        let Self { rows, cols, .. } = *self;
        (0..count * rows * cols)
            .map(|i| self.index(i / cols / rows, i / cols % rows, i % cols))
            .collect()
    }

    pub fn fill(&mut self, mut room: impl FnMut() -> i64) {
        self.indices(self.count).into_iter().for_each(|index| self.cells[index] = room() as i32);
    }

    pub fn set(&mut self, grid: usize, row: usize, col: usize, room: i64) {
        let index = self.index(grid, row, col);
        self.cells[index] = room as i32;
    }

    /// Runs `check`, and fails if it loads or prefetches anything but the first `count` grids.
    pub fn watching(&self, count: usize, check: impl FnOnce()) {
        let mut is_room = vec![false; self.cells.len()];
        self.indices(count).into_iter().for_each(|index| is_room[index] = true);
        hooks::watching(&self.cells, is_room, check);
    }

    pub fn plain(&self, grid: usize) -> Plain {
        let row = |r| (0..self.cols).map(|c| self.cells[self.index(grid, r, c)]).collect();
        Plain { rooms: (0..self.rows).map(row).collect(), cap: self.cap }
    }

    fn shape(&self, rows: usize, cols: usize) -> Shape {
        Shape::with_steps(rows, cols, self.steps[1], self.steps[2]).unwrap()
    }

    pub fn tile(&self, rows: Range<usize>, cols: Range<usize>) -> Dungeon<'_> {
        let (first, shape) =
            (self.index(0, rows.start, cols.start), self.shape(rows.len(), cols.len()));
        let tile = Dungeon::view(&self.cells, first, shape).unwrap();
        tile.with_cap(self.cap).unwrap_or(tile)
    }

    pub fn dungeon(&self) -> Dungeon<'_> {
        self.tile(0..self.rows, 0..self.cols)
    }

    pub fn batch(&self) -> Batch<'_> {
        let shape = self.shape(self.rows, self.cols);
        let batch =
            Batch::view(&self.cells, self.origin, shape, self.count, self.steps[0]).unwrap();
        batch.with_cap(self.cap).unwrap_or(batch)
    }
}
