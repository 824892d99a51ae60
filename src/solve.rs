//! The answer: a loop of sweeps that stores only the grid's shorter edge.

use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::rule::{EXIT, Rule, UNREACHABLE, Uncapped};
use crate::scratch::{fill, with_scratch};
use crate::sweep::{Tile, suits_wavefront, sweep, sweep_edges};
use core::mem::MaybeUninit;

/// The longer edge is made this many needs at a time, on the stack.
const CHUNK: usize = 2048;

/// A grid that does not suit the wavefront, and has an edge this short, skips the tiles' set-up.
const SHORT_EDGE: usize = 19;

/// The need of the top-left room, which may be `UNREACHABLE`.
#[inline(always)]
pub fn solve(grid: Grid) -> Result<i64> {
    // `solve_in` would do, but inlined here these can fold into the caller.
    let wide = grid.wide();
    match (grid.cap(), wide.rows()) {
        (None, 1) => one_band::<1>(Uncapped, wide),
        (None, 2) => one_band::<2>(Uncapped, wide),
        (None, 3) => one_band::<3>(Uncapped, wide),
        (None, 4) => one_band::<4>(Uncapped, wide),
        _ => with_scratch(scratch_len(&grid), |space| solve_in(&{ grid }, space)),
    }
}

pub fn scratch_len(grid: &Grid) -> usize {
    grid.rows().min(grid.cols())
}

/// `solve`, in `scratch_len(grid)` of the caller's memory.
#[inline(never)]
pub fn solve_in(grid: &Grid, space: &mut [MaybeUninit<i64>]) -> Result<i64> {
    if needs_tiles(grid) {
        return by_tiles(grid, space);
    }
    let wide = grid.wide();
    match grid.cap() {
        None => narrow(Uncapped, wide, space),
        Some(cap) => narrow(cap, wide, space),
    }
}

#[inline(always)]
fn needs_tiles(grid: &Grid) -> bool {
    scratch_len(grid) > SHORT_EDGE || suits_wavefront(&grid.transposed_if(grid.is_column_major()))
}

#[inline(never)]
fn by_tiles(grid: &Grid, space: &mut [MaybeUninit<i64>]) -> Result<i64> {
    let grid = grid.wide().transposed();
    let below = exit_edge(space, grid.cols())?;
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

/// The needs under the dungeon's last row.
#[inline(always)]
fn exit_edge(space: &mut [MaybeUninit<i64>], cols: usize) -> Result<&mut [i64]> {
    let below = fill(space, cols, UNREACHABLE)?;
    *below.last_mut().ok_or(Error::Internal)? = EXIT;
    Ok(below)
}

#[inline(always)]
fn narrow(rule: impl Rule, wide: Grid, space: &mut [MaybeUninit<i64>]) -> Result<i64> {
    match wide.rows() {
        1 => one_band::<1>(rule, wide),
        2 => one_band::<2>(rule, wide),
        3 => one_band::<3>(rule, wide),
        4 => one_band::<4>(rule, wide),
        5 => one_band::<5>(rule, wide),
        6 => one_band::<6>(rule, wide),
        7 => one_band::<7>(rule, wide),
        len => {
            let below = exit_edge(space, len)?;
            sweep_edges(&wide.transposed(), below, &mut [])?;
            below.first().copied().ok_or(Error::Internal)
        }
    }
}

/// Solves a grid of `N` rows with its one edge in registers.
#[inline(always)]
fn one_band<const N: usize>(rule: impl Rule, mut grid: Grid) -> Result<i64> {
    let mut columns = grid.take_band::<N>().ok_or(Error::Internal)?;
    let mut needs = [UNREACHABLE; N];
    let mut answer = rule.column(columns.next().ok_or(Error::Internal)?, EXIT, &mut needs)?;
    for rooms in columns {
        answer = rule.column(rooms, UNREACHABLE, &mut needs)?;
    }
    Ok(answer)
}
