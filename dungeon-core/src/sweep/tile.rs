//! A grid with its two edges, and the methods that split it.

use crate::error::{Error, Result, require};
use crate::grid::{ALL, Grid};
use crate::rule::{UNREACHABLE, under_last_row};
use crate::scratch::{Uninit, fill};
use core::mem;

/// A grid with its edges. `below` has one need for each column, and `right` has one for each row.
pub struct Tile<'a, G> {
    pub grid: G,
    pub below: &'a mut [i64],
    pub right: &'a mut [i64],
    /// The rooms that are swept after this tile, for prefetching. This grid may be empty.
    pub next: G,
}

/// Creates an edge of `len` needs that is outside the dungeon. If `ends_at_exit` is true, its last
/// need is the one past the exit.
#[inline(never)]
pub fn outer_edge(space: &mut Uninit<i64>, len: usize, ends_at_exit: bool) -> Result<&mut [i64]> {
    let edge = fill(space, len, UNREACHABLE)?;
    *edge.last_mut().ok_or(Error::Internal)? = under_last_row(ends_at_exit);
    Ok(edge)
}

impl<'a, G: Grid> Tile<'a, G> {
    #[inline(always)]
    pub fn new(grid: G, below: &'a mut [i64], right: &'a mut [i64]) -> Result<Self> {
        require(below.len() == grid.cols() && right.len() == grid.rows(), Error::Internal)?;
        Ok(Self { grid, below, right, next: grid.part(0..0, 0..0) })
    }

    #[inline(always)]
    pub fn followed_by(mut self, next: G) -> Self {
        self.next = next;
        self
    }

    /// Transposes the tile if `condition` is true and its type of grid supports that.
    #[inline(always)]
    pub fn transposed_if(self, condition: bool) -> Self {
        match (condition, self.grid.transposed(), self.next.transposed()) {
            (true, Some(grid), Some(next)) => {
                Self { grid, next, below: self.right, right: self.below }
            }
            _ => self,
        }
    }

    /// Splits off the bottom `rows` rows, or all rows if there are fewer. The returned tile must be
    /// swept before the rest.
    #[inline(never)]
    pub fn take_bottom(&mut self, rows: usize) -> Tile<'_, G> {
        let (grid, kept) = (self.grid, self.right.len().saturating_sub(rows));
        let right;
        (self.right, right) = mem::take(&mut self.right).split_at_mut(kept);
        self.grid = grid.part(0..kept, ALL);
        let next = if kept > 0 { self.grid } else { self.next };
        Tile { grid: grid.part(kept..ALL.end, ALL), below: self.below, right, next }
    }

    /// Splits off the last `cols` columns, or all columns if there are fewer. The returned tile
    /// must be swept before the rest.
    #[inline(never)]
    pub fn take_right(&mut self, cols: usize) -> Tile<'_, G> {
        let (grid, kept) = (self.grid, self.below.len().saturating_sub(cols));
        let below;
        (self.below, below) = mem::take(&mut self.below).split_at_mut(kept);
        self.grid = grid.part(ALL, 0..kept);
        let next = if kept > 0 { self.grid } else { self.next };
        Tile { grid: grid.part(ALL, kept..ALL.end), below, right: self.right, next }
    }
}
