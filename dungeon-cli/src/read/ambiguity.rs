//! Tables whose first row or column may not be rooms at all.

use super::Skip;
use super::cells::Separator;
use super::contest;
use super::diagnostic::{Diagnostic, Result};
use super::grid::Grid;
use super::header::{Head, counts_up, is_row_or_title};
use super::lines::{Line, Lines};

/// Adds a warning for each other reading of `grid`, which was read from `lines`.
pub fn check(grid: &mut Grid, lines: &Lines, head: &Head, skip: Skip) -> Result<()> {
    let Some(first_row) = lines.clone().find(is_row_or_title).filter(|_| !head.has_index) else {
        return Ok(());
    };
    if skip.rows.is_none() {
        grid.warnings.extend(doubt_about_first_row(grid, lines, first_row.number));
    }
    if skip.cols.is_none() {
        grid.warnings.extend(doubt_about_first_column(grid, head, first_row)?);
    }
    grid.warnings.sort_by_key(|warning| warning.line);
    Ok(())
}

fn doubt_about_first_row(grid: &Grid, lines: &Lines, line: usize) -> Option<Diagnostic> {
    let remedy = format!("If it is, use --skip-rows {line}");
    if let Some((rows, cols)) = contest::size_if_valid(lines) {
        let text = format!("this row was read as rooms, but it may be the size, {rows} x {cols}");
        let warning = Diagnostic::at(line, text);
        // If all the rooms follow on one line, skipping this one gives another shape.
        return Some(if cols == grid.cols { warning.with_hint(&remedy) } else { warning });
    }
    let counts =
        grid.rows > 1 && grid.cols > 1 && counts_up(grid.rooms[..grid.cols].iter().copied());
    let text = "this row was read as rooms, but it counts up, and may be a header as pandas writes";
    counts.then(|| Diagnostic::at(line, text).with_hint(&remedy))
}

fn doubt_about_first_column(
    grid: &Grid,
    head: &Head,
    first_row: Line,
) -> Result<Option<Diagnostic>> {
    let first_column = || grid.rooms.iter().step_by(grid.cols).copied();
    let counts = grid.rows > 1 && grid.cols > 1 && counts_up(first_column());
    let remedy = "If it is, use --skip-cols 1";

    if let Some(header) = head.header.filter(|_| lacks_one_heading(grid, head, first_row)) {
        let text = "the first column has no heading, and may be an index of the rows";
        let doubt = Diagnostic::at(header.number, text);
        if counts {
            return Err(doubt.with_hint(&format!("{remedy}, and if not, --skip-cols 0")));
        }
        // The rows that a filter has left keep their numbers.
        return Ok(first_column().all(|label| label >= 0).then(|| doubt.with_hint(remedy)));
    }
    let text = "the first column was read as rooms, but it counts up, and may be an index";
    Ok(counts.then(|| Diagnostic::at(first_row.number, text).with_hint(remedy)))
}

fn lacks_one_heading(grid: &Grid, head: &Head, first_row: Line) -> bool {
    let separator = Separator::of(first_row.text);
    let headings = head.headings(separator).filter(|heading| !heading.is_empty()).count();
    // One cell at the start of a line is a title. Between spaces, that cannot be told.
    let starts_empty = head.headings(separator).next().is_some_and(|heading| heading.is_empty());
    let is_title = headings == 1 && !starts_empty && separator != Some(Separator::Space);
    headings + 1 == grid.cols && !is_title
}
