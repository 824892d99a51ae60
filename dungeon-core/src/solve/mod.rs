//! The answer for one dungeon.
//!
//! The first row of this table that matches a grid decides how it is solved:
//!
//! | Grid | Method | Function |
//! |---|---|---|
//! | Contiguous, uncapped, wall-free, at most 4 x 4 | Straight-line code | `small::solve_tiny` |
//! | Both sides in 7..=48, unless very small | The diagonal sweep | `small::solve_by_diagonals` |
//! | A side of at most 7, and not suited to SIMD | Scalar, in registers | `small::solve_thin` |
//! | Taller, 8..=48 wide, and not suited to turning | The diagonal sweep | `small::solve_tall` |
//! | At most 23 wide | Scalar, with one edge | `small::solve_short_rows` |
//! | Large, and a proof succeeds | Early answer | `early_answer::prove` |
//! | Any other | Full sweep | `sweep_whole_grid` |
//!
//! A column-major view is transposed first. A list of rows has no methods for tiny or thin grids.

mod corridor;
mod early_answer;
mod small;

pub use early_answer::suits_early_answer;

use crate::error::{Error, Result};
use crate::grid::{ALL, Grid, View};
use crate::scratch::{Uninit, with_scratch};
use crate::sweep::{Tile, outer_edge, sweep_tile};
use core::mem::MaybeUninit;

/// The length of a tile along the dungeon's longer axis.
pub const TILE_LENGTH: usize = 2048;

/// Returns the need of the top-left room, which may be `UNREACHABLE`.
#[inline(always)]
pub fn solve(view: View) -> Result<i64> {
    small::solve_tiny(view).unwrap_or_else(|| {
        // A reference to `view` itself would force it out of the registers, even for a tiny grid.
        let copy = view;
        solve_out_of_line(&copy)
    })
}

/// Like `solve`, but without the straight-line code for grids of at most 4 x 4. This is a separate
/// function so that those grids do not pay for its stack frame.
#[inline(never)]
pub fn solve_out_of_line(view: &View) -> Result<i64> {
    solve_without_scratch(view).unwrap_or_else(|| solve_with_own_scratch(view))
}

#[inline(always)]
fn solve_without_scratch(view: &View) -> Option<Result<i64>> {
    small::solve_by_diagonals(view).or_else(|| small::solve_thin(view))
}

#[inline(never)]
fn solve_with_own_scratch(view: &View) -> Result<i64> {
    with_scratch(scratch_len(view), |space| solve_in(view, space))
}

/// Returns the number of needs that the scratch buffer must hold.
#[inline(always)]
pub fn scratch_len(grid: &impl Grid) -> usize {
    grid.rows().min(grid.cols())
}

/// Like `solve_out_of_line`, but uses the caller's buffer of `scratch_len(view)` needs.
#[inline(always)]
pub fn solve_with_scratch(view: &View, space: &mut Uninit<i64>) -> Result<i64> {
    solve_without_scratch(view).unwrap_or_else(|| solve_in(view, space))
}

#[inline(never)]
fn solve_in(view: &View, space: &mut Uninit<i64>) -> Result<i64> {
    let view = view.row_major();
    solve_by_rows(&view).unwrap_or_else(|| prove_or_sweep(&view, space))
}

/// Like `solve`, for a list of rows.
pub fn solve_row_list(grid: &impl Grid) -> Result<i64> {
    small::solve_copy_by_diagonals(grid)
        .or_else(|| solve_by_rows(grid))
        .unwrap_or_else(|| with_scratch(scratch_len(grid), |space| prove_or_sweep(grid, space)))
}

#[inline(always)]
fn solve_by_rows(grid: &impl Grid) -> Option<Result<i64>> {
    small::solve_tall(grid).or_else(|| small::solve_short_rows(grid))
}

#[inline(never)]
fn prove_or_sweep<G: Grid>(grid: &G, space: &mut Uninit<i64>) -> Result<i64> {
    match early_answer::prove(grid)? {
        Some(answer) => Ok(answer),
        None => sweep_whole_grid(grid, space),
    }
}

/// Sweeps every room. This is a separate function so that its buffer is not on the stack during a
/// proof.
#[inline(never)]
fn sweep_whole_grid<G: Grid>(grid: &G, space: &mut Uninit<i64>) -> Result<i64> {
    let mut fresh_space = [MaybeUninit::uninit(); TILE_LENGTH];
    by_tiles(grid, space, &mut fresh_space, |tile, _, _| sweep_tile(tile))
}

/// Splits a whole dungeon into tiles along its longer axis, at multiples of `TILE_LENGTH`. Calls
/// `sweep` with each tile and its first row and column, starting at the exit. Returns the need of
/// the top-left room.
///
/// `kept_space` carries the edge along the shorter side from tile to tile. The other edge is
/// outside the dungeon, and is rebuilt for each tile in `fresh_space`.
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
