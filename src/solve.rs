//! The answer: a loop of sweeps that stores only the grid's shorter edge.

use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::rule::{EXIT, Rule, UNREACHABLE, Uncapped};
use crate::scratch::{Scratch, fill};
use crate::sweep::{Tile, sweep};
use core::mem::MaybeUninit;

/// The longer edge is made this many needs at a time, on the stack.
const CHUNK: usize = 2048;

/// The need of the top-left room, which may be `UNREACHABLE`.
#[inline(always)]
pub fn solve(grid: Grid) -> Result<i64> {
    narrow(grid).unwrap_or_else(|| with_scratch(grid))
}

/// `solve`, in `scratch_len(grid)` of the caller's memory.
#[inline(always)]
pub fn solve_in(grid: Grid, space: &mut [MaybeUninit<i64>]) -> Result<i64> {
    narrow(grid).unwrap_or_else(|| by_tiles(grid, space))
}

pub fn scratch_len(grid: Grid) -> usize {
    grid.rows().min(grid.cols())
}

#[inline(never)]
fn with_scratch(grid: Grid) -> Result<i64> {
    Scratch::with(scratch_len(grid), |space| by_tiles(grid, space))
}

#[inline(never)]
fn by_tiles(grid: Grid, space: &mut [MaybeUninit<i64>]) -> Result<i64> {
    let grid = grid.transposed_if(grid.cols() > grid.rows());
    let below = fill(space, grid.cols(), UNREACHABLE)?;
    *below.last_mut().ok_or(Error::Internal)? = EXIT;

    let mut chunk = [MaybeUninit::uninit(); CHUNK];
    let mut end = grid.rows();
    while end > 0 {
        let start = end.saturating_sub(CHUNK);
        let right = fill(&mut chunk, end - start, UNREACHABLE)?;
        sweep(Tile::new(grid.part(start..end, 0..grid.cols()), below, right)?)?;
        end = start;
    }
    below.first().copied().ok_or(Error::Internal)
}

/// Solves a grid whose shorter edge fits in registers, and so needs no memory at all.
#[inline(always)]
fn narrow(grid: Grid) -> Option<Result<i64>> {
    let grid = grid.transposed_if(grid.rows() > grid.cols());
    match grid.cap() {
        None => narrow_by(Uncapped, grid),
        Some(cap) => narrow_by(cap, grid),
    }
}

#[inline(always)]
fn narrow_by(rule: impl Rule, grid: Grid) -> Option<Result<i64>> {
    Some(match grid.rows() {
        1 => one_band::<1>(rule, grid),
        2 => one_band::<2>(rule, grid),
        3 => one_band::<3>(rule, grid),
        4 => one_band::<4>(rule, grid),
        _ => return None,
    })
}

#[inline(always)]
fn one_band<const N: usize>(rule: impl Rule, grid: Grid) -> Result<i64> {
    let mut needs = [UNREACHABLE; N];
    *needs.last_mut().ok_or(Error::Internal)? = EXIT;
    grid.columns()?.rev().try_fold(EXIT, |_, rooms| rule.column(rooms, UNREACHABLE, &mut needs))
}
