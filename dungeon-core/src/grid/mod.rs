//! Views of the caller's memory. Creating a view is unsafe, and using one is safe.
//!
//! The code never creates a slice over a whole view, because the gaps between its rooms may be
//! unmapped, uninitialised or in use by another thread.

mod copy;
mod dense_rows;
mod path;
mod row_list;
mod table_view;
mod view;

pub use copy::copy_rooms;
pub use dense_rows::DenseRows;
pub use path::Path;
pub use row_list::RowList;
pub use table_view::TableView;
pub use view::{Axis, View, ViewBatch};

use crate::cache::{LINE, prefetch};
use crate::error::{Error, Result, require};
use crate::hooks;
use crate::rule::Game;
use crate::scratch::Uninit;
use core::{marker::PhantomData, ops::Range};

/// The range that selects a whole axis in `Grid::part`.
pub const ALL: Range<usize> = 0..usize::MAX;

/// A rectangle of rooms, and the rule that it is played by.
pub trait Grid: Copy {
    fn rows(&self) -> usize;
    fn cols(&self) -> usize;
    /// Returns the rule. A copy would load the whole value, and stall after the stores of its
    /// parts.
    fn game(&self) -> &Game;

    /// Returns the rooms in these ranges, clamped to the grid. The result may be empty.
    fn part(self, rows: Range<usize>, cols: Range<usize>) -> Self;

    /// Returns the `N` rows that start at row `top`.
    fn band<const N: usize>(&self, top: usize) -> Result<Band<'_, N>>;

    /// Returns true if each row is contiguous from left to right, as SIMD loads require.
    fn has_dense_rows(&self) -> bool;

    /// Returns the rows, which must be dense. A grid without a constant stride lists its row
    /// pointers in `space`.
    fn dense_rows<'s>(&'s self, space: &'s mut Uninit<*const i32>) -> Result<DenseRows<'s>>;

    /// Returns true if reading down a column is more cache-friendly than reading along a row.
    fn is_column_major(&self) -> bool;

    /// Swaps rows and columns, if this type of grid supports it. Transposing changes no room's
    /// need.
    fn transposed(self) -> Option<Self>;

    /// Returns this grid, if it is a `View`.
    #[inline(always)]
    fn as_view(&self) -> Option<&View<'_>> {
        None
    }

    #[inline(always)]
    fn room(&self, row: usize, col: usize) -> Result<i32> {
        self.band::<1>(row)?.room(0, col)
    }
}

/// `N` whole rows of a grid.
#[derive(Clone, Copy)]
pub struct Band<'a, const N: usize> {
    /// The first room of each row. The rooms that `across` reaches from there stay readable and
    /// unchanged for `'a`.
    starts: [*const i32; N],
    across: Axis,
    rooms: PhantomData<&'a i32>,
}

impl<const N: usize> Band<'_, N> {
    #[inline(always)]
    pub fn cols(&self) -> usize {
        self.across.len
    }

    /// Returns the rooms of one column, from top to bottom.
    #[inline(always)]
    pub fn column(&self, col: usize) -> Result<[i32; N]> {
        let mut rooms = [0; N];
        for (row, room) in rooms.iter_mut().enumerate() {
            *room = self.room(row, col)?;
        }
        Ok(rooms)
    }

    #[inline(always)]
    pub fn room(&self, row: usize, col: usize) -> Result<i32> {
        require(row < N && col < self.cols(), Error::Internal)?;
        let address = self.starts[row].wrapping_offset(self.across.offset(col));
        hooks::touch(address, 1);
        // SAFETY: the room is in the band, as just checked.
        Ok(unsafe { address.read() })
    }

    /// Prefetches the whole band, assuming that its rows are contiguous.
    #[inline(always)]
    fn prefetch_rows(&self) {
        for line in 0..self.cols().div_ceil(LINE) {
            self.prefetch_column(line * LINE);
        }
        self.prefetch_column(self.cols().wrapping_sub(1));
    }

    /// Prefetches one column, or does nothing if `col` is out of range.
    #[inline(always)]
    pub fn prefetch_column(&self, col: usize) {
        if col < self.cols() {
            for start in self.starts {
                prefetch(start.wrapping_offset(self.across.offset(col)));
            }
        }
    }
}

/// Clamps `range` to `0..len`, and returns its start and its length.
#[inline(always)]
fn clamp_range(range: Range<usize>, len: usize) -> (usize, usize) {
    (range.start, range.end.min(len).saturating_sub(range.start))
}
