//! A kernel or a proof that gave up would still be exact, so only counting rooms can notice.

use super::hooks::{SCALAR_ROOMS, TOUCHED, on_every_backend, with_checkpoints, with_full_sweeps};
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

/// The share of each call's rooms that is taken in i64 must be at most this, for the route, the
/// need table and the health table.
#[track_caller]
fn assert_outputs_in_lanes(case: &Case, start_hp: i64, most_percents: [usize; 3]) {
    let (dungeon, mut table) = (case.dungeon(), vec![0; case.rows * case.cols]);
    on_every_backend(|| {
        let percents = [
            scalar_percent(case, || {
                _ = dungeon.route(&mut vec![0; case.rows + case.cols]).unwrap()
            }),
            scalar_percent(case, || _ = dungeon.table(&mut table).unwrap()),
            scalar_percent(case, || _ = dungeon.health_table(start_hp, &mut table).unwrap()),
        ];
        if backend() == "portable" {
            assert_eq!(percents, [100; 3]);
        } else {
            let is_right = percents.iter().zip(most_percents).all(|(&it, most)| it <= most);
            assert!(is_right, "{} x {} on {}: {percents:?}", case.rows, case.cols, backend());
        }
    });
}

/// A table's last row is always scalar.
#[test]
fn lanes_take_routes_and_tables() {
    for [rows, cols] in [[64, 64], [107, 101], [300, 303], [128, 512], [111, 4201], [2156, 190]] {
        let one_row = 100_usize.div_ceil(rows);
        let mut case = dense([1, rows, cols], HARSH, 1);
        assert_outputs_in_lanes(&case, 1 << 30, [0, one_row, one_row]);
        case.cap = MAX_CAP;
        assert_outputs_in_lanes(&case, MAX_CAP.into(), [0, one_row, one_row]);
    }
    let laid_out = |steps| laid_out([1, 128, 128], steps, HARSH, 1);
    for steps in [[1, 128], [-128, 1]] {
        assert_outputs_in_lanes(&laid_out(steps), 9, [0, 1, 1]);
    }
    for steps in [[128, -1], [256, 2]] {
        assert_outputs_in_lanes(&laid_out(steps), 9, [100, 1, 1]);
    }
}

#[test]
fn a_route_returns_to_lanes_above_a_need_that_passes_32_bits() {
    let mut case = dense([1, 640, 64], HARSH, 1);
    case.set(0, 639, 63, WALL.into());
    assert_outputs_in_lanes(&case, 9, [10, 100, 1]);
}

/// On the portable back end, which counts every room, a sweep of them all is 100%.
#[test]
fn a_route_sweeps_once_and_with_checkpoints_only_its_own_tiles_again() {
    let case = dense([1, 1120, 4096], 0..=0, 1);
    let percent = || scalar_percent(&case, || _ = case.dungeon().route(&mut [0; 6000]).unwrap());
    on_every_backend(|| {
        if backend() == "portable" {
            assert_eq!(percent(), 100);
            // He crosses the top four of the forty tiles, and goes down the last column.
            with_checkpoints(|| assert_eq!(percent(), 111));
        }
    });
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

/// Three attempts find too low a bound, since a ring of damage lies just outside their corners.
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

/// Each band of this corridor is over 350 columns wide, and so wraps round the ring buffer.
#[test]
fn a_corridor_wider_than_its_ring_buffer_proves_an_answer() {
    for seed in 0..8 {
        let mut case = dense([1, 64, 5000], -1000..=1000, seed);
        assert!(stops_early(&case));
        assert_eq!(case.dungeon().min_hp(), Ok(case.plain(0).table()[0][0]));

        // With no potions, he can cross a wall of damage only if a stale entry revives him.
        case.fill(|| 0);
        (0..64).for_each(|row| case.set(0, row, 300 + 599 * seed as usize, -5));
        assert_eq!(case.dungeon().min_hp(), Ok(6));
    }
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
