//! One tile from its two edges. Picks the kernel, block by block.

mod front;
mod scalar;
mod tile;
mod wavefront;

pub use scalar::sweep_edges;
pub use tile::Tile;

use crate::error::{Error, Result, require};
use crate::grid::Grid;
use crate::rule::UNREACHABLE;
use front::STEP;
use wavefront::{MAX_COLS, MAX_ROWS};

/// The rows that the scalar kernel crosses after an overflow: one full strip.
const DETOUR: usize = 16;

/// Whether the wavefront can read `grid`, and would fill enough lanes for long enough to win.
#[inline(always)]
pub fn suits_wavefront(grid: &Grid) -> bool {
    let (rows, cols) = (grid.rows(), grid.cols());
    grid.has_dense_rows() && rows >= 6 && cols >= 12 && rows.saturating_mul(cols) >= 560
}

/// Replaces the tile's edges with the needs of its top row and left column.
///
/// Without a cap, one neighbour of the bottom-right room must be reachable. Then every room is.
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
        // The last two blocks share their columns, so that neither is a sliver.
        let cols = tile.grid.cols();
        let cols =
            if cols > MAX_COLS { (cols / 2).next_multiple_of(STEP).min(MAX_COLS) } else { cols };
        let mut blocks = tile.take_right(cols);
        while blocks.grid.rows() > 0 {
            sweep_block(blocks.take_bottom(MAX_ROWS))?;
        }
    }
    Ok(())
}

/// Runs the wavefront as far as it gets, and crosses the rows that stop it in i64.
#[inline(always)]
fn sweep_block(mut block: Tile) -> Result<()> {
    let mut detour = 0;
    while suits_wavefront(&block.grid) {
        let rows = block.grid.rows();
        if wavefront::sweep(&mut block).transpose()?.is_none() || block.grid.rows() < DETOUR {
            break;
        }
        // While it gets nowhere the detours double, so that hopeless input wastes few attempts.
        // They also take the last columns, which carry a high need all the way up if they have one.
        if block.grid.rows() == rows && detour > 0 {
            detour *= 2;
            scalar::sweep(block.take_right(STEP))?;
        } else {
            detour = DETOUR;
        }
        scalar::sweep(block.take_bottom(detour))?;
    }
    if block.grid.rows() > 0 { scalar::sweep(block) } else { Ok(()) }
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
    let dead_end =
        |edge: &[i64]| edge.iter().rev().take_while(|&&need| need == UNREACHABLE).count();
    let (dead_rows, dead_cols) = (dead_end(tile.right), dead_end(tile.below));
    if dead_rows > 0 {
        let mut side = tile.take_right(dead_cols);
        side.take_bottom(dead_rows);
        sweep(side)?;
    }
    sweep(tile)
}
