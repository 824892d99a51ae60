//! Finds answers without converting a whole large array. Each part is converted to a buffer that
//! stays in the cache, and is solved there.

use crate::array::{COLS, GRIDS, ROWS};
use crate::convert::convert;
use crate::grids::Grids;
use crate::types::{Result, with_capacity};
use dungeon_core::{Batch, Dungeon, Error, UNREACHABLE};
use std::ops::Range;

/// The most rooms in the buffer, and the width of the widest tile.
const BUFFER_ROOMS: usize = 1 << 17;
const TILE_COLS: usize = 4096;

/// The core sweeps this many rows, or this many grids of a batch, at a time.
const GROUP: usize = 16;

/// A grid with a shorter side is converted whole. The edges of its tiles would take about as much
/// memory as its rooms, and more time.
const MIN_TILED_SIDE: usize = 8;

/// Returns the answer for one grid, or `UNREACHABLE`.
#[inline(always)]
pub fn solve_one(grid: Grids, cap: i32) -> Result<i64> {
    if let Some(dungeon) = grid.as_dungeon(cap)? {
        return answer_of(dungeon);
    }
    let grid = grid.row_major();
    let (rows, cols) = (grid.rows(), grid.cols());
    if grid.len() > BUFFER_ROOMS && rows.min(cols) >= MIN_TILED_SIDE {
        return solve_by_tiles(grid, cap);
    }
    let mut buffer = with_capacity(grid.len())?;
    let rooms = convert(grid, buffer.spare_capacity_mut())?;
    answer_of(Dungeon::new(rooms, rows, cols)?.with_optional_cap(cap)?)
}

#[inline(always)]
fn answer_of(dungeon: Dungeon) -> Result<i64> {
    match dungeon.min_hp() {
        Err(Error::NoRoute) => Ok(UNREACHABLE),
        answer => Ok(answer?),
    }
}

/// Sweeps the grid in strips from the bottom up, and each strip in tiles from right to left.
fn solve_by_tiles(grid: Grids, cap: i32) -> Result<i64> {
    let width = grid.cols().div_ceil(grid.cols().div_ceil(TILE_COLS)).next_multiple_of(GROUP);
    let height = BUFFER_ROOMS / width / GROUP * GROUP;
    let mut buffer = with_capacity(BUFFER_ROOMS)?;
    let (mut below, mut right) = (with_capacity(grid.cols())?, with_capacity(height)?);
    below.resize(grid.cols() - 1, UNREACHABLE);
    below.push(1);
    for rows in parts(grid.rows(), height).rev() {
        right.clear();
        right.resize(rows.len(), UNREACHABLE);
        for cols in parts(grid.cols(), width).rev() {
            let tile = grid.part(ROWS, rows.clone()).part(COLS, cols.clone());
            let rooms = convert(tile, buffer.spare_capacity_mut())?;
            let dungeon = Dungeon::new(rooms, rows.len(), cols.len())?.with_optional_cap(cap)?;
            dungeon.sweep(&mut below[cols], &mut right)?;
        }
    }
    Ok(below[0])
}

/// Returns each grid's answer, or `UNREACHABLE`.
pub fn solve_each(grids: Grids, cap: i32) -> Result<Vec<i64>> {
    if grids.count() == 0 {
        return Ok(Vec::new());
    }
    let answers_of = |batch: Batch| batch.with_optional_cap(cap)?.min_hp_vec();
    if let Some(batch) = grids.as_batch()? {
        return Ok(answers_of(batch)?);
    }
    let grids = grids.row_major();
    let (rows, cols) = (grids.rows(), grids.cols());
    let mut answers = with_capacity(grids.count())?;
    match BUFFER_ROOMS / (rows * cols) / GROUP * GROUP {
        0 => {
            for one in parts(grids.count(), 1) {
                answers.push(solve_one(grids.part(GRIDS, one), cap)?);
            }
        }
        at_a_time => {
            let mut buffer = with_capacity(grids.len().min(BUFFER_ROOMS))?;
            for some in parts(grids.count(), at_a_time) {
                let rooms = convert(grids.part(GRIDS, some.clone()), buffer.spare_capacity_mut())?;
                answers.extend(answers_of(Batch::new(rooms, some.len(), rows, cols)?)?);
            }
        }
    }
    Ok(answers)
}

/// Splits `0..len` into ranges of `size`. The last may be shorter.
fn parts(len: usize, size: usize) -> impl DoubleEndedIterator<Item = Range<usize>> {
    (0..len).step_by(size).map(move |start| start..len.min(start + size))
}
