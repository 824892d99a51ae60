//! The turning driver: the SIMD sweep for jobs that keep only a tile's edges, such as the answer.
//!
//! The driver splits a tile into horizontal strips, and gives each lane two rows of a strip, whose
//! needs stay in registers. A lane that reaches the left end of its rows *turns* directly into the
//! next strip, so no step needs a mask. `docs/internals.md` explains why the library has three
//! drivers.
//!
//! - `front.rs` moves the lanes, and has all the unsafe code and the argument for its bounds.
//! - `strips.rs` leads the front through the strips.
//! - This file converts the tile's edges to 32-bit lanes and back.

mod front;
mod strips;
#[cfg(test)]
mod tests;

use super::{MinSize, Tile, part_to_prefetch};
use crate::error::{Error, Result, require};
use crate::grid::{DenseRows, Grid};
use crate::lanes::{LaneRule, LaneSweep, Rebased, start_need, try_each_rule};
use crate::scratch::{fill, init};
use crate::vector::{Backend, Job, MAX_LANES, QUAD, Vector};
use core::{cell::Cell, mem::MaybeUninit};
use front::{Needs, SPILL};
use strips::Strips;

/// The size of the largest tile. Its edges take 20 KiB of stack.
pub const MAX_COLS: usize = 2048;
pub const MAX_ROWS: usize = 1024;

const MIN_SIZE: MinSize = MinSize { rows: 6, cols: 24, rooms: 900 };

/// Returns true if this driver can read `grid`, and would be faster than the scalar kernel.
#[inline(always)]
pub fn suits(grid: &impl Grid) -> bool {
    MIN_SIZE.admits(grid) && grid.has_dense_rows()
}

/// Sweeps the bottom rows of `tile`, removes them from it, and returns their number. A few rows may
/// remain at the top, and more remain if the lanes overflow.
///
/// The tile must satisfy `suits`, fit in `MAX_ROWS` x `MAX_COLS`, and be a whole number of
/// quads wide.
#[inline(never)]
pub fn sweep_bottom(tile: &mut Tile<impl Grid>) -> Result<usize> {
    let (grid, next) = (tile.grid, part_to_prefetch(tile.next, 2 * MAX_LANES, MAX_COLS));
    let (mut space, mut next_space) =
        ([MaybeUninit::uninit(); MAX_ROWS], [MaybeUninit::uninit(); 2 * MAX_LANES]);
    let (rooms, next) = (grid.dense_rows(&mut space)?, next.dense_rows(&mut next_space)?);
    let mut rest = Unswept { rooms, next, below: tile.below, right: tile.right };
    try_each_rule(*grid.game(), &mut rest)?;

    let swept = grid.rows() - rest.rooms.rows();
    tile.take_bottom(swept);
    Ok(swept)
}

/// The rows of a tile that have not been swept, and their edges.
struct Unswept<'a> {
    rooms: DenseRows<'a>,
    next: DenseRows<'a>,
    below: &'a mut [i64],
    right: &'a mut [i64],
}

impl LaneSweep for Unswept<'_> {
    #[inline(always)]
    fn rebased(&self) -> Option<Rebased> {
        Rebased::around(start_need(self.below, self.right))
    }

    #[inline(always)]
    fn attempt(&mut self, rule: impl LaneRule) -> Result<bool> {
        let Self { rooms, next, below, right } = self;
        let swept = Backend::chosen().run(TurningJob { rule, rooms, next, below, right })??;
        let rows = rooms.rows().saturating_sub(swept);
        rooms.truncate(rows);
        *right = right.split_off_mut(..rows).ok_or(Error::Internal)?;
        Ok(rows < MIN_SIZE.rows)
    }
}

/// The sweep of one tile. Its output is the number of rows swept.
struct TurningJob<'a, R> {
    rule: R,
    rooms: &'a DenseRows<'a>,
    next: &'a DenseRows<'a>,
    below: &'a mut [i64],
    right: &'a mut [i64],
}

impl<R: LaneRule> Job for TurningJob<'_, R> {
    type Output = Result<usize>;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> Result<usize> {
        let Self { rule, rooms, next, below, right } = self;
        let (rows, cols) = (right.len(), below.len());
        require(rows <= MAX_ROWS && cols % QUAD == 0, Error::Internal)?;
        if !rule.accepts_start(start_need(below, right))
            || !rule.accepts(below)
            || !rule.accepts(right)
        {
            return Ok(0);
        }
        let mut spaces = [[MaybeUninit::uninit(); SPILL * QUAD + MAX_COLS]; 2];
        let mut right_space = [MaybeUninit::uninit(); MAX_ROWS];
        let [below_space, top_space] = &mut spaces;
        let below_lanes = fill(below_space, SPILL * QUAD + cols, 0)?;
        for (lane, &need) in below_lanes.iter_mut().skip(SPILL * QUAD).zip(&*below) {
            *lane = rule.to_lane(need);
        }
        let right_lanes = init(&mut right_space, right.iter().map(|&need| rule.to_lane(need)));
        let right_lanes = in_groups(right_lanes);
        let top = in_groups(fill(top_space, SPILL * QUAD + cols, 0)?);
        let mut strips =
            Strips { rooms, next, right: right_lanes, below: in_groups(below_lanes), top };

        // A second call takes the rows that do not fill a whole strip, with fewer lanes.
        while 2 * strips.right.len() >= MIN_SIZE.rows && strips.cross_all::<V, R>(cpu, rule)? {}

        let swept = 2 * (rows / 2 - strips.right.len());
        if swept > 0 {
            let edges = [
                (below, strips.below.as_flattened(), cols),
                (right, right_lanes.as_flattened(), swept),
            ];
            for (edge, lanes, len) in edges {
                let edge = edge.get_mut(edge.len() - len..).ok_or(Error::Internal)?;
                let lanes = lanes.get(lanes.len() - len..).ok_or(Error::Internal)?;
                for (need, lane) in edge.iter_mut().zip(lanes) {
                    *need = rule.to_value(lane.get());
                }
            }
        }
        Ok(swept)
    }
}

/// Splits `lanes` into groups of `N` cells, counted from the end.
#[inline(always)]
fn in_groups<const N: usize>(lanes: &mut [i32]) -> &[Needs<N>] {
    Cell::from_mut(lanes).as_slice_of_cells().as_rchunks().1
}
