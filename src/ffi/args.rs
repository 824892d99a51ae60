//! The checks that only C's arguments need. They come in stages, in the order of errors: sizes,
//! then NULL pointers, then validity.

use super::status::*;
use core::{ffi::c_char, mem::MaybeUninit, slice};
use dungeon_core::{Batch, Dungeon, Shape};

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
    /// Steps count cells, not bytes, and may be negative but not 0. With a single row, row_step is
    /// ignored, and with a single column, col_step is.
    pub row_step: isize,
    pub col_step: isize,
    /// The health cap, or 0 for none. Health never rises above it, and the knight cannot start
    /// above it, so a room that needs more is unreachable. A room of -max_hp or less is a wall: see
    /// DUNGEON_WALL.
    pub max_hp: i32,
    /// Must be 0.
    pub flags: u32,
}

impl RawGrid {
    #[inline(always)]
    pub fn dense(cells: *const i32, rows: usize, cols: usize) -> Self {
        Self { cells, rows, cols, row_step: cols as isize, col_step: 1, max_hp: 0, flags: 0 }
    }

    /// # Safety
    /// `grid` is null or readable. It need not be aligned.
    #[inline(always)]
    pub unsafe fn read(grid: *const Self) -> Result<SizedGrid> {
        non_null(grid)?;
        // SAFETY: it is not null, so the caller vouches for it.
        unsafe { grid.read_unaligned() }.check_size()
    }

    #[inline(always)]
    pub fn check_size(self) -> Result<SizedGrid> {
        let shape = Shape::with_steps(self.rows, self.cols, self.row_step, self.col_step)?;
        Ok(SizedGrid { raw: self, shape })
    }
}

/// A view whose sizes are known to be within the limits.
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

    /// # Safety
    /// If the view is valid, the rooms that it names are readable and unchanged for `'a`.
    #[inline(always)]
    pub unsafe fn dungeon<'a>(&self) -> Result<Dungeon<'a>> {
        self.validate()?;
        // SAFETY: the cells are aligned, and the caller vouches for the rest.
        let dungeon = unsafe { Dungeon::from_raw(self.raw.cells, self.shape) };
        Ok(if self.raw.max_hp == 0 { dungeon } else { dungeon.with_cap(self.raw.max_hp)? })
    }

    /// # Safety
    /// As for `dungeon`, for each grid of the batch.
    #[inline(always)]
    pub unsafe fn batch<'a>(&self, count: usize, step: isize) -> Result<Batch<'a>> {
        self.validate()?;
        require(is_valid_step(count, step), DUNGEON_ERR_INVALID)?;
        // SAFETY: the cells are aligned, and the caller vouches for the rest.
        let batch = unsafe { Batch::from_raw(self.raw.cells, self.shape, count, step) }?;
        Ok(if self.raw.max_hp == 0 { batch } else { batch.with_cap(self.raw.max_hp)? })
    }
}

/// A step of 0 is what a forgotten field looks like.
#[inline(always)]
fn is_valid_step(len: usize, step: isize) -> bool {
    step != 0 || len == 1
}

/// Passes `len` on if that many values fit in `PTRDIFF_MAX` bytes.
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

/// An output array that the caller says has `capacity`, cut to the `len` that the call needs.
///
/// # Safety
/// `array` is not null, and `len` is addressable. If `array` is aligned, it is writable for
/// `capacity` values, and nothing else uses the first `len` during `'a`.
#[inline(always)]
pub unsafe fn output_array<'a, T>(
    array: *mut T,
    capacity: usize,
    len: usize,
) -> Result<&'a mut [MaybeUninit<T>]> {
    aligned(array)?;
    // SAFETY: it is aligned and long enough, and `MaybeUninit` asks nothing of its contents.
    Ok(unsafe { slice::from_raw_parts_mut(array.cast(), capacity.min(len)) })
}

/// # Safety
/// `out` is null or writable. It need not be aligned.
#[inline(always)]
pub unsafe fn write_if_wanted(out: *mut i64, value: i64) {
    if !out.is_null() {
        // SAFETY: it is not null, so the caller vouches for it.
        unsafe { out.write_unaligned(value) };
    }
}

/// The caller's moves. If their length is wrong they must not be read. One invalid move is then
/// passed on, so that BAD_MOVES comes after the errors that outrank it.
///
/// # Safety
/// If `moves` is not null and `len` is right for `grid`, that many bytes are readable for `'a`.
pub unsafe fn read_moves<'a>(grid: &RawGrid, moves: *const c_char, len: usize) -> Result<&'a [u8]> {
    let moves = if len == 0 { c"".as_ptr() } else { moves };
    non_null(moves)?;
    if len != grid.rows + grid.cols - 2 || addressable::<u8>(len).is_err() {
        return Ok(b"?");
    }
    // SAFETY: the length is right and addressable, so the caller vouches for the bytes.
    Ok(unsafe { slice::from_raw_parts(moves.cast(), len) })
}
