//! The lane rule for large needs.

use super::LaneRule;
use crate::recurrence::Visit;
use crate::rule::UNREACHABLE;
use crate::vector::Vector;

/// The representation for large uncapped needs. A lane holds `need - base`, and is exact while that
/// is in `0..2^31`.
///
/// `base` is at least 1, so a need in that range never has to be raised to 1. A room's true value
/// is in `-2^31..2^32`, so its sign bit is set exactly when it is outside the range, at either end.
/// A wall adds 2^31, and so always leaves the range.
///
/// An edge value above the range becomes 2^31 or more, unsigned, so any neighbour in the range is
/// smaller. `accepts_start` checks that the first room has such a neighbour.
#[derive(Clone, Copy)]
pub struct Rebased {
    base: i64,
}

impl Rebased {
    const HALF_RANGE: i64 = 1 << 30;

    /// Returns the rule that has `start` in the middle of its range, or `None` if `start` is
    /// unreachable or `base` would be below 1.
    #[inline]
    pub fn around(start: i64) -> Option<Self> {
        let base = start - Self::HALF_RANGE;
        (base >= 1 && start != UNREACHABLE).then_some(Self { base })
    }
}

impl LaneRule for Rebased {
    const IDLE: i32 = Self::HALF_RANGE as i32;

    #[inline(always)]
    fn accepts_start(self, start: i64) -> bool {
        start - self.base < 2 * Self::HALF_RANGE
    }

    #[inline(always)]
    fn accepts(self, edge: &[i64]) -> bool {
        // Unlike `all`, a fold has no early exit, and so is vectorised.
        edge.iter().fold(true, |all, &need| all & (need >= self.base))
    }

    #[inline(always)]
    fn to_lane(self, need: i64) -> i32 {
        (need - self.base).min(u32::MAX.into()) as i32
    }

    #[inline(always)]
    fn to_value(self, lane: i32) -> i64 {
        i64::from(lane) + self.base
    }

    #[inline(always)]
    fn visit<V: Vector>(
        self,
        _: V::Cpu,
        rooms: V,
        below: V,
        right: V,
        overflow: &mut V,
    ) -> Visit<V> {
        let better = below.min_unsigned(right);
        let value = better.sub(rooms);
        *overflow = overflow.or(value);
        Visit { below, right, better, value }
    }
}
