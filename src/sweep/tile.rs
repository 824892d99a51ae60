//! A grid together with its two edges, and the ways to cut one up.

use crate::error::{Error, Result, require};
use crate::grid::Grid;
use core::mem;

/// `below` has one need for each column of `grid`, and `right` one for each row.
pub struct Tile<'a> {
    pub(super) grid: Grid<'a>,
    pub(super) below: &'a mut [i64],
    pub(super) right: &'a mut [i64],
}

impl<'a> Tile<'a> {
    pub fn new(grid: Grid<'a>, below: &'a mut [i64], right: &'a mut [i64]) -> Result<Self> {
        require(below.len() == grid.cols() && right.len() == grid.rows(), Error::Internal)?;
        Ok(Self { grid, below, right })
    }

    pub(super) fn transposed_if(self, condition: bool) -> Self {
        if !condition {
            return self;
        }
        Self { grid: self.grid.transposed(), below: self.right, right: self.below }
    }

    /// Cuts off the bottom `rows` rows, or all if there are fewer. Sweep them before the rest.
    #[inline(always)]
    pub(super) fn take_bottom(&mut self, rows: usize) -> Tile<'_> {
        let (grid, kept) = (self.grid, self.right.len().saturating_sub(rows));
        let right;
        (self.right, right) = mem::take(&mut self.right).split_at_mut(kept);
        self.grid = grid.part(0..kept, 0..grid.cols());
        Tile { grid: grid.part(kept..grid.rows(), 0..grid.cols()), below: self.below, right }
    }

    /// Cuts off the last `cols` columns, or all if there are fewer. Sweep them before the rest.
    #[inline(always)]
    pub(super) fn take_right(&mut self, cols: usize) -> Tile<'_> {
        let (grid, kept) = (self.grid, self.below.len().saturating_sub(cols));
        let below;
        (self.below, below) = mem::take(&mut self.below).split_at_mut(kept);
        self.grid = grid.part(0..grid.rows(), 0..kept);
        Tile { grid: grid.part(0..grid.rows(), kept..grid.cols()), below, right: self.right }
    }
}
