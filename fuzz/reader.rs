//! Fuzzes the command's reader. The first byte chooses the options.
#![no_main]

use dungeon_cli::read::{Format, Grid, Options, Wall, read};

const FORMATS: [Format; 5] =
    [Format::Auto, Format::Table, Format::Blocks, Format::List, Format::Contest];
const WALLS: [Option<&str>; 4] = [None, Some("#"), Some("7"), Some("")];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let count = |bits: u8| usize::from(bits % 4).checked_sub(1);
    let format = FORMATS[usize::from(choice / 16) % FORMATS.len()];
    let wall = Wall::new(WALLS[usize::from(choice / 16) % WALLS.len()]);
    let options = Options { format, skip_rows: count(choice), skip_cols: count(choice / 4), wall };
    match read(text.to_vec(), options) {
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
    // The two counts turn off the detection of a header and an index.
    let options = Options { format, skip_rows: Some(0), skip_cols: Some(0), ..Options::default() };
    let again = &read(text.into_bytes(), options).unwrap().grids[0];
    assert_eq!((again.cols, &again.rooms), (grid.cols, &grid.rooms));
}
