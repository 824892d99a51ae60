//! Fetches the next strip into the cache while the lanes cross this one.

use super::front::STEP;
use crate::vector::{LINE, Vector};

/// Goes along one pair of rows after another, from left to right. Memory delivers them faster that
/// way than in the order in which the lanes read them.
pub struct Prefetcher {
    /// How far it has got in the lower row of the pair, and where that row ends.
    at: *const i32,
    end: *const i32,
    cols: usize,
    /// Cells from a room to the one above it.
    up: isize,
}

impl Prefetcher {
    /// For the strip whose bottom row ends at `end`.
    #[inline(always)]
    pub fn new(end: *const i32, cols: usize, up: isize) -> Self {
        Self { at: end.wrapping_sub(cols), end, cols, up }
    }

    /// Fetches as many cells as a step of the lanes uses up.
    #[inline(always)]
    pub fn step<V: Vector>(&mut self, cpu: V::Cpu) {
        if self.at >= self.end {
            let rise = self.up.wrapping_mul(2);
            // Without `opaque`, this rare branch becomes conditional moves in every step.
            self.at = V::opaque(self.at.wrapping_offset(rise).wrapping_sub(self.cols));
            self.end = self.end.wrapping_offset(rise);
        }
        for row in [self.at, self.at.wrapping_offset(self.up)] {
            for line in 0..V::LANES * STEP / LINE {
                V::prefetch(cpu, row.wrapping_add(line * LINE));
            }
        }
        self.at = self.at.wrapping_add(V::LANES * STEP);
    }
}
