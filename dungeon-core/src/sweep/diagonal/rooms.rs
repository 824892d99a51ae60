//! The form in which the diagonal sweep reads any type of grid, so that it is compiled only once.

use super::{MAX_SIDE, ROWS_IN_LANES};
use crate::error::{Error, Result};
use crate::grid::{ALL, Grid, View, copy_rooms};
use core::{mem::MaybeUninit, ops::Range};

#[derive(Clone, Copy)]
pub enum Rooms<'a> {
    View(&'a View<'a>),
    Other { rows: usize, cols: usize, grid: &'a dyn CopyStrip },
}

impl<'a> Rooms<'a> {
    #[inline(always)]
    pub fn of(grid: &'a impl Grid) -> Self {
        let other = || Self::Other { rows: grid.rows(), cols: grid.cols(), grid };
        grid.as_view().map_or_else(other, Self::View)
    }

    /// Returns the numbers of rows and columns.
    #[inline(always)]
    pub fn size(self) -> (usize, usize) {
        match self {
            Self::View(view) => (view.rows(), view.cols()),
            Self::Other { rows, cols, .. } => (rows, cols),
        }
    }

    /// Returns some rows as one slice, and whether they had to be copied to `space`.
    #[inline(always)]
    pub fn strip(self, rows: Range<usize>, space: &'a mut Space) -> Result<(&'a [i32], bool)> {
        match self {
            Self::View(view) => match view.as_contiguous() {
                Some(all) => {
                    let rooms = all.get(rows.start * view.cols()..rows.end * view.cols());
                    Ok((rooms.ok_or(Error::Internal)?, false))
                }
                None => Ok((copy_from_view(view, rows, space)?, true)),
            },
            Self::Other { grid, .. } => Ok((grid.copy_strip(rows, space)?, true)),
        }
    }
}

/// The space for a copy of a strip. The alignment keeps the copy's stores within cache lines.
#[repr(align(32))]
pub struct Space(pub [MaybeUninit<i32>; ROWS_IN_LANES * MAX_SIDE]);

#[inline(never)]
fn copy_from_view<'s>(view: &View, rows: Range<usize>, space: &'s mut Space) -> Result<&'s [i32]> {
    copy_rooms(&view.part(rows, ALL).joined(), &mut space.0)
}

pub trait CopyStrip {
    /// Copies some rows to `space`, and returns the contiguous copy.
    fn copy_strip<'s>(&self, rows: Range<usize>, space: &'s mut Space) -> Result<&'s [i32]>;
}

impl<G: Grid> CopyStrip for G {
    fn copy_strip<'s>(&self, rows: Range<usize>, space: &'s mut Space) -> Result<&'s [i32]> {
        copy_rooms(&self.part(rows, ALL), &mut space.0)
    }
}
