//! Validation of C arguments. The checks run in the documented order of errors: sizes, then NULL
//! pointers, then invalid values.

use super::status::*;
use core::{ffi::c_char, mem::MaybeUninit, slice};
use dungeon_core::{Batch, Dungeon, Shape};

/// A view of rooms in the caller's memory. Room (r, c) is cells[r * row_step + c * col_step], so
/// column-major arrays, sub-rectangles and reversed views can be read in place. Rows may overlap.
/// Initialise the struct with dungeon_grid_init, and then change any fields that differ.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct RawGrid {
    /// The top-left room.
    pub cells: *const i32,
    pub rows: usize,
    pub cols: usize,
    /// The strides, in cells rather than bytes. They may be negative, but not 0. row_step is
    /// ignored if there is one row, and col_step is ignored if there is one column.
    pub row_step: isize,
    pub col_step: isize,
    /// The health cap, or 0 for none. Health never rises above it, and the knight cannot start
    /// above it, so a room that needs more is unreachable. A room of -max_hp or less is then as
    /// impassable as DUNGEON_WALL.
    pub max_hp: i32,
    /// Must be 0.
    pub flags: u32,
}

impl RawGrid {
    #[inline(always)]
    pub fn dense(cells: *const i32, rows: usize, cols: usize) -> Self {
        Self { cells, rows, cols, row_step: cols as isize, col_step: 1, max_hp: 0, flags: 0 }
    }

    /// Copies the caller's struct and checks its sizes.
    ///
    /// # Safety
    /// `grid` must be null or readable. It may be unaligned.
    #[inline(always)]
    pub unsafe fn read(grid: *const Self) -> Result<SizedGrid> {
        non_null(grid)?;
        // SAFETY: `grid` is not null, so the caller guarantees that it is readable.
        unsafe { grid.read_unaligned() }.check_size()
    }

    #[inline(always)]
    pub fn check_size(self) -> Result<SizedGrid> {
        let shape = Shape::with_steps(self.rows, self.cols, self.row_step, self.col_step)?;
        Ok(SizedGrid { raw: self, shape })
    }
}

/// A view whose sizes have been checked against the limits.
pub struct SizedGrid {
    pub raw: RawGrid,
    pub shape: Shape,
}

impl SizedGrid {
    #[inline(always)]
    pub fn validate(&self) -> Result<()> {
        let RawGrid { cells, rows, cols, row_step, col_step, max_hp, flags } = self.raw;
        non_null(cells)?;
        let has_steps = is_valid_step(rows, row_step) && is_valid_step(cols, col_step);
        require(cells.is_aligned() && has_steps && max_hp >= 0 && flags == 0, DUNGEON_ERR_INVALID)
    }

    /// Validates the view and converts it to a `Dungeon`.
    ///
    /// # Safety
    /// If the view is valid, its rooms must be readable and unchanged for `'a`.
    #[inline(always)]
    pub unsafe fn dungeon<'a>(&self) -> Result<Dungeon<'a>> {
        self.validate()?;
        // SAFETY: the cells are aligned, and the caller guarantees that the rooms are readable.
        let dungeon = unsafe { Dungeon::from_raw(self.raw.cells, self.shape) };
        Ok(dungeon.with_optional_cap(self.raw.max_hp)?)
    }

    /// Validates the view and converts it to the first grid of a `Batch`.
    ///
    /// # Safety
    /// Each grid of the batch must meet the requirements of `dungeon`.
    #[inline(always)]
    pub unsafe fn batch<'a>(&self, count: usize, step: isize) -> Result<Batch<'a>> {
        self.validate()?;
        require(is_valid_step(count, step), DUNGEON_ERR_INVALID)?;
        // SAFETY: the cells are aligned, and the caller guarantees that the rooms are readable.
        let batch = unsafe { Batch::from_raw(self.raw.cells, self.shape, count, step) }?;
        Ok(batch.with_optional_cap(self.raw.max_hp)?)
    }
}

/// Rejects a stride of 0, which usually means that the caller forgot to set the field.
#[inline(always)]
fn is_valid_step(len: usize, step: isize) -> bool {
    step != 0 || len == 1
}

/// Returns `len` if that many values fit in `PTRDIFF_MAX` bytes.
#[inline(always)]
pub fn addressable<T>(len: usize) -> Result<usize> {
    require(len <= isize::MAX as usize / size_of::<T>(), DUNGEON_ERR_TOO_LARGE).map(|()| len)
}

#[inline(always)]
pub fn non_null<T>(pointer: *const T) -> Result<()> {
    require(!pointer.is_null(), DUNGEON_ERR_NULL)
}

#[inline(always)]
pub fn aligned<T>(pointer: *const T) -> Result<()> {
    require(pointer.is_aligned(), DUNGEON_ERR_INVALID)
}

/// Returns the caller's output array as a slice of `min(capacity, len)` slots, where `len` is the
/// number that the call needs.
///
/// # Safety
/// `array` must not be null, and `len` must be addressable. If `array` is aligned, it must be
/// writable for `capacity` values, and nothing else may use the first `len` during `'a`.
#[inline(always)]
pub unsafe fn output_array<'a, T>(
    array: *mut T,
    capacity: usize,
    len: usize,
) -> Result<&'a mut [MaybeUninit<T>]> {
    aligned(array)?;
    // SAFETY: the array is aligned and long enough, and `MaybeUninit` allows any contents.
    Ok(unsafe { slice::from_raw_parts_mut(array.cast(), capacity.min(len)) })
}

/// Writes an optional output.
///
/// # Safety
/// `out` must be null or writable. It may be unaligned.
#[inline(always)]
pub unsafe fn write_if_wanted(out: *mut i64, value: i64) {
    if !out.is_null() {
        // SAFETY: `out` is not null, so the caller guarantees that it is writable.
        unsafe { out.write_unaligned(value) };
    }
}

/// Returns the caller's moves as a slice. Moves of the wrong length must not be read, so in that
/// case this returns one invalid move. BAD_MOVES is then reported after the errors that take
/// precedence over it.
///
/// # Safety
/// If `moves` is not null and `len` is correct for `grid`, `len` bytes must be readable for `'a`.
pub unsafe fn read_moves<'a>(grid: &RawGrid, moves: *const c_char, len: usize) -> Result<&'a [u8]> {
    let moves = if len == 0 { c"".as_ptr() } else { moves };
    non_null(moves)?;
    if len != grid.rows + grid.cols - 2 || addressable::<u8>(len).is_err() {
        return Ok(b"?");
    }
    // SAFETY: the length is correct and addressable, so the caller guarantees the bytes.
    Ok(unsafe { slice::from_raw_parts(moves.cast(), len) })
}
