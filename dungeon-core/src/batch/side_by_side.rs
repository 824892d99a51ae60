//! The SIMD kernel for batches, which solves one grid in each lane.

use crate::cache::{LINE, prefetch};
use crate::error::{Error, Result, require};
use crate::grid::{Grid, View, ViewBatch};
use crate::hooks;
use crate::lanes::{LaneRule, LaneSweep, try_each_rule};
use crate::rule::{ALIVE, UNREACHABLE, under_last_row};
use crate::scratch::{Uninit, fill};
use crate::vector::{Backend, Job, MAX_LANES, QUAD, Vector};
use core::mem::MaybeUninit;

/// The widest grid for this kernel. A wider grid keeps all the lanes busy on its own.
const MAX_WIDTH: usize = 128;

/// The prefetch distance, in grids.
const GRIDS_AHEAD: usize = 2 * MAX_LANES;

pub fn suits_batch(view: &View) -> bool {
    view.cols() <= MAX_WIDTH && Backend::chosen().has_vectors()
}

/// Solves the grids from `start` on, one vector at a time, until a lane overflows or too few grids
/// remain. Returns the number of grids solved.
pub fn solve_in_lanes(views: &ViewBatch, start: usize, answers: &mut Uninit<i64>) -> Result<usize> {
    let mut sweep = BatchSweep { views, next: start, answers };
    try_each_rule(views.get(0)?.game, &mut sweep)?;
    Ok(sweep.next - start)
}

/// A batch, whose grids from `next` on have no answer yet.
struct BatchSweep<'a> {
    views: &'a ViewBatch<'a>,
    next: usize,
    answers: &'a mut Uninit<i64>,
}

impl LaneSweep for BatchSweep<'_> {
    #[inline(always)]
    fn attempt(&mut self, rule: impl LaneRule) -> Result<bool> {
        if rule.accepts_start(ALIVE) {
            let job = BatchJob { rule, views: self.views, start: self.next, answers: self.answers };
            self.next += Backend::chosen().run(job)??;
        }
        Ok(self.next == self.answers.len())
    }
}

struct BatchJob<'a, R> {
    rule: R,
    views: &'a ViewBatch<'a>,
    start: usize,
    answers: &'a mut Uninit<i64>,
}

impl<R: LaneRule> Job for BatchJob<'_, R> {
    type Output = Result<usize>;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> Result<usize> {
        let Self { rule, views, start, answers } = self;
        require(answers.len() == views.along().len, Error::Internal)?;
        let (rows, cols) = (views.get(0)?.rows(), views.get(0)?.cols());
        // The grids are usually contiguous, and later grids can then be prefetched as one range.
        let all_rooms = views.as_contiguous().unwrap_or_default();
        let grid_len = rows.saturating_mul(cols);
        let mut space = [MaybeUninit::uninit(); MAX_WIDTH];
        let mut index = start;
        for answers in answers.get_mut(start..).ok_or(Error::Internal)?.chunks_exact_mut(V::LANES) {
            let below = fill(&mut space, cols, V::splat(cpu, rule.to_lane(under_last_row(false))))?;
            *below.last_mut().ok_or(Error::Internal)? =
                V::splat(cpu, rule.to_lane(under_last_row(true)));
            let mut lanes = GridLanes {
                cpu,
                rule,
                first: views.get(index)?,
                grid_step: views.along().step,
                ahead: all_rooms
                    .get((index + GRIDS_AHEAD).saturating_mul(grid_len)..)
                    .unwrap_or_default(),
                overflow: V::splat(cpu, 0),
            };
            // SAFETY: `answers` has a slot for each lane's grid, so all those grids exist. Each has
            // `rows` rows, and `below` has one element per column.
            unsafe {
                for row in (0..rows / 2).rev() {
                    lanes.cross_rows::<2>(2 * row + rows % 2, below);
                }
                if rows % 2 == 1 {
                    lanes.cross_rows::<1>(0, below);
                }
            }
            if lanes.overflow.any_negative() {
                break;
            }
            let needs = below.first().ok_or(Error::Internal)?.to_array();
            for (answer, need) in answers.iter_mut().zip(needs) {
                answer.write(rule.to_value(need));
            }
            index += V::LANES;
        }
        Ok(index - start)
    }
}

/// The state of the lanes. Lane 0 solves `first`, and the other lanes solve the grids after it.
struct GridLanes<'a, V: Vector, R> {
    cpu: V::Cpu,
    rule: R,
    first: View<'a>,
    grid_step: isize,
    /// The rooms to prefetch next.
    ahead: &'a [i32],
    overflow: V,
}

impl<V: Vector, R: LaneRule> GridLanes<'_, V, R> {
    /// Replaces the needs under rows `top..top + N` with those of row `top`.
    ///
    /// # Safety
    /// Each lane's grid must exist, and must have those rows and `below.len()` columns.
    #[inline(always)]
    unsafe fn cross_rows<const N: usize>(&mut self, top: usize, below: &mut [V]) {
        let Self { cpu, rule, first, grid_step, .. } = *self;
        // Converts the address of `len` rooms in the first grid to their address in a lane's grid.
        let in_lane = |at: *const i32, len: usize, lane: usize| {
            let at = at.wrapping_offset(grid_step.wrapping_mul(lane as isize));
            hooks::touch(at, len);
            at
        };
        let mut right = [V::splat(cpu, rule.to_lane(UNREACHABLE)); N];
        let (quads, singles) = if first.has_dense_rows() {
            below.as_chunks_mut::<QUAD>()
        } else {
            (Default::default(), below)
        };

        for (col, below) in singles.iter_mut().enumerate().rev() {
            for (row, right) in right.iter_mut().enumerate().rev() {
                let at = first.address(top + row, QUAD * quads.len() + col).map_addr(V::opaque);
                // SAFETY: the caller guarantees that each grid has this room.
                let rooms = V::from_fn(cpu, |lane| unsafe { in_lane(at, 1, lane).read() });
                *right = rule.visit(cpu, rooms, *below, *right, &mut self.overflow).value;
                *below = *right;
            }
        }
        for (quad, below) in quads.iter_mut().enumerate().rev() {
            if let Some(as_many) = self.ahead.split_off(..N * V::LANES * QUAD) {
                (0..N * V::LANES * QUAD / LINE)
                    .flat_map(|line| as_many.get(line * LINE))
                    .for_each(|room| prefetch(room));
            }
            let mut rooms = [*below; N];
            for (row, rooms) in rooms.iter_mut().enumerate() {
                let at = first.address(top + row, 0).wrapping_add(QUAD * quad).map_addr(V::opaque);
                // SAFETY: the caller guarantees that each grid has these rooms, and the rows are
                // dense.
                *rooms = unsafe { V::load_columns(cpu, |lane| in_lane(at, QUAD, lane)) };
            }
            for (col, below) in below.iter_mut().enumerate().rev() {
                for (rooms, right) in rooms.iter().zip(&mut right).rev() {
                    *right = rule.visit(cpu, rooms[col], *below, *right, &mut self.overflow).value;
                    *below = *right;
                }
            }
        }
    }
}
