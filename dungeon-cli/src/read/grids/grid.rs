//! A parsed grid, and the builder that every parser fills.

use crate::read::diagnostic::{Diagnostic, Result, count_of};
use crate::read::options::wall::Wall;
use crate::read::rooms::plain::PlainRooms;
use crate::read::rooms::room::{Context, parse_room};
use dungeon_core::WALL;

#[derive(Debug, Default)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    /// The rooms, in row-major order.
    pub rooms: Vec<i32>,
    /// The number of lines above the grid that were skipped as a title or a header.
    pub title_lines: usize,
    /// The first room that may have been rounded. It is stored without its message, because a file
    /// may have a million grids.
    rounded: Option<RoundedRoom>,
}

#[derive(Clone, Copy, Debug)]
struct RoundedRoom {
    line: usize,
    index: usize,
    value: i32,
}

impl Grid {
    /// Returns the warning that a room may have been rounded, if there is such a room.
    pub fn warning(&self) -> Option<Diagnostic> {
        let RoundedRoom { line, index, value } = self.rounded?;
        let cause = "its exponent stands for digits that are not written, so it may be rounded";
        Some(Diagnostic::at_cell(line, index, format!("the room was read as {value}, but {cause}")))
    }
}

pub struct GridBuilder<'a> {
    /// The rooms so far. A number that stands for a wall keeps its value until `finish`.
    pub grid: Grid,
    context: Context,
    wall: Wall<'a>,
}

impl<'a> GridBuilder<'a> {
    pub fn new(context: Context, wall: Wall<'a>) -> Self {
        Self { grid: Grid::default(), context, wall }
    }

    /// Parses a cell and adds it to the row. `index` is the cell's position in its row, from 0.
    pub fn add_room(&mut self, cell: &str, line: usize, index: usize) -> Result<()> {
        if cell.is_empty() && !self.wall.is_empty_cell() {
            return Err(empty_cell(line, index));
        }
        let room = parse_room(cell, self.context, self.wall)
            .map_err(|fault| Diagnostic::at_cell(line, index, fault.describe(cell)))?;
        if room.may_be_rounded && !self.wall.has_value(room.value) {
            self.grid.rounded.get_or_insert(RoundedRoom { line, index, value: room.value });
        }
        self.push(room.value)
    }

    /// Adds at most `limit` plain rooms from the start of `text` to the row. Returns their number,
    /// and the offset just past the last one.
    pub fn add_plain_rooms(
        &mut self,
        text: &str,
        separator: u8,
        limit: usize,
    ) -> Result<(usize, usize)> {
        let (mut rooms, mut count) = (PlainRooms::new(text, separator), 0);
        while count < limit
            && let Some(room) = rooms.next()
        {
            self.push(room)?;
            count += 1;
        }
        Ok((count, rooms.consumed()))
    }

    #[inline(always)]
    fn push(&mut self, room: i32) -> Result<()> {
        let rooms = &mut self.grid.rooms;
        if rooms.len() == rooms.capacity() {
            // Doubling could exceed the limit on memory.
            rooms.try_reserve_exact(rooms.len() / 4 + 4)?;
        }
        rooms.push(room);
        Ok(())
    }

    /// Finishes the row, and refuses it if its length differs from that of the first.
    pub fn end_row(&mut self, line: usize) -> Result<()> {
        let Grid { rows, cols, ref rooms, .. } = self.grid;
        let len = rooms.len() - rows * cols;
        if rows > 0 && len != cols {
            return Err(ragged(line, len, cols));
        }
        (self.grid.rows, self.grid.cols) = (rows + 1, len);
        Ok(())
    }

    /// Returns the finished rows, or refuses an empty grid. `line` is where the grid starts.
    pub fn finish(self, line: usize) -> Result<Grid> {
        let Self { mut grid, wall, .. } = self;
        grid.rooms.truncate(grid.rows * grid.cols);
        if grid.rooms.is_empty() {
            return Err(no_rooms(line));
        }
        grid.rooms.shrink_to_fit();
        if wall.is_given() {
            grid.rooms
                .iter_mut()
                .filter(|room| wall.has_value(**room))
                .for_each(|room| *room = WALL);
        }
        Ok(grid)
    }
}

pub fn no_rooms(line: usize) -> Diagnostic {
    Diagnostic::at(line, "there are no rooms")
}

pub fn empty_cell(line: usize, index: usize) -> Diagnostic {
    Diagnostic::at_cell(line, index, "the cell is empty")
}

pub fn ragged(line: usize, len: usize, cols: usize) -> Diagnostic {
    let rooms = count_of(len, "room");
    Diagnostic::at(
        line,
        format!("the grid is ragged: this row has {rooms}, and the first has {cols}"),
    )
}

pub fn all_cells_skipped(line: usize, skipped_cols: usize) -> Diagnostic {
    let cells = count_of(skipped_cols, "cell");
    Diagnostic::at(line, format!("there are no rooms after the {cells} skipped"))
}
