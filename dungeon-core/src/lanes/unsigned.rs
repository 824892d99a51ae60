//! The lane rules that hold an uncapped need as an unsigned number.

use super::LaneRule;
use crate::recurrence::Visit;
use crate::rule::{UNREACHABLE, WALL};
use crate::vector::Vector;

/// The largest need that `WallFree` and `Walled` can use as a room's better neighbour.
const MAX_LANE_NEED: i64 = 1 << 31;

/// The representation for uncapped needs of ordinary size, where there is no wall. A lane holds
/// `need - 1`, unsigned.
///
/// If the smaller neighbour is below 2^31, the result is below 2^32 and therefore exact. The larger
/// neighbour does not affect the result, so an edge value that does not fit saturates to
/// `u32::MAX`.
///
/// A result of 2^31 or more is an overflow, and every wall produces one. So the smaller neighbour
/// is in range wherever one neighbour is an earlier result, and `accepts_start` checks the first
/// room.
#[derive(Clone, Copy)]
pub struct WallFree;

impl LaneRule for WallFree {
    #[inline(always)]
    fn accepts_start(self, start: i64) -> bool {
        start <= MAX_LANE_NEED
    }

    #[inline(always)]
    fn to_lane(self, need: i64) -> i32 {
        (need - 1).min(u32::MAX.into()) as i32
    }

    #[inline(always)]
    fn to_value(self, lane: i32) -> i64 {
        i64::from(lane as u32) + 1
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
        let value = better.max(rooms).sub(rooms);
        *overflow = overflow.or(value);
        Visit { below, right, better, value }
    }
}

/// The representation for uncapped needs among walls. It is slower than `WallFree`, and so is tried
/// after that rule has overflowed.
///
/// A lane holds `need - 1`, unsigned, and `u32::MAX` means unreachable. No reachable room gets that
/// value, because its smaller neighbour and its damage are both below 2^31. Any other smaller
/// neighbour of 2^31 or more is an overflow. An edge value that does not fit saturates to the value
/// below `u32::MAX`, and so overflows if it is used.
#[derive(Clone, Copy)]
pub struct Walled;

impl Walled {
    const BLOCKED: i32 = u32::MAX as i32;
}

impl LaneRule for Walled {
    /// Refuses a sweep that would overflow in its first room.
    #[inline(always)]
    fn accepts_start(self, start: i64) -> bool {
        start <= MAX_LANE_NEED || start == UNREACHABLE
    }

    #[inline(always)]
    fn to_lane(self, need: i64) -> i32 {
        let reachable = (need.min(u32::MAX.into()) - 1) as i32;
        if need == UNREACHABLE { Self::BLOCKED } else { reachable }
    }

    #[inline(always)]
    fn to_value(self, lane: i32) -> i64 {
        if lane == Self::BLOCKED { UNREACHABLE } else { i64::from(lane as u32) + 1 }
    }

    #[inline(always)]
    fn visit<V: Vector>(
        self,
        cpu: V::Cpu,
        rooms: V,
        below: V,
        right: V,
        overflow: &mut V,
    ) -> Visit<V> {
        let better = below.min_unsigned(right);
        let is_dead_end = better.equals(V::splat(cpu, Self::BLOCKED));
        let is_blocked = is_dead_end.or(rooms.equals(V::splat(cpu, WALL)));
        *overflow = overflow.or(better.and_not(is_dead_end));
        // A true mask has the same bits as `BLOCKED`.
        Visit { below, right, better, value: better.max(rooms).sub(rooms).or(is_blocked) }
    }
}
