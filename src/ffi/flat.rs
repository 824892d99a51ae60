//! The flat calls, which take only numbers and arrays. Each builds a view and calls its twin.

use super::{RawGrid, Status};
use super::{
    dungeon_health_table, dungeon_route, dungeon_solve, dungeon_solve_batch, dungeon_table,
};
use core::ffi::c_char;

/// dungeon_solve for the contiguous row-major grid of rows * cols rooms at cells. max_hp is the
/// cap, or 0 for none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_solve_flat(
    cells: *const i32,
    rows: usize,
    cols: usize,
    max_hp: i32,
    min_hp: *mut i64,
) -> Status {
    let grid = RawGrid { max_hp, ..RawGrid::dense(cells, rows, cols) };
    // SAFETY: the caller follows the pointer rules.
    unsafe { dungeon_solve(&grid, min_hp) }
}

/// dungeon_solve_batch for count grids that are stored back to back, each as for
/// dungeon_solve_flat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_solve_batch_flat(
    cells: *const i32,
    rows: usize,
    cols: usize,
    max_hp: i32,
    count: usize,
    min_hp: *mut i64,
) -> Status {
    let grid = RawGrid { max_hp, ..RawGrid::dense(cells, rows, cols) };
    // If the product does not fit, the twin rejects the grid's size before it uses the step.
    let grid_step = rows.wrapping_mul(cols) as isize;
    // SAFETY: the caller follows the pointer rules.
    unsafe { dungeon_solve_batch(&grid, count, grid_step, min_hp) }
}

/// dungeon_route for a grid and a cap as in dungeon_solve_flat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_route_flat(
    cells: *const i32,
    rows: usize,
    cols: usize,
    max_hp: i32,
    moves: *mut c_char,
    moves_size: usize,
    min_hp: *mut i64,
) -> Status {
    let grid = RawGrid { max_hp, ..RawGrid::dense(cells, rows, cols) };
    // SAFETY: the caller follows the pointer rules.
    unsafe { dungeon_route(&grid, moves, moves_size, min_hp) }
}

/// dungeon_table for a grid and a cap as in dungeon_solve_flat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_table_flat(
    cells: *const i32,
    rows: usize,
    cols: usize,
    max_hp: i32,
    need: *mut i64,
    need_len: usize,
) -> Status {
    let grid = RawGrid { max_hp, ..RawGrid::dense(cells, rows, cols) };
    // SAFETY: the caller follows the pointer rules.
    unsafe { dungeon_table(&grid, need, need_len) }
}

/// dungeon_health_table for a grid and a cap as in dungeon_solve_flat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_health_table_flat(
    cells: *const i32,
    rows: usize,
    cols: usize,
    max_hp: i32,
    start_hp: i64,
    health: *mut i64,
    health_len: usize,
    exit_hp: *mut i64,
) -> Status {
    let grid = RawGrid { max_hp, ..RawGrid::dense(cells, rows, cols) };
    // SAFETY: the caller follows the pointer rules.
    unsafe { dungeon_health_table(&grid, start_hp, health, health_len, exit_hp) }
}
