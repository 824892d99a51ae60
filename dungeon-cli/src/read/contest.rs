//! Contest input: a line `R C`, and then R lines of C rooms or one line of them all. A count of
//! such grids may come first. Only blanks separate its numbers.

use super::cells::Separator;
use super::diagnostic::{Diagnostic, Notes, Result, count_of, quote};
use super::grid::{Grid, GridBuilder, nothing_left};
use super::lines::{Line, Lines};
use super::room::Context;

/// Whether `lines` start as contest input does, and could not be a table.
pub fn is_only_reading(lines: &Lines) -> bool {
    let mut lines = filled(lines.clone());
    let (Some(first), Some(second)) = (lines.next(), lines.next()) else { return false };
    let has_count = numbers::<1>(first).is_some() && numbers::<2>(second).is_some();
    let has_blanks_only = Separator::punctuation_in(second.text).next().is_none();
    let has_size = numbers::<2>(first).is_some() && has_blanks_only && words(second).count() != 2;
    has_count || has_size
}

/// The size of the grid, if `lines` are a size and then just that grid.
pub fn size_if_valid(lines: &Lines) -> Option<(usize, usize)> {
    let mut lines = filled(lines.clone());
    let grid = read_grid(lines.next()?, &mut lines, 0).ok()?;
    lines.next().is_none().then_some((grid.rows, grid.cols))
}

pub fn read_contest(lines: Lines, skipped_cols: usize, notes: &mut Notes) -> Result<Vec<Grid>> {
    let mut lines = filled(lines).peekable();
    let count_line = lines.next_if(|&line| numbers::<1>(line).is_some());
    let [count] = count_line.and_then(numbers).unwrap_or([1]);
    if let Some(line) = count_line {
        notes.skipped(line, "a count of grids");
    }

    let mut grids = Vec::new();
    while let Some(size_line) = lines.next() {
        if grids.len() == count {
            let cause =
                format!("there is more text after the {} announced", count_of(count, "grid"));
            let remedy = "Several grids need their count on the first line";
            return Err(Diagnostic::at(size_line.number, cause).with_hint(remedy));
        }
        notes.skipped(size_line, "a size");
        grids.push(read_grid(size_line, &mut lines, skipped_cols)?);
    }
    if let Some(line) = count_line.filter(|_| grids.len() < count) {
        let cause =
            format!("this announces {count} grids, but the file ends after {}", grids.len());
        return Err(Diagnostic::at(line.number, cause));
    }
    Ok(grids)
}

fn read_grid<'a>(
    size_line: Line,
    lines: &mut impl Iterator<Item = Line<'a>>,
    skipped_cols: usize,
) -> Result<Grid> {
    let Some([rows, cols]) = numbers(size_line) else {
        let cause = format!("{} should be a grid's size: rows and columns", quote(size_line.text));
        return Err(Diagnostic::at(size_line.number, cause));
    };
    if cols <= skipped_cols {
        return Err(nothing_left(size_line.number, skipped_cols));
    }

    let mut builder = GridBuilder::default();
    while builder.rows() < rows {
        let Some(line) = lines.next() else {
            let cause =
                format!("this size has {rows} rows, but the file ends after {}", builder.rows());
            return Err(Diagnostic::at(size_line.number, cause));
        };
        let len = words(line).count();
        let is_whole_grid = builder.rows() == 0 && Some(len) == rows.checked_mul(cols);
        if len != cols && !is_whole_grid {
            let size = format!("line {} gives the size {rows} x {cols}", size_line.number);
            let cause =
                format!("the grid is ragged: this line has {}, but {size}", count_of(len, "room"));
            return Err(Diagnostic::at(line.number, cause));
        }
        for (index, word) in words(line).enumerate() {
            if index % cols >= skipped_cols {
                builder.add_room(word, Context::OtherTable, line.number)?;
            }
            if index % cols == cols - 1 {
                builder.end_row(line.number)?;
            }
        }
    }
    builder.finish(size_line.number)
}

/// Here a line of tabs is just blank.
fn filled(lines: Lines<'_>) -> impl Iterator<Item = Line<'_>> {
    lines.filter(|line| !line.text.trim().is_empty())
}

fn words(line: Line<'_>) -> impl Iterator<Item = &str> {
    line.text.trim().split_ascii_whitespace()
}

/// The numbers on `line`, if it has just `N`, and each is positive.
fn numbers<const N: usize>(line: Line) -> Option<[usize; N]> {
    let positive = |word: &str| word.parse().ok().filter(|&number| number > 0);
    let numbers: Vec<usize> = words(line).take(N + 1).map(positive).collect::<Option<_>>()?;
    numbers.try_into().ok()
}
