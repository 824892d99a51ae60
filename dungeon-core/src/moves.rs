//! A route that the caller supplies: its least starting health, and the health along it.
//!
//! One deadly room ends a walk, so a branch is cheaper here than the branchless rules of a sweep.

use crate::error::{Error, Result, require};
use crate::grid::Path;
use crate::rule::{ALIVE, Game, Plain, Rule, UNREACHABLE};
use crate::scratch::{Uninit, init};
use core::iter::repeat;

/// Returns the least starting health for the route, which may be `UNREACHABLE`.
#[inline(always)]
pub fn need_of_route(path: Path) -> i64 {
    match path.game() {
        Game::Uncapped(rule) => need_while_reachable(path, rule),
        Game::Capped(rule) => need_while_reachable(path, rule),
    }
    .unwrap_or(UNREACHABLE)
}

#[inline(always)]
fn need_while_reachable(path: Path, rule: impl Rule) -> Option<i64> {
    path.rooms_backwards().try_fold(ALIVE, |next, room| {
        let need = Plain.need(room, next);
        (need <= rule.ceiling() && !rule.kills_outright(room)).then_some(need)
    })
}

/// Fills the `rows + cols` slots of `space` with `start`, followed by the health after each room.
#[inline(always)]
pub fn play_route(path: Path, start: i64, space: &mut Uninit<i64>) -> Result<()> {
    require(space.len() == path.room_count() + 1, Error::Internal)?;
    let (first, rest) = space.split_first_mut().ok_or(Error::Internal)?;
    first.write(start);
    let survived = match path.game() {
        Game::Uncapped(rule) => play_while_alive(path, rule, start, rest),
        Game::Capped(rule) => play_while_alive(path, rule, start, rest),
    };
    init(rest.get_mut(survived..).ok_or(Error::Internal)?, repeat(0));
    Ok(())
}

/// Writes the health after each room until the knight dies, and returns the number of values.
#[inline(always)]
fn play_while_alive(path: Path, rule: impl Rule, start: i64, space: &mut Uninit<i64>) -> usize {
    let mut survived = 0;
    path.rooms().try_fold(start, |entering, room| {
        // The caller has checked the headroom, so this cannot overflow.
        let health = entering + i64::from(room);
        if health < ALIVE || rule.kills_outright(room) {
            return None;
        }
        let health = *space.get_mut(survived)?.write(health.min(rule.ceiling()));
        survived += 1;
        Some(health)
    });
    survived
}
