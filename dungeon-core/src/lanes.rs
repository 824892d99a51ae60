//! The recurrences in 32-bit SIMD lanes, and the argument that each representation is exact.

use crate::recurrence::Visit;
use crate::rule::{Capped, DEAD, UNREACHABLE};
use crate::vector::Vector;

/// A representation of a recurrence's values in 32-bit lanes, and its arithmetic.
pub trait LaneRule: Copy {
    /// The value for idle lanes, which is far from overflow.
    const IDLE: i32 = 0;

    /// Returns true if `to_lane` is valid for every value of the edge.
    #[inline(always)]
    fn accepts(self, _edge: &[i64]) -> bool {
        true
    }

    fn to_lane(self, value: i64) -> i32;
    fn to_value(self, lane: i32) -> i64;

    /// Visits one room in each lane. If a lane's value may be wrong, sets the sign bit of that lane
    /// in `overflow`. In the other lanes, `better` equals a neighbour exactly when it would in i64,
    /// unless both neighbours are blocked.
    fn visit<V: Vector>(
        self,
        cpu: V::Cpu,
        rooms: V,
        below: V,
        right: V,
        overflow: &mut V,
    ) -> Visit<V>;
}

/// The representation for uncapped needs of ordinary size. A lane holds `need - 1`, unsigned.
///
/// If the smaller neighbour is below 2^31, the result is below 2^32 and therefore exact. The larger
/// neighbour does not affect the result, so an edge value that does not fit saturates to
/// `u32::MAX`.
#[derive(Clone, Copy)]
pub struct Absolute;

impl LaneRule for Absolute {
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
        *overflow = overflow.or(better);
        Visit { below, right, better, value: better.max(rooms).sub(rooms) }
    }
}

/// The representation for large uncapped needs. A lane holds `need - base`, and is exact while that
/// is in `0..2^31`.
///
/// `base` is at least 1, so a need in that range never has to be raised to 1. A room's true value
/// is in `-2^31..2^32`, so its sign bit is set exactly when it is outside the range, at either end.
///
/// An edge value above the range becomes 2^31 or more, unsigned, so any neighbour in the range is
/// smaller. Only the bottom-right room has edge values for both neighbours, and `base` is chosen to
/// put the smaller of them in the middle of the range.
#[derive(Clone, Copy)]
pub struct Rebased {
    base: i64,
}

impl Rebased {
    const HALF_RANGE: i64 = 1 << 30;

    /// Returns the rule for a tile with these edges, or `None` if its `base` would be below 1.
    #[inline]
    pub fn for_edges(below: &[i64], right: &[i64]) -> Option<Self> {
        let corner = *below.last()?.min(right.last()?);
        (corner > Self::HALF_RANGE).then(|| Self { base: corner - Self::HALF_RANGE })
    }
}

impl LaneRule for Rebased {
    const IDLE: i32 = Self::HALF_RANGE as i32;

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

/// The representation for needs under a cap. A lane holds the spare health, `cap - need`. Any
/// negative value means unreachable.
///
/// A need is at least 1, so the spare health is at most `cap - 1`, and a potion counts only up to
/// that. For a reachable room, `better` and `most - better` are in `0..2^31`, so nothing can
/// overflow.
impl LaneRule for Capped {
    #[inline(always)]
    fn to_lane(self, need: i64) -> i32 {
        (i64::from(self.0) - need).max(-1) as i32
    }

    #[inline(always)]
    fn to_value(self, lane: i32) -> i64 {
        if lane < 0 { UNREACHABLE } else { i64::from(self.0) - i64::from(lane) }
    }

    #[inline(always)]
    fn visit<V: Vector>(self, cpu: V::Cpu, rooms: V, below: V, right: V, _: &mut V) -> Visit<V> {
        let most = V::splat(cpu, self.0 - 1);
        let better = below.max(right);
        let value = better.if_negative(better, better.add(rooms.min(most.sub(better))));
        Visit { below, right, better, value }
    }
}

/// The representation for health. A lane holds `health - 1`, and is negative if the knight is dead.
///
/// This value follows the same recurrence as the spare health under `Capped`. An uncapped game uses
/// the cap `i32::MAX`, and reaching that cap counts as an overflow.
#[derive(Clone, Copy)]
pub struct HealthLanes {
    cap: Capped,
    /// The lane value that counts as an overflow. Under a real cap, no lane reaches it.
    limit: i32,
}

impl HealthLanes {
    #[inline]
    pub fn new(cap: Option<Capped>) -> Self {
        match cap {
            Some(cap) => Self { cap, limit: i32::MAX },
            None => Self { cap: Capped(i32::MAX), limit: i32::MAX - 1 },
        }
    }
}

impl LaneRule for HealthLanes {
    #[inline(always)]
    fn accepts(self, edge: &[i64]) -> bool {
        edge.iter().fold(true, |all, &health| all & (health <= self.cap.0.into()))
    }

    #[inline(always)]
    fn to_lane(self, health: i64) -> i32 {
        (health.max(0) - 1) as i32
    }

    #[inline(always)]
    fn to_value(self, lane: i32) -> i64 {
        if lane < 0 { DEAD } else { i64::from(lane) + 1 }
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
        let visit = self.cap.visit(cpu, rooms, below, right, overflow);
        *overflow = overflow.or(visit.value.equals(V::splat(cpu, self.limit)));
        visit
    }
}
