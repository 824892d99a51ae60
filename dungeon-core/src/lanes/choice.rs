//! Chooses the lane rule for a sweep of needs.

use super::{LaneRule, Rebased, WallFree, Walled};
use crate::error::Result;
use crate::rule::Game;

/// A SIMD sweep that can be attempted with any lane rule.
pub trait LaneSweep {
    /// Returns the rule for large needs, if this sweep has one and it may fit. Each rule adds a
    /// copy of the kernel to the library, so not every sweep has it.
    #[inline(always)]
    fn rebased(&self) -> Option<Rebased> {
        None
    }

    /// Sweeps as much as `rule` can. Returns true if nothing remains for another rule.
    fn attempt(&mut self, rule: impl LaneRule) -> Result<bool>;
}

/// Attempts `sweep` with each rule that fits the game, until one finishes. Returns false if none
/// does. A rule that is not exact for the sweep refuses it, or overflows.
#[inline(always)]
pub fn try_each_rule(game: Game, sweep: &mut impl LaneSweep) -> Result<bool> {
    let uncapped = match game {
        Game::Capped(rule) => return sweep.attempt(rule),
        Game::Uncapped(rule) => rule,
    };
    if let Some(rule) = sweep.rebased()
        && sweep.attempt(rule)?
    {
        return Ok(true);
    }
    // Most grids have no walls, and the first wall overflows the faster rule.
    Ok(sweep.attempt(WallFree)? || (uncapped.has_walls && sweep.attempt(Walled)?))
}
