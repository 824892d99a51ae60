//! The wavefront: the SIMD sweep for the route and the tables. `kernel.rs` explains the algorithm.
//!
//! This file converts a strip's edges to 32-bit lanes and back.

mod kernel;
mod plan;
mod tuning;

pub use plan::{MAX_STRIP_COLS, MAX_STRIP_ROWS, Plan};
pub use tuning::{route_strip_rows, table_strip_rows};

use crate::error::Result;
use crate::grid::DenseRows;
use crate::lanes::{LaneRule, start_need};
use crate::recurrence::Visit;
use crate::scratch::{Uninit, init};
use crate::vector::{Backend, Job, MAX_LANES, QUAD, Vector};
use core::mem::MaybeUninit;
use kernel::Kernel;

/// The positions of the lanes during a step.
#[derive(Clone, Copy)]
pub struct Position {
    /// The first column of each lane's quad, minus the lane's skew. The offsets are equal unless a
    /// quad was clamped, so one register usually holds them all.
    pub offsets: [isize; MAX_LANES],
    /// False for a lane that is idle in all four columns.
    pub is_in_row: [bool; MAX_LANES],
}

/// Stores a SIMD sweep's results for each room.
pub trait LaneRecorder {
    /// Whether the strip's columns are counted from the end of each row in memory.
    const IS_MIRRORED: bool = false;

    /// Checks that there is space to record a sweep that follows `plan`.
    fn start(&mut self, plan: &Plan) -> Result<()>;

    /// Stores the results of one pass. The results of idle columns are junk. A recorder may store
    /// them for a lane whose `Position::is_in_row` is true: that lane visits the same rooms in its
    /// next step, and their true results then replace the junk.
    ///
    /// # Safety
    /// `start` must have accepted a plan, `pass` must be one of its passes, and each quad must be
    /// within its row.
    unsafe fn record<V: Vector>(
        &mut self,
        cpu: V::Cpu,
        rule: impl LaneRule,
        at: &Position,
        pass: usize,
        visits: [Visit<V>; QUAD],
    ) -> Result<()>;

    /// Converts a `Position` offset to an offset in memory from a `Plan::anchor`.
    #[inline(always)]
    fn in_memory(offset: isize) -> isize {
        if Self::IS_MIRRORED { -offset } else { offset }
    }

    /// Converts a quad between column order and memory order.
    #[inline(always)]
    fn in_memory_order<T>([a, b, c, d]: [T; QUAD]) -> [T; QUAD] {
        if Self::IS_MIRRORED { [d, c, b, a] } else { [a, b, c, d] }
    }
}

/// A strip of at most `MAX_STRIP_ROWS` x `MAX_STRIP_COLS` rooms, with edges as in a `Tile`. The
/// rows must have a constant stride and be at least one quad wide.
pub struct WavefrontStrip<'a> {
    pub rooms: DenseRows<'a>,
    pub below: &'a mut [i64],
    pub right: &'a mut [i64],
    /// The rooms to prefetch during the sweep.
    pub next: DenseRows<'a>,
}

impl WavefrontStrip<'_> {
    /// Replaces the edges with the values of the top row and the left column. If the strip's values
    /// do not fit in the lanes, returns false and leaves the edges unchanged. The recorder's output
    /// is then junk.
    #[inline(never)]
    pub fn sweep_by(&mut self, rule: impl LaneRule, recorder: impl LaneRecorder) -> Result<bool> {
        if !rule.accepts_start(start_need(self.below, self.right)) {
            return Ok(false);
        }
        let backend = Backend::chosen();
        let mut below_space = [MaybeUninit::uninit(); MAX_STRIP_COLS];
        let mut right_space = [MaybeUninit::uninit(); MAX_STRIP_ROWS];
        let below = backend.run(ToLanes { rule, values: self.below, space: &mut below_space })?;
        let right = backend.run(ToLanes { rule, values: self.right, space: &mut right_space })?;
        let (Some(below), Some(right)) = (below, right) else { return Ok(false) };

        let (rooms, next) = (&self.rooms, &self.next);
        if !backend.run(Kernel { rule, recorder, rooms, next, below, right })?? {
            return Ok(false);
        }
        backend.run(ToValues { rule, lanes: below, values: self.below })?;
        backend.run(ToValues { rule, lanes: right, values: self.right })?;
        Ok(true)
    }
}

/// Converts an edge to 32-bit lane values, if the rule accepts it. Running this as a `Job` lets the
/// compiler vectorise the loop.
struct ToLanes<'a, 's, R> {
    rule: R,
    values: &'a [i64],
    space: &'s mut Uninit<i32>,
}

impl<'s, R: LaneRule> Job for ToLanes<'_, 's, R> {
    type Output = Option<&'s mut [i32]>;

    #[inline(always)]
    fn run<V: Vector>(self, _: V::Cpu) -> Self::Output {
        if !self.rule.accepts(self.values) {
            return None;
        }
        Some(init(self.space, self.values.iter().map(|&value| self.rule.to_lane(value))))
    }
}

/// Converts 32-bit lane values back to i64.
struct ToValues<'a, R> {
    rule: R,
    lanes: &'a [i32],
    values: &'a mut [i64],
}

impl<R: LaneRule> Job for ToValues<'_, R> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self, _: V::Cpu) {
        for (value, &lane) in self.values.iter_mut().zip(self.lanes) {
            *value = self.rule.to_value(lane);
        }
    }
}
