//! A grid whose rows are at arbitrary addresses.

use super::dense_rows::Starts;
use super::{Axis, Band, DenseRows, Grid, clamp_range};
use crate::error::{Error, Result};
use crate::rule::Game;
use crate::scratch::{Uninit, fill};
use core::{marker::PhantomData, ops::Range, ptr};

/// A list of rows of any type, and a function that returns the rooms of a row.
///
/// The function may be the user's `AsRef`, which can return a different slice each time. So the
/// length of each slice is checked on every use.
pub struct RowList<'a, R, F> {
    rows: &'a [R],
    rooms_of: F,
    left: usize,
    cols: usize,
    game: Game,
}

impl<'a, R, F: Fn(&'a R) -> &'a [i32] + Copy> RowList<'a, R, F> {
    pub fn new(rows: &'a [R], rooms_of: F, cols: usize, game: Game) -> Self {
        Self { rows, rooms_of, left: 0, cols, game }
    }
}

// `derive` would require `R: Copy`.
impl<R, F: Copy> Copy for RowList<'_, R, F> {}
impl<R, F: Copy> Clone for RowList<'_, R, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, R, F: Fn(&'a R) -> &'a [i32] + Copy> Grid for RowList<'a, R, F> {
    #[inline(always)]
    fn rows(&self) -> usize {
        self.rows.len()
    }

    #[inline(always)]
    fn cols(&self) -> usize {
        self.cols
    }

    #[inline(always)]
    fn game(&self) -> &Game {
        &self.game
    }

    #[inline(always)]
    fn part(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let (top, rows) = clamp_range(rows, self.rows());
        let (left, cols) = clamp_range(cols, self.cols);
        let rows = self.rows.get(top..top + rows).unwrap_or_default();
        Self { rows, left: self.left + left.min(self.cols), cols, ..self }
    }

    #[inline(always)]
    fn band<const N: usize>(&self, top: usize) -> Result<Band<'_, N>> {
        let rows = self.rows.get(top..).and_then(<[R]>::first_chunk::<N>).ok_or(Error::Internal)?;
        let mut starts = [ptr::null(); N];
        for (start, row) in starts.iter_mut().zip(rows) {
            let rooms = (self.rooms_of)(row).get(self.left..self.left + self.cols);
            *start = rooms.ok_or(Error::ShapeMismatch)?.as_ptr();
        }
        Ok(Band { starts, across: Axis { len: self.cols, step: 1 }, rooms: PhantomData })
    }

    #[inline(always)]
    fn has_dense_rows(&self) -> bool {
        true
    }

    #[inline(never)]
    fn dense_rows<'s>(&'s self, space: &'s mut Uninit<*const i32>) -> Result<DenseRows<'s>> {
        let starts = fill(space, self.rows(), ptr::null())?;
        for (row, start) in starts.iter_mut().enumerate() {
            [*start] = self.band(row)?.starts;
        }
        Ok(DenseRows {
            starts: Starts::Listed(starts),
            rows: self.rows(),
            cols: self.cols,
            rooms: PhantomData,
        })
    }

    #[inline(always)]
    fn is_column_major(&self) -> bool {
        false
    }

    #[inline(always)]
    fn transposed(self) -> Option<Self> {
        None
    }
}
