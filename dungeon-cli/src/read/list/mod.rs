//! `--format list`: nested lists, as written in JSON, Python, NumPy, C, Rust, Java and Go.

mod parser;
mod search;
mod surroundings;
mod syntax;

use super::Skip;
use super::diagnostic::{Diagnostic, Result, quote};
use super::grid::GridBuilder;
use super::lines::{Line, Lines};
use super::reading::Reading;
use parser::Parser;
use search::Search;
use surroundings::Surroundings;
use syntax::{is_in_name, skip_space};

/// Returns true if the text has a list of lists whose first row has no constructor.
pub fn has_plain_list(lines: &Lines) -> bool {
    Search::Plain.find(lines.rest()).is_some()
}

/// Returns true if the text has any list of lists, or if each line starts a flat list.
pub fn has_list(lines: &Lines) -> bool {
    let mut rows = lines.clone().filter(has_code).peekable();
    Search::Everywhere.find(lines.rest()).is_some()
        || (rows.peek().is_some() && rows.all(|row| skip_space(row.text).starts_with(['[', '{'])))
}

pub fn read(lines: Lines, skip: Skip, reading: &mut Reading) -> Result<()> {
    let searches = [Search::OutsideComments, Search::Everywhere];
    match searches.into_iter().find(|search| search.find(lines.rest()).is_some()) {
        Some(search) => read_nested(lines, search, skip, reading),
        None => read_flat_rows(lines, skip, reading),
    }
}

/// Parses a text that has exactly one plain list.
pub fn read_single_plain(lines: Lines, skip: Skip, reading: &mut Reading) -> Result<()> {
    read_nested(lines, Search::Plain, skip, reading)
}

/// Parses each list of lists that `search` finds, as a grid.
fn read_nested(mut input: Lines, search: Search, skip: Skip, reading: &mut Reading) -> Result<()> {
    let skipped_cols = skip.cols.unwrap_or(0);
    let mut surroundings = Surroundings::default();
    let mut row_in_call = None;
    while let Some(start) = search.find(input.rest()) {
        let before = input.advance(start);
        let line = input.next_number();
        if search == Search::Plain && reading.grid_count() > 0 {
            return Err(Diagnostic::at(line, "there is a second list"));
        }
        let is_call = before.rest().ends_with(is_in_name) && input.rest().starts_with('(');
        surroundings.add(before, &mut reading.notes)?;

        let (mut builder, notes) = (GridBuilder::default(), &mut reading.notes);
        Parser { input: &mut input, builder: &mut builder, notes, skipped_cols }.read_grid()?;
        if is_call && builder.rows() == 1 {
            row_in_call.get_or_insert(line);
        }
        reading.add_grid(builder.finish(line)?)?;
    }

    // In `[Row([1, 2]), Row([3, 4])]`, each call looks like a grid, but is a row of one.
    if let Some(line) = row_in_call.filter(|_| reading.grid_count() > 1) {
        let refusal = Diagnostic::at(line, "a row is inside a call that is not understood");
        return Err(refusal.with_hint("Write the grid as in [[1, 2], [3, 4]]"));
    }
    surroundings.add(input, &mut reading.notes)?;
    surroundings.finish()
}

/// Parses one grid that has a flat list on each line.
fn read_flat_rows(lines: Lines, skip: Skip, reading: &mut Reading) -> Result<()> {
    let (mut builder, notes) = (GridBuilder::default(), &mut reading.notes);
    let (first_line, skipped_cols) = (lines.next_number(), skip.cols.unwrap_or(0));
    for line in lines {
        if line.is_ignored() {
            notes.outside_table(line, None);
            continue;
        }
        let mut input = Lines::new(line.text, line.number);
        let mut parser = Parser { input: &mut input, builder: &mut builder, notes, skipped_cols };
        parser.skip_space();
        if parser.input.rest().starts_with(['[', '{']) {
            parser.read_row()?;
            parser.skip_space();
            parser.skip_token(',');
        }
        if !input.rest().is_empty() {
            let found = quote(input.rest());
            let rule = "there is no list of lists, so each line must be one row in [] or {}";
            return Err(Diagnostic::at(line.number, format!("{found} is unexpected: {rule}")));
        }
    }
    reading.add_grid(builder.finish(first_line)?)
}

/// Returns true unless the line is blank, a fence, or only a comment.
fn has_code(line: &Line) -> bool {
    !line.is_ignored() && !skip_space(line.text).is_empty()
}
