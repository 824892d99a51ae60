//! Every room's need.

use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::rule::{EXIT, Rule, UNREACHABLE, Uncapped};
use crate::scratch::assume_init;
use core::{array, iter::Rev, mem::MaybeUninit, slice};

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
    let cols = grid.cols();
    let space = space.get_mut(..grid.rows() * cols).filter(|_| cols > 0).ok_or(Error::Internal)?;
    let mut table =
        Bands { grid, below, right: right.iter().rev(), lines: space.rchunks_exact_mut(cols) };
    while table.grid.rows() >= 4 {
        table.fill::<4>(rule)?;
    }
    table.fill::<2>(rule)?;
    table.fill::<1>(rule)?;
    // SAFETY: no row is left, so `fill` has written each of the lines into which `space` was cut.
    Ok(unsafe { assume_init(space) })
}

/// What is left of a table that is filled from the bottom, in bands as the scalar kernel sweeps.
struct Bands<'a> {
    grid: Grid<'a>,
    below: &'a [i64],
    right: Rev<slice::Iter<'a, i64>>,
    lines: slice::RChunksExactMut<'a, MaybeUninit<i64>>,
}

impl Bands<'_> {
    /// Fills the next `N` lines, if there are that many.
    #[inline(always)]
    fn fill<const N: usize>(&mut self, rule: impl Rule) -> Result<()> {
        let Some(columns) = self.grid.take_band::<N>() else { return Ok(()) };
        let mut needs = [UNREACHABLE; N];
        let mut lines: [&mut [_]; N] = array::from_fn(|_| Default::default());
        let cols = self.grid.cols();
        for (need, line) in needs.iter_mut().zip(&mut lines).rev() {
            *need = self.right.next().copied().unwrap_or(UNREACHABLE);
            *line =
                self.lines.next().and_then(|line| line.get_mut(..cols)).ok_or(Error::Internal)?;
        }
        let mut below = self.below.iter().rev();
        for (rooms, col) in columns.zip((0..cols).rev()) {
            rule.column(rooms, below.next().copied().unwrap_or(UNREACHABLE), &mut needs)?;
            for (line, need) in lines.iter_mut().zip(needs) {
                line.get_mut(col).ok_or(Error::Internal)?.write(need);
            }
        }
        // SAFETY: the loop has written all `cols` needs of every line.
        self.below = unsafe { assume_init(lines.into_iter().next().ok_or(Error::Internal)?) };
        Ok(())
    }
}
