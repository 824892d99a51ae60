//! Every room's need.

use crate::error::{Error, Result, require};
use crate::grid::Grid;
use crate::rule::{EXIT, Rule, UNREACHABLE, Uncapped};
use core::{array, iter, mem::MaybeUninit, slice};

/// Fills `space` with the needs of a whole dungeon, row by row.
pub fn table(grid: Grid, space: &mut [MaybeUninit<i64>]) -> Result<()> {
    tile_table(grid, &[EXIT], &[], space).map(drop)
}

/// Fills `space` with the needs of a tile, row by row, and returns them.
///
/// Each edge ends at the bottom-right corner, and is unreachable where it falls short of the tile.
pub fn tile_table<'s>(
    grid: Grid,
    below: &[i64],
    right: &[i64],
    space: &'s mut [MaybeUninit<i64>],
) -> Result<&'s [i64]> {
    match grid.cap() {
        None => bands(Uncapped, grid, below, right, space),
        Some(cap) => bands(cap, grid, below, right, space),
    }
}

fn bands<'s>(
    rule: impl Rule,
    grid: Grid,
    below: &[i64],
    right: &[i64],
    space: &'s mut [MaybeUninit<i64>],
) -> Result<&'s [i64]> {
    let (mut rows, cols) = (grid.rows(), grid.cols());
    let space = space.get_mut(..rows * cols).ok_or(Error::Internal)?;
    require(cols > 0, Error::Internal)?;
    let mut lines = space.rchunks_exact_mut(cols);
    let mut right = padded(right);
    let mut below = below;
    while rows > 0 {
        let height = rows.min(4);
        let grid = grid.part(rows - height..rows, 0..cols);
        below = match height {
            4 => band::<4>(rule, grid, below, &mut right, &mut lines),
            3 => band::<3>(rule, grid, below, &mut right, &mut lines),
            2 => band::<2>(rule, grid, below, &mut right, &mut lines),
            _ => band::<1>(rule, grid, below, &mut right, &mut lines),
        }?;
        rows -= height;
    }
    // SAFETY: `band` has written each of the lines into which `space` was cut.
    Ok(unsafe { slice::from_raw_parts(space.as_ptr().cast(), space.len()) })
}

/// An edge from the corner outwards, without end.
fn padded(edge: &[i64]) -> impl Iterator<Item = i64> {
    edge.iter().rev().copied().chain(iter::repeat(UNREACHABLE))
}

/// Fills the next `N` lines, and returns the top one.
#[inline(always)]
fn band<'s, const N: usize>(
    rule: impl Rule,
    grid: Grid,
    below: &[i64],
    right: &mut impl Iterator<Item = i64>,
    lines: &mut impl Iterator<Item = &'s mut [MaybeUninit<i64>]>,
) -> Result<&'s [i64]> {
    let mut needs: [i64; N] = array::from_fn(|_| right.next().unwrap_or(UNREACHABLE));
    let mut lines: [_; N] = array::from_fn(|_| lines.next().unwrap_or_default());
    needs.reverse();
    lines.reverse();
    let cols = grid.cols();
    require(lines.iter().all(|line| line.len() == cols), Error::Internal)?;
    let missing = cols.saturating_sub(below.len());
    for (col, rooms) in (0..cols).rev().zip(grid.columns()?.rev()) {
        let under = below.get(col.wrapping_sub(missing)).copied().unwrap_or(UNREACHABLE);
        rule.column(rooms, under, &mut needs)?;
        for (line, need) in lines.iter_mut().zip(needs) {
            line.get_mut(col).ok_or(Error::Internal)?.write(need);
        }
    }
    let top = lines.into_iter().next().ok_or(Error::Internal)?;
    // SAFETY: the loop has written all `cols` needs of the line.
    Ok(unsafe { slice::from_raw_parts(top.as_ptr().cast(), cols) })
}
