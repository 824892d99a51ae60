//! The recurrences in 32-bit SIMD lanes, and the argument that each representation is exact.

mod choice;

pub use choice::{LaneSweep, try_each_rule};

use crate::recurrence::Visit;
use crate::rule::{Capped, DEAD, UNREACHABLE, Uncapped, WALL};
use crate::vector::{MAX_LANES, Vector};

/// A representation of a recurrence's values in 32-bit lanes, and its arithmetic.
pub trait LaneRule: Copy {
    /// The value for idle lanes, which is far from overflow.
    const IDLE: i32 = 0;

    /// Returns true if the rule can take a sweep whose `start_need` is `start`.
    #[inline(always)]
    fn accepts_start(self, _start: i64) -> bool {
        true
    }

    /// Returns true if `to_lane` is valid for every value of the edge.
    #[inline(always)]
    fn accepts(self, _edge: &[i64]) -> bool {
        true
    }

    /// Returns true if `visit` is exact for these rooms, or reports an overflow where it is not.
    #[inline(always)]
    fn accepts_rooms<V: Vector>(self, _cpu: V::Cpu, _rooms: &[i32]) -> bool {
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

/// Returns the need that a sweep starts from: the smaller one next to the tile's bottom-right room.
/// That is the only room whose two neighbours are both edge values.
#[inline(always)]
pub fn start_need(below: &[i64], right: &[i64]) -> i64 {
    below.last().zip(right.last()).map_or(UNREACHABLE, |(&below, &right)| below.min(right))
}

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

/// The representation for uncapped needs among rooms that are small, or are walls. It checks the
/// rooms in advance, and is as fast as `WallFree`.
///
/// A lane holds `need - 1`. A wall sets it to `BLOCKED`, which is also the most that it holds. The
/// rooms are so small that a whole route changes a value by less than half of that. So a need stays
/// below `BLOCKED / 2`, and no potions bring a blocked value down that far.
#[derive(Clone, Copy)]
pub struct Bounded {
    has_walls: bool,
    /// The largest size of a room, of either sign.
    pub max_room: i32,
}

impl Bounded {
    const BLOCKED: i32 = 1 << 30;

    /// Returns the rule for routes of at most `len` rooms.
    #[inline(always)]
    pub fn for_routes_of(len: usize, rule: Uncapped) -> Self {
        // `len` is below `1 << bits`.
        let bits = usize::BITS - len.leading_zeros();
        Self { has_walls: rule.has_walls, max_room: (Self::BLOCKED / 2).unbounded_shr(bits) }
    }
}

impl LaneRule for Bounded {
    #[inline(always)]
    fn accepts_rooms<V: Vector>(self, cpu: V::Cpu, rooms: &[i32]) -> bool {
        // Subtracting 1 wraps a wall to a positive value, which keeps it out of the minimum.
        let (shift, most) = (V::splat(cpu, self.has_walls.into()), V::splat(cpu, self.max_room));
        // The last vector overlaps those before it. Then the loops need no scalar remainder.
        let Some(last) = rooms.last_chunk::<MAX_LANES>() else { return false };
        let (groups, rest) = rooms.as_chunks::<{ 4 * MAX_LANES }>();
        let mut range = [V::splat(cpu, 0); 2];
        for group in groups {
            range = widen_range(cpu, range, group, shift);
        }
        range = widen_range(cpu, widen_range(cpu, range, rest, shift), last, shift);
        let [lowest, highest] = range;
        !most.sub(highest).or(most.add(shift).add(lowest)).any_negative()
    }

    #[inline(always)]
    fn to_lane(self, need: i64) -> i32 {
        (need - 1).min(Self::BLOCKED.into()) as i32
    }

    #[inline(always)]
    fn to_value(self, lane: i32) -> i64 {
        // This form needs no 64-bit comparison: -1 widens to all ones, and the mask clears the
        // sign.
        let is_blocked = (Self::BLOCKED / 2 - 1 - lane) >> 31;
        i64::from((lane + 1) | is_blocked) & UNREACHABLE
    }

    #[inline(always)]
    fn visit<V: Vector>(self, cpu: V::Cpu, rooms: V, below: V, right: V, _: &mut V) -> Visit<V> {
        let better = below.min(right);
        let value = better.max(rooms).sub(rooms).min_unsigned(V::splat(cpu, Self::BLOCKED));
        Visit { below, right, better, value }
    }
}

/// Extends a range, lane by lane, to the whole vectors in `rooms`. `shift` is subtracted from each
/// room for the lower end.
#[inline(always)]
fn widen_range<V: Vector>(
    cpu: V::Cpu,
    [mut lowest, mut highest]: [V; 2],
    rooms: &[i32],
    shift: V,
) -> [V; 2] {
    for chunk in rooms.chunks_exact(V::LANES) {
        let rooms = V::from_fn(cpu, |lane| chunk[lane]);
        (lowest, highest) = (lowest.min(rooms.sub(shift)), highest.max(rooms));
    }
    [lowest, highest]
}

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
