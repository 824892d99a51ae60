//! The wavefront's inner loop: one step of all lanes, and the turn of one.

use super::prefetch::Prefetcher;
use crate::lanes::LaneRule;
use crate::vector::{MAX_LANES, Vector};
use core::cell::Cell;

/// The columns that a lane crosses in one step.
pub const STEP: usize = 4;

/// Needs as lanes hold them. A step may read and write the same edge, hence the `Cell`.
pub type Lanes<const N: usize> = [Cell<i32>; N];

/// What the lanes keep in registers.
pub struct Front<V: Vector, R> {
    cpu: V::Cpu,
    rule: R,
    /// Gives each lane the value of the one below it, and lane 0 that of the top lane.
    from_below: V,
    /// The needs of the last column crossed, in each lane's two rows.
    lower: V,
    upper: V,
    overflow: V,
    /// Plus a lane's offset, the last room crossed in its lower row.
    at: *const i32,
    /// Cells from a room to the one above it.
    up: isize,
    prefetcher: Prefetcher,
}

impl<V: Vector, R: LaneRule> Front<V, R> {
    /// Idle lanes, of which those up to `last` will be used.
    #[inline(always)]
    pub fn new(cpu: V::Cpu, rule: R, last: usize, at: *const i32, up: isize) -> Self {
        let from_below = V::from_fn(cpu, |lane| lane as i32 - 1).with_first(last as i32);
        let (idle, overflow) = (V::splat(cpu, R::IDLE), V::splat(cpu, 0));
        let prefetcher = Prefetcher::new(at, 0, up);
        Self { cpu, rule, from_below, lower: idle, upper: idle, overflow, at, up, prefetcher }
    }

    #[inline(always)]
    pub fn has_overflowed(&self) -> bool {
        self.overflow.any_negative()
    }

    /// Stores the needs with which `lane` ends its rows, and gives it those that start the next.
    #[inline(always)]
    pub fn turn(&mut self, lane: usize, leaving: &Lanes<2>, entering: &Lanes<2>) {
        let lane = V::splat(self.cpu, lane as i32);
        let is_turning = lane.equals(V::from_fn(self.cpu, |lane| lane as i32));
        for ((needs, leaving), entering) in
            [&mut self.upper, &mut self.lower].into_iter().zip(leaving).zip(entering)
        {
            let fresh = V::splat(self.cpu, entering.get());
            leaving.set(needs.permute(lane).first());
            *needs = is_turning.if_negative(fresh, *needs);
        }
    }

    /// Starts to fetch the strip whose bottom row ends `offset` cells from `at`.
    #[inline(always)]
    pub fn prefetch(&mut self, offset: isize, cols: usize) {
        self.prefetcher = Prefetcher::new(self.at.wrapping_offset(offset), cols, self.up);
    }

    /// Moves every lane `STEP` columns to the left. Lane 0 takes the needs under it from `below`,
    /// and the top lane leaves its upper row in `top`. The others pass theirs up through `handed`,
    /// where they wait for `LAG` steps.
    ///
    /// # Safety
    /// In both rows of each lane, that many rooms lie to the left.
    #[inline(always)]
    pub unsafe fn step<const LAG: usize>(
        &mut self,
        offsets: &[isize; MAX_LANES],
        handed: &mut [[V; STEP]; LAG],
        below: &Lanes<STEP>,
        top: &Lanes<STEP>,
    ) {
        self.at = V::opaque(self.at.wrapping_sub(STEP));
        let (at, above) = (self.at, V::opaque(self.at.wrapping_offset(self.up)));
        self.prefetcher.step::<V>(self.cpu);

        // `at` never jumps, so it also counts the steps.
        let clock = at.addr() / size_of::<[i32; STEP]>();
        let handed = &mut handed[clock % LAG];
        // SAFETY: the caller vouches for these rooms.
        let (lower_rooms, upper_rooms) = unsafe {
            (
                V::load_columns(self.cpu, |lane| at.wrapping_offset(offsets[lane])),
                V::load_columns(self.cpu, |lane| above.wrapping_offset(offsets[lane])),
            )
        };
        let Self { cpu, rule, lower, upper, overflow, .. } = self;
        for c in (0..STEP).rev() {
            let under = handed[c].with_first(below[c].get());
            *lower = rule.step(*cpu, lower_rooms[c], under, *lower, overflow);
            *upper = rule.step(*cpu, upper_rooms[c], *lower, *upper, overflow);
            let raised = upper.permute(self.from_below);
            handed[c] = raised;
            top[c].set(raised.first());
        }
    }
}
