//! Parses the bytes of a file into grids.
//!
//! A file gives grids only if it has one reasonable reading. Anything else is a *refusal*, which
//! names the line, the column, the cell and the cause, or else the readings and the option that
//! selects each. Text that is skipped gets a *note*. `docs/command.md` lists the rules.
//!
//! Each format has one parser: `table`, `blocks`, `contest` and `list`. `auto` chooses between
//! them.

mod auto;
mod blocks;
mod cells;
mod contest;
mod diagnostic;
mod grid;
mod list;
mod notes;
mod plain;
mod reading;
mod records;
mod room;
mod table;
mod text;
mod titles;
mod wall;

pub use diagnostic::{Diagnostic, count_of};
pub use grid::Grid;
pub use reading::Reading;
pub use text::normalize_char;
pub use wall::Wall;

use diagnostic::Result;
use records::Records;

/// The value of `--format`.
#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Auto,
    Table,
    Blocks,
    List,
    Contest,
}

/// The options that affect how a file is read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    pub format: Format,
    /// The number of lines to skip. Any value, even 0, turns off the detection of titles and
    /// headers.
    pub skip_rows: Option<usize>,
    /// The number of cells to skip in each row. Any value turns off the detection of an index.
    pub skip_cols: Option<usize>,
    pub wall: Wall<'a>,
}

/// Returns the grids in a file. There is at least one, and none is empty.
pub fn read(bytes: Vec<u8>, options: Options) -> Result<Reading> {
    let text = text::decode(bytes)?;
    if text.starts_with("%%") {
        let refusal = Diagnostic::at(1, "this is a Matrix Market file, which cannot be read");
        return Err(refusal.with_hint("Save the grid as CSV"));
    }
    let mut records = Records::new(&text, options.wall);
    let skipped = records.skip_lines(options.skip_rows.unwrap_or(0));
    if skipped > 0 && records.rest().trim().is_empty() {
        let cause = format!("there are no rooms after the {} skipped", count_of(skipped, "line"));
        return Err(Diagnostic::of_file(cause));
    }

    let reading = match options.format {
        Format::Auto => auto::read(records, options),
        Format::Table => table::read(records, options),
        Format::Blocks => blocks::read(records, options),
        Format::List => list::read(records, options),
        Format::Contest => contest::read(records, options),
    };
    reading?.unambiguous()
}
