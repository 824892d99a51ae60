//! The answer: by a fast path for small grids, by an early proof, or else by a full sweep.

mod early_answer;
mod small;

pub use early_answer::is_worth_trying as may_stop_early;

use crate::error::{Error, Result};
use crate::grid::{ALL, Grid, View};
use crate::scratch::{Uninit, with_scratch};
use crate::sweep::{Tile, outer_edge, sweep_tile};
use core::mem::MaybeUninit;

/// The longer edge is made this many needs at a time.
pub const TILE_LENGTH: usize = 2048;

/// The need of the top-left room, which may be `UNREACHABLE`.
#[inline(always)]
pub fn solve(view: View) -> Result<i64> {
    small::up_to_4x4(view).unwrap_or_else(|| solve_beyond_4x4(&{ view }))
}

/// `solve` without its first fast path. It is kept apart, so that the smallest grids don't pay for
/// its stack frame.
#[inline(never)]
pub fn solve_beyond_4x4(view: &View) -> Result<i64> {
    small::side_up_to_4(view)
        .unwrap_or_else(|| with_scratch(scratch_len(view), |space| solve_in(view, space)))
}

#[inline(always)]
pub fn scratch_len(grid: &impl Grid) -> usize {
    grid.rows().min(grid.cols())
}

/// `solve`, in `scratch_len(view)` of the caller's memory.
#[inline(never)]
pub fn solve_in(view: &View, space: &mut Uninit<i64>) -> Result<i64> {
    small::side_up_to_23(view, space).unwrap_or_else(|| solve_large(view, space))
}

/// `solve`, for a grid that cannot be transposed.
pub fn solve_without_transposing(grid: &impl Grid) -> Result<i64> {
    small::width_up_to_23(grid)
        .unwrap_or_else(|| with_scratch(scratch_len(grid), |space| solve_large(grid, space)))
}

#[inline(never)]
fn solve_large<G: Grid>(grid: &G, space: &mut Uninit<i64>) -> Result<i64> {
    match early_answer::prove(grid)? {
        Some(answer) => Ok(answer),
        None => sweep_whole_grid(grid, space),
    }
}

/// It is kept apart, so that its buffer is not on the stack during a proof.
#[inline(never)]
fn sweep_whole_grid<G: Grid>(grid: &G, space: &mut Uninit<i64>) -> Result<i64> {
    let mut fresh_space = [MaybeUninit::uninit(); TILE_LENGTH];
    by_tiles(grid, space, &mut fresh_space, |tile, _, _| sweep_tile(tile))
}

/// Cuts a whole dungeon across its longer axis, at multiples of `TILE_LENGTH`. Gives the tiles to
/// `sweep` from the exit back, each with the row and the column at which it starts. Returns the
/// need of the top-left room.
///
/// The edge along the shorter side passes from tile to tile in `kept_space`. The other lies outside
/// the dungeon, and is made anew for each tile in `fresh_space`.
#[inline(always)]
pub fn by_tiles<G: Grid>(
    grid: &G,
    kept_space: &mut Uninit<i64>,
    fresh_space: &mut Uninit<i64>,
    mut sweep: impl FnMut(Tile<G>, usize, usize) -> Result<()>,
) -> Result<i64> {
    let kept = outer_edge(kept_space, scratch_len(grid), true)?;
    let mut end = grid.rows().max(grid.cols());
    while end > 0 {
        let start = (end - 1) / TILE_LENGTH * TILE_LENGTH;
        let fresh = outer_edge(fresh_space, end - start, false)?;
        if grid.rows() > grid.cols() {
            let tile = Tile::new(grid.part(start..end, ALL), kept, fresh)?;
            sweep(tile.followed_by(grid.part(0..start, ALL)), start, 0)?;
        } else {
            let tile = Tile::new(grid.part(ALL, start..end), fresh, kept)?;
            sweep(tile.followed_by(grid.part(ALL, 0..start)), 0, start)?;
        }
        end = start;
    }
    kept.first().copied().ok_or(Error::Internal)
}
