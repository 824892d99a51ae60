//! Gives any bytes to the command's reader. The first byte chooses its options.
#![no_main]

#[allow(dead_code, unused_imports)]
#[path = "../dungeon-cli/src/read/mod.rs"]
mod read;

use read::{Grid, Skip, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&options, text)) = bytes.split_first() else { return };
    let option = |bits: u8| usize::from(bits % 4).checked_sub(1);
    match read(text.to_vec(), Skip { rows: option(options), cols: option(options / 4) }) {
        Ok(reading) => {
            assert!(!reading.grids.is_empty());
            reading.grids.iter().for_each(check_grid);
        }
        Err(refusal) => assert!(refusal.line.is_none_or(|line| line <= text.len() + 1)),
    }
});

/// It must be a whole rectangle, and come back the same from a plain CSV.
fn check_grid(grid: &Grid) {
    assert!(grid.rows > 0 && grid.cols > 0 && grid.rooms.len() == grid.rows * grid.cols);
    let line = |row: &[i32]| row.iter().map(i32::to_string).collect::<Vec<_>>().join(",") + "\n";
    let csv: String = grid.rooms.chunks(grid.cols).map(line).collect();
    let again = &read(csv.into_bytes(), Skip::default()).unwrap().grids[0];
    assert_eq!((again.cols, &again.rooms), (grid.cols, &grid.rooms));
}
