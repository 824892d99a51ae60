//! The rows of a table.

use super::Skip;
use super::cells::{Separator, is_empty_row, is_markdown_rule, split};
use super::diagnostic::Result;
use super::grid::{Grid, GridBuilder, empty_cell, nothing_left};
use super::header::{Head, remedy_for_first_row};
use super::lines::{Line, Lines};
use super::room::Context;

/// Beyond this many, rows of empty cells get no warning of their own.
const MAX_EMPTY_ROWS: usize = 20;

/// The empty cells at either side of a row. A spreadsheet may save whole columns of them.
#[derive(Clone, Copy)]
struct Margins {
    line: usize,
    left: usize,
    right: usize,
}

struct Table {
    builder: GridBuilder,
    skipped_cols: usize,
    first_row: Option<Margins>,
    /// The rows of empty cells since the first row of rooms.
    empty_rows: Vec<usize>,
    last_row_line: usize,
}

pub fn read_table(mut lines: Lines, head: &Head, skip: Skip) -> Result<Grid> {
    let mut table = Table {
        builder: GridBuilder::default(),
        skipped_cols: skip.cols.unwrap_or(usize::from(head.has_index)),
        first_row: None,
        empty_rows: Vec::new(),
        last_row_line: 0,
    };
    while let Some(line) = lines.next() {
        if is_empty_row(line.text) {
            table.add_empty_row(line);
        } else if table.builder.rows() <= 1 && is_markdown_rule(line.text) {
            // Markdown demands a rule after the first row, whether or not that is a header.
        } else if let Err(refusal) = table.add_row(line) {
            return Err(match table.remedy(line, lines, head) {
                Some(remedy) => refusal.with_hint(&remedy),
                None => refusal,
            });
        }
    }
    table.check_margins(head)?;
    table.warn_of_empty_rows();
    table.builder.finish(1 + skip.rows.unwrap_or(0))
}

impl Table {
    fn add_row(&mut self, line: Line) -> Result<()> {
        let separator = Separator::of(line.text);
        for separator in separator.into_iter().chain(Separator::punctuation_in(line.text)) {
            self.builder.use_separator(separator, line.number)?;
        }
        let margins = self.add_cells(line, separator)?;
        if self.builder.row_len() == 0 {
            return Err(nothing_left(line.number, self.skipped_cols));
        }

        // Margins that differ are rooms that are missing, in the row that has the wider one.
        let first = *self.first_row.get_or_insert(margins);
        let (len, cols) = (self.builder.row_len(), self.builder.cols());
        if margins.left > first.left || (margins.right > 0 && len < cols) {
            return Err(empty_cell(line.number));
        }
        if margins.left < first.left {
            return Err(empty_cell(if margins.right > 0 { line.number } else { first.line }));
        }
        if self.builder.rows() > 0 && first.right > 0 && len > cols {
            return Err(empty_cell(first.line));
        }
        self.last_row_line = line.number;
        self.builder.end_row(line.number)
    }

    fn add_cells(&mut self, line: Line, separator: Option<Separator>) -> Result<Margins> {
        let has_commas = self.builder.separator() == Some(Separator::Comma);
        let context = if has_commas { Context::TableOfCommas } else { Context::OtherTable };
        let mut margins = Margins { line: line.number, left: 0, right: 0 };
        let cells = split(line.text, separator.unwrap_or(Separator::Comma));
        for cell in cells.skip(self.skipped_cols) {
            if cell.is_empty() && self.builder.row_len() == 0 {
                margins.left += 1;
            } else if cell.is_empty() {
                margins.right += 1;
            } else if margins.right > 0 {
                return Err(empty_cell(line.number));
            } else {
                self.builder.add_room(cell.text, context, line.number)?;
            }
        }
        if self.builder.row_len() == 0 && margins.left > 0 {
            return Err(empty_cell(line.number));
        }
        Ok(margins)
    }

    fn add_empty_row(&mut self, line: Line) {
        let is_blank =
            line.text.trim().is_empty() && self.builder.separator() != Some(Separator::Tab);
        if self.builder.rows() > 0 && !is_blank && self.empty_rows.len() <= MAX_EMPTY_ROWS {
            self.empty_rows.push(line.number);
        }
    }

    /// Only those between rows of rooms may be rooms that were lost.
    fn warn_of_empty_rows(&mut self) {
        let between = self.empty_rows.iter().filter(|&&line| line < self.last_row_line);
        for (index, &line) in between.enumerate() {
            let text = if index < MAX_EMPTY_ROWS {
                "a row of empty cells was left out, but its rooms may have been lost"
            } else {
                "this row of empty cells was left out too, as were any later ones"
            };
            self.builder.warn(line, text);
        }
    }

    /// An empty column is left out, unless a header shows that it was meant to hold rooms. In a
    /// single row with no header, it is just an empty cell.
    fn check_margins(&mut self, head: &Head) -> Result<()> {
        let Some(first) = self.first_row.filter(|first| first.left + first.right > 0) else {
            return Ok(());
        };
        let separator = self.builder.separator();
        let headings =
            head.headings(separator).skip(self.skipped_cols).filter(|it| !it.is_empty()).count();
        let is_lone_row = self.builder.rows() == 1 && headings != self.builder.cols();
        if headings > self.builder.cols() || (is_lone_row && separator != Some(Separator::Tab)) {
            return Err(empty_cell(first.line));
        }
        self.builder.warn(first.line, "a column at the side is empty, and was left out");
        Ok(())
    }

    /// The option that might help with the refusal of `line`, if the fault lies at the table's top.
    fn remedy(&self, line: Line, later: Lines, head: &Head) -> Option<String> {
        if head.has_index {
            return None;
        }
        let Some(first) = self.first_row.filter(|_| self.builder.rows() > 0) else {
            return remedy_for_first_row(line, later, self.skipped_cols);
        };
        let (len, cols) = (self.builder.row_len(), self.builder.cols());
        if self.builder.rows() > 1 || len <= cols || self.builder.starts_with_damage() {
            return None;
        }
        let mut remedy =
            format!("If line {0} is a header or a size, use --skip-rows {0}", first.line);
        if len == cols + 1 && self.skipped_cols == 0 {
            remedy += ", and --skip-cols 1 if the rows have labels";
        }
        Some(remedy)
    }
}
