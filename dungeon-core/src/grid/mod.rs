//! The caller's rooms. Once a grid exists, all that it offers is safe.
//!
//! No slice is ever formed over a whole view: the gaps between its rooms may be unmapped,
//! uninitialised or another thread's.

mod dense_rows;
mod row_list;
mod table_view;
mod view;

pub use dense_rows::DenseRows;
pub use row_list::RowList;
pub use table_view::TableView;
pub use view::{Axis, View, ViewBatch};

use crate::cache::{LINE, prefetch};
use crate::error::{Error, Result, require};
use crate::hooks;
use crate::rule::Capped;
use crate::scratch::Uninit;
use core::{marker::PhantomData, ops::Range};

/// The whole of an axis, for `Grid::part`.
pub const ALL: Range<usize> = 0..usize::MAX;

/// A rectangle of rooms, and the cap under which it is played.
pub trait Grid: Copy {
    fn rows(&self) -> usize;
    fn cols(&self) -> usize;
    fn cap(&self) -> Option<Capped>;

    /// The rooms in these ranges, which are cut to fit. The result may be empty.
    fn part(self, rows: Range<usize>, cols: Range<usize>) -> Self;

    /// The `N` rows from `top` down.
    fn band<const N: usize>(&self, top: usize) -> Result<Band<'_, N>>;

    /// Whether the rooms of a row are adjacent in memory, left to right, as vector loads need.
    fn has_dense_rows(&self) -> bool;

    /// The rows, which must be dense. `space` is for a list of them, if they need one.
    fn dense_rows<'s>(&'s self, space: &'s mut Uninit<*const i32>) -> Result<DenseRows<'s>>;

    /// Whether going down a column suits memory better than going along a row.
    fn is_column_major(&self) -> bool;

    /// Swaps rows and columns, if this kind of grid can. That changes no room's need.
    fn transposed(self) -> Option<Self>;

    #[inline(always)]
    fn room(&self, row: usize, col: usize) -> Result<i32> {
        self.band::<1>(row)?.column(col).map(|[room]| room)
    }
}

/// `N` whole rows of a grid.
#[derive(Clone, Copy)]
pub struct Band<'a, const N: usize> {
    /// From each of these, `across` leads to rooms that stay readable and unchanged for `'a`.
    starts: [*const i32; N],
    across: Axis,
    rooms: PhantomData<&'a i32>,
}

impl<const N: usize> Band<'_, N> {
    #[inline(always)]
    pub fn cols(&self) -> usize {
        self.across.len
    }

    /// The rooms of one column, from top to bottom, for scalar code to cross.
    #[inline(always)]
    pub fn column(&self, col: usize) -> Result<[i32; N]> {
        hooks::count_scalar_rooms(N);
        self.copy_column(col)
    }

    #[inline(always)]
    fn copy_column(&self, col: usize) -> Result<[i32; N]> {
        require(col < self.cols(), Error::Internal)?;
        let mut rooms = [0; N];
        for (room, start) in rooms.iter_mut().zip(self.starts) {
            let address = start.wrapping_offset(self.across.offset(col));
            hooks::touch(address, 1);
            // SAFETY: the column is in the band, as just checked.
            *room = unsafe { address.read() };
        }
        Ok(rooms)
    }

    /// Prefetches all the rooms, if those of each row are adjacent.
    #[inline(always)]
    fn prefetch_rows(&self) {
        for line in 0..self.cols().div_ceil(LINE) {
            self.prefetch_column(line * LINE);
        }
        self.prefetch_column(self.cols().wrapping_sub(1));
    }

    /// Does nothing if there is no such column.
    #[inline(always)]
    pub fn prefetch_column(&self, col: usize) {
        if col < self.cols() {
            for start in self.starts {
                prefetch(start.wrapping_offset(self.across.offset(col)));
            }
        }
    }
}

/// The part of `range` that lies in `0..len`, as its start and its length.
#[inline(always)]
fn cut_to_fit(range: Range<usize>, len: usize) -> (usize, usize) {
    (range.start, range.end.min(len).saturating_sub(range.start))
}
