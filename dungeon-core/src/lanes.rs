//! The recurrence of `rule`, in 32-bit lanes.

use crate::rule::{Capped, UNREACHABLE};
use crate::vector::Vector;

/// A way to hold needs in lanes, and to step them.
pub trait LaneRule: Copy {
    /// A value far from overflow, for lanes that have no work.
    const IDLE: i32 = 0;

    fn to_lane(self, need: i64) -> i32;
    fn to_need(self, lane: i32) -> i64;
    /// The needs of `rooms`. Where one may be wrong, that lane of `overflow` turns negative.
    fn step<V: Vector>(self, cpu: V::Cpu, rooms: V, below: V, right: V, overflow: &mut V) -> V;
}

/// For no cap, and low needs. A lane holds `need - 1`, unsigned.
///
/// If the smaller neighbour is below 2^31, the result is below 2^32, and so exact. The greater
/// neighbour plays no part in it, so an edge that is too great for a lane may enter as `u32::MAX`.
#[derive(Clone, Copy)]
pub struct Absolute;

impl LaneRule for Absolute {
    #[inline(always)]
    fn to_lane(self, need: i64) -> i32 {
        (need - 1).min(u32::MAX.into()) as i32
    }

    #[inline(always)]
    fn to_need(self, lane: i32) -> i64 {
        i64::from(lane as u32) + 1
    }

    #[inline(always)]
    fn step<V: Vector>(self, _: V::Cpu, rooms: V, below: V, right: V, overflow: &mut V) -> V {
        let next = below.min_unsigned(right);
        *overflow = overflow.or(next);
        next.max(rooms).sub(rooms)
    }
}

/// For no cap, and high needs. A lane holds `need - base`, and is exact while that is in `0..2^31`.
///
/// `base` is at least 1, so a need in that range never has to be raised to 1. A step's true result
/// lies in `-2^31..2^32`, so its sign bit is set exactly when it has left the range, at either end.
///
/// An edge below the range enters as -1, which counts as an overflow once it is used. An edge above
/// the range enters as `i32::MAX`. That is too low, but harmless while the other neighbour is in
/// the range, since the smaller one is taken. Only the bottom-right room has edges for both
/// neighbours, and `base` is chosen to put the smaller of those in the middle of the range.
#[derive(Clone, Copy)]
pub struct Rebased {
    base: i64,
}

impl Rebased {
    const HALF: i64 = 1 << 30;

    /// The rule whose range has `corner` in the middle, if all of that range lies at 1 or above.
    #[inline]
    pub fn around(corner: i64) -> Option<Self> {
        (corner > Self::HALF).then(|| Self { base: corner - Self::HALF })
    }
}

impl LaneRule for Rebased {
    const IDLE: i32 = Self::HALF as i32;

    #[inline(always)]
    fn to_lane(self, need: i64) -> i32 {
        (need - self.base).clamp(-1, i32::MAX.into()) as i32
    }

    #[inline(always)]
    fn to_need(self, lane: i32) -> i64 {
        i64::from(lane) + self.base
    }

    #[inline(always)]
    fn step<V: Vector>(self, _: V::Cpu, rooms: V, below: V, right: V, overflow: &mut V) -> V {
        let next = below.min(right);
        let need = next.sub(rooms);
        *overflow = overflow.or(next).or(need);
        need
    }
}

/// For a cap. A lane holds the health to spare, `cap - need`. Any negative value is unreachable.
///
/// A need is at least 1, so the most to spare is `cap - 1`, and a potion counts only up to that.
/// For a reachable room, `spare` and `most - spare` lie in `0..2^31`, so nothing can overflow.
impl LaneRule for Capped {
    #[inline(always)]
    fn to_lane(self, need: i64) -> i32 {
        (i64::from(self.0) - need).max(-1) as i32
    }

    #[inline(always)]
    fn to_need(self, lane: i32) -> i64 {
        if lane < 0 { UNREACHABLE } else { i64::from(self.0) - i64::from(lane) }
    }

    #[inline(always)]
    fn step<V: Vector>(self, cpu: V::Cpu, rooms: V, below: V, right: V, _: &mut V) -> V {
        let most = V::splat(cpu, self.0 - 1);
        let spare = below.max(right);
        spare.if_negative(spare, spare.add(rooms.min(most.sub(spare))))
    }
}
