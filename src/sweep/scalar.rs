//! The i64 kernel, for every CPU and every input.
//!
//! One row at a time would wait on each room's chain of min, subtract and max. A band of a few rows,
//! with their needs in registers, keeps that many chains going.

use super::Tile;
use crate::error::{Error, Result, require};
use crate::grid::Grid;
use crate::rule::{Rule, UNREACHABLE, Uncapped};

#[inline(always)]
pub fn sweep(tile: Tile) -> Result<()> {
    // A tile as narrow as one band is a single long one, once transposed.
    let is_narrow = tile.grid.cols() <= 4 && tile.grid.cols() < tile.grid.rows();
    let tile = tile.transposed_if(is_narrow);
    sweep_edges(&tile.grid, tile.below, tile.right)
}

/// As `sweep`, but `right` may be empty: it is then unreachable, and the left column is dropped.
#[inline(always)]
pub fn sweep_edges(grid: &Grid, below: &mut [i64], right: &mut [i64]) -> Result<()> {
    match grid.cap() {
        None => bands(Uncapped, grid, below, right),
        Some(cap) => bands(cap, grid, below, right),
    }
}

#[inline(never)]
fn bands(rule: impl Rule, grid: &Grid, below: &mut [i64], right: &mut [i64]) -> Result<()> {
    let mut grid = *grid;
    require(below.len() == grid.cols(), Error::Internal)?;
    // Five rows go as three and two, because a band of one is no faster than the plain loop.
    while grid.rows() >= 4 && grid.rows() != 5 {
        band::<4>(rule, &mut grid, below, right)?;
    }
    band::<3>(rule, &mut grid, below, right)?;
    band::<2>(rule, &mut grid, below, right)?;
    band::<1>(rule, &mut grid, below, right)
}

/// Sweeps the bottom `N` rows, if there are that many, and cuts them off `grid`.
#[inline(always)]
fn band<const N: usize>(
    rule: impl Rule,
    grid: &mut Grid,
    below: &mut [i64],
    right: &mut [i64],
) -> Result<()> {
    let Some(columns) = grid.take_band::<N>() else { return Ok(()) };
    let edge = right.get_mut(grid.rows()..).and_then(<[_]>::first_chunk_mut);
    let mut needs = edge.as_deref().copied().unwrap_or([UNREACHABLE; N]);
    for (rooms, below) in columns.zip(below.iter_mut().rev()) {
        *below = rule.column(rooms, *below, &mut needs)?;
    }
    if let Some(edge) = edge {
        *edge = needs;
    }
    Ok(())
}
