//! Takes the lanes across one strip after another.
//!
//! Lanes idle only before the first strip and after the last. An idle lane may raise a false
//! overflow, which costs only time.

use super::front::{Front, Needs, NextRows};
use crate::cache::LINE;
use crate::error::{Error, Result};
use crate::grid::DenseRows;
use crate::lanes::LaneRule;
use crate::sweep::prefetch::Prefetcher;
use crate::vector::{MAX_LANES, QUAD, Vector};
use core::{mem, ptr};

/// The lag for rows that would otherwise crowd into one cache set: a whole cache line.
const LONG_LAG: usize = LINE / QUAD;

/// The part of a tile that is still to be swept, as the lanes see it.
pub struct Strips<'a> {
    pub rooms: &'a DenseRows<'a>,
    /// The rooms to prefetch during the top strip.
    pub next: &'a DenseRows<'a>,
    /// The right edge of each pair of rows, to be replaced by the needs of its first column. An odd
    /// row at the top is in no pair.
    pub right: &'a [Needs<2>],
    /// This and `top` start with `SPILL` quads to spare.
    pub below: &'a [Needs<QUAD>],
    /// Takes the top row of the strip under way. `below` must survive, in case the strip overflows.
    pub top: &'a [Needs<QUAD>],
}

impl<'a> Strips<'a> {
    /// Sweeps as many strips of equal height as fit, and cuts each off once it is known to be
    /// exact. Returns false if one overflowed.
    #[inline(always)]
    pub fn cross_all<V: Vector, R: LaneRule>(&mut self, cpu: V::Cpu, rule: R) -> Result<bool> {
        let steps = self.rooms.cols() / QUAD;
        let lanes = V::LANES.min(steps).min(self.right.len());
        let rooms = *self.rooms;
        // With fewer lanes, all their rows' addresses fit in registers, and their lines in a set.
        match rooms.even_step().filter(|_| lanes == MAX_LANES) {
            Some(step) if steps >= V::LANES * LONG_LAG && crowds_one_set(step) => {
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
        let places = &mut [[ptr::null(); MAX_LANES]; 2];
        let handed = &mut [[V::splat(cpu, R::IDLE); QUAD]; LAG];
        let idle = Prefetcher::new::<V>(self.next, 0, 0);
        let mut front =
            Front::<V, R, LAG, IS_REGULAR>::new(cpu, rule, rooms, lanes, idle, places, handed)?;
        // The strip that the lanes are in, and the one above it.
        let (mut old, mut new) = (None, self.strip_above(self.right.len(), lanes));
        loop {
            let (from, into) = match (old, new) {
                (Some(old), Some(new)) => (old, new),
                // What the idle lanes leave on the first strip's edge is overwritten later.
                (None, Some(first)) => (first, first),
                // After the last strip, the lanes idle over it again.
                (Some(last), None) => (last, last),
                (None, None) => return Err(Error::Internal),
            };
            // Lane 0 starts on the old strip's top row while the top lane is still finishing it.
            let under = if old.is_some() { self.top } else { self.below };
            front.prefetcher = self.prefetcher_above::<V>(into);
            front.turn(into, from.edge, under, self.top)?;

            if let Some(finished) = old {
                if front.has_overflowed() {
                    return Ok(false);
                }
                self.right = self.right.get(..finished.top_row / 2).ok_or(Error::Internal)?;
                mem::swap(&mut self.below, &mut self.top);
            }
            if new.is_none() {
                return Ok(true);
            }

            front.cross(self.below, self.top)?;
            (old, new) = (new, self.strip_above(into.top_row / 2, lanes));
        }
    }

    /// The strip made of the last `lanes` of the first `pairs` pairs of rows.
    #[inline(always)]
    fn strip_above(&self, pairs: usize, lanes: usize) -> Option<NextRows<'a>> {
        let above = pairs.checked_sub(lanes)?;
        Some(NextRows {
            top_row: self.rooms.rows() % 2 + 2 * above,
            edge: self.right.get(above..pairs)?,
        })
    }

    #[inline(always)]
    fn prefetcher_above<V: Vector>(&self, strip: NextRows) -> Prefetcher<'a> {
        let is_top = strip.top_row < 2;
        let (rooms, rows) =
            if is_top { (self.next, self.next.rows()) } else { (self.rooms, strip.top_row) };
        Prefetcher::new::<V>(rooms, rows, 2 * V::LANES)
    }
}

/// L1 caches put addresses 4 KiB apart in the same set, which holds fewer lines than a strip has
/// rows. So this compares how far apart neighbouring lanes read, modulo 4 KiB.
#[inline(always)]
fn crowds_one_set(row_step: isize) -> bool {
    const PERIOD: usize = 4096 / size_of::<i32>();
    let spread = |lag: usize| {
        let gap = (row_step as usize).wrapping_mul(2).wrapping_sub(lag * QUAD) % PERIOD;
        gap.min(PERIOD - gap)
    };
    spread(1) < spread(LONG_LAG).min(LINE / 2)
}
