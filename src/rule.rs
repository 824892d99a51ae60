//! The recurrence for one room, in i64.

use crate::error::{Error, Result, require};
// On random rooms a branch would be mispredicted half the time.
use core::hint::select_unpredictable as select;

/// The need of a room from which no health reaches the exit.
pub const UNREACHABLE: i64 = i64::MAX;

/// The need just past the exit.
pub const EXIT: i64 = 1;

pub fn reachable(need: i64) -> Result<i64> {
    require(need != UNREACHABLE, Error::NoRoute).map(|()| need)
}

/// A kernel is compiled once for each rule, so that games without a cap don't pay for one.
pub trait Rule: Copy {
    /// The need of `room`, when the smaller need of its two neighbours is `next`.
    fn need(self, room: i32, next: i64) -> Result<i64>;

    /// Moves one column to the left in a band of `N` rows: `needs` goes in as the column to the
    /// right of `rooms`, and comes out as that of `rooms`. Returns the top one.
    #[inline(always)]
    fn column<const N: usize>(
        self,
        rooms: [i32; N],
        mut below: i64,
        needs: &mut [i64; N],
    ) -> Result<i64> {
        for (need, room) in needs.iter_mut().rev().zip(rooms.into_iter().rev()) {
            below = self.need(room, select(below < *need, below, *need))?;
            *need = below;
        }
        Ok(below)
    }
}

/// No cap. `next` must be reachable, as it is in every room of a tile once it is in the last.
#[derive(Clone, Copy)]
pub struct Uncapped;

impl Rule for Uncapped {
    #[inline(always)]
    fn need(self, room: i32, next: i64) -> Result<i64> {
        let (need, overflowed) = next.overflowing_sub(room.into());
        let need = select(next <= room.into(), 1, need);
        require(!overflowed, Error::Internal).map(|()| need)
    }
}

/// Health never rises above this, so any greater need is unreachable. `next` must be within the cap,
/// or `UNREACHABLE`.
#[derive(Clone, Copy)]
pub struct Capped(pub i32);

impl Rule for Capped {
    #[inline(always)]
    fn need(self, room: i32, next: i64) -> Result<i64> {
        // The true difference is positive and below 2^64, so read as unsigned it is exact.
        let need = select(next <= room.into(), 1, next.wrapping_sub(room.into()));
        Ok(select(need as u64 > self.0 as u64, UNREACHABLE, need))
    }
}
