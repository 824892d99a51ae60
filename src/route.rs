//! The best route, and the cost of a given one.
//!
//! A table of every need would be twice the size of the grid. Instead one pass keeps only the edges
//! between tiles, and the walk makes a table of just a small window ahead of it.

use crate::error::{Error, Result, require};
use crate::grid::Grid;
use crate::rule::{EXIT, Rule, UNREACHABLE, Uncapped, reachable};
use crate::scratch::{fill, init, with_scratch};
use crate::sweep::{Tile, sweep};
use crate::table::tile_table;
use core::{iter::repeat, mem::MaybeUninit, slice};

/// The edges take 8/112 + 8/1024 bytes a room, which is 1.98% of the grid. Tiles are wide because
/// memory delivers long rows fastest.
const TILE_ROWS: usize = 112;
const TILE_COLS: usize = 1024;
const WINDOW_ROOMS: usize = 8192;

/// Writes the `rows + cols - 2` letters of the best route to `moves`, and returns the answer.
pub fn best_route(grid: Grid, moves: &mut [MaybeUninit<u8>]) -> Result<i64> {
    let is_transposed = grid.is_column_major();
    let grid = grid.transposed_if(is_transposed);
    let (rows, cols) = (grid.rows(), grid.cols());
    let below_len = ((rows - 1) / TILE_ROWS).saturating_mul(cols);
    let right_len = ((cols - 1) / TILE_COLS).saturating_mul(rows);
    let table_len = rows.saturating_mul(cols).min(WINDOW_ROOMS);

    with_scratch(below_len.saturating_add(right_len).saturating_add(table_len), |space| {
        let (table, space) = space.split_at_mut_checked(table_len).ok_or(Error::Internal)?;
        let (below, right) = space.split_at_mut_checked(below_len).ok_or(Error::Internal)?;
        let mut tiles = Tiles {
            grid,
            below: fill(below, below_len, UNREACHABLE)?,
            right: fill(right, right_len, UNREACHABLE)?,
        };
        let mut edges = ([MaybeUninit::uninit(); TILE_COLS], [MaybeUninit::uninit(); TILE_ROWS]);
        tiles.sweep_all(&mut edges)?;

        let mut window = tiles.window(0, 0, &mut edges, table)?;
        let answer = reachable(window.need(0, 0)?)?;
        let mut walk = Walk { row: 0, col: 0, is_transposed, moves: moves.iter_mut() };
        loop {
            walk.cross(&window)?;
            if walk.row >= rows - 1 || walk.col >= cols - 1 {
                break;
            }
            window = tiles.window(walk.row, walk.col, &mut edges, table)?;
        }
        // From the last row or column there is only one way on.
        let letter = walk.letter(walk.row == rows - 1);
        init(walk.moves.into_slice(), repeat(letter));
        Ok(answer)
    })
}

/// Room for a copy of one tile's edges.
type EdgeSpace = ([MaybeUninit<i64>; TILE_COLS], [MaybeUninit<i64>; TILE_ROWS]);

/// The grid, and the needs along the lines that divide it into tiles.
struct Tiles<'a> {
    grid: Grid<'a>,
    /// For each row of tiles but the last, the whole row of needs under it.
    below: &'a mut [i64],
    /// For each column of tiles but the last, the whole column of needs to its right.
    right: &'a mut [i64],
}

impl Tiles<'_> {
    /// Fills `below` and `right`. The top-left tile adds nothing to them.
    fn sweep_all(&mut self, space: &mut EdgeSpace) -> Result<()> {
        for i in (0..self.grid.rows().div_ceil(TILE_ROWS)).rev() {
            for j in (usize::from(i == 0)..self.grid.cols().div_ceil(TILE_COLS)).rev() {
                let (row, col) = (i * TILE_ROWS, j * TILE_COLS);
                let (tile, top, left) = self.rest_of_tile(row, col, space)?;
                sweep(Tile::new(tile, top, left)?)?;
                if i > 0 {
                    store(top, self.below, (i - 1) * self.grid.cols() + col)?;
                }
                if j > 0 {
                    store(left, self.right, (j - 1) * self.grid.rows() + row)?;
                }
            }
        }
        Ok(())
    }

    /// The rectangle from a room to the bottom-right corner of its tile, and copies of its edges.
    fn rest_of_tile<'s>(
        &self,
        row: usize,
        col: usize,
        space: &'s mut EdgeSpace,
    ) -> Result<(Grid<'_>, &'s mut [i64], &'s mut [i64])> {
        let (i, j) = (row / TILE_ROWS, col / TILE_COLS);
        let part = self.grid.part(row..(i + 1) * TILE_ROWS, col..(j + 1) * TILE_COLS);
        let below = load(self.below, i * self.grid.cols() + col, part.cols(), &mut space.0)?;
        let right = load(self.right, j * self.grid.rows() + row, part.rows(), &mut space.1)?;
        if (row + part.rows(), col + part.cols()) == (self.grid.rows(), self.grid.cols()) {
            *below.last_mut().ok_or(Error::Internal)? = EXIT;
        }
        Ok((part, below, right))
    }

    /// The needs from a room down to the end of its tile, and as far right as `table` holds.
    fn window<'s>(
        &self,
        row: usize,
        col: usize,
        edges: &'s mut EdgeSpace,
        table: &'s mut [MaybeUninit<i64>],
    ) -> Result<Window<'s>> {
        let (part, below, right) = self.rest_of_tile(row, col, edges)?;
        let cols = table.len().checked_div(part.rows()).ok_or(Error::Internal)?.min(part.cols());
        let (below, beyond) = below.split_at_mut_checked(cols).ok_or(Error::Internal)?;
        sweep(Tile::new(part.part(0..TILE_ROWS, cols..TILE_COLS), beyond, right)?)?;
        let needs = tile_table(part.part(0..TILE_ROWS, 0..cols), below, right, table)?;
        Ok(Window { needs, below, right })
    }
}

/// Copies `len` needs from `lines[start..]`. Past the last line lies the outside of the dungeon.
fn load<'s>(
    lines: &[i64],
    start: usize,
    len: usize,
    space: &'s mut [MaybeUninit<i64>],
) -> Result<&'s mut [i64]> {
    match lines.get(start..start + len) {
        Some(needs) => Ok(init(space, needs.iter().copied())),
        None => fill(space, len, UNREACHABLE),
    }
}

fn store(needs: &[i64], lines: &mut [i64], start: usize) -> Result<()> {
    let line = lines.get_mut(start..).ok_or(Error::Internal)?;
    line.iter_mut().zip(needs).for_each(|(to, from)| *to = *from);
    Ok(())
}

/// The needs in a rectangle, and on its two edges.
struct Window<'a> {
    needs: &'a [i64],
    below: &'a [i64],
    right: &'a [i64],
}

impl Window<'_> {
    fn need(&self, row: usize, col: usize) -> Result<i64> {
        let need = if row == self.right.len() {
            self.below.get(col)
        } else if col == self.below.len() {
            self.right.get(row)
        } else {
            self.needs.get(row * self.below.len() + col)
        };
        need.copied().ok_or(Error::Internal)
    }
}

struct Walk<'a> {
    row: usize,
    col: usize,
    /// Transposing keeps the needs, but swaps the letters, and with them the winner of a tie.
    is_transposed: bool,
    moves: slice::IterMut<'a, MaybeUninit<u8>>,
}

impl Walk<'_> {
    fn letter(&self, goes_across: bool) -> u8 {
        if goes_across == self.is_transposed { b'D' } else { b'R' }
    }

    /// Walks from the top-left room of `window` until it is outside.
    fn cross(&mut self, window: &Window) -> Result<()> {
        let (mut row, mut col) = (0, 0);
        while row < window.right.len() && col < window.below.len() {
            let (across, down) = (window.need(row, col + 1)?, window.need(row + 1, col)?);
            let goes_across = if self.is_transposed { across < down } else { across <= down };
            // The last step, out of the exit, has no letter.
            if let Some(slot) = self.moves.next() {
                slot.write(self.letter(goes_across));
            }
            col += usize::from(goes_across);
            row += usize::from(!goes_across);
        }
        self.row += row;
        self.col += col;
        Ok(())
    }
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
