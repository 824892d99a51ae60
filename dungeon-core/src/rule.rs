//! The rules of the game for one room, in i64: the room's need, and the health after it.

use crate::error::{Error, Result, require};
use crate::hint::cold_path;
// On random rooms a branch would be mispredicted half the time.
use core::hint::select_unpredictable as select;

/// The need of a room from which no health reaches the exit.
pub const UNREACHABLE: i64 = i64::MAX;

/// A room that is impassable, with or without a cap.
pub const WALL: i32 = i32::MIN;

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

/// The arithmetic for one room. Each kernel is compiled once per rule, so that uncapped games do
/// not pay for the cap.
pub trait Rule: Copy {
    /// Whether the faster rule `Plain` gives the same needs wherever there is no wall.
    const IS_PLAIN_WITH_WALLS: bool = false;

    /// Returns the need of `room`, given the smaller need of its two neighbours, `next`.
    ///
    /// A reachable need cannot overflow. A route has fewer than 2^32 - 1 rooms, and each adds at
    /// most 2^31. A sweep from the caller's own edges calls `require_headroom` first.
    fn need(self, room: i32, next: i64) -> i64;

    /// Returns the maximum health.
    #[inline(always)]
    fn ceiling(self) -> i64 {
        i64::MAX
    }

    /// Returns true if `room` kills a knight who has more health than its damage.
    #[inline(always)]
    fn kills_outright(self, _room: i32) -> bool {
        false
    }

    /// Returns the health with which the knight leaves `room`, or `DEAD`.
    ///
    /// The sum can wrap only in an early answer, which does not call `require_headroom`. A wrapped
    /// sum is negative, so the caller treats the knight as dead, and the proof fails safely.
    #[inline(always)]
    fn health(self, room: i32, entering: i64) -> i64 {
        if self.kills_outright(room) {
            return DEAD;
        }
        let sum = entering.wrapping_add(room.into());
        // Testing `entering` rather than `sum` lets the CPU compare and add in parallel. Thin
        // tables are limited by the latency of this function.
        let dies = entering <= -i64::from(room);
        select(dies, DEAD, select(sum > self.ceiling(), self.ceiling(), sum))
    }
}

/// The bare arithmetic of the puzzle, with no cap and no walls.
///
/// The caller must check that `next` is reachable.
#[derive(Clone, Copy)]
pub struct Plain;

impl Rule for Plain {
    #[inline(always)]
    fn need(self, room: i32, next: i64) -> i64 {
        select(next <= room.into(), ALIVE, next - i64::from(room))
    }
}

/// The rule without a cap.
#[derive(Clone, Copy, Debug)]
pub struct Uncapped {
    /// False in the original puzzle, where `WALL` is a number like any other.
    pub has_walls: bool,
}

impl Rule for Uncapped {
    const IS_PLAIN_WITH_WALLS: bool = true;

    #[inline(always)]
    fn need(self, room: i32, next: i64) -> i64 {
        let is_wall = self.has_walls & (room == WALL);
        // The difference wraps only if `next` is unreachable, and then it is not used.
        let need = select(next <= room.into(), ALIVE, next.wrapping_sub(room.into()));
        select(is_wall, UNREACHABLE, select(next == UNREACHABLE, next, need))
    }

    #[inline(always)]
    fn kills_outright(self, room: i32) -> bool {
        if room != WALL {
            return false;
        }
        cold_path();
        self.has_walls
    }
}

/// The rule with a cap. Health never rises above the cap, so a room that needs more is unreachable.
/// That includes a wall, whose damage exceeds every cap.
///
/// `next` must be at most the cap, or `UNREACHABLE`.
#[derive(Clone, Copy, Debug)]
pub struct Capped(pub i32);

impl Rule for Capped {
    #[inline(always)]
    fn need(self, room: i32, next: i64) -> i64 {
        // The true difference is positive and below 2^64, so it is exact as an unsigned value.
        let need = select(next <= room.into(), ALIVE, next.wrapping_sub(room.into()));
        select(need as u64 > self.0 as u64, UNREACHABLE, need)
    }

    #[inline(always)]
    fn ceiling(self) -> i64 {
        self.0.into()
    }
}

/// The rule that a grid is played by.
#[derive(Clone, Copy, Debug)]
pub enum Game {
    Uncapped(Uncapped),
    Capped(Capped),
}

impl Game {
    /// The default game, which has walls and no cap.
    pub const DEFAULT: Self = Self::Uncapped(Uncapped { has_walls: true });

    /// The original puzzle, which has neither.
    pub const PUZZLE: Self = Self::Uncapped(Uncapped { has_walls: false });

    #[inline(always)]
    pub fn capped(max_hp: i32) -> Result<Self> {
        require(max_hp > 0, Error::BadCap).map(|()| Self::Capped(Capped(max_hp)))
    }

    /// Like `capped`, but 0 means no cap.
    #[inline(always)]
    pub fn with_optional_cap(max_hp: i32) -> Result<Self> {
        if max_hp == 0 { Ok(Self::DEFAULT) } else { Self::capped(max_hp) }
    }

    #[inline(always)]
    pub fn cap(self) -> Option<Capped> {
        if let Self::Capped(cap) = self { Some(cap) } else { None }
    }
}

/// Chooses the rule at run time, for code that is not hot enough to compile twice.
impl Rule for Game {
    #[inline(always)]
    fn need(self, room: i32, next: i64) -> i64 {
        match self {
            Self::Uncapped(rule) => rule.need(room, next),
            Self::Capped(rule) => rule.need(room, next),
        }
    }

    #[inline(always)]
    fn ceiling(self) -> i64 {
        self.cap().map_or(i64::MAX, Capped::ceiling)
    }

    #[inline(always)]
    fn kills_outright(self, room: i32) -> bool {
        matches!(self, Self::Uncapped(rule) if rule.kills_outright(room))
    }
}
