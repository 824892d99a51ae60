//! The rules of the game for one room, in i64: its need, and the health after it.

use crate::error::{Error, Result, require};
// On random rooms a branch would be mispredicted half the time.
use core::hint::select_unpredictable as select;

/// The need of a room from which no health reaches the exit.
pub const UNREACHABLE: i64 = i64::MAX;

/// The least health that is alive, and so the least need.
pub const ALIVE: i64 = 1;

/// The health of a knight who has died, or cannot get there. It is so low that no potion revives
/// him, and no damage wraps it. Callers are shown 0 instead.
pub const DEAD: i64 = i64::MIN / 2;

/// The need under a room of the dungeon's last row. Only the exit has a way out.
#[inline(always)]
pub fn under_last_row(is_exit: bool) -> i64 {
    if is_exit { ALIVE } else { UNREACHABLE }
}

#[inline(always)]
pub fn reachable(need: i64) -> Result<i64> {
    require(need != UNREACHABLE, Error::NoRoute).map(|()| need)
}

/// Checks that no route through `rows` x `cols` rooms can take `value` up to `UNREACHABLE`.
#[inline]
pub fn require_headroom(value: i64, rows: usize, cols: usize) -> Result<()> {
    let rooms_on_a_route = rows as i64 + cols as i64 - 1;
    require(value < UNREACHABLE - (rooms_on_a_route << 31), Error::Overflow)
}

/// A kernel is compiled once for each rule, so that games without a cap don't pay for one.
pub trait Rule: Copy {
    /// The need of `room`, when the smaller need of its two neighbours is `next`.
    fn need(self, room: i32, next: i64) -> Result<i64>;

    /// The greatest health.
    fn ceiling(self) -> i64;

    /// Returns the health with which the knight leaves `room`, or `DEAD`.
    ///
    /// The sum can wrap only in an early answer, which does not call `require_headroom`. A wrapped
    /// sum is negative, so the knight counts as dead, and the proof fails safely.
    #[inline(always)]
    fn health(self, room: i32, entering: i64) -> i64 {
        let sum = entering.wrapping_add(room.into());
        select(sum < ALIVE, DEAD, select(sum > self.ceiling(), self.ceiling(), sum))
    }
}

/// No cap.
///
/// `next` must be reachable. It is enough that a tile's bottom-right room has a reachable
/// neighbour, since every other room leads there.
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

/// Health never rises above this, so a room that needs more is unreachable.
///
/// `next` must be within the cap, or else `UNREACHABLE`.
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
        // The true difference is positive and below 2^64, so read as unsigned it is exact.
        let need = select(next <= room.into(), ALIVE, next.wrapping_sub(room.into()));
        Ok(select(need as u64 > self.0 as u64, UNREACHABLE, need))
    }

    #[inline(always)]
    fn ceiling(self) -> i64 {
        self.0.into()
    }
}

/// Either rule, chosen room by room: for work too light to be worth compiling twice.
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
