//! A parsed grid, and the builder that every parser fills.

use super::cells::Separator;
use super::diagnostic::{Diagnostic, Result, count_of, quote};
use super::plain::PlainRooms;
use super::room::{Context, parse_room};
use dungeon_core::WALL;
use std::collections::TryReserveError;

#[derive(Default)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    /// The rooms, in row-major order.
    pub rooms: Vec<i32>,
    pub has_walls: bool,
    /// The number of lines above the grid that were skipped as a title or a header.
    pub title_lines: usize,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Default)]
pub struct GridBuilder {
    grid: Grid,
    /// Whether the unfinished row has a wall.
    row_has_walls: bool,
    has_warned_of_rounding: bool,
    /// The first separator that was seen between two cells.
    separator: Option<Separator>,
}

impl GridBuilder {
    /// Returns the number of finished rows.
    pub fn rows(&self) -> usize {
        self.grid.rows
    }

    /// Returns the number of rooms in the unfinished row.
    pub fn row_len(&self) -> usize {
        self.grid.rooms.len() - self.grid.rows * self.grid.cols
    }

    pub fn separator(&self) -> Option<Separator> {
        self.separator
    }

    /// Records a separator, and refuses one that differs from the first. Tabs and spaces may be
    /// mixed.
    pub fn use_separator(&mut self, separator: Separator, line: usize) -> Result<()> {
        let first = *self.separator.get_or_insert(separator);
        if first == separator || (first.is_whitespace() && separator.is_whitespace()) {
            return Ok(());
        }
        let mut names = [first.plural(), separator.plural()];
        names.sort();
        let [one, other] = names;
        Err(Diagnostic::at(line, format!("there is a mix of {one} and {other} between cells")))
    }

    /// Parses a cell and adds it to the row. `index` is the cell's position in its row, from 0.
    pub fn add_room(
        &mut self,
        cell: &str,
        context: Context,
        line: usize,
        index: usize,
    ) -> Result<()> {
        if cell.is_empty() {
            return Err(empty_cell(line, index));
        }
        let room = parse_room(cell, context)
            .map_err(|fault| Diagnostic::at_cell(line, index, fault.describe(cell)))?;
        if room.may_be_rounded && !self.has_warned_of_rounding {
            self.has_warned_of_rounding = true;
            let reading = format!("{} was read as {}", quote(cell), room.value);
            self.warn(line, format!("{reading}, but numbers with an exponent may be rounded"));
        }
        self.push(room.value, room.is_wall)
    }

    /// Adds at most `limit` plain rooms to the row, and returns how many there were.
    pub fn add_plain_rooms(&mut self, rooms: &mut PlainRooms, limit: usize) -> Result<usize> {
        let mut count = 0;
        while count < limit
            && let Some(room) = rooms.next()
        {
            self.push(room, room == WALL)?;
            count += 1;
        }
        Ok(count)
    }

    #[inline(always)]
    fn push(&mut self, room: i32, is_wall: bool) -> Result<()> {
        self.row_has_walls |= is_wall;
        self.grid.rooms.try_reserve(1).map_err(out_of_memory)?;
        self.grid.rooms.push(room);
        Ok(())
    }

    /// Removes the rooms of the unfinished row.
    pub fn discard_row(&mut self) {
        self.grid.rooms.truncate(self.grid.rows * self.grid.cols);
        self.row_has_walls = false;
    }

    /// Finishes the row, and refuses it if its length differs from that of the first.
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
        self.grid.has_walls |= std::mem::take(&mut self.row_has_walls);
        Ok(())
    }

    pub fn warn(&mut self, line: usize, text: impl Into<String>) {
        self.grid.warnings.push(Diagnostic::at(line, text));
    }

    /// Returns the grid, or refuses an empty one. `line` is where the rooms should have been.
    pub fn finish(self, line: usize) -> Result<Grid> {
        if self.grid.rooms.is_empty() {
            return Err(no_rooms(line));
        }
        Ok(self.grid)
    }
}

pub fn no_rooms(line: usize) -> Diagnostic {
    Diagnostic::at(line, "there are no rooms")
}

pub fn empty_cell(line: usize, index: usize) -> Diagnostic {
    Diagnostic::at_cell(line, index, "the cell is empty")
}

pub fn all_cells_skipped(line: usize, skipped_cols: usize) -> Diagnostic {
    let cells = count_of(skipped_cols, "cell");
    Diagnostic::at(line, format!("there are no rooms after the {cells} skipped"))
}

#[cold]
pub fn out_of_memory(_: TryReserveError) -> Diagnostic {
    Diagnostic::of_file("there is not enough memory")
}
