//! The body that `dungeon_min_hp`, `dungeon_min_hp64` and `dungeon_solve` share.

use super::args::{RawGrid, non_null};
use super::status::{Status, status};
use crate::error::{Error, Result};
use crate::rule::reachable;
use crate::solve::solve;

/// # Safety
/// `raw.cells` and `out` keep the pointer rules.
#[inline(always)]
pub unsafe fn write_answer<T: TryFrom<i64>>(raw: RawGrid, out: *mut T) -> Result<()> {
    let (shape, out) = (raw.shape()?, non_null(out)?);
    // SAFETY: the caller vouches for the rooms.
    let answer = reachable(solve(unsafe { shape.grid() }?)?)?;
    let answer = T::try_from(answer).or(Err(Error::Overflow))?;
    // SAFETY: the caller vouches for `out`.
    unsafe { out.write_unaligned(answer) };
    Ok(())
}

/// `write_answer` for a dense grid. Each tiny shape gets its own copy, in which the size checks and
/// loops fold away: they would cost more than the rooms.
///
/// # Safety
/// `cells` and `out` keep the pointer rules.
#[inline(always)]
pub unsafe fn dense_answer<T: TryFrom<i64>>(
    cells: *const i32,
    rows: usize,
    cols: usize,
    out: *mut T,
) -> Status {
    macro_rules! by_shape {
        ($($rows:literal x $cols:literal),*) => {
            match (rows, cols) {
                $(($rows, $cols) => status(write_answer(RawGrid::dense(cells, $rows, $cols), out)),)*
                _ => any_shape(cells, rows, cols, out),
            }
        };
    }
    // SAFETY: the caller's duty is the same.
    unsafe {
        by_shape!(1 x 1, 1 x 2, 1 x 3, 1 x 4, 2 x 1, 2 x 2, 2 x 3, 2 x 4,
                  3 x 1, 3 x 2, 3 x 3, 3 x 4, 4 x 1, 4 x 2, 4 x 3, 4 x 4)
    }
}

/// Kept apart, so that tiny grids don't pay for its stack frame.
///
/// # Safety
/// As for `dense_answer`.
#[inline(never)]
unsafe fn any_shape<T: TryFrom<i64>>(
    cells: *const i32,
    rows: usize,
    cols: usize,
    out: *mut T,
) -> Status {
    // SAFETY: the caller's duty is the same.
    status(unsafe { write_answer(RawGrid::dense(cells, rows, cols), out) })
}
