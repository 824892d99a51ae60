//! Parses the rows of a table into rooms.

use super::head::Head;
use crate::read::diagnostic::{Diagnostic, Result};
use crate::read::grids::grid::{GridBuilder, all_cells_skipped, empty_cell, ragged};
use crate::read::rooms::room::{Fault, has_decimal_comma, is_number};
use crate::read::skipped::titles::Titles;
use crate::read::text::cells::{Cell, Separator};
use crate::read::text::records::Record;
use std::ops::Range;

/// What each column of a table holds, according to its first row and its header.
pub struct Columns {
    separator: Separator,
    /// Whether an empty cell is a wall, and so is not padding.
    has_empty_walls: bool,
    first_line: usize,
    /// The number of columns at the left that hold labels.
    pub labels: usize,
    /// The columns that hold rooms. Any other columns after the labels must be empty.
    pub rooms: Range<usize>,
    /// The number of cells in the first row.
    pub len: usize,
}

impl Columns {
    pub fn new(head: &Head, titles: &Titles) -> Result<Self> {
        let (separator, has_empty_walls) = (titles.separator, titles.options.wall.is_empty_cell());
        let (first_line, labels) = (head.first_row.line, head.labels);
        let cells = separator.split(head.first_row.text);
        let (len, width) = (cells.clone().count(), cells.clone().width(has_empty_walls));
        let margin = cells.skip(labels).take_while(|it| it.is_empty() && !has_empty_walls).count();
        let mut rooms = labels + margin..width;
        if let Some(header) = &head.header {
            // A column that has a heading is part of the table, even if its first cell is empty.
            let first_heading =
                labels + header.headings().skip(labels).take_while(Cell::is_empty).count();
            rooms = rooms.start.min(first_heading)..header.len.min(len);
        }
        if len <= labels {
            return Err(all_cells_skipped(first_line, labels));
        } else if rooms.is_empty() {
            return Err(empty_cell(first_line, labels));
        }
        Ok(Self { separator, has_empty_walls, first_line, labels, rooms, len })
    }

    /// Adds the rooms of `row` to `builder`.
    pub fn read_row(&self, row: Record, builder: &mut GridBuilder) -> Result<()> {
        self.read_cells(row, builder)
            .map_err(|refusal| self.find_decimal_comma(row).unwrap_or(refusal))?;
        builder.end_row(row.line)
    }

    fn read_cells(&self, row: Record, builder: &mut GridBuilder) -> Result<()> {
        let (mut cells, mut index) = (self.separator.split(row.text), 0);
        loop {
            if self.rooms.contains(&index) {
                let (separator, limit) = (self.separator.bytes()[0], self.rooms.end - index);
                if let (count @ 1.., len) =
                    builder.add_plain_rooms(cells.rest(), separator, limit)?
                {
                    cells.advance(len);
                    index += count;
                }
            }
            let Some(cell) = cells.next() else { return Ok(()) };
            if self.rooms.contains(&index) {
                builder.add_room(cell.text, row.line, index)?;
            } else if index >= self.len && (!cell.is_empty() || self.has_empty_walls) {
                let len = index + 1 + cells.width(self.has_empty_walls) - self.rooms.start;
                return Err(ragged(row.line, len, self.rooms.len()));
            } else if index >= self.labels && !cell.is_empty() {
                return Err(empty_cell(self.first_line, index).found_at(row.line));
            }
            index += 1;
        }
    }

    /// Returns the real cause for a refused row such as `-1,5;-2,5`, whose commas are not
    /// separators.
    fn find_decimal_comma(&self, row: Record) -> Option<Diagnostic> {
        [Separator::Semicolon, Separator::Bar, Separator::Blanks].into_iter().find_map(
            |separator| {
                let mut cells = separator.split(row.text).map(|cell| cell.text).enumerate();
                cells.clone().nth(1).filter(|_| self.separator == Separator::Comma)?;
                cells.clone().all(|(_, cell)| is_number(cell)).then_some(())?;
                let (index, cell) = cells.find(|(_, cell)| has_decimal_comma(cell))?;
                Some(Diagnostic::at_cell(row.line, index, Fault::NotANumber.describe(cell)))
            },
        )
    }
}
