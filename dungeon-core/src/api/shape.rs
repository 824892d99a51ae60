//! The `Shape` type, which validates sizes and strides.

use crate::error::{Error, Result, require};
use crate::grid::Axis;

/// A bound on sides and strides below which the span cannot overflow.
const SURELY_FITS: usize = 31;

/// The size of a dungeon, and the strides of its rooms in memory.
///
/// Room (r, c) is `r * row_step + c * col_step` cells after the top-left room. So column-major
/// arrays, parts of a larger map and reversed views can be read in place. Rows may overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(super) down: Axis,
    pub(super) across: Axis,
}

impl Shape {
    /// Creates the shape of a contiguous row-major grid.
    ///
    /// # Errors
    /// [`Error::Empty`] or [`Error::TooLarge`].
    #[inline(always)]
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        Self::with_steps(rows, cols, cols as isize, 1)
    }

    /// Creates a shape with the given strides, in cells. `row_step` leads to the room below, and
    /// `col_step` leads to the room on the right.
    ///
    /// # Errors
    /// [`Error::Empty`] or [`Error::TooLarge`].
    #[inline(always)]
    pub fn with_steps(rows: usize, cols: usize, row_step: isize, col_step: isize) -> Result<Self> {
        let shape = Self {
            down: Axis { len: rows, step: row_step },
            across: Axis { len: cols, step: col_step },
        };
        // On a tiny dungeon, the full checks would take as long as solving it.
        if (1..=SURELY_FITS).contains(&rows)
            && (1..=SURELY_FITS).contains(&cols)
            && (row_step | col_step) as usize <= SURELY_FITS
        {
            return Ok(shape);
        }
        require(rows != 0 && cols != 0, Error::Empty)?;
        shape.span(1, 0).map(|_| shape)
    }

    /// Returns the number of cells from the lowest address to the highest, for `count` dungeons of
    /// this shape that start `step` cells apart.
    ///
    /// # Errors
    /// [`Error::TooLarge`] if `count` exceeds `i32::MAX`, or the span exceeds `isize::MAX` bytes.
    #[inline(always)]
    pub fn span(&self, count: usize, step: isize) -> Result<usize> {
        if count == 0 {
            return Ok(0);
        }
        require(count | self.down.len | self.across.len <= i32::MAX as usize, Error::TooLarge)?;
        let mut span: usize = 1;
        for Axis { len, step } in [Axis { len: count, step }, self.down, self.across] {
            let reach = (len - 1).checked_mul(step.unsigned_abs());
            span = reach.and_then(|reach| reach.checked_add(span)).ok_or(Error::TooLarge)?;
        }
        require(span <= isize::MAX as usize / size_of::<i32>(), Error::TooLarge).map(|()| span)
    }

    /// Returns the address of `cells[first]`, after checking that `cells` contains every room of
    /// the `along.len` dungeons that start there.
    pub(super) fn origin_in(&self, cells: &[i32], first: usize, along: Axis) -> Result<*const i32> {
        let span = self.span(along.len, along.step)?;
        if span > 0 {
            let backwards = |axis: Axis| axis.offset(axis.len - 1).min(0).unsigned_abs();
            let lowest =
                first.checked_sub([along, self.down, self.across].map(backwards).iter().sum());
            lowest
                .and_then(|lowest| cells.get(lowest..)?.get(..span))
                .ok_or(Error::ShapeMismatch)?;
        }
        Ok(cells.as_ptr().wrapping_add(first))
    }
}
