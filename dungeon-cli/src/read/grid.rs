//! A grid, and how it is put together cell by cell.

use super::cells::Separator;
use super::diagnostic::{Diagnostic, Result, count_of, quote};
use super::room::{Context, parse_room};

#[derive(Default)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    /// Row by row.
    pub rooms: Vec<i32>,
    pub has_walls: bool,
    /// How many lines above it were taken for a title or a header.
    pub title_lines: usize,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Default)]
pub struct GridBuilder {
    grid: Grid,
    has_warned_of_rounding: bool,
    /// The first that was seen between two cells.
    separator: Option<Separator>,
}

impl GridBuilder {
    /// How many rows have been ended.
    pub fn rows(&self) -> usize {
        self.grid.rows
    }

    /// The rooms in the first row, or 0 until that has ended.
    pub fn cols(&self) -> usize {
        self.grid.cols
    }

    /// The rooms so far in the row that has not ended.
    pub fn row_len(&self) -> usize {
        self.grid.rooms.len() - self.grid.rows * self.grid.cols
    }

    /// Whether the first row holds damage, which no size or numbered header does.
    pub fn starts_with_damage(&self) -> bool {
        self.grid.rooms[..self.grid.cols].iter().any(|&room| room < 0)
    }

    pub fn separator(&self) -> Option<Separator> {
        self.separator
    }

    /// Refuses a separator that differs from those before. Tabs and spaces may be mixed.
    pub fn use_separator(&mut self, separator: Separator, line: usize) -> Result<()> {
        let first = *self.separator.get_or_insert(separator);
        if first == separator || (first.is_blank() && separator.is_blank()) {
            return Ok(());
        }
        let mut names = [first.plural(), separator.plural()];
        names.sort();
        let [one, other] = names;
        Err(Diagnostic::at(line, format!("there is a mix of {one} and {other} between cells")))
    }

    pub fn add_room(&mut self, cell: &str, context: Context, line: usize) -> Result<()> {
        if cell.is_empty() {
            return Err(empty_cell(line));
        }
        let room =
            parse_room(cell, context).map_err(|it| Diagnostic::at(line, it.describe(cell)))?;
        if room.may_be_rounded && !self.has_warned_of_rounding {
            self.has_warned_of_rounding = true;
            let reading = format!("{} was read as {}", quote(cell), room.value);
            self.warn(line, format!("{reading}, but numbers with an exponent may be rounded"));
        }
        self.grid.has_walls |= room.is_wall;
        self.grid
            .rooms
            .try_reserve(1)
            .or(Err(Diagnostic::of_file("there is not enough memory")))?;
        self.grid.rooms.push(room.value);
        Ok(())
    }

    pub fn end_row(&mut self, line: usize) -> Result<()> {
        let (len, cols) = (self.row_len(), self.grid.cols);
        if self.grid.rows > 0 && len != cols {
            let rooms = count_of(len, "room");
            let cause =
                format!("the grid is ragged: this row has {rooms}, and the first has {cols}");
            return Err(Diagnostic::at(line, cause));
        }
        self.grid.cols = len;
        self.grid.rows += 1;
        Ok(())
    }

    pub fn warn(&mut self, line: usize, text: impl Into<String>) {
        self.grid.warnings.push(Diagnostic::at(line, text));
    }

    /// `line` is where the rooms should have been.
    pub fn finish(self, line: usize) -> Result<Grid> {
        if self.grid.rooms.is_empty() {
            return Err(Diagnostic::at(line, "there are no rooms"));
        }
        Ok(self.grid)
    }
}

pub fn empty_cell(line: usize) -> Diagnostic {
    Diagnostic::at(line, "a cell is empty")
}

pub fn nothing_left(line: usize, skipped_cols: usize) -> Diagnostic {
    let cells = count_of(skipped_cols, "cell");
    Diagnostic::at(line, format!("there are no rooms after the {cells} skipped"))
}
