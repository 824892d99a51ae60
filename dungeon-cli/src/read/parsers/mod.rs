//! One parser for each format, and `auto`, which chooses between them.

mod auto;
mod blocks;
mod contest;
mod list;
mod table;

use crate::read::diagnostic::Result;
use crate::read::grids::reading::Reading;
use crate::read::options::{Format, Options};
use crate::read::text::records::Records;

/// Parses `records` in the format that the options name.
pub fn read(records: Records, options: Options) -> Result<Reading> {
    match options.format {
        Format::Auto => auto::read(records, options),
        Format::Table => table::read(records, options),
        Format::Blocks => blocks::read(records, options),
        Format::List => list::read(records, options),
        Format::Contest => contest::read(records, options),
    }
}
