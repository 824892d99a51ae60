//! The i64 kernel, for every CPU and every input.
//!
//! One row at a time would wait on each room's chain of min, subtract and max. A band of a few rows,
//! with their needs in registers, keeps that many chains going.

use super::tile::Tile;
use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::rule::{Rule, UNREACHABLE, Uncapped};

/// The rows of a full band.
pub const BAND_ROWS: usize = 4;

#[inline(never)]
pub fn sweep(tile: Tile<impl Grid>) -> Result<()> {
    // A tile as narrow as one band is a single long one, once transposed.
    let is_narrow = tile.grid.cols() <= BAND_ROWS && tile.grid.cols() < tile.grid.rows();
    let tile = tile.transposed_if(is_narrow);
    sweep_with(&tile.grid, tile.below, Some(tile.right))
}

/// As `sweep`, for a grid that reaches the dungeon's right side and whose left column is not wanted.
#[inline(always)]
pub fn sweep_whole_rows(grid: &impl Grid, below: &mut [i64]) -> Result<()> {
    sweep_with(grid, below, None)
}

#[inline(always)]
fn sweep_with(grid: &impl Grid, below: &mut [i64], right: Option<&mut [i64]>) -> Result<()> {
    match grid.cap() {
        None => bands(Uncapped, grid, below, right),
        Some(cap) => bands(cap, grid, below, right),
    }
}

#[inline(never)]
fn bands(
    rule: impl Rule,
    grid: &impl Grid,
    below: &mut [i64],
    mut right: Option<&mut [i64]>,
) -> Result<()> {
    let (grid, mut rows) = (*grid, grid.rows());
    // Five rows go as three and two, because a band of one is no faster than the plain loop.
    while rows >= BAND_ROWS && rows != BAND_ROWS + 1 {
        band::<BAND_ROWS>(rule, &grid, &mut rows, below, &mut right)?;
    }
    band::<3>(rule, &grid, &mut rows, below, &mut right)?;
    band::<2>(rule, &grid, &mut rows, below, &mut right)?;
    band::<1>(rule, &grid, &mut rows, below, &mut right)
}

/// Sweeps the last `N` of the first `rows` rows, if there are that many, and takes them off `rows`.
#[inline(always)]
fn band<const N: usize>(
    rule: impl Rule,
    grid: &impl Grid,
    rows: &mut usize,
    below: &mut [i64],
    right: &mut Option<&mut [i64]>,
) -> Result<()> {
    let Some(top) = rows.checked_sub(N) else { return Ok(()) };
    *rows = top;
    let edge = right.as_mut().and_then(|right| right.get_mut(top..)?.first_chunk_mut());
    let mut needs = edge.as_deref().copied().unwrap_or([UNREACHABLE; N]);
    let band = grid.band::<N>(top)?;
    let below = below.get_mut(..band.cols()).ok_or(Error::Internal)?;
    for col in (0..band.cols()).rev() {
        let below = below.get_mut(col).ok_or(Error::Internal)?;
        *below = rule.need_column(band.column(col)?, *below, &mut needs)?;
    }
    if let Some(edge) = edge {
        *edge = needs;
    }
    Ok(())
}
