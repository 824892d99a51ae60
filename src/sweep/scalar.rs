//! The i64 kernel, for every CPU and every input.
//!
//! One row at a time would wait on each room's chain of min, subtract and max. A band of a few rows,
//! with their needs in registers, keeps that many chains going.

use super::Tile;
use crate::error::{Error, Result};
use crate::rule::{Rule, Uncapped};

pub fn sweep(tile: Tile) -> Result<()> {
    let is_narrow = tile.grid.cols() <= 4 && tile.grid.cols() < tile.grid.rows();
    let tile = tile.transposed_if(is_narrow);
    match tile.grid.cap() {
        None => bands(Uncapped, tile),
        Some(cap) => bands(cap, tile),
    }
}

fn bands(rule: impl Rule, mut tile: Tile) -> Result<()> {
    while tile.grid.rows() >= 4 {
        band::<4>(rule, tile.take_bottom(4))?;
    }
    match tile.grid.rows() {
        3 => band::<3>(rule, tile),
        2 => band::<2>(rule, tile),
        1 => band::<1>(rule, tile),
        _ => Ok(()),
    }
}

#[inline(always)]
fn band<const N: usize>(rule: impl Rule, tile: Tile) -> Result<()> {
    let right: &mut [i64; N] = tile.right.try_into().or(Err(Error::Internal))?;
    let mut needs = *right;
    for (rooms, edge) in tile.grid.columns()?.rev().zip(tile.below.iter_mut().rev()) {
        *edge = rule.column(rooms, *edge, &mut needs)?;
    }
    *right = needs;
    Ok(())
}
