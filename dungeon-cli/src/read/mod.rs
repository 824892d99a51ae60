//! Parses the bytes of a file into grids.
//!
//! A file gives grids only if it has one reasonable reading. Anything else is a *refusal*, which
//! names the line, the column, the cell and the cause, or else the readings and the option that
//! selects each. Text that is skipped gets a *note*. `docs/command.md` lists the rules.
//!
//! Each module uses only those below it in this table:
//!
//! | Module | Job |
//! |---|---|
//! | `parsers` | One parser for each format, and the choice between them |
//! | `grids` | The grids that a parser has read |
//! | `skipped` | Titles, and the notes on skipped text |
//! | `rooms` | The value of one cell |
//! | `text` | Decoding, records and cells |
//! | `options`, `diagnostic` | The options, and messages with their positions |

mod diagnostic;
mod grids;
mod options;
mod parsers;
mod rooms;
mod skipped;
mod text;

pub use diagnostic::{Diagnostic, count_of};
pub use grids::{grid::Grid, reading::Reading};
pub use options::{Format, Options, wall::Wall};
pub use text::decode::normalize_char;

use diagnostic::Result;
use text::{decode::decode, records::Records};

/// Returns the grids in a file. There is at least one, and none is empty.
pub fn read(bytes: Vec<u8>, options: Options) -> Result<Reading> {
    let text = decode(bytes)?;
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

    parsers::read(records, options)?.unambiguous()
}
