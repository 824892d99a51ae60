//! The seeded runs.

use super::{PORTABLE_ONLY, case, checks, dice::Dice, oracle::Dungeon};
use crate::ffi::{DUNGEON_OK, RawGrid};
use crate::vector::backend;
use std::io::Write;

fn check(seed: usize, shape: Option<(usize, usize)>) {
    let mut dice = Dice::new(seed as u64, &[]);
    let (rows, cols) = shape.unwrap_or_else(|| case::shape(&mut dice));
    // Shown only on failure, where the last line names the case.
    println!("seed {seed}, {rows} x {cols}");
    checks::everything(&case::Case::random(&mut dice, rows, cols), &mut dice);
}

#[test]
fn random_cases() {
    (0..4000).for_each(|seed| check(seed, None));
}

#[test]
fn every_shape_up_to_a_few_strips() {
    (0..52 * 52).for_each(|seed| check(seed, Some((1 + seed / 52, 1 + seed % 52))));
}

#[test]
fn shapes_around_blocks_tiles_and_inline_scratch() {
    let longs =
        [112, 128, 224, 512, 1024, 2048, 4096].into_iter().flat_map(|size| size - 1..=size + 5);
    let thin = longs.flat_map(|long| [1, 6, 16, 35].map(|short| (short, long)));
    let large = [(113, 1025), (225, 2049), (512, 512), (513, 513), (1025, 2053)];
    for (seed, (rows, cols)) in thin.chain(large).enumerate() {
        check(seed, Some((rows, cols)));
        check(!seed, Some((cols, rows)));
    }
}

/// Random rooms all but never put a need exactly on the last value that lanes hold, or the next.
/// It takes two strips: lanes idle over the last one again, and may then give it up.
#[test]
fn needs_at_the_limits_of_lanes() {
    let around = |values: [i64; 4]| values.into_iter().flat_map(|value| value - 2..=value + 2);
    for edge in around([3, 1 << 30, 1 << 31, 1 << 32]) {
        for room in around([-(1 << 31), -(1 << 30), 1 << 30, (1 << 31) - 1]) {
            let mut dungeon = Dungeon { rooms: vec![vec![0; 32]; 32], cap: 0 };
            dungeon.rooms[31][31] = room as i32;
            let (cells, mut below, mut right) =
                (dungeon.rooms.concat(), vec![edge; 32], vec![edge; 32]);
            let expected = checks::top_and_left(&dungeon.table_within(&below, &right));
            let status =
                checks::sweep(RawGrid::dense(cells.as_ptr(), 32, 32), &mut below, &mut right);
            assert_eq!((status, (below, right)), (DUNGEON_OK, expected), "{edge}, {room}");
        }
    }
}

#[test]
fn the_fuzzers_bytes_make_a_case() {
    for bytes in [&[][..], &[0; 999], &[255; 999]] {
        super::check_bytes(bytes);
    }
}

/// Otherwise "every kernel" could quietly mean the portable one twice.
#[test]
fn the_kernels_under_test_are_the_cpus_and_the_portable_one() {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let native = if is_x86_feature_detected!("avx2") { c"avx2" } else { c"portable" };
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let native = if cfg!(target_arch = "aarch64") { c"neon" } else { c"portable" };
    assert_eq!(backend(), if cfg!(feature = "portable") { c"portable" } else { native });
    if backend() == c"portable" {
        writeln!(std::io::stderr(), "skipped: the vector kernels, which this CPU or build lacks")
            .unwrap();
    }
    PORTABLE_ONLY.set(true);
    assert_eq!(backend(), c"portable");
}

/// For `make mutants`, which can only run `cargo test`.
#[test]
#[ignore = "make test runs the C tests itself"]
fn c_tests() {
    let make = std::process::Command::new("make").args(["test-harness", "test-host"]).status();
    assert!(make.unwrap().success());
}

#[test]
fn the_committed_header_is_current() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/dungeon.h"));
    let is_current = include_str!("../../include/dungeon.h").lines().eq(generated.lines());
    assert!(is_current, "include/dungeon.h is stale: run `make header`");
}
