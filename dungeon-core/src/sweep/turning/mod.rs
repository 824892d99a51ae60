//! The vector driver for sweeps that keep only a tile's edges, as the answer's does.
//!
//! It uses the diagonal and the lane rules of `wavefront/kernel.rs`, but gives each lane exactly
//! two rows, whose needs stay in registers. And a lane that reaches the left end of its rows
//! *turns* straight into the next strip, so that no step is masked. That makes it the harder of the
//! two to read. It stays because it is the faster: `docs/performance.md` has the figures.
//!
//! This file carries a tile's edges into 32-bit lanes and back.

mod front;
mod strips;

use super::{MIN_LANE_ROWS, Tile};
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

/// Sweeps the bottom of `tile`, cuts it off and returns its number of rows. It may leave a few
/// rows at the top, and it stops early where lanes would overflow.
///
/// The tile must suit lanes, be within the greatest size, and have a width that is whole quads.
#[inline(always)]
pub fn sweep_bottom<G: Grid>(tile: &mut Tile<G>) -> Result<usize> {
    let (grid, next) = (tile.grid, tile.next);
    // Of the next tile, this is the strip that the lanes will read first.
    let rows = next.rows().saturating_sub(2 * MAX_LANES)..ALL.end;
    let next = next.part(rows, next.cols().saturating_sub(MAX_COLS)..ALL.end);
    let (mut space, mut next_space) =
        ([MaybeUninit::uninit(); MAX_ROWS], [MaybeUninit::uninit(); 2 * MAX_LANES]);
    let (rooms, next) = (&grid.dense_rows(&mut space)?, &next.dense_rows(&mut next_space)?);

    let (below, right) = (&mut *tile.below, &mut *tile.right);
    let backend = Backend::chosen();
    let swept = match (grid.cap(), Rebased::for_edges(below, right)) {
        (Some(rule), _) => backend.run(TurningJob { rule, rooms, next, below, right }),
        (None, Some(rule)) => backend.run(TurningJob { rule, rooms, next, below, right }),
        (None, None) => backend.run(TurningJob { rule: Absolute, rooms, next, below, right }),
    };
    let swept = swept??;
    tile.take_bottom(swept);
    Ok(swept)
}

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
        if !rule.accepts(below) || !rule.accepts(right) {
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

        // Rows that don't fill a last strip get one of fewer lanes.
        while 2 * strips.right.len() >= MIN_LANE_ROWS && strips.cross_all::<V, R>(cpu, rule)? {}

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

/// Groups of `N`, counted from the end.
#[inline(always)]
fn in_groups<const N: usize>(lanes: &mut [i32]) -> &[Needs<N>] {
    Cell::from_mut(lanes).as_slice_of_cells().as_rchunks().1
}
