//! Dungeons in which an early answer looks likely, but a naive one would be wrong.

use super::case::{Case, MIN};
use super::{checks, dice::Dice, suite::seeded};
use crate::{MAX_CAP, WALL};

/// Rooms that soon give the knight more health than a wall's value could take from him.
const HUGE_POTIONS: (i64, i64) = (-9, i32::MAX as i64);

/// Picks a row or a column: at random, at either end, or at the border of one of the corners that
/// the proof tries.
fn place(dice: &mut Dice, len: usize) -> usize {
    let anywhere = dice.size(0..=len - 1);
    let near = dice.pick(&[1, 8, 24, 60, len - 1, anywhere, anywhere]);
    (near + dice.size(0..=1)).saturating_sub(1).min(len - 1)
}

fn check_trap(dice: &mut Dice, rows: usize, cols: usize) {
    let (across, down) = ([1, cols as isize, 1], [1, 1, rows as isize]);
    let mut case = Case::blank(1, rows, cols, dice.pick(&[across, across, down]));
    let (low, high) = dice.pick(&[(-1000, 1000), (-100, 50), (0, 9), (0, 0), HUGE_POTIONS]);
    case.fill(|| dice.int(low..=high));
    case.cap = dice.pick(&[0, 0, MAX_CAP, 5000, 150]);

    let (row, col) = (place(dice, rows), place(dice, cols));
    let depth = dice.pick(&[WALL.into(), WALL.into(), MIN, -1, -300, -20_000]);
    let gap = if dice.one_in(2) { dice.size(0..=rows.max(cols)) } else { usize::MAX };
    let kind = dice.size(0..=5);
    for (r, c) in (0..rows * cols).map(|i| (i / cols, i % cols)) {
        let is_trap = match kind {
            0 => (r, c) == (row, col),
            1 => (r, c) == (rows - 1, cols - 1),
            2 => r == row && c != gap,
            3 => c == col && r != gap,
            4 => r + c == row + col && r != gap,
            _ => r.max(c) == row && r + c != gap,
        };
        if is_trap {
            case.set(0, r, c, depth);
        }
    }
    let plain = case.plain(0);
    checks::answers(&case, &plain, plain.table()[0][0]);
}

#[test]
fn pits_and_lines_of_walls() {
    for seed in 0..800 {
        seeded(seed, |dice| {
            let (rows, cols) = dice.pick(&[(128, 128), (128, 128), (64, 300), (300, 64)]);
            let (rows, cols) = (rows + dice.size(0..=5), cols + dice.size(0..=5));
            check_trap(dice, rows, cols);
        });
    }
}

#[test]
fn in_grids_large_enough_for_the_larger_corners() {
    for seed in 0..42 {
        let (rows, cols) = if seed < 36 { (390 + seed, 400) } else { (990 + seed, 1000) };
        seeded(seed, |dice| check_trap(dice, rows, cols));
    }
}
