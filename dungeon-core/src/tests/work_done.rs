//! Checks that the SIMD kernels do the work, by counting the rooms that scalar code sweeps.
//!
//! The scalar fallback gives the same results, so no other test would notice if SIMD were skipped.
//! Every test here has a limit below 100%, and so fails if a SIMD back end falls back entirely.

use super::case::{Case, HARSH, MIN};
use super::hooks::{SCALAR_ROOMS, TOUCHED, on_every_backend, with_checkpoints, with_full_sweeps};
use crate::{MAX_CAP, Rows, WALL, backend};
use std::vec;

// Percentages of a case's rooms that scalar code may sweep.
const NONE: usize = 0;
/// The rows and columns that do not fill a strip or a quad.
const LEFTOVERS: usize = 2;
/// A few strips, or a few vectors of a batch, that overflow.
const FEW_STRIPS: usize = 8;
/// The bottom strip of a route that has ten strips.
const ONE_STRIP_OF_TEN: usize = 10;
/// A few strips for each of two rows that overflow.
const TWO_DEEP_ROWS: usize = 30;
const ALL: usize = 100;

#[derive(Clone, Copy, Debug)]
enum Job {
    Answers,
    Puzzle,
    RowList,
    Route,
    NeedTable,
    HealthTable { start_hp: i64 },
}

/// Runs `job` and returns the percentage of the rooms that scalar code swept, rounded up.
fn scalar_percent(case: &Case, job: Job) -> usize {
    let (dungeon, rooms) = (case.dungeon(), case.count * case.rows * case.cols);
    let mut output = vec![0; rooms];
    SCALAR_ROOMS.set(0);
    with_full_sweeps(|| match job {
        Job::Answers => _ = case.batch().min_hp(&mut output).unwrap(),
        Job::Puzzle => _ = dungeon.min_hp_of_puzzle().unwrap(),
        Job::RowList => _ = Rows::new(&case.plain(0).rooms).unwrap().min_hp().unwrap(),
        Job::Route => _ = dungeon.route(&mut vec![0; case.rows + case.cols]).unwrap(),
        Job::NeedTable => _ = dungeon.table(&mut output).unwrap(),
        Job::HealthTable { start_hp } => _ = dungeon.health_table(start_hp, &mut output).unwrap(),
    });
    (100 * SCALAR_ROOMS.get()).div_ceil(rooms)
}

/// Asserts that each SIMD back end leaves at most `limit` percent of the rooms to scalar code, and
/// that the portable back end sweeps each room once.
#[track_caller]
fn assert_uses_simd(case: &Case, job: Job, limit: usize) {
    assert!(limit < ALL, "this limit would pass without SIMD");
    on_every_backend(|| {
        let expected = if backend() == "portable" { ALL..=ALL } else { NONE..=limit };
        let (percent, rows, cols) = (scalar_percent(case, job), case.rows, case.cols);
        assert!(expected.contains(&percent), "{job:?}, {rows} x {cols}, {}: {percent}%", backend());
    });
}

#[track_caller]
fn assert_is_scalar(case: &Case, job: Job) {
    on_every_backend(|| assert_eq!(scalar_percent(case, job), ALL, "{job:?}, {}", backend()));
}

#[track_caller]
fn assert_tables_use_simd(case: &Case, start_hp: i64) {
    // The row that a table fills last is always scalar.
    let one_row = ALL.div_ceil(case.rows);
    assert_uses_simd(case, Job::NeedTable, one_row);
    assert_uses_simd(case, Job::HealthTable { start_hp }, one_row);
}

fn harsh(size: [usize; 3]) -> Case {
    Case::dense(size, HARSH, 1)
}

#[test]
fn answers_use_simd() {
    let singles =
        [[1, 56, 28], [1, 6, 1024], [1, 1008, 24], [1, 200, 200], [1, 38, 5000], [1, 1040, 2112]];
    let batches = [[16, 3, 3], [24, 7, 10], [8, 3, 128], [8, 200, 3], [2, 22, 132]];
    for [count, rows, cols] in singles.into_iter().chain(batches) {
        let column_major = Case::strided([count, cols, rows], [1, cols as isize], HARSH, 1);
        assert_uses_simd(&column_major, Job::Answers, NONE);
        let mut case = harsh([count, rows, cols]);
        assert_uses_simd(&case, Job::Answers, NONE);
        case.cap = 99_999;
        assert_uses_simd(&case, Job::Answers, NONE);
    }
    assert_uses_simd(&harsh([1, 303, 203]), Job::Answers, LEFTOVERS);
    for strides in [[1, 1], [-1, 1], [1, -1]] {
        assert_uses_simd(&Case::strided([1, 64, 64], strides, HARSH, 1), Job::Answers, NONE);
    }
    assert_uses_simd(&harsh([1, 64, 64]), Job::RowList, NONE);
}

/// Returns harsh grids with a wall in one room of eleven, and a route along their borders.
fn with_walls(size @ [count, rows, cols]: [usize; 3]) -> Case {
    let mut case = harsh(size);
    for index in (0..count * rows * cols).step_by(11) {
        let (grid, row, col) = (index / cols / rows, index / cols % rows, index % cols);
        if row > 0 && col < cols - 1 {
            case.set(grid, row, col, WALL.into());
        }
    }
    case
}

#[test]
fn walls_use_simd_with_or_without_a_cap() {
    for cap in [0, MAX_CAP] {
        for size in [[1, 64, 64], [1, 208, 200], [1, 1040, 2112]] {
            let mut case = with_walls(size);
            case.cap = cap;
            for job in [Job::Answers, Job::RowList, Job::Route] {
                assert_uses_simd(&case, job, NONE);
            }
            assert_tables_use_simd(&case, 1 << 30);
        }
        let mut batch = with_walls([24, 7, 10]);
        batch.cap = cap;
        assert_uses_simd(&batch, Job::Answers, NONE);
    }
}

/// No other SIMD kernel takes a grid of less than 900 rooms, or a table's last row. So this test
/// fails if the diagonal sweep is switched off.
#[test]
fn small_grids_use_simd_with_or_without_walls_and_a_cap() {
    let tables = [Job::NeedTable, Job::HealthTable { start_hp: 1 << 30 }];
    for [rows, cols] in [[12, 12], [12, 20], [17, 19], [24, 24], [7, 48], [47, 48], [48, 48]] {
        let size = [1, rows, cols];
        let (down, across) = (rows as isize, cols as isize);
        let views = [[1, down], [across + 3, 1], [-across, -1], [2 * across, 2]]
            .map(|strides| Case::strided(size, strides, HARSH, 1));
        for mut case in [harsh(size), with_walls(size)].into_iter().chain(views) {
            for cap in [0, MAX_CAP] {
                case.cap = cap;
                for job in [Job::Answers, Job::RowList, Job::Route].into_iter().chain(tables) {
                    assert_uses_simd(&case, job, NONE);
                }
            }
        }
        assert_uses_simd(&harsh(size), Job::Puzzle, NONE);
    }
}

#[test]
fn the_answer_of_a_tall_narrow_grid_uses_simd() {
    for size in [[1, 49, 8], [1, 1000, 23], [1, 20_001, 12]] {
        assert_uses_simd(&harsh(size), Job::Puzzle, NONE);
        let mut case = with_walls(size);
        for (cap, room) in [(0, 0), (MAX_CAP, 0), (0, -(1 << 24))] {
            case.cap = cap;
            case.set(0, 1, 1, room);
            assert_uses_simd(&case, Job::Answers, NONE);
            assert_uses_simd(&case, Job::RowList, NONE);
        }
    }
    assert_is_scalar(&harsh([1, 1000, 7]), Job::Answers);
}

#[test]
fn each_job_has_its_own_smallest_grid_for_simd() {
    let tables = [Job::NeedTable, Job::HealthTable { start_hp: 9 }];
    let smallest_sides = [(Job::Route, 5), (Job::Answers, 8), (Job::RowList, 12)];
    for (job, side) in smallest_sides.into_iter().chain(tables.map(|job| (job, 12))) {
        assert_uses_simd(&with_walls([1, side, side]), job, NONE);
        assert_is_scalar(&harsh([1, side - 1, side - 1]), job);
    }
    assert_is_scalar(&Case::strided([1, 11, 11], [12, 1], HARSH, 1), Job::Answers);
    assert_is_scalar(&harsh([1, 48, 6]), Job::Answers);
}

/// Idle lanes load rooms too. Lanes that restarted at every strip would load each room almost
/// twice.
#[test]
fn lanes_turn_into_the_next_strip_without_idling() {
    // These rows are too short to be prefetched, so every cell that is touched is loaded.
    let case = Case::strided([1, 640, 32], [40, 1], HARSH, 1);
    let rooms = case.rows * case.cols;
    assert_uses_simd(&case, Job::Answers, NONE);
    on_every_backend(|| {
        TOUCHED.set(0);
        case.dungeon().min_hp().unwrap();
        assert!(TOUCHED.get() <= rooms + rooms / 20, "{}: {}", backend(), TOUCHED.get());
    });
}

#[test]
fn routes_and_tables_use_simd() {
    for [rows, cols] in [[64, 64], [107, 101], [300, 303], [128, 512], [111, 4201], [2156, 190]] {
        let mut case = harsh([1, rows, cols]);
        for (cap, start_hp) in [(0, 1 << 30), (MAX_CAP, MAX_CAP.into())] {
            case.cap = cap;
            assert_uses_simd(&case, Job::Route, NONE);
            assert_tables_use_simd(&case, start_hp);
        }
    }
}

#[test]
fn a_large_answer_or_route_needs_a_stride_of_one_but_a_table_does_not() {
    let with_strides = |strides| Case::strided([1, 128, 128], strides, HARSH, 1);
    for case in [[1, 128], [-128, 1], [1, 1], [-1, 1], [1, -1]].map(with_strides) {
        assert_uses_simd(&case, Job::Answers, NONE);
        assert_uses_simd(&case, Job::Route, NONE);
        assert_tables_use_simd(&case, 9);
    }
    for case in [[128, -1], [-1, 128], [256, 2]].map(with_strides) {
        assert_is_scalar(&case, Job::Answers);
        assert_is_scalar(&case, Job::Route);
        assert_tables_use_simd(&case, 9);
    }
}

#[test]
fn answers_return_to_simd_after_needs_that_exceed_32_bits() {
    for (rows, cols) in [(400, 200), (406, 512)] {
        for (row, col, limit) in [
            (rows / 3, cols / 3, NONE),
            (rows - 1, cols - 1, FEW_STRIPS),
            (rows - 1, cols - 2, FEW_STRIPS),
            (rows - 2, cols - 1, FEW_STRIPS),
        ] {
            let mut case = harsh([1, rows, cols]);
            case.set(0, row, col, MIN);
            assert_uses_simd(&case, Job::Answers, limit);
        }

        let mut two_deep_rows = harsh([1, rows, cols]);
        for col in 0..cols {
            two_deep_rows.set(0, 100, col, MIN);
            two_deep_rows.set(0, 300, col, MIN);
        }
        assert_uses_simd(&two_deep_rows, Job::Answers, TWO_DEEP_ROWS);
    }

    let mut batch = harsh([400, 4, 4]);
    (0..16).for_each(|room| batch.set(100, room / 4, room % 4, MIN));
    assert_uses_simd(&batch, Job::Answers, FEW_STRIPS);
}

#[test]
fn a_route_returns_to_simd_above_a_need_that_exceeds_32_bits() {
    let mut case = harsh([1, 640, 64]);
    case.set(0, 639, 63, MIN);
    assert_uses_simd(&case, Job::Route, ONE_STRIP_OF_TEN);
    assert_uses_simd(&case, Job::HealthTable { start_hp: 9 }, ALL.div_ceil(case.rows));
    // The need table has no rebased lanes.
    assert_is_scalar(&case, Job::NeedTable);
}

/// The needs in the last column are above 2^30, and the other needs are small.
#[test]
fn a_route_uses_simd_beside_a_deep_pit() {
    let mut case = harsh([1, 640, 64]);
    case.set(0, 638, 63, -1_100_000_000);
    assert_uses_simd(&case, Job::Route, NONE);
    assert_tables_use_simd(&case, 9);
}

#[test]
fn a_route_with_checkpoints_uses_simd_and_repeats_only_its_own_tiles() {
    // The route crosses the top four of the forty tiles, and then goes down the last column.
    const ALL_AND_TILES_ON_THE_ROUTE: usize = 111;
    let case = Case::dense([1, 1120, 4096], 0..=0, 1);
    assert_uses_simd(&case, Job::Route, NONE);
    on_every_backend(|| {
        let expected = if backend() == "portable" {
            ALL_AND_TILES_ON_THE_ROUTE..=ALL_AND_TILES_ON_THE_ROUTE
        } else {
            NONE..=LEFTOVERS
        };
        with_checkpoints(|| assert!(expected.contains(&scalar_percent(&case, Job::Route))));
    });
}
