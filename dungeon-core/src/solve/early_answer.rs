//! Early answers, which are proved from a small part of the grid.
//!
//! A sweep's needs never fall when its edges rise. So sweeping the top-left corner with the lowest
//! possible need on both edges gives a lower bound. If a knight who starts with that much health
//! reaches the exit by any route, the bound is also an upper bound, and so it is the answer. Where
//! potions are plentiful he soon has health to spare, and a narrow corridor contains such a route.
//!
//! The result depends only on those two bounds. The rest of this file is a heuristic that chooses
//! where to look and when to give up.

#![forbid(unsafe_code)]

use super::corridor::{MAX_CORNER, Outcome, play};
use crate::error::{Error, Result};
use crate::grid::{ALL, Band, Grid};
use crate::hooks;
use crate::rule::{ALIVE, Game, Rule, UNREACHABLE};
use crate::scratch::fill;
use crate::sweep::{Tile, sweep_tile};
use core::mem::MaybeUninit;

/// The smallest grid for an attempt. On a smaller one, even the first sample would add more than 5%
/// to a full sweep.
const MIN_SIDE: usize = 64;
const MIN_ROOMS: usize = 16_384;

/// For each attempt: the side of the corner, and the number of columns that each band of the
/// corridor shares with the band above.
const ATTEMPTS: [(usize, usize); 4] = [(FIRST_CORNER, 1), (24, 4), (60, 8), (MAX_CORNER, 8)];
const FIRST_CORNER: usize = 8;

/// A corner is tried only if it is at most `1 / CORNER_SHARE` of the grid.
const CORNER_SHARE: usize = 256;

/// If the potions add up to less than `1 / POTION_SHARE` of the damage, the corridor is not tried,
/// because a route is unlikely to gain health.
const POTION_SHARE: i64 = 16;

/// The extra width of the corridor where a route may have to go around walls.
const EXTRA_FOR_WALLS: usize = 7;

/// Returns true if `grid` is large enough to try for an early answer.
#[inline(always)]
pub fn suits_early_answer(grid: &impl Grid) -> bool {
    let (rows, cols) = (grid.rows(), grid.cols());
    rows.min(cols) >= MIN_SIDE
        && rows.saturating_mul(cols) >= MIN_ROOMS
        && hooks::early_answers_enabled()
}

/// Returns the need of the top-left room, if it can be proved cheaply. The corridor is fastest in a
/// row-major grid.
#[inline(always)]
pub fn prove(grid: &impl Grid) -> Result<Option<i64>> {
    if !suits_early_answer(grid) {
        return Ok(None);
    }
    try_corners(grid)
}

#[inline(never)]
fn try_corners(grid: &impl Grid) -> Result<Option<i64>> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let sample = Sample::of(&grid.part(ALL, 0..FIRST_CORNER).band(0)?, *grid.game())?;
    let mut expects_walls = sample.has_wall || grid.game().cap().is_some();
    // Even without potions, walls or a cap can close the corner, which also gives the answer.
    if !sample.has_enough_potions && !expects_walls {
        return Ok(None);
    }
    for (side, overlap) in ATTEMPTS {
        if !corner_fits(side, rows, cols) {
            break;
        }
        let least = lower_bound(grid, side)?;
        if least == UNREACHABLE {
            return Ok(Some(least));
        }
        if !sample.has_enough_potions {
            continue;
        }
        let extra = if expects_walls { EXTRA_FOR_WALLS } else { 0 };
        let mut outcome = play(grid, side, overlap + extra, least)?;
        // Sparse walls can miss the sample, and still block a narrow corridor.
        if !expects_walls && matches!(outcome, Outcome::Dies { is_near_wall: true, .. }) {
            expects_walls = true;
            outcome = play(grid, side, overlap + EXTRA_FOR_WALLS, least)?;
        }
        match outcome {
            Outcome::Survives => return Ok(Some(least)),
            // A death this far from the corner is unlikely to change with a larger one.
            Outcome::Dies { row, .. } if row > rows / 2 => break,
            // A larger corner may raise the bound, or contain a better route.
            Outcome::Dies { .. } => (),
        }
    }
    Ok(None)
}

/// Returns true if a corner of this side is a small enough part of the grid to try.
#[inline(always)]
fn corner_fits(side: usize, rows: usize, cols: usize) -> bool {
    side * side <= rows.saturating_mul(cols) / CORNER_SHARE && 2 * side <= rows.min(cols)
}

/// What the rooms of the first corner suggest about the rest of the grid.
struct Sample {
    /// Whether the corridor is worth trying.
    has_enough_potions: bool,
    has_wall: bool,
}

impl Sample {
    #[inline(never)]
    fn of(corner: &Band<FIRST_CORNER>, game: Game) -> Result<Self> {
        let (mut potions, mut damage, mut lowest) = (0, 0, 0);
        // Walls do not count as damage, because a route goes around them.
        let wall = -game.ceiling().min(1 << 31);
        for col in 0..corner.cols() {
            for room in corner.column(col)?.map(i64::from) {
                potions += room.max(0);
                damage -= if room > wall { room.min(0) } else { 0 };
                lowest = room.min(lowest);
            }
        }
        Ok(Self { has_enough_potions: potions * POTION_SHARE >= damage, has_wall: lowest <= wall })
    }
}

/// Returns the least health that survives the top-left `side` x `side` rooms.
#[inline(always)]
fn lower_bound(grid: &impl Grid, side: usize) -> Result<i64> {
    let [mut below, mut right] = [[MaybeUninit::uninit(); MAX_CORNER]; 2];
    let (below, right) = (fill(&mut below, side, ALIVE)?, fill(&mut right, side, ALIVE)?);
    sweep_tile(Tile::new(grid.part(0..side, 0..side), below, right)?)?;
    below.first().copied().ok_or(Error::Internal)
}

#[test]
fn a_corner_is_a_small_share_of_the_grid_and_at_most_half_of_each_side() {
    assert!(corner_fits(8, 128, 128) && !corner_fits(8, 127, 128));
    assert!(corner_fits(60, 120, 1 << 20) && !corner_fits(60, 119, 1 << 20));
}
