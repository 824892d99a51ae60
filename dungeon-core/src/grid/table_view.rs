//! A view of the caller's output table.

use super::dense_rows::Starts;
use super::{Axis, DenseRows, Grid, View, clamp_range};
use crate::cache::prefetch_slot;
use crate::error::{Error, Result, require};
use crate::hooks;
use crate::scratch::Uninit;
use core::{marker::PhantomData, ops::Range};

/// The number of rooms in a row that are copied at once.
const GROUP: usize = 8;

/// A rectangle of a row-major table. Like a slice of `Cell`s, a view can be copied, and written
/// through any copy on the same thread. A view stores only initialised values.
#[derive(Clone, Copy)]
pub struct TableView<'a> {
    /// The first slot of the top row. Each row is `cols` contiguous slots, borrowed for `'a`.
    origin: *mut i64,
    down: Axis,
    cols: usize,
    slots: PhantomData<&'a mut i64>,
}

impl<'a> TableView<'a> {
    /// Creates a view of the first `rows * cols` slots.
    #[inline(always)]
    pub fn new(slots: &'a mut Uninit<i64>, rows: usize, cols: usize) -> Result<Self> {
        require(rows.checked_mul(cols).is_some_and(|len| len <= slots.len()), Error::Internal)?;
        let down = Axis { len: rows, step: cols as isize };
        Ok(Self { origin: slots.as_mut_ptr().cast(), down, cols, slots: PhantomData })
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.down.len
    }

    #[inline(always)]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Returns the address of a slot, which is writable if `row < rows()` and `col < cols()`.
    #[inline(always)]
    pub fn address(&self, row: usize, col: usize) -> *mut i64 {
        self.origin.wrapping_offset(self.down.offset(row)).wrapping_add(col)
    }

    /// Returns the row stride, in slots.
    #[inline(always)]
    pub fn row_step(&self) -> isize {
        self.down.step
    }

    /// Returns the slots in these ranges, clamped to the view.
    #[inline(always)]
    pub fn part(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let (top, rows) = clamp_range(rows, self.rows());
        let (left, cols) = clamp_range(cols, self.cols);
        Self {
            origin: self.address(top, left),
            down: Axis { len: rows, ..self.down },
            cols,
            ..self
        }
    }

    #[inline(always)]
    pub fn upside_down(self) -> Self {
        let origin = self.address(self.rows().saturating_sub(1), 0);
        Self { origin, down: self.down.reversed(), ..self }
    }

    /// Writes one slot. If `is_mirrored`, `col` counts from the right end of the row.
    #[inline(always)]
    pub fn set(&self, row: usize, col: usize, is_mirrored: bool, value: i64) -> Result<()> {
        // Checking `col` before it is mirrored lets the compiler remove the check from loops.
        require(row < self.rows() && col < self.cols, Error::Internal)?;
        let col = if is_mirrored { self.cols - 1 - col } else { col };
        hooks::touch_slots(self.address(row, col), 1);
        // SAFETY: the slot is in the view, as just checked.
        unsafe { self.address(row, col).write(value) };
        Ok(())
    }

    /// Copies `rooms`, which must have the size of this view, into the view's own rows. A room is
    /// half as large as a slot, so the copy fills the first half of each row, or the second half if
    /// `at_end` is true.
    ///
    /// A sweep that starts from the other end of the row reads each room before overwriting it.
    #[inline(never)]
    pub fn stage_rooms(&self, rooms: &View, at_end: bool) -> Result<DenseRows<'a>> {
        let (rows, cols) = (self.rows(), self.cols);
        require((rooms.rows(), rooms.cols()) == (rows, cols) && cols >= GROUP, Error::Internal)?;
        let shift = if at_end { cols } else { 0 };
        if rooms.is_column_major() {
            self.copy_by_columns(rooms, shift)?;
        } else {
            self.copy_by_rows(rooms, shift)?;
        }
        let first = self.origin.cast::<i32>().wrapping_add(shift);
        let starts = Starts::Strided { first, step: self.down.step.wrapping_mul(2) };
        Ok(DenseRows { starts, rows, cols, rooms: PhantomData })
    }

    /// Copies row by row, and prefetches a later row.
    #[inline(always)]
    fn copy_by_rows(&self, rooms: &View, shift: usize) -> Result<()> {
        for row in 0..self.rows() {
            let row_ahead = (row + 2).min(self.rows() - 1);
            let (band, ahead) = (rooms.band::<1>(row)?, rooms.band::<1>(row_ahead)?);
            for left in self.group_starts() {
                ahead.prefetch_column(left);
                prefetch_slot(self.address(row_ahead, (shift + left) / 2));
                let mut group = [0; GROUP];
                for (col, room) in group.iter_mut().enumerate() {
                    [*room] = band.column(left + col)?;
                }
                self.set_rooms(row, shift + left, group)?;
            }
        }
        Ok(())
    }

    /// Copies `GROUP` columns at a time, and prefetches later columns.
    #[inline(always)]
    fn copy_by_columns(&self, rooms: &View, shift: usize) -> Result<()> {
        let columns = rooms.transposed_if(true);
        for left in self.group_starts() {
            if let Ok(ahead) = columns.band::<GROUP>(left + 2 * GROUP) {
                ahead.prefetch_rows();
            }
            let band = columns.band::<GROUP>(left)?;
            let slot_ahead = ((shift + left) / 2 + 2 * GROUP).min(self.cols - 1);
            for row in 0..self.rows() {
                prefetch_slot(self.address(row, slot_ahead));
                self.set_rooms(row, shift + left, band.column(row)?)?;
            }
        }
        Ok(())
    }

    /// Returns the first column of each group. The last group may overlap the one before it.
    #[inline(always)]
    fn group_starts(&self) -> impl Iterator<Item = usize> {
        (0..self.cols.div_ceil(GROUP)).map(|group| (group * GROUP).min(self.cols - GROUP))
    }

    /// Treats `row` as `2 * cols` cells, and writes `rooms` to them from index `start`.
    #[inline(always)]
    fn set_rooms(&self, row: usize, start: usize, rooms: [i32; GROUP]) -> Result<()> {
        let cells = 2 * self.cols;
        require(row < self.rows() && GROUP <= cells && start <= cells - GROUP, Error::Internal)?;
        let first = self.address(row, 0).cast::<i32>().wrapping_add(start);
        hooks::touch_slots(first, GROUP);
        // SAFETY: these cells are within a row of the view, as just checked.
        unsafe { first.cast::<[i32; GROUP]>().write(rooms) };
        Ok(())
    }
}
