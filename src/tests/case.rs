//! Random dungeons, laid out in memory in random ways.

use super::{dice::Dice, oracle::Dungeon};
use crate::ffi::RawGrid;

const MIN: i64 = i32::MIN as i64;
const MAX: i64 = i32::MAX as i64;

/// A batch of grids. Most checks use only the first.
pub struct Case {
    /// From the lowest room to the highest and no further, so that a sanitizer sees an over-read.
    cells: Vec<i32>,
    origin: usize,
    pub view: RawGrid,
    pub count: usize,
    pub grid_step: isize,
}

pub fn shape(dice: &mut Dice) -> (usize, usize) {
    let sides = [(5, 5), (5, 5), (12, 12), (40, 70), (40, 70), (40, 300), (130, 130), (20, 2200)];
    let (short, long) = dice.pick(&sides);
    let (a, b) = (dice.size(1..=short), dice.size(1..=long));
    if dice.one_in(2) { (a, b) } else { (b, a) }
}

/// Steps between grids, rows and columns.
fn steps(dice: &mut Dice, count: usize, rows: usize, cols: usize) -> [isize; 3] {
    let is_transposed = dice.one_in(3);
    let (outer, inner) = if is_transposed { (cols, rows) } else { (rows, cols) };
    let near = dice.pick(&[1, 1, 1, 1, 1, 2, 3]);
    let far = match dice.size(0..=7) {
        0 => dice.size(1..=inner),
        1 => near * inner + dice.size(1..=9),
        // Strides that crowd one cache set get a wavefront of their own.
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

fn room(dice: &mut Dice, palette: usize, rooms_on_a_route: usize) -> i64 {
    // Over a whole route, rooms of this size add up to a few times 2^31.
    let heavy = (16 * MAX / rooms_on_a_route as i64).min(MAX);
    match palette {
        0 => dice.int(-1..=1),
        1 => dice.int(-9..=9),
        2 => dice.int(MIN..=MAX),
        3 => dice.pick(&[MIN, MIN + 1, MIN + 2, -1, 0, 1, MAX - 1, MAX]),
        4 => dice.int(-heavy..=0),
        5 => dice.int(-heavy..=heavy),
        6 => dice.int(-heavy / 4..=heavy),
        7 if dice.one_in(10) => MIN,
        8 if dice.one_in(200) => dice.pick(&[MIN, MIN / 2, MAX]),
        _ => dice.int(-1000..=99),
    }
}

impl Case {
    pub fn random(dice: &mut Dice, rows: usize, cols: usize) -> Self {
        let count = dice.size(1..=(30_000 / (rows * cols)).clamp(1, 27));
        let [grid_step, row_step, col_step] = steps(dice, count, rows, cols);
        let (palette, cap_kind, twist) = (dice.size(0..=10), dice.size(0..=7), dice.size(0..=9));

        let reaches = [(count, grid_step), (rows, row_step), (cols, col_step)]
            .map(|(len, step)| (len as isize - 1) * step);
        let origin = reaches.iter().map(|reach| -reach.min(&0) as usize).sum();
        let cells =
            vec![0x5555_5555; 1 + reaches.iter().map(|reach| reach.unsigned_abs()).sum::<usize>()];
        let view =
            RawGrid { cells: &cells[origin], rows, cols, row_step, col_step, max_hp: 0, flags: 0 };
        let mut case = Self { cells, origin, view, count, grid_step };
        for i in 0..count * rows * cols {
            case.set(i / cols / rows, i / cols % rows, i % cols, room(dice, palette, rows + cols));
        }

        // Needs that jump past 2^31, and some that come back down.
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

        let answer = case.dungeon(0).table()[0][0];
        let cap = match cap_kind {
            0 => MAX,
            1 => answer + dice.int(-1..=2),
            2 => answer + dice.int(0..=answer.min(MAX)),
            3 => dice.int(1..=40),
            _ => 0,
        };
        case.view.max_hp = cap.min(MAX) as i32;
        case.view.cells = case.cells.as_ptr().wrapping_add(origin);
        case
    }

    fn index(&self, grid: usize, row: usize, col: usize) -> usize {
        let offset = grid as isize * self.grid_step
            + row as isize * self.view.row_step
            + col as isize * self.view.col_step;
        self.origin.checked_add_signed(offset).unwrap()
    }

    fn set(&mut self, grid: usize, row: usize, col: usize, room: i64) {
        let index = self.index(grid, row, col);
        self.cells[index] = room as i32;
    }

    pub fn dungeon(&self, grid: usize) -> Dungeon {
        let row = |r| (0..self.view.cols).map(|c| self.cells[self.index(grid, r, c)]).collect();
        Dungeon { rooms: (0..self.view.rows).map(row).collect(), cap: self.view.max_hp }
    }

    pub fn tile(&self, row: usize, col: usize, rows: usize, cols: usize) -> RawGrid {
        RawGrid {
            cells: self.cells.as_ptr().wrapping_add(self.index(0, row, col)),
            rows,
            cols,
            ..self.view
        }
    }
}
