//! A vector kernel that gave up would still be exact, so only counting rooms can notice.

use super::{SCALAR_ROOMS, dice::Dice};
use crate::ffi::*;
use crate::vector::backend;

/// Solves `count` grids, changed by `edit`, and checks the percentage of rooms done in i64.
#[track_caller]
fn check(shape: [usize; 3], most_percent: usize, edit: impl Fn(&mut [i32], &mut RawGrid)) {
    let ([count, rows, cols], mut dice) = (shape, Dice::new(1, &[]));
    let mut cells: Vec<i32> =
        (0..count * rows * cols).map(|_| dice.int(-1000..=99) as i32).collect();
    let (mut grid, mut answers) = (RawGrid::dense(cells.as_ptr(), rows, cols), vec![0; count]);
    edit(&mut cells, &mut grid);
    grid.cells = cells.as_ptr();
    SCALAR_ROOMS.set(0);
    // SAFETY: the view names the rooms in `cells`, and there is an answer for each grid.
    let status =
        unsafe { dungeon_solve_batch(&grid, count, (rows * cols) as isize, answers.as_mut_ptr()) };
    assert_eq!(status, DUNGEON_OK);
    let percent = (100 * SCALAR_ROOMS.get()).div_ceil(cells.len());
    assert!(
        if backend() == c"portable" { percent == 100 } else { percent <= most_percent },
        "{shape:?}: {percent}%"
    );
}

fn transpose(_: &mut [i32], grid: &mut RawGrid) {
    *grid =
        RawGrid { rows: grid.cols, cols: grid.rows, row_step: 1, col_step: grid.row_step, ..*grid };
}

#[test]
fn on_ordinary_rooms() {
    let singles =
        [[1, 20, 20], [1, 6, 1024], [1, 1100, 12], [1, 200, 200], [1, 34, 5000], [1, 1040, 2100]];
    let batches = [[16, 3, 3], [24, 7, 10], [8, 3, 128], [8, 200, 3], [2, 20, 132]];
    for shape in singles.into_iter().chain(batches) {
        check(shape, 0, |_, _| ());
        check(shape, 0, transpose);
        check(shape, 0, |_, grid| grid.max_hp = 99_999);
    }
    check([1, 301, 203], 2, |_, _| ());
}

#[test]
fn around_needs_that_pass_32_bits() {
    for (rows, cols) in [(400, 200), (406, 512)] {
        let (shape, exit) = ([1, rows, cols], rows * cols - 1);
        check(shape, 0, |cells, _| cells[exit / 3] = i32::MIN);
        for room in [exit, exit - 1, exit - cols] {
            check(shape, 8, |cells, _| cells[room] = i32::MIN);
        }
        // Two rows of the deepest rooms, each of which costs a few strips.
        check(shape, 30, |cells, _| {
            [100, 300].into_iter().for_each(|r| cells[r * cols..][..cols].fill(i32::MIN))
        });
    }
    check([400, 4, 4], 8, |cells, _| cells[1600..1616].fill(i32::MIN));
}
