//! The best route, and the cost of a given one.
//!
//! A table of every need would be twice the size of the grid. Instead one pass keeps only the edges
//! between tiles, and the walk makes a table of just the tile that it is in.

use crate::error::{Error, Result, require};
use crate::grid::Grid;
use crate::rule::{EXIT, Rule, UNREACHABLE, Uncapped};
use crate::scratch::{Scratch, fill};
use crate::sweep::{Tile, sweep};
use crate::table::tile_table;
use core::{cmp::Ordering, mem::MaybeUninit, ops::Range};

/// The edges take 8/128 + 8/512 bytes a room, which is 1.96% of the grid, and a tile's table 512 KiB.
/// Tiles are wide because long rows suit both the wavefront and the memory.
const TILE_ROWS: usize = 128;
const TILE_COLS: usize = 512;

/// Writes the `rows + cols - 2` letters of the best route to `moves`, and returns the answer.
pub fn best_route(grid: Grid, moves: &mut [MaybeUninit<u8>]) -> Result<i64> {
    // Transposing keeps the needs, but the letters and the tie have to be swapped with it.
    let is_transposed = grid.is_column_major();
    let grid = grid.transposed_if(is_transposed);
    let (right_letter, down_letter) = if is_transposed { (b'D', b'R') } else { (b'R', b'D') };

    let (below_len, right_len) = Edges::lens(grid).ok_or(Error::NoMemory)?;
    let table_len = grid.rows().min(TILE_ROWS) * grid.cols().min(TILE_COLS);
    let len = below_len.saturating_add(right_len).saturating_add(table_len);
    Scratch::with(len, |space| {
        let (table, space) = space.split_at_mut_checked(table_len).ok_or(Error::Internal)?;
        let (below, right) = space.split_at_mut_checked(below_len).ok_or(Error::Internal)?;
        let below = fill(below, below_len, UNREACHABLE)?;
        let right = fill(right, right_len, UNREACHABLE)?;
        let mut edges = Edges { grid, below, right };
        edges.sweep_all()?;

        let mut moves = moves.iter_mut();
        let (mut row, mut col, mut answer) = (0, 0, None);
        while row < grid.rows() && col < grid.cols() {
            let (rows, cols) = edges.rest_of_tile(row, col);
            let (below, right) = edges.around(&rows, &cols)?;
            let needs = tile_table(grid.part(rows.clone(), cols.clone()), below, right, table)?;
            if answer.is_none() {
                answer = Some(reachable(*needs.first().ok_or(Error::Internal)?)?);
            }
            let need = |row: usize, col: usize| {
                let (r, c) = (row - rows.start, col - cols.start);
                let need = match (row < rows.end, col < cols.end) {
                    (true, true) => needs.get(r * cols.len() + c),
                    (true, false) => right.get(r),
                    (false, _) if col + 1 < grid.cols() && row == grid.rows() => None,
                    (false, _) if row == grid.rows() => Some(&EXIT),
                    (false, _) => below.get(c),
                };
                need.copied().unwrap_or(UNREACHABLE)
            };
            while row < rows.end && col < cols.end {
                let goes_right = match need(row, col + 1).cmp(&need(row + 1, col)) {
                    Ordering::Equal => !is_transposed,
                    order => order == Ordering::Less,
                };
                // The last step, out of the exit, has no letter.
                if let Some(letter) = moves.next() {
                    letter.write(if goes_right { right_letter } else { down_letter });
                }
                col += usize::from(goes_right);
                row += usize::from(!goes_right);
            }
        }
        answer.ok_or(Error::Internal)
    })
}

/// The needs along the lines between tiles.
struct Edges<'a> {
    grid: Grid<'a>,
    /// A whole row of needs for each row of tiles but the last: the row just below it.
    below: &'a mut [i64],
    /// Likewise a whole column for each column of tiles but the last.
    right: &'a mut [i64],
}

impl Edges<'_> {
    fn lens(grid: Grid) -> Option<(usize, usize)> {
        let below = ((grid.rows() - 1) / TILE_ROWS).checked_mul(grid.cols())?;
        let right = ((grid.cols() - 1) / TILE_COLS).checked_mul(grid.rows())?;
        Some((below, right))
    }

    /// The rectangle from a room to the bottom-right corner of its tile.
    fn rest_of_tile(&self, row: usize, col: usize) -> (Range<usize>, Range<usize>) {
        let row_end = (row + 1).next_multiple_of(TILE_ROWS).min(self.grid.rows());
        let col_end = (col + 1).next_multiple_of(TILE_COLS).min(self.grid.cols());
        (row..row_end, col..col_end)
    }

    /// The edges of such a rectangle. Outside the dungeon they fall short, as `tile_table` allows.
    fn around(&self, rows: &Range<usize>, cols: &Range<usize>) -> Result<(&[i64], &[i64])> {
        let below = match (rows.end < self.grid.rows(), cols.end < self.grid.cols()) {
            (true, _) => self.below.get(shift(cols, rows.start / TILE_ROWS * self.grid.cols())),
            (false, true) => Some([].as_slice()),
            (false, false) => Some([EXIT].as_slice()),
        };
        let right = match cols.end < self.grid.cols() {
            true => self.right.get(shift(rows, cols.start / TILE_COLS * self.grid.rows())),
            false => Some([].as_slice()),
        };
        below.zip(right).ok_or(Error::Internal)
    }

    fn sweep_all(&mut self) -> Result<()> {
        let mut spaces = [[MaybeUninit::uninit(); TILE_COLS]; 2];
        for j in (0..self.grid.cols().div_ceil(TILE_COLS)).rev() {
            for i in (0..self.grid.rows().div_ceil(TILE_ROWS)).rev() {
                if i == 0 && j == 0 {
                    break;
                }
                let (rows, cols) = self.rest_of_tile(i * TILE_ROWS, j * TILE_COLS);
                let [a, b] = &mut spaces;
                let (below, right) = self.around(&rows, &cols)?;
                let (top, left) = (fill(a, cols.len(), UNREACHABLE)?, fill(b, rows.len(), UNREACHABLE)?);
                top.iter_mut().rev().zip(below.iter().rev()).for_each(|(to, from)| *to = *from);
                left.iter_mut().rev().zip(right.iter().rev()).for_each(|(to, from)| *to = *from);
                sweep(Tile::new(self.grid.part(rows.clone(), cols.clone()), top, left)?)?;
                if i > 0 {
                    let to = self.below.get_mut(shift(&cols, (i - 1) * self.grid.cols())).ok_or(Error::Internal)?;
                    to.iter_mut().zip(top).for_each(|(to, from)| *to = *from);
                }
                if j > 0 {
                    let to = self.right.get_mut(shift(&rows, (j - 1) * self.grid.rows())).ok_or(Error::Internal)?;
                    to.iter_mut().zip(left).for_each(|(to, from)| *to = *from);
                }
            }
        }
        Ok(())
    }
}

fn shift(range: &Range<usize>, by: usize) -> Range<usize> {
    range.start + by..range.end + by
}

pub fn reachable(need: i64) -> Result<i64> {
    require(need != UNREACHABLE, Error::NoRoute).map(|()| need)
}

/// The least starting health for a route of `rows + cols - 2` letters.
pub fn route_min_hp(grid: Grid, moves: &[u8]) -> Result<i64> {
    // With this many of each letter, and so no other, a route cannot leave the grid.
    let count = |letter: u8| moves.iter().filter(|step| step.eq_ignore_ascii_case(&letter)).count();
    let (mut row, mut col) = (grid.rows() - 1, grid.cols() - 1);
    require(count(b'D') == row && count(b'R') == col, Error::BadMoves)?;

    let need = |room: i32, next: i64| match grid.cap() {
        None => Uncapped.need(room, next),
        Some(cap) => cap.need(room, next),
    };
    let mut next = EXIT;
    for step in moves.iter().rev() {
        next = need(grid.room(row, col)?, next)?;
        let went_down = step.eq_ignore_ascii_case(&b'D');
        row -= usize::from(went_down);
        col -= usize::from(!went_down);
    }
    reachable(need(grid.room(0, 0)?, next)?)
}
