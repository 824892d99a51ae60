//! The rules of the game for one room, in i64: the room's need, and the health after it.

use crate::error::{Error, Result, require};
// On random rooms a branch would be mispredicted half the time.
use core::hint::select_unpredictable as select;

/// The need of a room from which no health reaches the exit.
pub const UNREACHABLE: i64 = i64::MAX;

/// The least health of a living knight, and therefore the least need.
pub const ALIVE: i64 = 1;

/// The health of a knight who has died or cannot reach a room. The value is low enough that no
/// potion revives him, and high enough that no damage overflows. The API reports it as 0.
pub const DEAD: i64 = i64::MIN / 2;

/// Returns the need under a room of the dungeon's last row. Only the exit has a way out.
#[inline(always)]
pub fn under_last_row(is_exit: bool) -> i64 {
    if is_exit { ALIVE } else { UNREACHABLE }
}

/// Returns `need`, or `Error::NoRoute` if it is `UNREACHABLE`.
#[inline(always)]
pub fn reachable(need: i64) -> Result<i64> {
    require(need != UNREACHABLE, Error::NoRoute).map(|()| need)
}

/// Checks that no route through `rows` x `cols` rooms can raise `value` to `UNREACHABLE`.
#[inline]
pub fn require_headroom(value: i64, rows: usize, cols: usize) -> Result<()> {
    let rooms_on_a_route = rows as i64 + cols as i64 - 1;
    require(value < UNREACHABLE - (rooms_on_a_route << 31), Error::Overflow)
}

/// The arithmetic for one room, with or without a cap. Each kernel is compiled once per rule, so
/// that uncapped games do not pay for the cap.
pub trait Rule: Copy {
    /// Returns the need of `room`, given the smaller need of its two neighbours, `next`.
    fn need(self, room: i32, next: i64) -> Result<i64>;

    /// Returns the maximum health.
    fn ceiling(self) -> i64;

    /// Returns the health with which the knight leaves `room`, or `DEAD`.
    ///
    /// The sum can wrap only in an early answer, which does not call `require_headroom`. A wrapped
    /// sum is negative, so the caller treats the knight as dead, and the proof fails safely.
    #[inline(always)]
    fn health(self, room: i32, entering: i64) -> i64 {
        let sum = entering.wrapping_add(room.into());
        // Testing `entering` rather than `sum` lets the CPU compare and add in parallel. Thin
        // tables are limited by the latency of this function.
        let dies = entering <= -i64::from(room);
        select(dies, DEAD, select(sum > self.ceiling(), self.ceiling(), sum))
    }
}

/// The rule without a cap.
///
/// `next` must be reachable. That holds for a whole tile if its bottom-right room has a reachable
/// neighbour, because every other room leads there.
#[derive(Clone, Copy)]
pub struct Uncapped;

impl Rule for Uncapped {
    #[inline(always)]
    fn need(self, room: i32, next: i64) -> Result<i64> {
        let (need, overflowed) = next.overflowing_sub(room.into());
        let need = select(next <= room.into(), ALIVE, need);
        require(!overflowed, Error::Internal).map(|()| need)
    }

    #[inline(always)]
    fn ceiling(self) -> i64 {
        i64::MAX
    }
}

/// The rule with a cap. Health never rises above the cap, so a room that needs more is unreachable.
///
/// `next` must be at most the cap, or `UNREACHABLE`.
#[derive(Clone, Copy, Debug)]
pub struct Capped(pub i32);

impl Capped {
    #[inline(always)]
    pub fn new(max_hp: i32) -> Result<Self> {
        require(max_hp > 0, Error::BadCap).map(|()| Self(max_hp))
    }
}

impl Rule for Capped {
    #[inline(always)]
    fn need(self, room: i32, next: i64) -> Result<i64> {
        // The true difference is positive and below 2^64, so it is exact as an unsigned value.
        let need = select(next <= room.into(), ALIVE, next.wrapping_sub(room.into()));
        Ok(select(need as u64 > self.0 as u64, UNREACHABLE, need))
    }

    #[inline(always)]
    fn ceiling(self) -> i64 {
        self.0.into()
    }
}

/// Chooses between the two rules at run time, for code that is not hot enough to compile twice.
impl Rule for Option<Capped> {
    #[inline(always)]
    fn need(self, room: i32, next: i64) -> Result<i64> {
        match self {
            None => Uncapped.need(room, next),
            Some(cap) => cap.need(room, next),
        }
    }

    #[inline(always)]
    fn ceiling(self) -> i64 {
        self.map_or(Uncapped.ceiling(), Capped::ceiling)
    }
}
