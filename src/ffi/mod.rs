//! The exported C functions. Their doc comments become the header.
//!
//! In the safety comments, "the pointer rules" are the POINTERS section at the top of the header,
//! together with each function's own requirements.
#![allow(clippy::missing_safety_doc)]

mod args;
mod flat;
mod status;

pub use args::RawGrid;
pub use status::*;

use args::{addressable, aligned, non_null, output_array, read_moves, write_if_wanted};
use core::{ffi::c_char, slice};
use dungeon_core::{Rows, Shape};

/// The need of a room from which no health reaches the exit.
#[allow(dead_code)] // Only the header uses this.
pub const DUNGEON_UNREACHABLE: i64 = i64::MAX;
/// A room that is impassable, with or without a cap. Every call honours it except dungeon_min_hp
/// and dungeon_min_hp64, to which it is only a number. It does not fit in a type narrower than
/// int32_t.
#[allow(dead_code)] // Only the header uses this.
pub const DUNGEON_WALL: i32 = i32::MIN;
/// The largest cap.
#[allow(dead_code)] // Only the header uses this.
pub const DUNGEON_MAX_CAP: i32 = i32::MAX;

// cbindgen cannot follow a path to another crate, so the three values are repeated above.
const _: () = assert!(DUNGEON_UNREACHABLE == dungeon_core::UNREACHABLE);
const _: () = assert!(DUNGEON_WALL == dungeon_core::WALL);
const _: () = assert!(DUNGEON_MAX_CAP == dungeon_core::MAX_CAP);

/// Solves the original puzzle, and writes the answer to `out` if it fits in a `T`.
///
/// # Safety
/// The rooms and `out` must follow the pointer rules.
#[inline(always)]
unsafe fn solve_puzzle<T: TryFrom<i64>>(grid: RawGrid, out: *mut T) -> Result<()> {
    let grid = grid.check_size()?;
    non_null(out)?;
    // SAFETY: the caller guarantees that the rooms are readable.
    let answer = unsafe { grid.dungeon() }?.min_hp_of_puzzle()?;
    let answer = T::try_from(answer).or(Err(Failure(DUNGEON_ERR_OVERFLOW)))?;
    // SAFETY: `out` is not null, so the caller guarantees that it is writable.
    unsafe { out.write_unaligned(answer) };
    Ok(())
}

/// Sets *out to the least starting health for the contiguous row-major grid of rows * cols rooms at
/// cells. Allocates nothing if rows or cols is at most 512, and otherwise 8 * min(rows, cols)
/// bytes.
///
/// This is the original puzzle, in which every int32_t is a number, even DUNGEON_WALL. A game with
/// walls uses dungeon_solve_flat.
///
/// Returns DUNGEON_OK, the argument errors, NO_MEMORY, or OVERFLOW exactly when the answer exceeds
/// INT32_MAX. Other rooms may have larger needs without causing an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_min_hp(
    cells: *const i32,
    rows: usize,
    cols: usize,
    out: *mut i32,
) -> Status {
    // SAFETY: the caller follows the pointer rules.
    to_status(unsafe { solve_puzzle(RawGrid::dense(cells, rows, cols), out) })
}

/// Like dungeon_min_hp, but with a 64-bit result, which cannot overflow. DUNGEON_WALL is a number
/// here too, so a game with walls uses dungeon_solve_flat.
///
/// Returns DUNGEON_OK, the argument errors or NO_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_min_hp64(
    cells: *const i32,
    rows: usize,
    cols: usize,
    out: *mut i64,
) -> Status {
    // SAFETY: the caller follows the pointer rules.
    to_status(unsafe { solve_puzzle(RawGrid::dense(cells, rows, cols), out) })
}

/// Initialises *grid as an uncapped view of the contiguous row-major grid of rows * cols rooms at
/// cells. Does not read or copy the rooms: *grid holds the pointer, so they must not move or be
/// freed while it is used.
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
        let raw = RawGrid::dense(cells, rows, cols);
        non_null(grid)?;
        raw.check_size()?.validate()?;
        // SAFETY: the caller follows the pointer rules.
        unsafe { grid.write_unaligned(raw) };
        Ok(())
    })
}

/// Sets *min_hp to the least starting health for *grid, going around any walls. Allocates as
/// dungeon_min_hp does.
///
/// Returns DUNGEON_OK, the argument errors, NO_MEMORY or NO_ROUTE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_solve(grid: *const RawGrid, min_hp: *mut i64) -> Status {
    // SAFETY: the caller follows the pointer rules.
    status_of(|| unsafe {
        let grid = RawGrid::read(grid)?;
        non_null(min_hp)?;
        min_hp.write_unaligned(grid.dungeon()?.min_hp()?);
        Ok(())
    })
}

/// Like dungeon_solve, for an array of row pointers, which is read in place. row has rows entries
/// that each point to cols rooms, and room (r, c) is row[r][c]. The rows may be at any addresses,
/// and may repeat or overlap. max_hp is the cap, or 0 for none, as in a dungeon_grid. Allocates as
/// dungeon_solve does.
///
/// Returns DUNGEON_OK, the argument errors, NO_MEMORY or NO_ROUTE. The entries of row are checked
/// after the other arguments, and the first that is NULL or misaligned gives NULL or INVALID.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_solve_rows(
    row: *const *const i32,
    rows: usize,
    cols: usize,
    max_hp: i32,
    min_hp: *mut i64,
) -> Status {
    status_of(|| {
        Shape::with_steps(rows, cols, 0, 1)?;
        addressable::<*const i32>(rows)?;
        non_null(row).and(non_null(min_hp))?;
        aligned(row).and(require(max_hp >= 0, DUNGEON_ERR_INVALID))?;
        // SAFETY: the caller follows the pointer rules, and the array has passed its checks.
        let row = unsafe { slice::from_raw_parts(row, rows) };
        row.iter().try_for_each(|&start| non_null(start).and(aligned(start)))?;
        // SAFETY: the caller follows the pointer rules, and every row is aligned.
        let rows = unsafe { Rows::from_raw(row, cols) }?;
        let answer = rows.with_optional_cap(max_hp)?.min_hp()?;
        // SAFETY: the caller follows the pointer rules.
        unsafe { min_hp.write_unaligned(answer) };
        Ok(())
    })
}

/// Solves count grids with the shape, steps and cap of *first. Grid k starts k * grid_step cells
/// after the first; grids may interleave or overlap. min_hp is an array of count values, and
/// min_hp[k] receives grid k's answer, or DUNGEON_UNREACHABLE if it has no route. If count is 1,
/// grid_step is ignored. If count is 0, the call succeeds and ignores all other arguments.
/// Allocates as much as one call of dungeon_min_hp.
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
        // SAFETY: the caller follows the pointer rules.
        let first = unsafe { RawGrid::read(first) }?;
        first.shape.span(count, grid_step)?;
        addressable::<i64>(count)?;
        non_null(min_hp)?;
        // SAFETY: the caller follows the pointer rules, and the output has passed its checks.
        unsafe { first.batch(count, grid_step)?.min_hp(output_array(min_hp, count, count)?) }?;
        Ok(())
    })
}

/// Writes a best route through *grid to moves: rows + cols - 2 letters 'R' or 'D', then a NUL.
/// moves_size is the size of that buffer, and must be at least rows + cols - 1. Each step goes to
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
        // SAFETY: the caller follows the pointer rules.
        let grid = unsafe { RawGrid::read(grid) }?;
        let len = addressable::<u8>(grid.raw.rows + grid.raw.cols - 1)?;
        non_null(moves)?;
        // SAFETY: the caller follows the pointer rules, and the output has passed its checks.
        let (dungeon, moves) =
            unsafe { (grid.dungeon()?, output_array(moves.cast::<u8>(), moves_size, len)?) };
        let (terminator, moves) =
            moves.split_last_mut().ok_or(Failure(DUNGEON_ERR_BUFFER_TOO_SMALL))?;
        let (answer, _) = dungeon.route(moves)?;
        terminator.write(0);
        // SAFETY: the caller follows the pointer rules.
        unsafe { write_if_wanted(min_hp, answer) };
        Ok(())
    })
}

/// Sets *min_hp to the least starting health for a given route through *grid. moves points to
/// moves_len letters 'R' or 'D', in either case. It needs no terminating NUL, and may be NULL when
/// moves_len is 0. Never allocates.
///
/// Returns DUNGEON_OK, the argument errors, NO_ROUTE, or BAD_MOVES if the moves contain another
/// character or leave the grid. If moves_len is not rows + cols - 2, returns BAD_MOVES without
/// reading the moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_route_min_hp(
    grid: *const RawGrid,
    moves: *const c_char,
    moves_len: usize,
    min_hp: *mut i64,
) -> Status {
    // SAFETY: the caller follows the pointer rules.
    status_of(|| unsafe {
        let grid = RawGrid::read(grid)?;
        let moves = read_moves(&grid.raw, moves, moves_len)?;
        non_null(min_hp)?;
        min_hp.write_unaligned(grid.dungeon()?.route_min_hp(moves)?);
        Ok(())
    })
}

/// Plays a given route through *grid from start_hp, and writes rows + cols values to the array
/// health: start_hp, and then the health after each room. If the knight dies, the values from that
/// room on are 0, and the call still succeeds. health_len is the length of the array. The moves are
/// as for dungeon_route_min_hp. Never allocates.
///
/// Returns DUNGEON_OK, the argument errors, BUFFER_TOO_SMALL, BAD_MOVES, or OVERFLOW if there is no
/// cap and start_hp is at least INT64_MAX - (rows + cols - 1) * 2^31.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_route_health(
    grid: *const RawGrid,
    moves: *const c_char,
    moves_len: usize,
    start_hp: i64,
    health: *mut i64,
    health_len: usize,
) -> Status {
    status_of(|| {
        // SAFETY: the caller follows the pointer rules.
        let grid = unsafe { RawGrid::read(grid) }?;
        let len = addressable::<i64>(grid.raw.rows + grid.raw.cols)?;
        non_null(health)?;
        // SAFETY: the caller follows the pointer rules, and the output has passed its checks.
        unsafe {
            let moves = read_moves(&grid.raw, moves, moves_len)?;
            grid.dungeon()?.route_health(
                moves,
                start_hp,
                output_array(health, health_len, len)?,
            )?;
        }
        Ok(())
    })
}

/// Writes every room's need to the array need, which is contiguous and row-major whatever the steps
/// of *grid are. need_len is the length of the array, and must be at least rows * cols. Unreachable
/// rooms get DUNGEON_UNREACHABLE, and the call succeeds even if the dungeon has no route. Never
/// allocates.
///
/// Returns DUNGEON_OK, the argument errors or BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_table(
    grid: *const RawGrid,
    need: *mut i64,
    need_len: usize,
) -> Status {
    status_of(|| {
        // SAFETY: the caller follows the pointer rules.
        let grid = unsafe { RawGrid::read(grid) }?;
        let len = addressable::<i64>(grid.raw.rows.saturating_mul(grid.raw.cols))?;
        non_null(need)?;
        // SAFETY: the caller follows the pointer rules, and the output has passed its checks.
        unsafe { grid.dungeon()?.table(output_array(need, need_len, len)?) }?;
        Ok(())
    })
}

/// For each room, writes to the array health the most health with which a knight who starts with
/// start_hp can enter it, or 0 if he cannot get there alive. The array is contiguous and row-major.
/// health_len is its length, and must be at least rows * cols. Unless exit_hp is NULL, sets
/// *exit_hp to the most health on leaving the last room, or to 0 if the knight cannot survive.
/// Never allocates.
///
/// A room is on a survivable route exactly when its health is at least its need.
///
/// Returns DUNGEON_OK, the argument errors, BUFFER_TOO_SMALL, or OVERFLOW as dungeon_route_health
/// does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_health_table(
    grid: *const RawGrid,
    start_hp: i64,
    health: *mut i64,
    health_len: usize,
    exit_hp: *mut i64,
) -> Status {
    status_of(|| {
        // SAFETY: the caller follows the pointer rules.
        let grid = unsafe { RawGrid::read(grid) }?;
        let len = addressable::<i64>(grid.raw.rows.saturating_mul(grid.raw.cols))?;
        non_null(health)?;
        // SAFETY: the caller follows the pointer rules, and the output has passed its checks.
        unsafe {
            let (at_exit, _) =
                grid.dungeon()?.health_table(start_hp, output_array(health, health_len, len)?)?;
            write_if_wanted(exit_hp, at_exit);
        }
        Ok(())
    })
}

/// Solves *tile, one rectangle of a larger dungeon. below[0..cols) holds the needs of the rooms
/// under the tile, and right[0..rows) those of the rooms to its right; below_len and right_len are
/// the lengths of the two arrays. The call replaces them with the needs of the tile's top row and
/// left column, which are the inputs of the tiles above and to the left.
///
/// Sweep tiles from bottom to top and from right to left. For positions outside the dungeon, pass
/// DUNGEON_UNREACHABLE, except that below[cols - 1] is 1 for the tile that contains the exit. A
/// room whose two neighbours are unreachable is unreachable. Under a cap, an edge value above
/// max_hp counts as unreachable. Never allocates.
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
        // SAFETY: the caller follows the pointer rules.
        let tile = unsafe { RawGrid::read(tile) }?;
        let (rows, cols) = (addressable::<i64>(tile.raw.rows)?, addressable::<i64>(tile.raw.cols)?);
        non_null(below).and(non_null(right))?;
        // SAFETY: the caller follows the pointer rules.
        let tile = unsafe { tile.dungeon() }?;
        aligned(below).and(aligned(right))?;
        require(below_len >= cols && right_len >= rows, DUNGEON_ERR_BUFFER_TOO_SMALL)?;
        let are_disjoint = below.wrapping_add(cols) <= right || right.wrapping_add(rows) <= below;
        require(are_disjoint, DUNGEON_ERR_INVALID)?;
        // SAFETY: the caller follows the pointer rules, and the checks above show that the edges
        // are non-null, aligned, long enough and disjoint.
        let (below, right) = unsafe {
            (slice::from_raw_parts_mut(below, cols), slice::from_raw_parts_mut(right, rows))
        };
        Ok(tile.sweep(below, right)?)
    })
}

/// Returns a static English sentence that describes status. Never returns NULL, even for an unknown
/// value.
#[unsafe(no_mangle)]
pub extern "C" fn dungeon_status_message(status: Status) -> *const c_char {
    message(status).as_ptr()
}

/// Returns the loaded library's version, as the static string "MAJOR.MINOR.PATCH".
#[unsafe(no_mangle)]
pub extern "C" fn dungeon_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Returns the name of the back end for this CPU, as a static string: "avx2", "sse4.1", "neon",
/// "simd128" or "portable". Later versions may add names.
#[unsafe(no_mangle)]
pub extern "C" fn dungeon_backend() -> *const c_char {
    dungeon_core::backend_for_c().as_ptr()
}
