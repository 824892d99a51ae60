//! One tile from its two edges. Cuts it to size, and picks the kernel for each part.

mod caller_edges;
mod scalar;
mod tile;
mod wavefront;

pub use caller_edges::check_and_sweep;
pub use scalar::{BAND_ROWS, sweep_whole_rows};
pub use tile::{Tile, outer_edge};
pub use wavefront::suits as suits_wavefront;

use crate::backoff::Backoff;
use crate::error::Result;
use crate::grid::Grid;
use crate::vector::QUAD;
use wavefront::{MAX_COLS, MAX_ROWS};

/// Replaces the tile's edges with the needs of its top row and left column.
///
/// Under a cap, each need on an edge must be within it, or `UNREACHABLE`. Without one, a neighbour
/// of the bottom-right room must be reachable; then every room is.
#[inline(never)]
pub fn sweep(tile: Tile<impl Grid>) -> Result<()> {
    let is_column_major = tile.grid.is_column_major();
    sweep_row_major(&mut tile.transposed_if(is_column_major))
}

#[inline(always)]
fn sweep_row_major(tile: &mut Tile<impl Grid>) -> Result<()> {
    if !wavefront::suits(&tile.grid) {
        return scalar::sweep(tile.take_bottom(usize::MAX));
    }
    let odd_cols = tile.grid.cols() % QUAD;
    if odd_cols != 0 {
        scalar::sweep(tile.take_right(odd_cols))?;
    }
    while tile.grid.cols() > 0 {
        let mut side = tile.take_right(next_width(tile.grid.cols()));
        while side.grid.rows() > 0 {
            in_lanes_where_exact(side.take_bottom(MAX_ROWS))?;
        }
    }
    Ok(())
}

/// How many of `cols` to take at once. The last two parts are made equal, so neither is a sliver.
fn next_width(cols: usize) -> usize {
    if cols > MAX_COLS { (cols / 2).next_multiple_of(QUAD).min(MAX_COLS) } else { cols }
}

/// Runs the wavefront as far as it gets, and crosses the rows that stop it in i64.
#[inline(always)]
fn in_lanes_where_exact(mut tile: Tile<impl Grid>) -> Result<()> {
    let mut backoff = Backoff::default();
    while wavefront::suits(&tile.grid) {
        let swept = wavefront::sweep(&mut tile)?;
        if tile.grid.rows() == 0 {
            return Ok(());
        }
        if swept == 0 {
            // If the last columns hold a high need, they carry it all the way up the tile.
            scalar::sweep(tile.take_right(QUAD))?;
        }
        scalar::sweep(tile.take_bottom(backoff.after(swept)))?;
    }
    scalar::sweep(tile)
}
