//! The recurrence of `rule`, in 32-bit lanes.

use crate::rule::{Capped, UNREACHABLE};
use crate::vector::Vector;

/// A way to hold needs in lanes, and to step them.
pub trait LaneRule: Copy {
    /// Whether a negative lane means that a need did not fit, which voids the work.
    const CAN_OVERFLOW: bool;

    fn to_lane(self, need: i64) -> i32;
    fn to_need(self, lane: i32) -> i64;
    fn step<V: Vector>(self, cpu: V::Cpu, rooms: V, below: V, right: V) -> V;
}

/// No cap, and needs up to 2^31. A lane holds `need - 1`.
///
/// A step's true result lies in `0..2^32`, so its sign bit is set exactly when it does not fit.
/// Greater edges enter as `i32::MAX`. That is exact in any room whose other neighbour fits, because
/// only the smaller of the two counts.
#[derive(Clone, Copy)]
pub struct Low;

impl Low {
    pub const LIMIT: i64 = 1 << 31;
}

impl LaneRule for Low {
    const CAN_OVERFLOW: bool = true;

    #[inline(always)]
    fn to_lane(self, need: i64) -> i32 {
        (need.min(Self::LIMIT) - 1) as i32
    }

    #[inline(always)]
    fn to_need(self, lane: i32) -> i64 {
        i64::from(lane) + 1
    }

    #[inline(always)]
    fn step<V: Vector>(self, _: V::Cpu, rooms: V, below: V, right: V) -> V {
        below.min(right).max(rooms).sub(rooms)
    }
}

/// No cap, and needs in a window of 2^31 that starts at `base`. A lane holds `need - base`.
///
/// No need in the window is below 1, so the step has no floor. Its true result lies in
/// `-2^31..2^32`, and the sign bit is set exactly when it leaves the window, at either end. Edges
/// above the window are cut as in `Low`; those below it enter as overflowed.
#[derive(Clone, Copy)]
pub struct High {
    base: i64,
}

impl High {
    const HALF: i64 = 1 << 30;

    /// The window centred on `need`, if all of it lies at 1 or above.
    pub fn around(need: i64) -> Option<Self> {
        (need > Self::HALF).then(|| Self { base: need - Self::HALF })
    }
}

impl LaneRule for High {
    const CAN_OVERFLOW: bool = true;

    #[inline(always)]
    fn to_lane(self, need: i64) -> i32 {
        (need - self.base).clamp(-1, i32::MAX.into()) as i32
    }

    #[inline(always)]
    fn to_need(self, lane: i32) -> i64 {
        i64::from(lane) + self.base
    }

    #[inline(always)]
    fn step<V: Vector>(self, _: V::Cpu, rooms: V, below: V, right: V) -> V {
        below.min(right).sub(rooms)
    }
}

/// A lane holds the health to spare, `cap - need`, and any negative value means unreachable.
///
/// For a reachable room `spare` and `most - spare` lie in `0..2^31`, so nothing wraps.
impl LaneRule for Capped {
    const CAN_OVERFLOW: bool = false;

    #[inline(always)]
    fn to_lane(self, need: i64) -> i32 {
        (i64::from(self.0) - need).max(-1) as i32
    }

    #[inline(always)]
    fn to_need(self, lane: i32) -> i64 {
        if lane < 0 { UNREACHABLE } else { i64::from(self.0) - i64::from(lane) }
    }

    #[inline(always)]
    fn step<V: Vector>(self, cpu: V::Cpu, rooms: V, below: V, right: V) -> V {
        let most = V::splat(cpu, self.0 - 1);
        let spare = below.max(right);
        spare.if_negative(spare, spare.add(rooms.min(most.sub(spare))))
    }
}
