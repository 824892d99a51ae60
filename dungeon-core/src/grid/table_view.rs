//! The caller's table, as the kernels write it.

use super::dense_rows::Starts;
use super::{Axis, Band, DenseRows, Grid, View, cut_to_fit};
use crate::cache::prefetch_slot;
use crate::error::{Error, Result, require};
use crate::hooks;
use crate::scratch::Uninit;
use core::{marker::PhantomData, ops::Range};

/// The rooms of a row that are copied at once.
const GROUP: usize = 8;

/// A rectangle of a row-major table. Like a slice of `Cell`s, it may be copied and written through
/// any copy, on one thread. It stores only initialised values.
#[derive(Clone, Copy)]
pub struct TableView<'a> {
    /// The first slot of the top row. Each row has `cols` adjacent slots, borrowed for `'a`.
    origin: *mut i64,
    down: Axis,
    cols: usize,
    slots: PhantomData<&'a mut i64>,
}

impl<'a> TableView<'a> {
    /// The first `rows * cols` of `slots`.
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

    /// Where a slot lies. It may be written if `row < rows()` and `col < cols()`.
    #[inline(always)]
    pub fn address(&self, row: usize, col: usize) -> *mut i64 {
        self.origin.wrapping_offset(self.down.offset(row)).wrapping_add(col)
    }

    /// Slots from one row to the next.
    #[inline(always)]
    pub fn row_step(&self) -> isize {
        self.down.step
    }

    /// As `Grid::part`.
    #[inline(always)]
    pub fn part(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let (top, rows) = cut_to_fit(rows, self.rows());
        let (left, cols) = cut_to_fit(cols, self.cols);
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

    #[inline(always)]
    pub fn set(&self, row: usize, col: usize, value: i64) -> Result<()> {
        require(row < self.rows() && col < self.cols, Error::Internal)?;
        hooks::touch_slots(self.address(row, col), 1);
        // SAFETY: the slot is in the view, as just checked.
        unsafe { self.address(row, col).write(value) };
        Ok(())
    }

    /// Copies `rooms`, which have this view's size, into its own rows, where they take half the
    /// space. That is the first half of each row, or with `at_end` the second.
    ///
    /// A sweep that starts from the other end of the row overwrites a room only after reading it.
    #[inline(never)]
    pub fn borrow_for_rooms(&self, rooms: &View, at_end: bool) -> Result<DenseRows<'a>> {
        let (rows, cols) = (self.rows(), self.cols);
        require(rooms.rows() == rows && rooms.cols() == cols && cols >= GROUP, Error::Internal)?;
        let first = self.origin.cast::<i32>().wrapping_add(if at_end { cols } else { 0 });
        let down = Axis { len: rows, step: self.down.step.wrapping_mul(2) };
        let columns = rooms.transposed_if(true);

        // The last group of a row overlaps the one before it.
        let starts_of_groups =
            || (0..cols.div_ceil(GROUP)).map(|it| (it * GROUP).min(cols - GROUP));
        let copy = |group: &Band<GROUP>, row: usize, left: usize| -> Result<()> {
            let to = first.wrapping_offset(down.offset(row)).wrapping_add(left);
            let rooms = group.copy_column(row)?;
            prefetch_slot(to.wrapping_add((cols - 1 - left).min(4 * GROUP)));
            hooks::touch_slots(to, GROUP);
            // SAFETY: `copy_column` has checked the row. It has space for `2 * cols` rooms, and
            // `left` is at most `cols - GROUP`.
            unsafe { to.cast::<[i32; GROUP]>().write(rooms) };
            Ok(())
        };
        if rooms.is_column_major() {
            for left in starts_of_groups() {
                if let Ok(ahead) = columns.band::<GROUP>(left + 2 * GROUP) {
                    ahead.prefetch_rows();
                }
                let group = columns.band(left)?;
                (0..rows).try_for_each(|row| copy(&group, row, left))?;
            }
        } else {
            for row in 0..rows {
                starts_of_groups().try_for_each(|left| copy(&columns.band(left)?, row, left))?;
            }
        }
        let starts = Starts::Even { first, step: down.step };
        Ok(DenseRows { starts, rows, cols, rooms: PhantomData })
    }
}
