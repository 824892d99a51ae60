//! Fuzzes the command's reader. The first byte chooses the format and the `--skip` options.
#![no_main]

#[allow(dead_code, unused_imports)]
#[path = "../dungeon-cli/src/read/mod.rs"]
mod read;

use read::{Format, Grid, Skip, read};

const FORMATS: [Format; 5] =
    [Format::Auto, Format::Table, Format::Blocks, Format::List, Format::Contest];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&options, text)) = bytes.split_first() else { return };
    let option = |bits: u8| usize::from(bits % 4).checked_sub(1);
    let skip = Skip { rows: option(options), cols: option(options / 4) };
    let format = FORMATS[usize::from(options / 16) % FORMATS.len()];
    match read(text.to_vec(), format, skip) {
        Ok(reading) => {
            assert!(!reading.grids.is_empty());
            reading.grids.iter().for_each(|grid| check_grid(grid, format));
        }
        Err(refusal) => {
            assert!(refusal.line.is_none_or(|line| line <= text.len() + 1));
            assert!(refusal.column.is_none() || refusal.line.is_some());
        }
    }
});

/// Checks that the grid is a rectangle, and that it is read back when written in `format`.
fn check_grid(grid: &Grid, format: Format) {
    assert!(grid.rows > 0 && grid.cols > 0 && grid.rooms.len() == grid.rows * grid.cols);
    let join = |between_rooms: &str, between_rows: &str| {
        let row =
            |row: &[i32]| row.iter().map(i32::to_string).collect::<Vec<_>>().join(between_rooms);
        grid.rooms.chunks(grid.cols).map(row).collect::<Vec<_>>().join(between_rows)
    };
    let text = match format {
        Format::Auto | Format::Table | Format::Blocks => join(",", "\n"),
        Format::List => format!("[[{}]]", join(",", "],[")),
        Format::Contest => format!("{} {} {}", grid.rows, grid.cols, join(" ", "\n")),
    };
    let again = &read(text.into_bytes(), format, Skip::default()).unwrap().grids[0];
    assert_eq!((again.cols, &again.rooms), (grid.cols, &grid.rooms));
}
