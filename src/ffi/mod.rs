//! The C boundary: pointers in, status out. The doc comments here become the header.
//!
//! "The pointer rules" are those at the top of the header, together with each function's own.
#![allow(clippy::missing_safety_doc)]

mod answer;
mod args;
mod status;

pub use args::RawGrid;
pub use status::*;

use crate::batch::solve_batch;
use crate::error::{Error, require};
use crate::route::{best_route, route_min_hp};
use crate::sweep::{Tile, check_and_sweep};
use crate::table::table;
use crate::vector::backend;
use answer::{dense_answer, write_answer};
use args::{addressable, non_null, output};
use core::{ffi::c_char, slice};

/// The need of a room from which no health reaches the exit.
#[allow(dead_code)] // It is here for the header.
pub const DUNGEON_UNREACHABLE: i64 = i64::MAX;
const _: () = assert!(DUNGEON_UNREACHABLE == crate::rule::UNREACHABLE);

/// Sets *out to the least starting health for the dense row-major grid of rows * cols rooms at
/// cells. Allocates nothing if rows or cols is at most 512, and else 8 * min(rows, cols) bytes.
///
/// Returns DUNGEON_OK, the argument errors, NO_MEMORY, or OVERFLOW exactly when the answer exceeds
/// INT32_MAX. A need that passes INT32_MAX on the way and comes back down is no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_min_hp(
    cells: *const i32,
    rows: usize,
    cols: usize,
    out: *mut i32,
) -> Status {
    // SAFETY: the caller keeps the pointer rules.
    unsafe { dense_answer(cells, rows, cols, out) }
}

/// As dungeon_min_hp, but 64 bits wide, so it cannot overflow.
///
/// Returns DUNGEON_OK, the argument errors or NO_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_min_hp64(
    cells: *const i32,
    rows: usize,
    cols: usize,
    out: *mut i64,
) -> Status {
    // SAFETY: the caller keeps the pointer rules.
    unsafe { dense_answer(cells, rows, cols, out) }
}

/// Fills *grid as a view, with no cap, of the dense row-major grid of rows * cols rooms at cells.
/// Reads no room.
///
/// Returns DUNGEON_OK or the argument errors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_grid_init(
    grid: *mut RawGrid,
    cells: *const i32,
    rows: usize,
    cols: usize,
) -> Status {
    status_of(|| {
        let (grid, raw) = (non_null(grid)?, RawGrid::dense(cells, rows, cols));
        raw.shape()?.validate()?;
        // SAFETY: the caller keeps the pointer rules.
        unsafe { grid.write_unaligned(raw) };
        Ok(())
    })
}

/// Sets *min_hp to the least starting health for *grid. Allocates as dungeon_min_hp does.
///
/// Returns DUNGEON_OK, the argument errors, NO_MEMORY or NO_ROUTE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_solve(grid: *const RawGrid, min_hp: *mut i64) -> Status {
    // SAFETY: the caller keeps the pointer rules.
    status_of(|| unsafe { write_answer(RawGrid::read(grid)?, min_hp) })
}

/// Solves count grids with the shape, steps and cap of *first. Grid k starts k * grid_step cells
/// after it; grids may interleave or overlap. min_hp is an array of count values, and min_hp[k]
/// gets grid k's answer, or DUNGEON_UNREACHABLE if it has no route. A count of 1 ignores
/// grid_step, and a count of 0 succeeds without a look at the other arguments. Allocates as one
/// dungeon_min_hp does.
///
/// Returns DUNGEON_OK, the argument errors or NO_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_solve_batch(
    first: *const RawGrid,
    count: usize,
    grid_step: isize,
    min_hp: *mut i64,
) -> Status {
    status_of(|| {
        if count == 0 {
            return Ok(());
        }
        // SAFETY: the caller keeps the pointer rules.
        let shape = unsafe { RawGrid::read(first) }?.batch_shape(count, grid_step)?;
        let (count, min_hp) = (addressable::<i64>(count)?, non_null(min_hp)?);
        // SAFETY: the caller keeps the pointer rules, and `count` is addressable.
        let (grids, answers) = unsafe { (shape.grids()?, output(min_hp, count, count)?) };
        solve_batch(grids, answers)
    })
}

/// Writes a best route through *grid to moves: rows + cols - 2 letters 'R' or 'D', then a NUL.
/// moves has room for moves_size bytes, which must be at least rows + cols - 1. Each step goes to
/// the neighbour with the smaller need, and right on a tie. Sets *min_hp to the answer, unless
/// min_hp is NULL. Allocates at most 2% of the grid's bytes + 1 MiB.
///
/// Returns DUNGEON_OK, the argument errors, BUFFER_TOO_SMALL, NO_MEMORY or NO_ROUTE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_route(
    grid: *const RawGrid,
    moves: *mut c_char,
    moves_size: usize,
    min_hp: *mut i64,
) -> Status {
    status_of(|| {
        // SAFETY: the caller keeps the pointer rules.
        let shape = unsafe { RawGrid::read(grid) }?.shape()?;
        let len = addressable::<u8>(shape.rows() + shape.cols() - 1)?;
        let moves = non_null(moves.cast::<u8>())?;
        // SAFETY: the caller keeps the pointer rules, and `len` is addressable.
        let (grid, moves) = unsafe { (shape.grid()?, output(moves, moves_size, len)?) };
        let (terminator, letters) = moves.split_last_mut().ok_or(Error::Internal)?;
        let answer = best_route(grid, letters)?;
        terminator.write(0);
        if !min_hp.is_null() {
            // SAFETY: the caller keeps the pointer rules.
            unsafe { min_hp.write_unaligned(answer) };
        }
        Ok(())
    })
}

/// Sets *min_hp to the least starting health for the caller's own route through *grid. moves
/// points to moves_len letters 'R' or 'D', in either case; it needs no NUL, and may be NULL when
/// moves_len is 0. Never allocates.
///
/// Returns DUNGEON_OK, the argument errors, NO_ROUTE, or BAD_MOVES if moves_len is not
/// rows + cols - 2 (the moves are then not read), or they hold another character or leave the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_route_min_hp(
    grid: *const RawGrid,
    moves: *const c_char,
    moves_len: usize,
    min_hp: *mut i64,
) -> Status {
    status_of(|| {
        // SAFETY: the caller keeps the pointer rules.
        let shape = unsafe { RawGrid::read(grid) }?.shape()?;
        let moves = if moves_len == 0 { c"".as_ptr() } else { moves };
        let (moves, min_hp) = (non_null(moves.cast::<u8>().cast_mut())?, non_null(min_hp)?);
        // SAFETY: the caller keeps the pointer rules.
        let grid = unsafe { shape.grid() }?;
        require(moves_len == grid.rows() + grid.cols() - 2, Error::BadMoves)?;
        // SAFETY: the caller keeps the pointer rules. A valid view spans more cells than a route
        // has moves, so `moves_len` is addressable.
        let moves = unsafe { slice::from_raw_parts(moves.as_ptr(), moves_len) };
        let answer = route_min_hp(grid, moves)?;
        // SAFETY: the caller keeps the pointer rules.
        unsafe { min_hp.write_unaligned(answer) };
        Ok(())
    })
}

/// Writes every room's need to the array need, dense and row-major whatever the steps of *grid.
/// It has room for need_len values, which must be at least rows * cols. Unreachable rooms get
/// DUNGEON_UNREACHABLE; a dungeon with no route still succeeds. Never allocates.
///
/// Returns DUNGEON_OK, the argument errors or BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_table(
    grid: *const RawGrid,
    need: *mut i64,
    need_len: usize,
) -> Status {
    status_of(|| {
        // SAFETY: the caller keeps the pointer rules.
        let shape = unsafe { RawGrid::read(grid) }?.shape()?;
        let len = addressable::<i64>(shape.rows().saturating_mul(shape.cols()))?;
        let need = non_null(need)?;
        // SAFETY: the caller keeps the pointer rules, and `len` is addressable.
        let (grid, need) = unsafe { (shape.grid()?, output(need, need_len, len)?) };
        table(grid, need)
    })
}

/// Solves *tile, one rectangle of a larger dungeon. below[0..cols) holds the needs of the rooms
/// under the tile, and right[0..rows) those of the rooms to its right; below_len and right_len are
/// the lengths of the two arrays. The call replaces them with the needs of the tile's top row and
/// left column, which are the inputs of the tiles above and to the left.
///
/// Sweep tiles from bottom to top and from right to left. Outside the dungeon pass
/// DUNGEON_UNREACHABLE, except that for the exit's tile below[cols - 1] is 1. A room whose two
/// neighbours are unreachable is unreachable, and under a cap so is an edge above max_hp. Never
/// allocates.
///
/// Returns DUNGEON_OK, the argument errors, BUFFER_TOO_SMALL, INVALID if the two edges overlap or
/// hold a need below 1, or OVERFLOW if there is no cap and an edge other than DUNGEON_UNREACHABLE
/// is at least INT64_MAX - (rows + cols - 1) * 2^31.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_sweep(
    tile: *const RawGrid,
    below: *mut i64,
    below_len: usize,
    right: *mut i64,
    right_len: usize,
) -> Status {
    status_of(|| {
        // SAFETY: the caller keeps the pointer rules.
        let shape = unsafe { RawGrid::read(tile) }?.shape()?;
        let (rows, cols) = (addressable::<i64>(shape.rows())?, addressable::<i64>(shape.cols())?);
        require(!below.is_null() && !right.is_null(), Error::Null)?;
        // SAFETY: the caller keeps the pointer rules.
        let grid = unsafe { shape.grid() }?;
        require(below.is_aligned() && right.is_aligned(), Error::Invalid)?;
        require(below_len >= cols && right_len >= rows, Error::BufferTooSmall)?;
        require(
            below.wrapping_add(cols) <= right || right.wrapping_add(rows) <= below,
            Error::Invalid,
        )?;
        // SAFETY: the caller keeps the pointer rules, and the checks above show that the edges are
        // non-null, aligned, long enough and apart.
        let (below, right) = unsafe {
            (slice::from_raw_parts_mut(below, cols), slice::from_raw_parts_mut(right, rows))
        };
        check_and_sweep(Tile::new(grid, below, right)?)
    })
}

/// A static English sentence that names the cause of status. Never NULL, whatever the value.
#[unsafe(no_mangle)]
pub extern "C" fn dungeon_status_message(status: Status) -> *const c_char {
    message(status).as_ptr()
}

/// The loaded library's version, as the static string "MAJOR.MINOR.PATCH".
#[unsafe(no_mangle)]
pub extern "C" fn dungeon_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The kernel that this CPU gets, as a static string: "avx2", "neon" or "portable". More names may
/// come.
#[unsafe(no_mangle)]
pub extern "C" fn dungeon_backend() -> *const c_char {
    backend().as_ptr()
}
