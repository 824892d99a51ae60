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

/// No cap, and low needs. A lane holds `need - 1`, unsigned.
///
/// If the smaller neighbour is below 2^31, the result is below 2^32, and so exact. The greater
/// neighbour never counts, which lets an edge that is too great enter as `u32::MAX`.
#[derive(Clone, Copy)]
pub struct Low;

impl LaneRule for Low {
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

/// No cap, and needs in a window of 2^31 that starts at `base`. A lane holds `need - base`.
///
/// No need in the window is below 1, so the step has no floor. Its true result lies in
/// `-2^31..2^32`, and the sign bit is set exactly when it leaves the window, at either end. An edge
/// below the window enters as -1, and one above it as `i32::MAX`. The latter is exact because it is
/// never the smaller neighbour: only the corner room has two edges, and its window is centred on
/// the smaller.
#[derive(Clone, Copy)]
pub struct High {
    base: i64,
}

impl High {
    const HALF: i64 = 1 << 30;

    /// The window centred on `corner`, if all of it lies at 1 or above.
    pub fn around(corner: i64) -> Option<Self> {
        (corner > Self::HALF).then(|| Self { base: corner - Self::HALF })
    }
}

impl LaneRule for High {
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

/// A lane holds the health to spare, `cap - need`, and any negative value means unreachable.
///
/// For a reachable room `spare` and `most - spare` lie in `0..2^31`, so nothing can overflow.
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
