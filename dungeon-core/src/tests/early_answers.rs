//! Checks that early answers are found, by counting the rooms that a call reads.

use super::case::{Case, HARSH};
use super::hooks::{TOUCHED, with_full_sweeps};
use crate::{Error, MAX_CAP, WALL};
use std::vec;

/// Returns the number of cells that solving `case` reads or prefetches.
fn cells_touched(case: &Case) -> usize {
    TOUCHED.set(0);
    case.batch().min_hp(&mut vec![0; case.count]).unwrap();
    TOUCHED.get()
}

/// Returns true if solving `case` reads less than a quarter of it.
fn stops_early(case: &Case) -> bool {
    cells_touched(case) < case.count * case.rows * case.cols / 4
}

#[test]
fn dungeons_with_many_potions_get_an_early_answer() {
    let kinds = [
        ([1, 203, 200], -1000..=1000),
        ([1, 100, 600], -1000..=1000),
        ([1, 600, 100], 0..=0),
        ([8, 128, 128], 0..=9),
        ([1, 1000, 1000], -100..=50),
    ];
    for (shape, rooms) in kinds {
        let early =
            (0..20).filter(|&seed| stops_early(&Case::dense(shape, rooms.clone(), seed))).count();
        assert!(early >= 19, "{shape:?}: {early} of 20");
    }
    let mut case = Case::strided([1, 400, 400], [1, 400], -1000..=1000, 1);
    assert!(stops_early(&case));
    (1..400).step_by(7).for_each(|i| case.set(0, i, i, WALL.into()));
    for cap in [0, MAX_CAP] {
        case.cap = cap;
        assert!(stops_early(&case), "around walls");
    }
    with_full_sweeps(|| assert!(!stops_early(&case)));
}

/// This grid is too small for the second corner, and its wall is not in the sample.
#[test]
fn a_corridor_that_meets_a_wall_is_widened() {
    for row in 96..104 {
        let mut case = Case::dense([1, 200, 200], 0..=0, 1);
        (row - 2..row + 3).for_each(|col| case.set(0, row, col, WALL.into()));
        assert!(stops_early(&case), "row {row}");
    }
}

#[test]
fn walls_that_close_the_corner_give_an_early_answer() {
    let mut case = Case::dense([1, 200, 200], HARSH, 1);
    (0..=5).for_each(|row| case.set(0, row, 5 - row, WALL.into()));
    assert!(stops_early(&case));
    assert_eq!(case.dungeon().min_hp(), Err(Error::NoRoute));
}

/// The first three attempts find too low a bound, because a ring of damage is outside their
/// corners.
#[test]
fn the_largest_corner_proves_an_answer() {
    let side = 4100;
    let mut case = Case::blank(1, side, side, [1, side as isize, 1]);
    case.fill(|| 0);
    for i in 0..=100 {
        case.set(0, 100, i, -50);
        case.set(0, i, 100, -50);
    }
    case.set(0, 100, 70, -7);
    assert!(stops_early(&case));
    assert_eq!(case.dungeon().min_hp(), Ok(8));

    // Beyond that corner, only the corridor can show that the bound is too low.
    (0..side).for_each(|col| case.set(0, 3000, col, -1));
    assert_eq!(case.dungeon().min_hp(), Ok(9));
}

/// Each band of this corridor is over 350 columns wide, and so wraps around the ring buffer.
#[test]
fn a_corridor_wider_than_its_ring_buffer_proves_an_answer() {
    for seed in 0..8 {
        let mut case = Case::dense([1, 64, 5000], -1000..=1000, seed);
        assert!(stops_early(&case));
        assert_eq!(case.dungeon().min_hp(), Ok(case.plain(0).table()[0][0]));

        // With no potions, the knight could cross this column of damage only if a stale entry of
        // the ring buffer revived him.
        case.fill(|| 0);
        (0..64).for_each(|row| case.set(0, row, 300 + 599 * seed as usize, -5));
        assert_eq!(case.dungeon().min_hp(), Ok(6));
    }
}

#[test]
fn harsh_dungeons_are_given_up_at_once_unless_the_cap_closes_the_corner() {
    let mut case = Case::dense([1, 400, 400], HARSH, 1);
    let mut full_sweep = 0;
    with_full_sweeps(|| full_sweep = cells_touched(&case));
    let sample = 8 * 8;
    assert_eq!(cells_touched(&case), full_sweep + sample);
    case.cap = 2000;
    assert!(stops_early(&case));
}

#[test]
fn a_death_near_the_exit_ends_the_attempts() {
    let mut case = Case::dense([1, 400, 400], 0..=0, 1);
    let one_attempt = cells_touched(&case);
    case.set(0, 399, 399, -5);
    let mut full_sweep = 0;
    with_full_sweeps(|| full_sweep = cells_touched(&case));
    // The last band of the corridor is read again, to look for a wall.
    let last_band = 4 * 5;
    assert_eq!(cells_touched(&case), one_attempt + last_band + full_sweep);
}
