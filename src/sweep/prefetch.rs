//! Fetches the next strip into the cache while the lanes cross this one.

use super::front::STEP;
use crate::vector::{LINE, Vector};

/// Goes along a few rows at a time. Visiting all the strip's rows in rotation would need no state,
/// but is slower when they are short or far apart.
pub struct Prefetcher {
    /// How far it has got in the lowest of those rows, and where that row starts.
    at: *const i32,
    start: *const i32,
    cols: usize,
    /// Cells from a room to the one above it.
    up: isize,
}

impl Prefetcher {
    /// For the strip whose bottom row ends at `end`.
    #[inline(always)]
    pub fn new(end: *const i32, cols: usize, up: isize) -> Self {
        Self { at: end, start: end.wrapping_sub(cols), cols, up }
    }

    /// Fetches as many cells as a step of the lanes uses up: a cache line from each row.
    #[inline(always)]
    pub fn step<V: Vector>(&mut self, cpu: V::Cpu) {
        let rows = (2 * V::LANES * STEP / LINE) as isize;
        if self.at <= self.start {
            let rise = self.up.wrapping_mul(rows);
            // Without `opaque`, this rare branch becomes conditional moves in every step.
            self.at = V::opaque(self.at.wrapping_offset(rise).wrapping_add(self.cols));
            self.start = self.start.wrapping_offset(rise);
        }
        self.at = self.at.wrapping_sub(LINE);
        for row in 0..rows {
            V::prefetch(cpu, self.at.wrapping_offset(self.up.wrapping_mul(row)));
        }
    }
}
