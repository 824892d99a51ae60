//! The options that affect how a file is read.

pub mod wall;

use std::fmt;
use wall::Wall;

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

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&format!("{self:?}").to_lowercase())
    }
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
