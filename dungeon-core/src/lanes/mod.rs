//! The recurrences in 32-bit SIMD lanes. Each rule's comment argues that it is exact.
//!
//! | Rule | Holds | File |
//! |---|---|---|
//! | `WallFree`, `Walled` | Uncapped needs up to 2^31, without and with walls | `unsigned.rs` |
//! | `Bounded` | Uncapped needs among walls and small rooms | `bounded.rs` |
//! | `Rebased` | Larger uncapped needs, without walls | `rebased.rs` |
//! | `Capped`, `HealthLanes` | Needs under a cap, and health | `capped.rs` |

mod bounded;
mod capped;
mod choice;
mod rebased;
mod unsigned;

pub use bounded::Bounded;
pub use capped::HealthLanes;
pub use choice::{LaneSweep, try_each_rule};
pub use rebased::Rebased;
pub use unsigned::{WallFree, Walled};

use crate::recurrence::Visit;
use crate::rule::UNREACHABLE;
use crate::vector::Vector;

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
