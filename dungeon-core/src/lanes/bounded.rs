//! The lane rule for small rooms.

use super::LaneRule;
use crate::recurrence::Visit;
use crate::rule::{UNREACHABLE, Uncapped};
use crate::vector::{MAX_LANES, Vector};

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
