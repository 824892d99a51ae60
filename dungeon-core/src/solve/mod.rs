//! The answer: by a short cut for small shapes, by bounds that meet, or else by a loop of sweeps.

mod early_answer;
mod small;

pub use early_answer::is_worth_trying as may_stop_early;

use crate::error::{Error, Result};
use crate::grid::{ALL, Grid, View};
use crate::scratch::{Uninit, with_scratch};
use crate::sweep::{Tile, outer_edge, sweep};
use core::mem::MaybeUninit;

/// The longer edge is made this many needs at a time, on the stack.
const TILE_LENGTH: usize = 2048;

/// The need of the top-left room, which may be `UNREACHABLE`.
#[inline(always)]
pub fn solve(view: View) -> Result<i64> {
    small::up_to_4x4(view).unwrap_or_else(|| solve_beyond_4x4(&{ view }))
}

/// `solve` without its first rung. It is kept apart, so that tiny grids don't pay for its stack frame.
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
        None => by_tiles(grid, space, |tile, _| sweep(tile)),
    }
}

/// Cuts a whole dungeon across its longer axis, and gives the tiles to `sweep` from the exit back,
/// each with where on that axis it starts. Only the shorter edge is kept, in `space`. Returns the
/// need of the top-left room.
#[inline(never)]
pub fn by_tiles<G: Grid>(
    grid: &G,
    space: &mut Uninit<i64>,
    mut sweep: impl FnMut(Tile<G>, usize) -> Result<()>,
) -> Result<i64> {
    let is_tall = grid.rows() > grid.cols();
    let part = |range| if is_tall { grid.part(range, ALL) } else { grid.part(ALL, range) };
    let kept = outer_edge(space, scratch_len(grid), true)?;
    let mut fresh_space = [MaybeUninit::uninit(); TILE_LENGTH];
    let mut end = grid.rows().max(grid.cols());
    while end > 0 {
        let start = end.saturating_sub(TILE_LENGTH);
        let fresh = outer_edge(&mut fresh_space, end - start, false)?;
        let (below, right) = if is_tall { (&mut *kept, fresh) } else { (fresh, &mut *kept) };
        sweep(Tile::new(part(start..end), below, right)?.followed_by(part(0..start)), start)?;
        end = start;
    }
    kept.first().copied().ok_or(Error::Internal)
}
