//! Checks on the caller's arguments, in stages that follow the order of errors: sizes, then NULL
//! pointers, then validity, then buffer lengths.

use crate::error::{Error, Result, require};
use crate::grid::{Axis, Grid, Grids};
use crate::rule::Capped;
use core::{mem::MaybeUninit, ptr::NonNull, slice};

/// A view of rooms in the caller's memory. Room (r, c) is cells[r * row_step + c * col_step], so
/// column-major arrays, sub-rectangles and reversed views need no copy. Rows may overlap. Fill it
/// with dungeon_grid_init, then change what differs.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct RawGrid {
    /// The top-left room.
    pub cells: *const i32,
    pub rows: usize,
    pub cols: usize,
    /// Steps count cells, not bytes, and may be negative. That of an axis of length 1 is ignored.
    pub row_step: isize,
    pub col_step: isize,
    /// The health cap, or 0 for none. Health never rises above it, and the knight cannot start
    /// above it, so a room that needs more is unreachable. A room of -max_hp or less is a wall: for
    /// walls in a game with no cap, store INT32_MIN and set this to INT32_MAX.
    pub max_hp: i32,
    /// Must be 0.
    pub flags: u32,
}

impl RawGrid {
    pub fn dense(cells: *const i32, rows: usize, cols: usize) -> Self {
        Self { cells, rows, cols, row_step: cols as isize, col_step: 1, max_hp: 0, flags: 0 }
    }

    /// # Safety
    /// `grid` is null or readable. It need not be aligned.
    pub unsafe fn read(grid: *const Self) -> Result<Self> {
        require(!grid.is_null(), Error::Null)?;
        // SAFETY: it is not null, so the caller vouches for it.
        Ok(unsafe { grid.read_unaligned() })
    }

    #[inline(always)]
    pub fn shape(self) -> Result<Shape> {
        self.batch_shape(1, 0)
    }

    #[inline(always)]
    pub fn batch_shape(self, count: usize, grid_step: isize) -> Result<Shape> {
        require(self.rows != 0 && self.cols != 0, Error::Empty)?;
        let axes = [
            Axis { len: count, step: grid_step },
            Axis { len: self.rows, step: self.row_step },
            Axis { len: self.cols, step: self.col_step },
        ];
        require(count | self.rows | self.cols <= i32::MAX as usize, Error::TooLarge)?;
        let mut span: usize = 1;
        for Axis { len, step } in axes {
            let reach = (len - 1).checked_mul(step.unsigned_abs());
            span = reach.and_then(|reach| reach.checked_add(span)).ok_or(Error::TooLarge)?;
        }
        addressable::<i32>(span)?;
        Ok(Shape { raw: self, axes })
    }
}

/// A view whose sizes are known to be within the limits.
pub struct Shape {
    raw: RawGrid,
    axes: [Axis; 3],
}

impl Shape {
    pub fn rows(&self) -> usize {
        self.raw.rows
    }

    pub fn cols(&self) -> usize {
        self.raw.cols
    }

    #[inline(always)]
    pub fn validate(&self) -> Result<()> {
        let RawGrid { cells, max_hp, flags, .. } = self.raw;
        require(!cells.is_null(), Error::Null)?;
        let has_steps = self.axes.iter().all(|axis| axis.step != 0 || axis.len == 1);
        require(cells.is_aligned() && has_steps && max_hp >= 0 && flags == 0, Error::Invalid)
    }

    /// # Safety
    /// If the view is valid, the rooms that it names are readable and unchanged for `'a`.
    #[inline(always)]
    pub unsafe fn grids<'a>(&self) -> Result<Grids<'a>> {
        self.validate()?;
        let cap = (self.raw.max_hp > 0).then_some(Capped(self.raw.max_hp));
        // SAFETY: no axis is empty and the cells are aligned; the caller vouches for the rest.
        Ok(unsafe { Grids::new(self.raw.cells, self.axes, cap) })
    }

    /// # Safety
    /// As for `grids`.
    #[inline(always)]
    pub unsafe fn grid<'a>(&self) -> Result<Grid<'a>> {
        // SAFETY: the caller's duty is the same.
        Ok(unsafe { self.grids() }?.first())
    }
}

/// Passes `len` on if that many values fit in `PTRDIFF_MAX` bytes.
pub fn addressable<T>(len: usize) -> Result<usize> {
    require(len <= isize::MAX as usize / size_of::<T>(), Error::TooLarge).map(|()| len)
}

pub fn non_null<T>(pointer: *mut T) -> Result<NonNull<T>> {
    NonNull::new(pointer).ok_or(Error::Null)
}

/// The first `len` values of an output array that the caller says has `capacity`.
///
/// # Safety
/// `len` is addressable. If `array` is aligned, it is writable for `capacity` values, and nothing
/// else uses those `len` during `'a`.
pub unsafe fn output<'a, T>(
    array: NonNull<T>,
    capacity: usize,
    len: usize,
) -> Result<&'a mut [MaybeUninit<T>]> {
    require(array.is_aligned(), Error::Invalid)?;
    require(capacity >= len, Error::BufferTooSmall)?;
    // SAFETY: it is aligned and long enough, and `MaybeUninit` asks nothing of its contents.
    Ok(unsafe { slice::from_raw_parts_mut(array.as_ptr().cast(), len) })
}
