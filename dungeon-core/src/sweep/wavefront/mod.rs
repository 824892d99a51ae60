//! The vector kernel: lanes that cross a strip of rows in echelon, two rows to a lane.
//!
//! This file carries a tile's edges into 32-bit lanes and back. `docs/internals.md` has a diagram.

mod front;
mod prefetch;
mod strips;

use super::tile::Tile;
use crate::error::{Error, Result, require};
use crate::grid::{ALL, DenseRows, Grid};
use crate::lanes::{Absolute, LaneRule, Rebased};
use crate::scratch::{fill, init};
use crate::vector::{Backend, Job, MAX_LANES, QUAD, Vector};
use core::{cell::Cell, mem::MaybeUninit};
use front::{Needs, SPILL};
use strips::Strips;

/// The greatest tile. Its edges lie on the stack, and take 20 KiB.
pub const MAX_COLS: usize = 2048;
pub const MAX_ROWS: usize = 1024;

/// A smaller tile would leave too many lanes idle, for too much of the time, to beat the i64 kernel.
const MIN_ROWS: usize = 6;
const MIN_COLS: usize = 24;
const MIN_ROOMS: usize = 900;

/// Whether the wavefront can read `grid`, and would be the faster kernel for it.
#[inline(always)]
pub fn suits(grid: &impl Grid) -> bool {
    let (rows, cols) = (grid.rows(), grid.cols());
    let is_large = rows >= MIN_ROWS && cols >= MIN_COLS && rows.saturating_mul(cols) >= MIN_ROOMS;
    is_large && grid.has_dense_rows() && Backend::chosen().has_vectors()
}

/// Sweeps the bottom of `tile`, cuts it off and returns its number of rows. It may leave a few
/// rows at the top, and it stops early where lanes would overflow.
///
/// The tile must suit it, be within the greatest size, and have a width that is whole quads.
#[inline(always)]
pub fn sweep<G: Grid>(tile: &mut Tile<G>) -> Result<usize> {
    let (grid, next) = (tile.grid, tile.next);
    // Of the next tile, this is the strip that the lanes will read first.
    let rows = next.rows().saturating_sub(2 * MAX_LANES)..ALL.end;
    let next = next.part(rows, next.cols().saturating_sub(MAX_COLS)..ALL.end);
    let (mut space, mut next_space) =
        ([MaybeUninit::uninit(); MAX_ROWS], [MaybeUninit::uninit(); 2 * MAX_LANES]);
    let (rooms, next) = (&grid.dense_rows(&mut space)?, &next.dense_rows(&mut next_space)?);

    let (below, right) = (&mut *tile.below, &mut *tile.right);
    let corner = *below.last().min(right.last()).ok_or(Error::Internal)?;
    let backend = Backend::chosen();
    let swept = match (grid.cap(), Rebased::around(corner)) {
        (Some(rule), _) => backend.run(Sweep { rule, rooms, next, below, right }),
        (None, Some(rule)) => backend.run(Sweep { rule, rooms, next, below, right }),
        (None, None) => backend.run(Sweep { rule: Absolute, rooms, next, below, right }),
    };
    let swept = swept.ok_or(Error::Internal)??;
    tile.take_bottom(swept);
    Ok(swept)
}

struct Sweep<'a, R> {
    rule: R,
    rooms: &'a DenseRows<'a>,
    next: &'a DenseRows<'a>,
    below: &'a mut [i64],
    right: &'a mut [i64],
}

impl<R: LaneRule> Job for Sweep<'_, R> {
    type Output = Result<usize>;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> Result<usize> {
        let Self { rule, rooms, next, below, right } = self;
        let (rows, cols) = (right.len(), below.len());
        require(rows <= MAX_ROWS && cols % QUAD == 0, Error::Internal)?;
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

        // Rows that don't fill a last strip get one of fewer lanes.
        while 2 * strips.right.len() >= MIN_ROWS && strips.sweep::<V, R>(cpu, rule)? {}

        let swept = 2 * (rows / 2 - strips.right.len());
        if swept > 0 {
            let edges = [
                (below, strips.below.as_flattened(), cols),
                (right, right_lanes.as_flattened(), swept),
            ];
            for (edge, lanes, len) in edges {
                let edge = edge.get_mut(edge.len() - len..).ok_or(Error::Internal)?;
                let lanes = lanes.get(lanes.len() - len..).ok_or(Error::Internal)?;
                edge.iter_mut()
                    .zip(lanes)
                    .for_each(|(need, lane)| *need = rule.to_need(lane.get()));
            }
        }
        Ok(swept)
    }
}

/// Groups of `N`, counted from the end.
#[inline(always)]
fn in_groups<const N: usize>(lanes: &mut [i32]) -> &[Needs<N>] {
    Cell::from_mut(lanes).as_slice_of_cells().as_rchunks().1
}
