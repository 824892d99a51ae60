//! The lane rules whose values have a ceiling: needs under a cap, and health.

use super::LaneRule;
use crate::recurrence::Visit;
use crate::rule::{Capped, DEAD, UNREACHABLE};
use crate::vector::Vector;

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
/// the cap `i32::MAX`, and reaching that cap counts as an overflow. Below it, a wall is fatal.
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
