//! The seeded property tests. To replay one seed, set `DUNGEON_SEED` to it.

use super::case::{self, Case};
use super::hooks::{on_every_backend, watching_table};
use super::{checks, dice::Dice, oracle::Plain};
use crate::{Dungeon, WALL, backend};
use std::{env, eprintln, io::Write, panic, prelude::v1::*, vec};

/// Runs `check` with `seed`, and prints the command to replay it if it fails.
pub fn seeded(seed: usize, check: impl FnOnce(&mut Dice)) {
    if env::var("DUNGEON_SEED").is_ok_and(|only| only.parse::<usize>().unwrap() != seed) {
        return;
    }
    let run = panic::AssertUnwindSafe(|| check(&mut Dice::new(seed as u64, &[])));
    if let Err(failure) = panic::catch_unwind(run) {
        let thread = std::thread::current();
        eprintln!("replay with: DUNGEON_SEED={seed} cargo test {}", thread.name().unwrap_or(""));
        panic::resume_unwind(failure);
    }
}

fn check_shape(seed: usize, rows: usize, cols: usize) {
    seeded(seed, |dice| checks::everything(&Case::random(dice, rows, cols), dice));
}

#[test]
fn random_cases() {
    (0..3000).for_each(|seed| seeded(seed, super::check_anything));
}

#[test]
fn every_shape_up_to_a_few_strips() {
    (0..74 * 52).for_each(|seed| check_shape(seed, 1 + seed / 52, 1 + seed % 52));
}

/// A random case may not reach the diagonal sweep, but these do. Its bounds depend on the shape.
#[test]
fn every_small_shape_with_ordinary_rooms() {
    for (seed, rows, cols) in (0..48 * 48).map(|seed| (seed, 1 + seed / 48, 1 + seed % 48)) {
        let case = Case::dense([1, rows, cols], -9..=9, seed as u64);
        seeded(seed, |dice| checks::everything(&case, dice));
    }
}

#[test]
fn shapes_around_the_sizes_of_tiles_and_scratch() {
    let longs =
        [112, 128, 224, 512, 1024, 2048, 4096].into_iter().flat_map(|size| size - 1..=size + 5);
    let thin = longs.flat_map(|long| [1, 6, 16, 35].map(|short| (short, long)));
    let large = [(113, 1025), (225, 2049), (512, 512), (513, 513), (1025, 2053)];
    for (index, (rows, cols)) in thin.chain(large).enumerate() {
        check_shape(2 * index, rows, cols);
        check_shape(2 * index + 1, cols, rows);
    }
}

/// The choices for this grid exceed the route's memory limit, so the route uses checkpoints.
#[test]
fn a_route_through_a_very_long_thin_grid() {
    let mut cells = vec![0; 2 * 1_400_000];
    cells[700_000] = -1;
    let mut moves = vec![0; 1_400_000];
    let (answer, moves) = Dungeon::new(&cells, 2, 1_400_000).unwrap().route(&mut moves).unwrap();
    assert_eq!(
        (answer, moves.find('D'), moves.matches('R').count()),
        (1, Some(699_999), 1_399_999)
    );
}

/// Random rooms almost never put a need exactly at the limit of a lane, so this test does. The grid
/// has two strips, because idle lanes read the last strip again and may report a false overflow
/// there.
#[test]
fn needs_at_the_limits_of_lanes() {
    let around = |values: [i64; 4]| values.into_iter().flat_map(|value| value - 2..=value + 2);
    for edge in around([3, 1 << 30, 1 << 31, 1 << 32]) {
        for room in around([-(1 << 31), -(1 << 30), 1 << 30, (1 << 31) - 1]) {
            let mut plain = Plain { rooms: vec![vec![0; 32]; 32], cap: 0 };
            plain.rooms[31][31] = room as i32;
            let (cells, table) =
                (plain.rooms.concat(), plain.table_within(&[edge; 32], &[edge; 32]));
            on_every_backend(|| {
                let (mut below, mut right) = ([edge; 32], [edge; 32]);
                Dungeon::new(&cells, 32, 32).unwrap().sweep(&mut below, &mut right).unwrap();
                checks::assert_edges(&below, &right, &table);
            });
        }
    }
}

/// Tests the same limits for the route and the tables. The rooms are 0, so every step is a tie
/// between two needs that may be at the limit of a lane.
#[test]
fn routes_and_tables_at_the_limits_of_lanes() {
    let (rows, cols) = (67, 33);
    for steps in [[1, cols as isize, 1], [1, 1, rows as isize]] {
        for exit in [1 << 30, (1 << 31) - 2].into_iter().flat_map(|it| it - 2..=it + 2) {
            for middle in [0, -(1 << 30), 1 << 30, 1 - (1 << 31), -(1 << 31)] {
                let mut case = Case::blank(1, rows, cols, steps);
                case.fill(|| 0);
                case.set(0, rows - 1, cols - 1, -exit);
                (0..cols).for_each(|col| case.set(0, 2, col, middle));
                case.set(0, 2, 1, middle.max(case::MIN));
                let plain = case.plain(0);
                let table = plain.table();
                checks::best_route(&case, &plain, &table);
                checks::need_table(&case, &table);
                checks::health_table(&case, &plain, &table, (exit, None));
            }
        }
    }
}

/// Fills the largest small grids with rooms at the limit of `Bounded`. The most damage gives the
/// largest need, and the largest potions take the most from a blocked value.
#[test]
fn small_grids_at_the_limits_of_lanes() {
    let most = case::MAX_SMALL_ROOM;
    let rooms = [-most - 1, -most, most, most + 1];
    for (seed, (rows, cols)) in [(48, 48), (47, 48)].into_iter().enumerate() {
        for (room, exit) in rooms.into_iter().flat_map(|it| [(it, it), (it, WALL.into())]) {
            let mut case = Case::dense([1, rows, cols], room..=room, 1);
            case.set(0, rows - 1, cols - 1, exit);
            seeded(seed, |dice| checks::everything(&case, dice));
        }
    }
}

/// Like the last test, for tall grids. Their limit for rooms halves as their height doubles.
#[test]
fn tall_grids_at_the_limits_of_lanes() {
    for (seed, rows) in [49, 75, 76, 203, 204, 971].into_iter().enumerate() {
        for size in (18..=24).flat_map(|bits| [1 << bits, (1 << bits) + 1]) {
            for (room, exit) in [(-size, -size), (size, WALL.into())] {
                let mut case = Case::dense([1, rows, 9], room..=room, 1);
                case.set(0, rows - 1, 8, exit);
                let plain = case.plain(0);
                seeded(seed, |_| checks::answers(&case, &plain, plain.table()[0][0]));
            }
        }
    }
}

#[test]
fn a_few_hundred_bytes_steer_every_choice_of_a_large_case() {
    for byte in [0, 7, 255] {
        let bytes = [byte; 256];
        let mut dice = Dice::new(0, &bytes);
        case::shape(&mut dice);
        checks::everything(&Case::random(&mut dice, 130, 130), &mut dice);
        super::arguments::any_sizes_and_steps(&mut dice);
        assert!(dice.bytes_left() > 3);
    }
}

/// Guards against `on_every_backend` silently testing only the portable back end.
#[test]
fn the_back_ends_under_test_are_all_that_the_cpu_has() {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let known = [
        ("sse4.1", std::is_x86_feature_detected!("sse4.1")),
        ("avx2", std::is_x86_feature_detected!("avx2") && !cfg!(feature = "no-avx2")),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let known = [("neon", cfg!(target_arch = "aarch64"))];
    let mut expected = vec!["portable"];
    for (name, is_there) in known {
        if is_there && !cfg!(feature = "portable") {
            expected.push(name);
        } else {
            writeln!(std::io::stderr(), "skipped: {name}, which this CPU or build lacks").unwrap();
        }
    }
    assert_eq!(Some(&backend()), expected.last());
    let mut tested = vec![];
    on_every_backend(|| tested.push(backend()));
    assert_eq!(tested, expected);
}

#[test]
#[should_panic(expected = "are not all rooms")]
fn a_load_outside_the_watched_rooms_is_noticed() {
    let case = Case::blank(2, 40, 40, [1600, 40, 1]);
    case.watching(1, || _ = case.batch().min_hp(&mut [0; 2]));
}

#[test]
#[should_panic(expected = "are not all rooms")]
fn a_load_from_a_small_grid_is_watched() {
    let case = Case::blank(1, 16, 16, [1, 16, 1]);
    case.watching(0, || _ = case.dungeon().min_hp());
}

#[test]
#[should_panic(expected = "outside the table")]
fn a_store_outside_the_watched_table_is_noticed() {
    let (case, mut table) = (Case::blank(1, 40, 40, [1, 40, 1]), [0; 1600]);
    watching_table(table[..1599].as_ptr_range(), || _ = case.dungeon().table(&mut table));
}
