//! One tile from its two edges. Picks the kernel, block by block.

mod front;
mod prefetch;
mod scalar;
mod tile;
mod wavefront;

pub use scalar::sweep_edges;
pub use tile::Tile;

use crate::error::{Error, Result, require};
use crate::grid::Grid;
use crate::rule::{Capped, UNREACHABLE};
use front::STEP;
use wavefront::{MAX_COLS, MAX_ROWS};

/// Whether the wavefront can read `grid`, and would fill enough lanes for long enough to win.
#[inline(always)]
pub fn suits_wavefront(grid: &Grid) -> bool {
    let (rows, cols) = (grid.rows(), grid.cols());
    grid.has_dense_rows() && rows >= 6 && cols >= 12 && rows.saturating_mul(cols) >= 400
}

/// Replaces the tile's edges with the needs of its top row and left column.
///
/// Under a cap, no edge may exceed it but `UNREACHABLE`. Without one, a neighbour of the
/// bottom-right room must be reachable; then every room is.
#[inline(always)]
pub fn sweep(tile: Tile) -> Result<()> {
    let is_column_major = tile.grid.is_column_major();
    sweep_row_major(&mut tile.transposed_if(is_column_major))
}

fn sweep_row_major(tile: &mut Tile) -> Result<()> {
    if !suits_wavefront(&tile.grid) {
        return scalar::sweep(tile.take_bottom(usize::MAX));
    }
    let odd_cols = tile.grid.cols() % STEP;
    if odd_cols > 0 {
        scalar::sweep(tile.take_right(odd_cols))?;
    }
    while tile.grid.cols() > 0 {
        let mut blocks = tile.take_right(block_width(tile.grid.cols()));
        while blocks.grid.rows() > 0 {
            sweep_block(blocks.take_bottom(MAX_ROWS))?;
        }
    }
    Ok(())
}

/// The last two blocks share their columns, so that neither is a sliver.
fn block_width(cols: usize) -> usize {
    if cols > MAX_COLS { (cols / 2).next_multiple_of(STEP).min(MAX_COLS) } else { cols }
}

/// Runs the wavefront as far as it gets, and crosses the rows that stop it in i64.
#[inline(always)]
fn sweep_block(mut block: Tile) -> Result<()> {
    let mut detour = 0;
    while suits_wavefront(&block.grid) {
        let Some(swept) = wavefront::sweep(&mut block).transpose()? else { break };
        if block.grid.rows() == 0 {
            return Ok(());
        }
        if swept == 0 {
            // If the last columns hold a high need, they carry it all the way up the block.
            scalar::sweep(block.take_right(STEP))?;
        }
        detour = next_detour(detour, swept);
        scalar::sweep(block.take_bottom(detour))?;
    }
    scalar::sweep(block)
}

/// How many rows, or grids of a batch, to do in i64 after lanes have overflowed. It starts at one
/// strip, and doubles while they get nowhere, so that hopeless input wastes few attempts.
pub fn next_detour(last: usize, progress: usize) -> usize {
    if progress > 0 { 16 } else { last.saturating_mul(2).max(16) }
}

/// `sweep` for edges that come from the caller, and so may be anything.
pub fn check_and_sweep(mut tile: Tile) -> Result<()> {
    // One more than `UNREACHABLE` wraps, so it never counts as the highest.
    let (lowest, past_highest) =
        tile.below.iter().chain(&*tile.right).fold((UNREACHABLE, 0), |(low, high), &need| {
            (low.min(need), need.wrapping_add(1).max(high))
        });
    require(lowest >= 1, Error::Invalid)?;
    if let Some(Capped(cap)) = tile.grid.cap() {
        for need in tile.below.iter_mut().chain(tile.right.iter_mut()) {
            *need = if *need > cap.into() { UNREACHABLE } else { *need };
        }
        return sweep(tile);
    }
    let longest_route = tile.grid.rows() as i64 + tile.grid.cols() as i64 - 1;
    require(past_highest <= UNREACHABLE - (longest_route << 31), Error::Overflow)?;

    // Where both edges end in unreachable needs, the rectangle between them is unreachable too,
    // and its edges stay as they are. The parts above and left of it each have a reachable corner.
    let dead_end =
        |edge: &[i64]| edge.iter().rev().take_while(|&&need| need == UNREACHABLE).count();
    let (dead_rows, dead_cols) = (dead_end(tile.right), dead_end(tile.below));
    let mut side = tile.take_right(dead_cols);
    side.take_bottom(dead_rows);
    sweep(side)?;
    sweep(tile)
}
