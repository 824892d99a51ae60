//! The route of a small grid, from the diagonal sweep.

use super::walk::Walk;
use crate::error::{Error, Result};
use crate::grid::{Grid, View};
use crate::lanes::LaneRule;
use crate::recurrence::Visit;
use crate::sweep::diagonal::{DiagonalRecorder, MAX_DIAGONALS, MAX_SIDE};
use crate::vector::{QUAD, Vector};

/// The threshold for `diagonal::suits`.
pub const ROOMS_PER_STEP: usize = 2;

const LANE_BITS: usize = i32::BITS as usize;

/// The choices of a small grid: one word for each row, with one bit for each diagonal of the row's
/// strip. A set bit means a move right.
pub struct SmallChoices {
    /// The words in the lanes' order, by `[row in the lane][half of the word][pair of rows]`. Rows
    /// and pairs count from the bottom.
    words: [[[i32; MAX_SIDE / 2]; MAX_DIAGONALS / LANE_BITS]; 2],
    /// The number of lanes, and the pair of rows that lane 0 has in the current strip.
    lanes: usize,
    first_pair: usize,
}

impl SmallChoices {
    pub const EMPTY: Self = Self {
        words: [[[0; MAX_SIDE / 2]; MAX_DIAGONALS / LANE_BITS]; 2],
        lanes: 0,
        first_pair: 0,
    };

    /// Advances `walk` from the top-left room of `view` to its exit.
    #[inline(always)]
    pub fn follow(&self, view: &View, walk: &mut Walk) -> Result<()> {
        let heights = (0..view.rows().next_multiple_of(2)).rev();
        // The moves along the last row need no choices.
        for (row, height) in (0..view.rows() - 1).zip(heights) {
            let [low, high] = &self.words[height % 2];
            let (&low, &high) =
                low.get(height / 2).zip(high.get(height / 2)).ok_or(Error::Internal)?;
            let word = u64::from(high as u32) << LANE_BITS | u64::from(low as u32);
            // A strip that uses every lane has this many rows above `height`. The top one may have
            // fewer.
            let row_in_strip = (!height & (2 * self.lanes).wrapping_sub(1)).min(row);
            let descents = (!word).wrapping_shr(row_in_strip as u32);
            walk.go_across(descents.wrapping_shr(walk.col as u32).trailing_zeros() as usize);
            walk.go_down();
        }
        Ok(())
    }
}

impl DiagonalRecorder for SmallChoices {
    #[inline(always)]
    fn record<V: Vector>(
        &mut self,
        cpu: V::Cpu,
        start: usize,
        visits: [[Visit<V>; QUAD]; 2],
    ) -> Result<()> {
        for (halves, visits) in self.words.iter_mut().zip(&visits) {
            let pairs = self.first_pair..self.first_pair.wrapping_add(V::LANES);
            let words = halves.get_mut(start / LANE_BITS).and_then(|half| half.get_mut(pairs));
            let words = words.ok_or(Error::Internal)?;
            let mut bits = V::from_fn(cpu, |lane| words[lane]);
            for visit in visits.iter().rev() {
                // This shifts in a 1 where the mask is -1.
                bits = bits.add(bits).sub(visit.better.equals(visit.right));
            }
            words.copy_from_slice(&bits.to_array()[..V::LANES]);
        }
        Ok(())
    }

    #[inline(always)]
    unsafe fn finish_strip<V: Vector>(
        &mut self,
        _: V::Cpu,
        _: impl LaneRule,
        _: usize,
        _: usize,
    ) -> Result<()> {
        self.lanes = V::LANES;
        self.first_pair += V::LANES;
        Ok(())
    }
}
