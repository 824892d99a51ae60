//! The need and health recurrences, in the common form that the kernels run.
//!
//! A kernel moves from the bottom-right room to the top-left room. In each room it takes the better
//! of the values below and to the right, and applies the room to that value. Needs are defined in
//! this direction. Health flows in the opposite direction, so its sweep runs on the grid rotated by
//! 180 degrees.

use crate::rule::{DEAD, Plain, Rule, UNREACHABLE};
use core::hint::select_unpredictable as select;

/// The inputs and the result for one room, or for one room in each lane.
#[derive(Clone, Copy)]
pub struct Visit<T> {
    pub below: T,
    pub right: T,
    /// The better of `below` and `right`.
    pub better: T,
    /// The room's own value.
    pub value: T,
}

/// Computes a room's value from the values of its two neighbours.
pub trait Recurrence: Copy {
    /// The value outside the dungeon, and in any room that the knight cannot cross.
    const BLOCKED: i64;

    fn visit(self, room: i32, below: i64, right: i64) -> Visit<i64>;

    /// Returns a faster recurrence that is exact for a tile until its first wall, if there is one.
    /// `start` is the smaller value next to the tile's bottom-right room.
    #[inline(always)]
    fn plain_from(self, _start: i64) -> Option<Need<Plain>> {
        None
    }
}

/// The recurrence in which a room's value is its need.
#[derive(Clone, Copy)]
pub struct Need<R>(pub R);

impl<R: Rule> Recurrence for Need<R> {
    const BLOCKED: i64 = UNREACHABLE;

    #[inline(always)]
    fn visit(self, room: i32, below: i64, right: i64) -> Visit<i64> {
        let better = select(below < right, below, right);
        Visit { below, right, better, value: self.0.need(room, better) }
    }

    #[inline(always)]
    fn plain_from(self, start: i64) -> Option<Need<Plain>> {
        // Without walls, every room leads to the bottom-right one, and is reachable if that is.
        (R::IS_PLAIN_WITH_WALLS && start != UNREACHABLE).then_some(Need(Plain))
    }
}

/// The recurrence in which a room's value is the most health on leaving it. `Visit::better` is then
/// the most health on entering it.
#[derive(Clone, Copy)]
pub struct Health<R>(pub R);

impl<R: Rule> Recurrence for Health<R> {
    const BLOCKED: i64 = DEAD;

    #[inline(always)]
    fn visit(self, room: i32, below: i64, right: i64) -> Visit<i64> {
        let better = select(below > right, below, right);
        Visit { below, right, better, value: self.0.health(room, better) }
    }
}
