//! Validates the edges that a caller passes to `Dungeon::sweep`, and converts them to the form that
//! the kernels require.

use crate::error::{Error, Result, require};
use crate::grid::{Grid, View};
use crate::rule::{ALIVE, Rule, UNREACHABLE, require_headroom};
use crate::sweep::{Tile, sweep_tile};

/// Checks the edges of `tile`, and then sweeps it.
pub fn check_and_sweep(tile: Tile<View>) -> Result<()> {
    // Adding 1 wraps `UNREACHABLE` to a negative value, which keeps it out of the maximum.
    let (lowest, past_highest) =
        tile.below.iter().chain(&*tile.right).fold((UNREACHABLE, 0), |(low, high), &need| {
            (low.min(need), need.wrapping_add(1).max(high))
        });
    require(lowest >= ALIVE, Error::BadEdge)?;
    if let Some(cap) = tile.grid.game.cap() {
        for need in tile.below.iter_mut().chain(tile.right.iter_mut()) {
            *need = if *need > cap.ceiling() { UNREACHABLE } else { *need };
        }
    } else {
        require_headroom(past_highest - 1, tile.grid.rows(), tile.grid.cols())?;
    }
    sweep_tile(tile)
}
