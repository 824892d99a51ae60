//! The sweep that stores only a tile's edges. This file splits the tile and chooses the kernels.

use super::{
    BAND_ROWS, BandRecorder, Tile, next_width, sweep_bands, sweep_needs_in_bands, turning,
};
use crate::backoff::Backoff;
use crate::error::Result;
use crate::grid::Grid;
use crate::recurrence::{Need, Visit};
use crate::rule::{Game, Plain};
use crate::vector::QUAD;

/// Replaces the tile's edges with the needs of its top row and left column.
///
/// Under a cap, each edge value must be at most the cap, or `UNREACHABLE`.
#[inline(never)]
pub fn sweep_tile(tile: Tile<impl Grid>) -> Result<()> {
    let is_column_major = tile.grid.is_column_major();
    sweep_row_major(&mut tile.transposed_if(is_column_major))
}

#[inline(always)]
fn sweep_row_major(tile: &mut Tile<impl Grid>) -> Result<()> {
    if !turning::suits(&tile.grid) {
        return sweep_scalar(tile.take_bottom(usize::MAX));
    }
    let odd_cols = tile.grid.cols() % QUAD;
    if odd_cols != 0 {
        sweep_scalar(tile.take_right(odd_cols))?;
    }
    while tile.grid.cols() > 0 {
        let mut side = tile.take_right(next_width(tile.grid.cols(), turning::MAX_COLS));
        while side.grid.rows() > 0 {
            sweep_with_fallback(side.take_bottom(turning::MAX_ROWS))?;
        }
    }
    Ok(())
}

/// Sweeps with SIMD, and falls back to the scalar kernel for the rows that overflow.
#[inline(always)]
fn sweep_with_fallback(mut tile: Tile<impl Grid>) -> Result<()> {
    let mut backoff = Backoff::default();
    while turning::suits(&tile.grid) {
        let swept = turning::sweep_bottom(&mut tile)?;
        if tile.grid.rows() == 0 {
            return Ok(());
        }
        if swept == 0 {
            // A large need in the last columns can extend up the whole tile, so remove them first.
            sweep_scalar(tile.take_right(QUAD))?;
        }
        sweep_scalar(tile.take_bottom(backoff.after(swept)))?;
    }
    sweep_scalar(tile)
}

#[inline(never)]
fn sweep_scalar(tile: Tile<impl Grid>) -> Result<()> {
    // Transposing turns a narrow tile into a single long band.
    let is_narrow = tile.grid.cols() <= BAND_ROWS && tile.grid.cols() < tile.grid.rows();
    let tile = tile.transposed_if(is_narrow);
    sweep_edges_in_bands(&tile.grid, tile.below, Some(tile.right))
}

/// Runs the scalar kernel, and stores only the edges.
///
/// The original puzzle has no walls, so all its rooms are reachable, and `Plain` is exact for it.
#[inline(always)]
pub fn sweep_edges_in_bands(
    grid: &impl Grid,
    below: &mut [i64],
    right: Option<&mut [i64]>,
) -> Result<()> {
    match *grid.game() {
        Game::Uncapped(rule) if !rule.has_walls => {
            sweep_bands(Need(Plain), EdgesOnly, grid, below, right)
        }
        _ => sweep_needs_in_bands(EdgesOnly, grid, below, right),
    }
}

/// The recorder that stores nothing.
struct EdgesOnly;

impl BandRecorder for EdgesOnly {
    #[inline(always)]
    fn start_band<const N: usize>(
        &mut self,
        _: usize,
        _: usize,
    ) -> Result<impl FnMut(usize, usize, Visit<i64>) -> Result<()>> {
        Ok(|_, _, _| Ok(()))
    }
}
