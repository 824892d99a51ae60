//! The wavefront's SIMD kernel, which sweeps one strip for the route or for a table.
//!
//! A room depends on the rooms below it and to its right, so the rooms on a rising diagonal do not
//! depend on each other. The kernel gives each lane a run of the strip's rows, lane 0 the lowest,
//! and keeps each lane one quad of four columns to the right of the lane below. In one *step*,
//! every lane crosses its quad, with one *pass* for each of its rows:
//!
//! ```text
//! for each step, from right to left:
//!     below = the top row of the lane underneath, from the last step; for lane 0, the lower edge
//!     for each pass, from the lane's bottom row to its top row:
//!         load the quad of every lane, and transpose them into one vector for each column
//!         for each column, from right to left:
//!             right[pass] = below[column] = rule(room, below[column], right[pass])
//!         give the four results to the recorder
//!     the top lane writes `below` to the edge
//! ```
//!
//! Two kinds of work are masked, so that the strip may have any size:
//!
//! - **The ends of the rows.** In the first and last steps, some lanes' quads are outside the row.
//!   If the width is not a multiple of four, the rightmost quad is partly outside. Such a quad is
//!   clamped into the row, and the columns that clamping adds are *idle*: they do not change
//!   `right` or the overflow flag. Their results reach only idle columns of the next lane.
//! - **The rows left over.** If the lanes do not divide the rows, the top lanes each take one more
//!   row in a last pass. The other lanes are idle in it, and keep their `below`.
//!
//! Every load is in bounds for two reasons. Each lane's rows, from `Plan::bottom_row` up, are in
//! the strip. And `Lanes::step` either checks that each lane's quad is in the row, or clamps it
//! into the row.

use super::plan::{MAX_PASSES, Plan, skew};
use super::{LaneRecorder, Position};
use crate::error::{Error, Result, require};
use crate::grid::DenseRows;
use crate::hooks;
use crate::lanes::LaneRule;
use crate::recurrence::Visit;
use crate::scratch::fill;
use crate::sweep::prefetch::Prefetcher;
use crate::vector::{Job, MAX_LANES, QUAD, Vector};
use core::{mem::MaybeUninit, ptr};

/// The right edge of one pass: a value for each lane.
type Pass = [i32; MAX_LANES];

/// The sweep of one strip. Its output is false if a lane overflowed.
pub struct Kernel<'a, R, O> {
    pub rule: R,
    pub recorder: O,
    pub rooms: &'a DenseRows<'a>,
    /// The rooms to prefetch during the sweep.
    pub next: &'a DenseRows<'a>,
    /// The edges, in the lanes' 32-bit form. The sweep replaces them with the top row and the left
    /// column.
    pub below: &'a mut [i32],
    pub right: &'a mut [i32],
}

impl<R: LaneRule, O: LaneRecorder> Job for Kernel<'_, R, O> {
    type Output = Result<bool>;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> Result<bool> {
        let Self { rule, mut recorder, rooms, next, below: lower_edge, right: right_edge } = self;
        let plan = Plan::new(V::LANES, rooms.rows(), rooms.cols())?;
        recorder.start(&plan)?;
        let mut space = [MaybeUninit::uninit(); MAX_PASSES];
        let right = fill(&mut space, plan.passes(), [0; MAX_LANES])?;
        plan.swap_edge(right_edge, right)?;

        let mut anchors = [ptr::null(); MAX_LANES];
        for (lane, anchor) in anchors.iter_mut().enumerate().take(V::LANES) {
            let start = rooms.start_of(plan.bottom_row(lane));
            *anchor = start.wrapping_offset(plan.anchor(lane, O::IS_MIRRORED));
        }
        let row_step = rooms.row_stride().ok_or(Error::Internal)?;
        let (below, overflow) = ([V::splat(cpu, 0); QUAD], V::splat(cpu, 0));
        let mut lanes = Lanes { cpu, rule, recorder, plan, anchors, row_step, below, overflow };
        let mut prefetcher = Prefetcher::new::<V>(next, next.rows(), plan.rows());

        let mut lead = plan.first_lead();
        while lead + skew(V::LANES - 1) >= 0 {
            for _ in 0..plan.passes().div_ceil(2) {
                prefetcher.step::<V>();
            }
            lanes.step(lead, lower_edge, right)?;
            if lanes.overflow.any_negative() {
                return Ok(false);
            }
            lead -= QUAD as isize;
        }
        plan.swap_edge(right_edge, right)?;
        Ok(true)
    }
}

/// Returns a vector that is negative in the lanes where `value` is outside `0..=last`.
///
/// A value below the range is negative, and a value above it makes `last - value` negative. The OR
/// of the two has the sign bit of either.
#[inline(always)]
fn negative_outside_range<V: Vector>(cpu: V::Cpu, value: V, last: i32) -> V {
    value.or(V::splat(cpu, last).sub(value))
}

/// Clamps each lane's quad into the row. Returns the clamped positions, and a mask for each column
/// of the quad that is negative in the lanes where that column is idle. In the lanes where
/// `idle_lanes` is negative, all four columns are idle.
#[inline(always)]
fn clamp_into_row<V: Vector>(
    cpu: V::Cpu,
    plan: &Plan,
    lead: isize,
    idle_lanes: V,
) -> (Position, [V; QUAD]) {
    let skews = V::from_fn(cpu, |lane| skew(lane) as i32);
    let wanted = V::splat(cpu, lead as i32).add(skews);
    let clamped = wanted.min(V::splat(cpu, (plan.cols() - QUAD) as i32)).max(V::splat(cpu, 0));

    let mut idle = [wanted; QUAD];
    for (col, idle) in idle.iter_mut().enumerate() {
        // A column of the clamped quad is idle if it is not also a column of the wanted quad.
        let index_in_wanted = clamped.sub(wanted).add(V::splat(cpu, col as i32));
        *idle = negative_outside_range(cpu, index_in_wanted, QUAD as i32 - 1).or(idle_lanes);
    }

    let (offsets, last_col) = (clamped.sub(skews).to_array(), idle[QUAD - 1].to_array());
    let mut at = Position { offsets: [0; MAX_LANES], is_in_row: [false; MAX_LANES] };
    for lane in 0..V::LANES {
        at.offsets[lane] = offsets[lane] as isize;
        at.is_in_row[lane] = last_col[lane] >= 0;
    }
    (at, idle)
}

/// The state of the lanes between steps.
struct Lanes<V: Vector, R, O> {
    cpu: V::Cpu,
    rule: R,
    recorder: O,
    plan: Plan,
    /// For each lane, the `Plan::anchor` of its bottom row.
    anchors: [*const i32; MAX_LANES],
    /// The row stride, in cells.
    row_step: isize,
    /// The values of the last quad that each lane crossed.
    below: [V; QUAD],
    overflow: V,
}

impl<V: Vector, R: LaneRule, O: LaneRecorder> Lanes<V, R, O> {
    /// Moves every lane across one quad in each of its rows. Lane 0's quad starts in column `lead`.
    #[inline(always)]
    fn step(&mut self, lead: isize, edge: &mut [i32], right: &mut [Pass]) -> Result<()> {
        let (cpu, plan, top_lane) = (self.cpu, self.plan, V::LANES - 1);
        let (last_start, top_start) = ((plan.cols() - QUAD) as isize, lead + skew(top_lane));
        require(right.len() == plan.passes(), Error::Internal)?;
        let (full, last) = right.split_at_mut_checked(plan.full_passes()).ok_or(Error::Internal)?;

        let under_lane_0 = quad_of(edge, lead.min(last_start).max(0))?;
        for (below, &value) in self.below.iter_mut().zip(&*under_lane_0) {
            *below = below.shift_in(value);
        }

        if lead >= 0 && top_start <= last_start {
            let at = Position { offsets: [lead; MAX_LANES], is_in_row: [true; MAX_LANES] };
            for (pass, right) in full.iter_mut().enumerate() {
                // SAFETY: the quads of lane 0 and of the top lane are in the row, as just checked,
                // and the other quads are between them.
                self.below = unsafe { self.cross_quad(&at, None, pass, right) }?;
            }
        } else {
            let (at, idle) = clamp_into_row(cpu, &plan, lead, V::splat(cpu, 0));
            for (pass, right) in full.iter_mut().enumerate() {
                // SAFETY: every quad was just clamped into the row.
                self.below = unsafe { self.cross_quad(&at, Some(idle), pass, right) }?;
            }
        }

        if let Some(right) = last.first_mut() {
            let first_tall_lane = V::splat(cpu, plan.first_tall_lane() as i32);
            let has_no_row = V::from_fn(cpu, |lane| lane as i32).sub(first_tall_lane);
            let (at, idle) = clamp_into_row(cpu, &plan, lead, has_no_row);
            // SAFETY: every quad was just clamped into the row, and this is the plan's last pass.
            let values = unsafe { self.cross_quad(&at, Some(idle), full.len(), right) }?;
            for (below, value) in self.below.iter_mut().zip(values) {
                *below = has_no_row.if_negative(*below, value);
            }
        }

        if top_start < plan.cols() as isize {
            // Lane 0 is further to the left, so it has already read this part of the edge.
            *quad_of(edge, top_start.min(last_start))? = V::to_rows(self.below)[top_lane];
        }
        Ok(())
    }

    /// Crosses one quad in one row of each lane, and returns its values.
    ///
    /// # Safety
    /// Each lane's quad in `at` must be within the row, and `pass` must be one of the plan's
    /// passes.
    #[inline(always)]
    unsafe fn cross_quad(
        &mut self,
        at: &Position,
        idle: Option<[V; QUAD]>,
        pass: usize,
        right_of_quad: &mut Pass,
    ) -> Result<[V; QUAD]> {
        let (cpu, rule) = (self.cpu, self.rule);
        debug_assert!(pass < self.plan.passes());
        debug_assert!((0..V::LANES).all(|lane| {
            (0..=(self.plan.cols() - QUAD) as isize).contains(&(at.offsets[lane] + skew(lane)))
        }));
        let up = V::opaque(self.row_step.wrapping_mul(pass as isize) as usize) as isize;
        let quad = |lane: usize| {
            let offset = O::in_memory(at.offsets[lane]).wrapping_sub(up);
            let first = self.anchors[lane].wrapping_offset(offset);
            hooks::touch(first, QUAD);
            first
        };
        // SAFETY: `quad` returns the lane's quad in its row for this pass, which the caller
        // guarantees to be in the strip.
        let rooms = O::in_memory_order(unsafe { V::load_columns(cpu, quad) });

        let mut right = V::from_fn(cpu, |lane| right_of_quad[lane]);
        let mut visits = [Visit { below: right, right, better: right, value: right }; QUAD];
        for col in (0..QUAD).rev() {
            let mut overflow = V::splat(cpu, 0);
            visits[col] = rule.visit(cpu, rooms[col], self.below[col], right, &mut overflow);
            if let Some(idle) = idle {
                right = idle[col].if_negative(right, visits[col].value);
                overflow = overflow.and_not(idle[col]);
            } else {
                right = visits[col].value;
            }
            self.overflow = self.overflow.or(overflow);
        }
        right_of_quad[..V::LANES].copy_from_slice(&right.to_array()[..V::LANES]);

        // SAFETY: the recorder was started with this plan, and the caller guarantees `at` and
        // `pass`.
        unsafe { self.recorder.record(cpu, rule, at, pass, visits) }?;
        let [a, b, c, d] = visits;
        Ok([a.value, b.value, c.value, d.value])
    }
}

#[inline(always)]
fn quad_of(edge: &mut [i32], start: isize) -> Result<&mut [i32; QUAD]> {
    edge.get_mut(start as usize..).and_then(<[_]>::first_chunk_mut).ok_or(Error::Internal)
}
