//! Warns of the parts of a valid table that may have been meant differently.

use super::row::Row;
use crate::read::Skip;
use crate::read::cells::{Separator, split};
use crate::read::diagnostic::{Diagnostic, Result};
use crate::read::grid::Grid;
use crate::read::header::{Head, counts_up};
use crate::read::lines::{Kind, Line, Lines};
use crate::read::notes::MAX_NOTES;
use crate::read::room::is_number_or_wall;

/// What the parser found out about a table, apart from its rooms.
pub struct Layout<'a> {
    pub head: &'a Head<'a>,
    pub first_row: &'a Row<'a>,
    pub separator: Option<Separator>,
    pub has_rule_under_first_row: bool,
    /// False for the later tables of `--format blocks`, where `--skip-rows` cannot help.
    pub is_first_table: bool,
}

/// Adds a warning for each ambiguity in `grid`, which was parsed from `lines`.
pub fn check(grid: &mut Grid, lines: Lines, layout: &Layout, skip: Skip) -> Result<()> {
    if layout.head.has_index {
        grid.warnings.extend(second_index(grid, layout));
    }
    if !layout.head.has_index && skip.rows.is_none() {
        grid.warnings.extend(possible_header(grid, layout));
    }
    if !layout.head.has_index && skip.cols.is_none() {
        grid.warnings.extend(possible_index(grid, layout)?);
    }
    if memchr::memchr(b'#', lines.rest().as_bytes()).is_some() {
        grid.warnings.extend(lines.filter_map(|line| possible_row(line, layout)).take(MAX_NOTES));
    }
    grid.warnings.sort_by_key(|warning| warning.line);
    Ok(())
}

/// Warns if the first row may be a header.
fn possible_header(grid: &Grid, layout: &Layout) -> Option<Diagnostic> {
    let rooms = || grid.rooms[..grid.cols].iter().copied();
    let reason = if grid.rows > 1 && grid.cols > 1 && counts_up(rooms()) {
        "it counts up, and may be a header as pandas writes"
    } else if layout.has_rule_under_first_row && rooms().all(|room| room >= 0) {
        "it is above a Markdown rule, and may be a header"
    } else {
        return None;
    };
    let line = layout.first_row.line.number;
    let warning = Diagnostic::at(line, format!("this row was read as rooms, but {reason}"));
    Some(if layout.is_first_table {
        warning.with_hint(&format!("If it is, use --skip-rows {line}"))
    } else {
        warning.with_hint("If it is, delete it from the file")
    })
}

/// Warns if the first column may be an index. Refuses it if it both lacks a heading and counts up.
fn possible_index(grid: &Grid, layout: &Layout) -> Result<Option<Diagnostic>> {
    let hint = "If it is, use --skip-cols 1";
    if let Some(header) = layout.head.header.filter(|_| lacks_one_heading(grid, layout)) {
        let text = "the first column has no heading, and may be an index of the rows";
        let warning = Diagnostic::at(header.number, text);
        if first_column_counts_up(grid) {
            return Err(warning.with_hint(&format!("{hint}, and if not, --skip-cols 0")));
        }
        // The index of a filtered data frame has gaps, but no negative numbers.
        return Ok(first_column(grid).all(|label| label >= 0).then(|| warning.with_hint(hint)));
    }
    let text = "the first column was read as rooms, but it counts up, and may be an index";
    let line = layout.first_row.line.number;
    Ok(first_column_counts_up(grid).then(|| Diagnostic::at(line, text).with_hint(hint)))
}

/// Warns of a second index, which pandas writes when a file is read and saved again.
fn second_index(grid: &Grid, layout: &Layout) -> Option<Diagnostic> {
    let text = "the column after the skipped index was read as rooms, but it also counts up";
    let warning = Diagnostic::at(layout.first_row.line.number, text);
    first_column_counts_up(grid)
        .then(|| warning.with_hint("If it is an index too, use --skip-cols 2"))
}

/// Warns of a comment that may be a row whose first cell is a wall, written as `#`.
fn possible_row(line: Line, layout: &Layout) -> Option<Diagnostic> {
    let cells = || split(line.text, layout.separator.unwrap_or(Separator::Space));
    let rooms = &layout.first_row.rooms;
    let is_row = line.kind() == Kind::Comment
        && cells().count() == rooms.end
        && cells().skip(rooms.start).all(|cell| cell.text == "#" || is_number_or_wall(cell.text));
    let text = "this line was skipped as a comment, but it has the table's width, \
                and every cell is a room or '#'. Walls are written X";
    is_row.then(|| Diagnostic::at(line.number, text))
}

fn first_column(grid: &Grid) -> impl Iterator<Item = i32> {
    grid.rooms.iter().step_by(grid.cols).copied()
}

fn first_column_counts_up(grid: &Grid) -> bool {
    grid.rows > 1 && grid.cols > 1 && counts_up(first_column(grid))
}

/// Returns true if the header has one heading fewer than the grid has columns.
fn lacks_one_heading(grid: &Grid, layout: &Layout) -> bool {
    let headings = || layout.head.headings(layout.separator);
    let count = headings().filter(|heading| !heading.is_empty()).count();
    // A single cell at the start of a line is a title. With spaces, its position is not known.
    let starts_empty = headings().next().is_some_and(|heading| heading.is_empty());
    let is_title = count == 1 && !starts_empty && layout.separator != Some(Separator::Space);
    count + 1 == grid.cols && !is_title
}
