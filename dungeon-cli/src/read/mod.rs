//! From the bytes of a file to its grids, by three rules:
//!
//! 1. A text with one reading is read. A *note* says what was left out.
//! 2. A well-formed table with a second reading is read as rooms throughout, with a *warning*.
//! 3. Anything else is *refused*, with the line, the cause, and the remedy if there is one.

mod ambiguity;
mod cells;
mod contest;
mod diagnostic;
mod grid;
mod header;
mod lines;
mod list;
mod room;
mod table;
mod text;
mod words;

pub use diagnostic::{Diagnostic, count_of};
pub use grid::Grid;

use diagnostic::{Notes, Result};
use header::Head;
use lines::Lines;

/// The options `--skip-rows` and `--skip-cols`. Either, even as 0, settles what would be guessed.
#[derive(Clone, Copy, Default)]
pub struct Skip {
    pub rows: Option<usize>,
    pub cols: Option<usize>,
}

pub struct Reading {
    /// There is at least one, and none is empty.
    pub grids: Vec<Grid>,
    pub notes: Vec<Diagnostic>,
}

pub fn read(bytes: Vec<u8>, skip: Skip) -> Result<Reading> {
    let text = text::decode(bytes)?;
    let lines = Lines::new(&text).after(skip.rows.unwrap_or(0))?;
    let mut notes = Notes::default();
    let grids = match list::find(lines.rest()) {
        Some(start) => vec![list::read_list(&lines, start, skip.cols.unwrap_or(0))?],
        None => read_lines(lines, skip, &mut notes)?,
    };
    Ok(Reading { grids, notes: notes.into_remarks() })
}

/// Reads a table, or contest input.
fn read_lines(mut lines: Lines, skip: Skip, notes: &mut Notes) -> Result<Vec<Grid>> {
    for comment in lines.comments() {
        notes.skipped(comment, "a comment");
    }
    let head = match skip.rows {
        None => Head::take(&mut lines, skip.cols, notes),
        Some(_) => Head::default(),
    };
    if skip.rows.is_none() && !head.has_index && contest::is_only_reading(&lines) {
        return contest::read_contest(lines, skip.cols.unwrap_or(0), notes);
    }

    let mut grid = table::read_table(lines.clone(), &head, skip)?;
    ambiguity::check(&mut grid, &lines, &head, skip)?;
    grid.title_lines = head.line_count;
    Ok(vec![grid])
}
