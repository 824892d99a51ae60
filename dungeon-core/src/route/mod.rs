//! The best route.
//!
//! A table of every need would be twice the size of the grid. The walk needs less: one bit a room,
//! for which way to go. A small or thin grid gets those bits in a single sweep. A larger one is
//! swept first for the edges between its tiles, and then again only just ahead of the walk.

mod checkpoints;
mod choices;

use crate::error::{Error, Result};
use crate::grid::{ALL, Grid, View};
use crate::rule::reachable;
use crate::scratch::{Uninit, as_bytes, init, take, with_scratch};
use crate::solve::{by_tiles, solve_beyond_4x4};
use crate::sweep::sweep;
use checkpoints::{Checkpoints, TILE_COLS, TILE_ROWS};
use choices::Choices;
use core::{iter::repeat, mem::MaybeUninit, slice};

/// With a side up to this, or this few rooms, the walk comes near too many of the rooms for a first
/// sweep to save any work.
const THIN_SIDE: usize = 32;
const FEW_ROOMS: usize = 128 * 128;

/// For the part of a tile in which to note the choices. Most walks leave a tile within this width.
const FIRST_WIDTH: usize = 128;
const LEAST_HEIGHT: usize = 16;

/// Writes the `rows + cols - 2` letters of the best route to `moves`, and returns the answer.
pub fn best_route(view: View, moves: &mut Uninit<u8>) -> Result<i64> {
    let (rows, cols) = (view.wide().rows(), view.wide().cols());
    let is_thin = rows <= THIN_SIDE || rows.saturating_mul(cols) <= FEW_ROOMS;
    let is_transposed = if is_thin { view.rows() > view.cols() } else { view.is_column_major() };
    let view = view.transposed_if(is_transposed);
    let mut walk = Walk { row: 0, col: 0, is_transposed, moves: moves.iter_mut() };

    let one_sweep_len = rows.saturating_add(Choices::space_for(rows, cols));
    let answer = if rows == 1 {
        reachable(solve_beyond_4x4(&view)?)?
    } else if is_thin && one_sweep_len <= budget(rows, cols) {
        with_scratch(one_sweep_len, |space| in_one_sweep(view, &mut walk, space))?
    } else {
        let len =
            Checkpoints::space_for(&view).saturating_add(Choices::space_for(TILE_ROWS, TILE_COLS));
        with_scratch(len, |space| tile_by_tile(view, &mut walk, space))?
    };
    // From the last row or column there is only one way on.
    let letter = walk.letter(walk.row < view.rows() - 1);
    init(walk.moves.into_slice(), repeat(letter));
    Ok(answer)
}

/// The promised limit on scratch memory, in needs: 2% of the rooms' bytes, and 1 MiB.
fn budget(rows: usize, cols: usize) -> usize {
    rows.saturating_mul(cols) / 100 + (1 << 20) / size_of::<i64>()
}

/// For a view with no more rows than columns.
#[inline(always)]
fn in_one_sweep(view: View, walk: &mut Walk, mut space: &mut Uninit<i64>) -> Result<i64> {
    let edge = take(&mut space, view.rows())?;
    let mut choices = Choices::new(view.rows(), view.cols(), walk.is_transposed, as_bytes(space))?;
    let answer = reachable(by_tiles(&view, edge, |tile, left| choices.sweep(tile, left))?)?;
    walk.cross(&choices, &view)?;
    Ok(answer)
}

#[inline(never)]
fn tile_by_tile<'a>(
    view: View<'a>,
    walk: &mut Walk,
    mut space: &'a mut Uninit<i64>,
) -> Result<i64> {
    let mut checkpoints = Checkpoints::sweep(view, &mut space)?;
    let (mut answer, mut height, mut width) = (None, TILE_ROWS, FIRST_WIDTH);
    loop {
        // The wavefront is the faster kernel, so it takes the rooms that he may never reach.
        let mut tile = checkpoints.rest_of_tile(walk.row, walk.col)?;
        sweep(tile.take_right(tile.grid.cols().saturating_sub(width)))?;
        sweep(tile.take_bottom(tile.grid.rows().saturating_sub(height)))?;
        let (rows, cols) = (tile.grid.rows(), tile.grid.cols());
        let mut choices = Choices::new(rows, cols, walk.is_transposed, as_bytes(space))?;
        choices.sweep(tile.take_bottom(ALL.end), 0)?;
        let need = *tile.below.first().ok_or(Error::Internal)?;
        let answer = reachable(*answer.get_or_insert(need))?;

        let top = walk.row;
        walk.cross(&choices, &view)?;
        if walk.has_one_way_on(&view) {
            return Ok(answer);
        }
        // If he kept to the right, he will likely go on at that slope.
        (height, width) = match walk.row - top {
            descent if descent < rows => (LEAST_HEIGHT + 4 * descent, (2 * width).min(TILE_COLS)),
            _ => (TILE_ROWS, FIRST_WIDTH),
        };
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
    fn letter(&self, goes_down: bool) -> u8 {
        if goes_down == self.is_transposed { b'R' } else { b'D' }
    }

    fn has_one_way_on(&self, view: &View) -> bool {
        self.row + 1 == view.rows() || self.col + 1 == view.cols()
    }

    /// Walks from the top-left room of `choices` until he is outside them, or has only one way on.
    fn cross(&mut self, choices: &Choices, view: &View) -> Result<()> {
        let rows = choices.rows().min(view.rows() - 1 - self.row);
        let cols = choices.cols().min(view.cols() - 1 - self.col);
        let (across, down) = (self.letter(false), self.letter(true));
        let (mut row, mut col) = (0, 0);
        while row < rows && col < cols {
            let run = choices.run_across(row, col..cols)?;
            self.moves.by_ref().take(run).for_each(|slot| _ = slot.write(across));
            col += run;
            if col < cols {
                self.moves.next().ok_or(Error::Internal)?.write(down);
                row += 1;
            }
        }
        self.row += row;
        self.col += col;
        Ok(())
    }
}
