//! Validates the edges that a caller passes to `Dungeon::sweep`, and converts them to the form that
//! the kernels require.

use super::{Tile, sweep_tile};
use crate::error::{Error, Result, require};
use crate::grid::{Grid, View};
use crate::rule::{ALIVE, Rule, UNREACHABLE, require_headroom};

/// Checks the edges of `tile`, and then sweeps it.
pub fn check_and_sweep(tile: Tile<View>) -> Result<()> {
    // Adding 1 wraps `UNREACHABLE` to a negative value, which keeps it out of the maximum.
    let (lowest, past_highest) =
        tile.below.iter().chain(&*tile.right).fold((UNREACHABLE, 0), |(low, high), &need| {
            (low.min(need), need.wrapping_add(1).max(high))
        });
    require(lowest >= ALIVE, Error::BadEdge)?;
    if let Some(cap) = tile.grid.cap() {
        for need in tile.below.iter_mut().chain(tile.right.iter_mut()) {
            *need = if *need > cap.ceiling() { UNREACHABLE } else { *need };
        }
        return sweep_tile(tile);
    }
    require_headroom(past_highest - 1, tile.grid.rows(), tile.grid.cols())?;
    sweep_around_unreachable_corner(tile)
}

/// Sweeps an uncapped tile whose edges may both end in `UNREACHABLE` (`U`).
///
/// The rooms between those two ends cannot reach the exit, and the uncapped rule cannot represent
/// that. So the tile is split into three rectangles:
///
/// ```text
/// +-----------+-------------+
/// |           |    upper    | 7
/// |           |    right    | 5
/// |   left    +-------------+
/// |           | unreachable | U
/// |           |   corner    | U
/// +-----------+-------------+
///   3   9   4    U   U   U
/// ```
///
/// The corner is skipped, because its edges already have the right values. Each of the other two
/// has a reachable need next to its bottom-right room, as `sweep_tile` requires.
fn sweep_around_unreachable_corner(mut tile: Tile<View>) -> Result<()> {
    let unreachable_len =
        |edge: &[i64]| edge.iter().rev().take_while(|&&need| need == UNREACHABLE).count();
    let (corner_rows, corner_cols) = (unreachable_len(tile.right), unreachable_len(tile.below));
    let mut upper_right = tile.take_right(corner_cols);
    let _corner = upper_right.take_bottom(corner_rows);
    sweep_tile(upper_right)?;
    // Only the left rectangle remains in `tile`.
    sweep_tile(tile)
}
