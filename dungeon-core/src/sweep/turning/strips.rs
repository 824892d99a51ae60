//! Moves the front through a tile's strips, from the bottom strip up.
//!
//! Lanes are idle only before the first strip and after the last. An idle lane can report a false
//! overflow, which costs time but does not change the result.

use super::front::{Front, Needs, StripRows};
use crate::cache::LINE;
use crate::error::{Error, Result};
use crate::grid::DenseRows;
use crate::lanes::LaneRule;
use crate::sweep::prefetch::Prefetcher;
use crate::vector::{MAX_LANES, QUAD, Vector};
use core::{mem, ptr};

/// The lag for strides that would map too many rows to one cache set. It is one cache line.
const LONG_LAG: usize = 4;
const _: () = assert!(LONG_LAG * QUAD == LINE);

/// The part of a tile that remains to be swept, with its edges in the lanes' 32-bit form.
pub struct Strips<'a> {
    pub rooms: &'a DenseRows<'a>,
    /// The rooms to prefetch during the top strip.
    pub next: &'a DenseRows<'a>,
    /// The right edge of each remaining pair of rows. Sweeping a pair replaces these needs with
    /// those of its first column. An odd row at the top of the tile is not in any pair.
    pub right: &'a [Needs<2>],
    /// The edge under the remaining rows, after `SPILL` quads of padding.
    pub below: &'a [Needs<QUAD>],
    /// A buffer like `below` that receives the top row of the current strip. The two are separate
    /// because the scalar fallback needs `below` if the strip overflows.
    pub top: &'a [Needs<QUAD>],
}

/// What the lanes do in a turn.
///
/// The phases share one loop, because each call to `Front::turn` inlines another copy of the
/// kernel.
#[derive(Clone, Copy)]
enum Phase<'a> {
    /// Idle lanes enter the first strip.
    Enter { first: StripRows<'a> },
    /// The lanes finish one strip and start the strip above it.
    Switch { old: StripRows<'a>, new: StripRows<'a> },
    /// The lanes finish the last strip and become idle.
    Leave { last: StripRows<'a> },
}

impl<'a> Strips<'a> {
    /// Sweeps as many strips of equal height as fit, and removes each one once it has finished
    /// without overflow. Returns false if a strip overflowed.
    #[inline(always)]
    pub fn cross_all<V: Vector, R: LaneRule>(&mut self, cpu: V::Cpu, rule: R) -> Result<bool> {
        let quads = self.rooms.cols() / QUAD;
        let lanes = V::LANES.min(quads).min(self.right.len());
        let rooms = *self.rooms;
        // Only eight lanes gain from the regular front and the long lag. With fewer, the row
        // addresses fit in registers, and the rows fit in one cache set.
        match rooms.row_stride().filter(|_| lanes == MAX_LANES) {
            Some(step) if quads >= V::LANES * LONG_LAG && crowds_one_set(step) => {
                self.cross_all_with::<V, R, LONG_LAG, true>(cpu, rule, rooms, V::LANES)
            }
            Some(_) => self.cross_all_with::<V, R, 1, true>(cpu, rule, rooms, V::LANES),
            None => self.cross_all_with::<V, R, 1, false>(cpu, rule, rooms, lanes),
        }
    }

    #[inline(always)]
    fn cross_all_with<V: Vector, R: LaneRule, const LAG: usize, const IS_REGULAR: bool>(
        &mut self,
        cpu: V::Cpu,
        rule: R,
        rooms: DenseRows<'a>,
        lanes: usize,
    ) -> Result<bool> {
        let row_bases = &mut [[ptr::null(); MAX_LANES]; 2];
        let recent = &mut [[V::splat(cpu, R::IDLE); QUAD]; LAG];
        let idle = Prefetcher::new::<V>(self.next, 0, 0);
        let mut front =
            Front::<V, R, LAG, IS_REGULAR>::new(cpu, rule, rooms, lanes, idle, row_bases, recent)?;
        let first = self.strip_above(self.right.len(), lanes).ok_or(Error::Internal)?;
        let mut phase = Phase::Enter { first };
        loop {
            let (strip, left, under) = match phase {
                // The idle lanes write junk to the first strip's edge. The next turn replaces it.
                Phase::Enter { first } => (first, first.edge, self.below),
                // Lane 0 reads the old strip's top row while the top lane is still writing it.
                Phase::Switch { old, new } => (new, old.edge, self.top),
                // Idle lanes still load rooms, so they read the last strip again.
                Phase::Leave { last } => (last, last.edge, self.top),
            };
            front.prefetcher = self.prefetcher_above::<V>(strip);
            front.turn(strip, left, under, self.top)?;

            match phase {
                Phase::Enter { .. } => (),
                _ if front.has_overflowed() => return Ok(false),
                Phase::Switch { old, .. } => self.remove_finished(old)?,
                Phase::Leave { last } => return self.remove_finished(last).map(|()| true),
            }

            front.cross(self.below, self.top)?;
            phase = match self.strip_above(strip.top_row / 2, lanes) {
                Some(new) => Phase::Switch { old: strip, new },
                None => Phase::Leave { last: strip },
            };
        }
    }

    /// Removes the bottom strip, and makes its top row the edge under the remaining rows.
    #[inline(always)]
    fn remove_finished(&mut self, strip: StripRows) -> Result<()> {
        self.right = self.right.get(..strip.top_row / 2).ok_or(Error::Internal)?;
        mem::swap(&mut self.below, &mut self.top);
        Ok(())
    }

    /// Returns the bottom strip of the tile's first `pairs` pairs of rows, if they fill one.
    #[inline(always)]
    fn strip_above(&self, pairs: usize, lanes: usize) -> Option<StripRows<'a>> {
        let above = pairs.checked_sub(lanes)?;
        Some(StripRows {
            top_row: self.rooms.rows() % 2 + 2 * above,
            edge: self.right.get(above..pairs)?,
        })
    }

    /// Returns a prefetcher for the rooms that are swept after `strip`.
    #[inline(always)]
    fn prefetcher_above<V: Vector>(&self, strip: StripRows) -> Prefetcher<'a> {
        let is_top = strip.top_row < 2;
        let (rooms, rows) =
            if is_top { (self.next, self.next.rows()) } else { (self.rooms, strip.top_row) };
        Prefetcher::new::<V>(rooms, rows, 2 * V::LANES)
    }
}

/// Returns true if, with a lag of 1, the lanes would read too many lines of one cache set.
///
/// An L1 cache maps addresses that are 4 KiB apart to the same set, and a set holds fewer lines
/// than a strip has rows. So this compares the distance between adjacent lanes, modulo 4 KiB.
#[inline(always)]
fn crowds_one_set(row_step: isize) -> bool {
    const PERIOD: usize = 4096 / size_of::<i32>();
    let spread = |lag: usize| {
        let gap = (row_step as usize).wrapping_mul(2).wrapping_sub(lag * QUAD) % PERIOD;
        gap.min(PERIOD - gap)
    };
    spread(1) < spread(LONG_LAG).min(LINE / 2)
}
