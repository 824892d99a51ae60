//! Parses the bytes of a file into grids.
//!
//! Each format has one parser, and `auto` chooses between them. All of them follow three rules:
//!
//! 1. Text that is skipped gets a *note*.
//! 2. An ambiguous row or column is read as rooms, with a *warning*.
//! 3. Any other fault is a *refusal*, which gives the line, the column, the cell and the cause.

mod auto;
mod blocks;
mod cells;
mod contest;
mod diagnostic;
mod grid;
mod header;
mod lines;
mod list;
mod notes;
mod plain;
mod reading;
mod room;
mod table;
mod text;
mod words;

pub use diagnostic::count_of;
pub use grid::Grid;
pub use reading::Reading;

use diagnostic::{Diagnostic, Result};
use lines::Lines;

/// The value of `--format`.
#[derive(Clone, Copy)]
pub enum Format {
    Auto,
    Table,
    Blocks,
    List,
    Contest,
}

/// The values of `--skip-rows` and `--skip-cols`. Either one, even as 0, turns off the detection
/// of what it skips.
#[derive(Clone, Copy, Default)]
pub struct Skip {
    pub rows: Option<usize>,
    pub cols: Option<usize>,
}

/// Returns the grids in a file. There is at least one, and none is empty.
pub fn read(bytes: Vec<u8>, format: Format, skip: Skip) -> Result<Reading> {
    let text = text::decode(bytes)?;
    let mut lines = Lines::new(&text, 1);
    let skipped = lines.by_ref().take(skip.rows.unwrap_or(0)).count();
    if skipped > 0 && lines.rest().trim().is_empty() {
        let cause = format!("there are no rooms after the {} skipped", count_of(skipped, "line"));
        return Err(Diagnostic::of_file(cause));
    }

    match format {
        Format::Auto => auto::read(lines, skip),
        Format::Table => Reading::of(table::read, lines, skip),
        Format::Blocks => Reading::of(blocks::read, lines, skip),
        Format::List => Reading::of(list::read, lines, skip),
        Format::Contest => Reading::of(contest::read, lines, skip),
    }
}
