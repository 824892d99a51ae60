//! Brings edges that come from the caller, and so may hold anything, into the form that the
//! kernels expect.

use super::{Tile, sweep_tile};
use crate::error::{Error, Result, require};
use crate::grid::{Grid, View};
use crate::rule::{ALIVE, Rule, UNREACHABLE, require_headroom};

pub fn check_and_sweep(mut tile: Tile<View>) -> Result<()> {
    // One more than `UNREACHABLE` wraps, so it never counts as the highest.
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

    // Where both edges end in unreachable needs, the rectangle between them is unreachable too,
    // and its edges stay as they are. The parts above and left of it each have a reachable corner.
    let dead_end =
        |edge: &[i64]| edge.iter().rev().take_while(|&&need| need == UNREACHABLE).count();
    let (dead_rows, dead_cols) = (dead_end(tile.right), dead_end(tile.below));
    let mut side = tile.take_right(dead_cols);
    side.take_bottom(dead_rows);
    sweep_tile(side)?;
    sweep_tile(tile)
}
