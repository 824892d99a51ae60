//! One tile from its two edges. Picks the kernel, block by block.

mod scalar;
mod tile;
mod wavefront;

pub use tile::Tile;

use crate::error::{Error, Result, require};
use crate::rule::UNREACHABLE;
use wavefront::{MAX_COLS, STEP};

/// Below these sizes the wavefront is mostly ramp or idle lanes, and the scalar kernel is faster.
const MIN_ROWS: usize = 4;
const MIN_COLS: usize = 24;

/// Replaces the tile's edges with the needs of its top row and left column.
///
/// Without a cap, one neighbour of the bottom-right room must be reachable. Then every room is.
pub fn sweep(tile: Tile) -> Result<()> {
    let is_column_major = tile.grid.is_column_major();
    let mut tile = tile.transposed_if(is_column_major);
    if tile.grid.cols() < MIN_COLS || tile.grid.rows() < MIN_ROWS || !tile.grid.has_dense_rows() {
        return scalar::sweep(tile);
    }

    let odd_cols = tile.grid.cols() % STEP;
    if odd_cols > 0 {
        scalar::sweep(tile.take_right(odd_cols))?;
    }
    // Blocks of equal width, so that none is too narrow to pay for its ramps.
    for blocks_left in (1..=tile.grid.cols().div_ceil(MAX_COLS)).rev() {
        let cols = (tile.grid.cols() / blocks_left).next_multiple_of(STEP);
        sweep_block(tile.take_right(cols))?;
    }
    Ok(())
}

/// Runs the wavefront as far as it gets, then crosses the rows that stopped it in i64.
fn sweep_block(mut block: Tile) -> Result<()> {
    // Detours double while the wavefront gets nowhere, so hopeless input wastes few attempts.
    let mut detour = 0;
    while block.grid.rows() >= MIN_ROWS {
        let rows = block.grid.rows();
        let Some(result) = wavefront::sweep(&mut block) else { break };
        result?;
        detour = if block.grid.rows() < rows { 16 } else { (2 * detour).max(16) };
        scalar::sweep(block.take_bottom(detour))?;
    }
    scalar::sweep(block)
}

/// `sweep` for edges that come from the caller, and so may be anything.
pub fn check_and_sweep(mut tile: Tile) -> Result<()> {
    let edges = || tile.below.iter().chain(tile.right.iter());
    require(edges().all(|&need| need >= 1), Error::Invalid)?;
    if tile.grid.cap().is_some() {
        return sweep(tile);
    }
    let longest_route = tile.grid.rows() as i64 + tile.grid.cols() as i64 - 1;
    let too_high = UNREACHABLE - (longest_route << 31)..UNREACHABLE;
    require(!edges().any(|need| too_high.contains(need)), Error::Overflow)?;

    // Where both edges end in unreachable needs, the rectangle between them is unreachable too,
    // and its edges stay as they are. The parts above and left of it each have a reachable corner.
    let dead_end = |edge: &[i64]| edge.iter().rev().take_while(|&&need| need == UNREACHABLE).count();
    let (dead_rows, dead_cols) = (dead_end(tile.right), dead_end(tile.below));
    if dead_rows > 0 {
        let mut side = tile.take_right(dead_cols);
        side.take_bottom(dead_rows);
        sweep(side)?;
    }
    sweep(tile)
}
