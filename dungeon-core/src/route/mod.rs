//! The best route.
//!
//! A table of all needs would be twice the size of the grid. Following the route takes only one bit
//! per room: its *choice* of right or down. The first row of this table that matches a grid decides
//! how the choices are found:
//!
//! | Grid | Method | Function |
//! |---|---|---|
//! | At most 48 x 48, unless very small or thin | The diagonal sweep | `best_route` |
//! | One row or one column | No choices: only the answer | `route_by_strips` |
//! | Its choices fit in the memory limit | One sweep records them all | `route_by_strips` |
//! | Any other | A sweep for the edges, and again for each tile on the route | `tile_by_tile` |
//!
//! The last two sweep a strip with the wavefront if `block::suits_wavefront` says so, and otherwise
//! with the scalar kernel.

mod band_layout;
mod block;
mod checkpoints;
mod choices;
mod lane_layout;
mod small;
mod walk;
mod word;

use crate::error::Result;
use crate::grid::{Grid, View};
use crate::hooks;
use crate::rule::reachable;
use crate::scratch::{Uninit, take, with_scratch};
use crate::solve::{TILE_LENGTH, by_tiles, solve_out_of_line};
use crate::sweep::diagonal;
use crate::sweep::wavefront::{MAX_STRIP_COLS, MAX_STRIP_ROWS, route_strip_rows};
use checkpoints::Checkpoints;
use choices::{Choices, Layout};
use small::SmallChoices;
use walk::Walk;

// `by_tiles` must split the grid at strip boundaries.
const _: () = assert!(TILE_LENGTH.is_multiple_of(MAX_STRIP_COLS));
const _: () = assert!(TILE_LENGTH.is_multiple_of(MAX_STRIP_ROWS));

/// If a side is at most this long, the scalar kernel is fastest along the other side.
const SHORT_SIDE: usize = 32;

/// Returns the answer and the best route, whose letters fill all `rows + cols - 2` slots of
/// `moves`.
pub fn best_route<'m>(view: View, moves: &'m mut Uninit<u8>) -> Result<(i64, &'m str)> {
    if diagonal::suits(&view, small::ROOMS_PER_STEP) {
        let mut choices = SmallChoices::EMPTY;
        if let Some(need) = diagonal::sweep_needs(&view, &mut choices)? {
            let answer = reachable(need)?;
            let mut walk = Walk::new(moves, false);
            choices.follow(&view, &mut walk)?;
            return Ok((answer, walk.into_moves()));
        }
    }
    route_by_strips(view, moves)
}

/// Like `best_route`, for a grid of any size.
#[inline(never)]
fn route_by_strips<'m>(view: View, moves: &'m mut Uninit<u8>) -> Result<(i64, &'m str)> {
    let is_transposed = should_transpose(&view);
    let view = view.transposed_if(is_transposed);
    if view.rows() == 1 {
        let answer = reachable(solve_out_of_line(&view)?)?;
        return Ok((answer, Walk::new(moves, is_transposed).into_moves()));
    }

    let strip_rows = route_strip_rows(&view);
    let layout = Layout::new(&view, strip_rows)?;
    let (short, long) = (view.wide().rows(), view.wide().cols());
    let edge_lens = [short, long.min(TILE_LENGTH)];
    let len = layout.scratch_len().saturating_add(edge_lens[0]).saturating_add(edge_lens[1]);
    if len > scratch_limit(&view) || !hooks::may_route_in_one_sweep() {
        return tile_by_tile(view, strip_rows, is_transposed, moves);
    }

    with_scratch(len, |mut space| {
        let (kept, fresh) = (take(&mut space, edge_lens[0])?, take(&mut space, edge_lens[1])?);
        // Transposing swaps the letters, so the move down wins ties in a transposed view.
        let mut choices = Choices::new(layout, is_transposed, space)?;
        let need = by_tiles(&view, kept, fresh, |tile, top, left| choices.record(tile, top, left))?;
        let answer = reachable(need)?;
        let mut walk = Walk::new(moves, is_transposed);
        choices.follow(&mut walk)?;
        Ok((answer, walk.into_moves()))
    })
}

#[inline(always)]
fn should_transpose(view: &View) -> bool {
    let is_short = view.wide().rows() <= SHORT_SIDE;
    if is_short && !block::suits_wavefront(&view.row_major()) {
        view.rows() > view.cols()
    } else {
        view.is_column_major()
    }
}

/// Returns the documented limit on scratch memory, in needs: 2% of the grid's bytes plus 1 MiB.
fn scratch_limit(view: &View) -> usize {
    view.rows().saturating_mul(view.cols()) / 100 + (1 << 20) / size_of::<i64>()
}

/// Finds the route with checkpoints, for a grid whose choices do not fit in memory.
#[inline(never)]
fn tile_by_tile<'m>(
    view: View,
    strip_rows: usize,
    is_transposed: bool,
    moves: &'m mut Uninit<u8>,
) -> Result<(i64, &'m str)> {
    let largest = Layout::new(&Checkpoints::first_tile(view), strip_rows)?;
    let len = Checkpoints::scratch_len(&view).saturating_add(largest.scratch_len());
    with_scratch(len, |mut space| {
        let (mut checkpoints, need) = Checkpoints::record(view, &mut space)?;
        let answer = reachable(need)?;
        let mut walk = Walk::new(moves, is_transposed);
        while walk.row < view.rows() {
            let tile = checkpoints.rest_of_tile(walk.row, walk.col)?;
            let mut choices =
                Choices::new(Layout::new(&tile.grid, strip_rows)?, is_transposed, space)?;
            choices.record(tile, 0, 0)?;
            choices.follow(&mut walk)?;
        }
        Ok((answer, walk.into_moves()))
    })
}
