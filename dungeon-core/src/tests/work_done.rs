//! A kernel or a proof that gave up would still be exact, so only counting rooms can notice.

use super::hooks::{SCALAR_ROOMS, TOUCHED, on_every_backend, with_full_sweeps};
use super::{case::Case, dice::Dice};
use crate::{MAX_CAP, Rows, WALL, backend};
use std::{ops::RangeInclusive, vec};

const HARSH: RangeInclusive<i64> = -1000..=99;

fn dense([count, rows, cols]: [usize; 3], rooms: RangeInclusive<i64>, seed: u64) -> Case {
    laid_out([count, rows, cols], [cols as isize, 1], rooms, seed)
}

fn laid_out(
    [count, rows, cols]: [usize; 3],
    [down, across]: [isize; 2],
    rooms: RangeInclusive<i64>,
    seed: u64,
) -> Case {
    let mut case = Case::blank(count, rows, cols, [(rows * cols) as isize, down, across]);
    let mut dice = Dice::new(seed, &[]);
    case.fill(|| dice.int(rooms.clone()));
    case
}

fn solve(case: &Case) {
    case.batch().min_hp(&mut vec![0; case.count]).unwrap();
}

/// The rooms that `call` takes in i64, as a percentage of the case's.
fn scalar_percent(case: &Case, call: impl FnOnce()) -> usize {
    SCALAR_ROOMS.set(0);
    call();
    (100 * SCALAR_ROOMS.get()).div_ceil(case.count * case.rows * case.cols)
}

#[track_caller]
fn assert_in_lanes(case: &Case, most_percent: usize) {
    on_every_backend(|| {
        let percent = scalar_percent(case, || with_full_sweeps(|| solve(case)));
        let is_right =
            if backend() == "portable" { percent == 100 } else { percent <= most_percent };
        assert!(is_right, "{} x {} on {}: {percent}%", case.rows, case.cols, backend());
    });
}

#[test]
fn lanes_take_ordinary_rooms() {
    let singles =
        [[1, 56, 28], [1, 6, 1024], [1, 1008, 24], [1, 200, 200], [1, 38, 5000], [1, 1040, 2112]];
    let batches = [[16, 3, 3], [24, 7, 10], [8, 3, 128], [8, 200, 3], [2, 22, 132]];
    for [count, rows, cols] in singles.into_iter().chain(batches) {
        let mut case = dense([count, rows, cols], HARSH, 1);
        assert_in_lanes(&case, 0);
        assert_in_lanes(&laid_out([count, cols, rows], [1, cols as isize], HARSH, 1), 0);
        case.cap = 99_999;
        assert_in_lanes(&case, 0);
    }
    assert_in_lanes(&dense([1, 303, 203], HARSH, 1), 2);
    for steps in [[1, 1], [-1, 1], [1, -1]] {
        assert_in_lanes(&laid_out([1, 64, 64], steps, HARSH, 1), 0);
    }
}

#[test]
fn lanes_take_a_list_of_rows() {
    let case = dense([1, 64, 64], HARSH, 1);
    let percent = scalar_percent(&case, || _ = Rows::new(&case.plain(0).rooms).unwrap().min_hp());
    assert_eq!(percent, if backend() == "portable" { 100 } else { 0 });
}

#[test]
fn lanes_go_on_around_needs_that_pass_32_bits() {
    let with_pits = |shape, pits: &mut dyn Iterator<Item = (usize, usize, usize)>| {
        let mut case = dense(shape, HARSH, 1);
        pits.for_each(|(grid, row, col)| case.set(grid, row, col, WALL.into()));
        case
    };
    for (rows, cols) in [(400, 200), (406, 512)] {
        let (shape, r, c) = ([1, rows, cols], rows - 1, cols - 1);
        for (row, col, most) in [(r / 3, c / 3, 0), (r, c, 8), (r, c - 1, 8), (r - 1, c, 8)] {
            assert_in_lanes(&with_pits(shape, &mut [(0, row, col)].into_iter()), most);
        }
        // Two rows of the deepest rooms, each of which costs a few strips.
        assert_in_lanes(
            &with_pits(shape, &mut (0..cols).flat_map(|c| [(0, 100, c), (0, 300, c)])),
            30,
        );
    }
    assert_in_lanes(&with_pits([400, 4, 4], &mut (0..16).map(|i| (100, i / 4, i % 4))), 8);
}

#[test]
fn a_route_is_not_swept_again_and_again() {
    for (rows, cols, rooms, most) in
        [(112, 20_000, 0..=0, 2.3), (1000, 1000, HARSH, 2.0), (8, 9000, HARSH, 1.0)]
    {
        let case = dense([1, rows, cols], rooms, 1);
        let with_prefetches = if backend() == "portable" || rows == 8 { 1.0 } else { 1.1 };
        TOUCHED.set(0);
        case.dungeon().route(&mut vec![0; rows + cols]).unwrap();
        let passes = TOUCHED.get() as f64 / (rows * cols) as f64;
        assert!(passes <= most * with_prefetches, "{rows} x {cols}: {passes}");
    }
}

/// Whether solving `case` leaves three quarters of it unread.
fn stops_early(case: &Case) -> bool {
    TOUCHED.set(0);
    solve(case);
    TOUCHED.get() < case.count * case.rows * case.cols / 4
}

#[test]
fn kind_dungeons_get_an_early_answer() {
    let kinds = [
        ([1, 203, 200], -1000..=1000),
        ([1, 100, 600], -1000..=1000),
        ([1, 600, 100], 0..=0),
        ([8, 128, 128], 0..=9),
        ([1, 1000, 1000], -100..=50),
    ];
    for (shape, rooms) in kinds {
        let early = (0..20).filter(|&seed| stops_early(&dense(shape, rooms.clone(), seed))).count();
        assert!(early >= 19, "{shape:?}: {early} of 20");
    }
    let mut case = laid_out([1, 400, 400], [1, 400], -1000..=1000, 1);
    assert!(stops_early(&case));
    case.cap = MAX_CAP;
    (1..400).step_by(7).for_each(|i| case.set(0, i, i, WALL.into()));
    assert!(stops_early(&case), "round walls");
    with_full_sweeps(|| assert!(!stops_early(&case)));
}

#[test]
fn harsh_dungeons_are_given_up_at_once_unless_the_cap_closes_the_corner() {
    let mut case = dense([1, 400, 400], HARSH, 1);
    let touched = |case: &Case| {
        TOUCHED.set(0);
        solve(case);
        TOUCHED.get()
    };
    let mut full = 0;
    with_full_sweeps(|| full = touched(&case));
    assert_eq!(touched(&case), full + 8 * 8);
    case.cap = 2000;
    assert!(stops_early(&case));
}
