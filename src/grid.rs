//! A checked view of the caller's rooms: once one exists, its rooms are safe to read.
//!
//! No slice is ever formed over a view. The gaps between its rooms may be unmapped, uninitialised
//! or another thread's.

use crate::error::{Error, Result, require};
use crate::rule::Capped;
use core::{marker::PhantomData, ops::Range};

/// How many rooms lie along a direction, and how many cells apart.
#[derive(Clone, Copy)]
pub struct Axis {
    pub len: usize,
    pub step: isize,
}

impl Axis {
    /// Cells from the first room to room `index`. It wraps only past the last room.
    fn offset(self, index: usize) -> isize {
        self.step.wrapping_mul(index as isize)
    }

    /// The part of `range` that lies on the axis.
    fn part(self, range: &Range<usize>) -> Self {
        Self { len: range.end.min(self.len).saturating_sub(range.start), ..self }
    }
}

/// A rectangle of rooms, and the cap under which it is played.
#[derive(Clone, Copy)]
pub struct Grid<'a> {
    origin: *const i32,
    down: Axis,
    across: Axis,
    cap: Option<Capped>,
    rooms: PhantomData<&'a i32>,
}

impl<'a> Grid<'a> {
    pub fn rows(&self) -> usize {
        self.down.len
    }

    pub fn cols(&self) -> usize {
        self.across.len
    }

    pub fn cap(&self) -> Option<Capped> {
        self.cap
    }

    /// Cells from a room to the one below it.
    pub fn row_step(&self) -> isize {
        self.down.step
    }

    /// Whether the rooms of a row are adjacent in memory, left to right, as vector loads need.
    pub fn has_dense_rows(&self) -> bool {
        self.across.step == 1
    }

    /// Whether the rooms of a column lie closer together than those of a row.
    pub fn is_column_major(&self) -> bool {
        self.down.step.unsigned_abs() < self.across.step.unsigned_abs()
    }

    /// Swaps rows and columns, which changes no room's need.
    pub fn transposed(self) -> Self {
        Self { down: self.across, across: self.down, ..self }
    }

    pub fn transposed_if(self, condition: bool) -> Self {
        if condition { self.transposed() } else { self }
    }

    /// With no more rows than columns.
    pub fn wide(self) -> Self {
        self.transposed_if(self.rows() > self.cols())
    }

    /// The rooms in these ranges, which are cut to fit. The result may be empty.
    pub fn part(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let origin = self.address(rows.start, cols.start);
        Self { origin, down: self.down.part(&rows), across: self.across.part(&cols), ..self }
    }

    /// Where a room lies. It may be read if `row < rows()` and `col < cols()`.
    pub fn address(&self, row: usize, col: usize) -> *const i32 {
        self.origin.wrapping_offset(self.down.offset(row)).wrapping_offset(self.across.offset(col))
    }

    pub fn room(&self, row: usize, col: usize) -> Result<i32> {
        require(row < self.rows() && col < self.cols(), Error::Internal)?;
        // SAFETY: the room is in the view, as just checked.
        Ok(unsafe { self.address(row, col).read() })
    }

    /// Cuts off the bottom `N` rows, if there are that many. Yields their columns from right to
    /// left, each from top to bottom.
    #[inline(always)]
    pub fn take_band<const N: usize>(
        &mut self,
    ) -> Option<impl Iterator<Item = [i32; N]> + use<'a, N>> {
        self.down.len = self.down.len.checked_sub(N)?;
        #[cfg(test)]
        crate::tests::SCALAR_ROOMS.set(crate::tests::SCALAR_ROOMS.get() + N * self.cols());
        let (top, grid) = (self.down.len, *self);
        Some((0..grid.cols()).rev().map(
            #[inline(always)]
            move |col| {
                let mut rooms = [0; N];
                for (row, room) in rooms.iter_mut().enumerate() {
                    // SAFETY: rows `top..top + N` were in the view until just now, and `col < cols()`.
                    *room = unsafe { grid.address(top + row, col).read() };
                }
                rooms
            },
        ))
    }
}

/// Grids of one shape and cap, evenly spaced in memory.
#[derive(Clone, Copy)]
pub struct Grids<'a> {
    first: Grid<'a>,
    along: Axis,
}

impl<'a> Grids<'a> {
    /// The one way to make a view.
    ///
    /// # Safety
    /// No axis is empty. Each cell that the three axes reach from `origin` is an aligned,
    /// initialised `i32` that stays readable and unchanged for `'a`.
    pub unsafe fn new(
        origin: *const i32,
        [along, down, across]: [Axis; 3],
        cap: Option<Capped>,
    ) -> Self {
        Self { first: Grid { origin, down, across, cap, rooms: PhantomData }, along }
    }

    pub fn count(&self) -> usize {
        self.along.len
    }

    /// Cells from a room to the same room of the next grid.
    pub fn grid_step(&self) -> isize {
        self.along.step
    }

    pub fn first(&self) -> Grid<'a> {
        self.first
    }

    /// Grid `index`, or the last one if there are not that many.
    pub fn get(&self, index: usize) -> Grid<'a> {
        let offset = self.along.offset(index.min(self.along.len - 1));
        Grid { origin: self.first.origin.wrapping_offset(offset), ..self.first }
    }

    pub fn transposed_if(self, condition: bool) -> Self {
        Self { first: self.first.transposed_if(condition), ..self }
    }
}

#[test]
fn nothing_outside_a_view_can_be_reached() {
    let cells: [i32; 64] = core::array::from_fn(|i| i as i32);
    let axes = [(2, 20), (2, 5), (3, 1)].map(|(len, step)| Axis { len, step });
    // SAFETY: the axes stay within `cells`.
    let grid = unsafe { Grids::new(cells.as_ptr(), axes, None) }.get(2).part(0..9, 1..9);
    let rooms = [(1, 1), (2, 1), (1, 2)].map(|(row, col)| grid.room(row, col).ok());
    assert_eq!(rooms, [Some(27), None, None]);
}
