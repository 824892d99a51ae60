//! Early answers, proved from a small part of the rooms.
//!
//! Needs only rise when the edges do. So the top-left corner, swept with the least possible need on
//! both edges, gives a lower bound. If a knight who starts with just that much reaches the exit by
//! any route at all, it is an upper bound too, and so it is the answer. Where potions are plentiful
//! he soon has health to spare, and a narrow corridor to the exit holds such a route.
//!
//! Only those two facts decide the result. All else here chooses where to look, and when to give
//! up.

#![forbid(unsafe_code)]

use crate::error::{Error, Result};
use crate::grid::{ALL, Band, Grid};
use crate::hooks;
use crate::recurrence::{Health, cross_column};
use crate::rule::{ALIVE, Capped, DEAD, Rule, UNREACHABLE, Uncapped};
use crate::scratch::fill;
use crate::sweep::{BAND_ROWS, Tile, sweep_tile};
use core::{mem::MaybeUninit, ops::Range};

/// On a smaller grid, even the first sample would add more than 5% to a full sweep.
const MIN_SIDE: usize = 64;
const MIN_ROOMS: usize = 128 * 128;

/// For each attempt, the side of the corner, and the columns that each band of the corridor shares
/// with the band above. A corner is tried only if it is at most `1 / CORNER_SHARE` of the grid.
const ATTEMPTS: [(usize, usize); 4] = [(FIRST_CORNER, 1), (24, 4), (60, 8), (MAX_CORNER, 8)];
const FIRST_CORNER: usize = 8;
const MAX_CORNER: usize = 256;
const CORNER_SHARE: usize = 256;

/// Where potions add up to less than `1 / POTION_SHARE` of the damage, no route gains health.
const POTION_SHARE: i64 = 16;

/// Under a cap there may be walls to get round, so the corridor is this much wider.
const EXTRA_FOR_WALLS: usize = 7;

/// How many bands ahead of the knight to prefetch.
const BANDS_AHEAD: usize = 8;

#[inline(always)]
pub fn is_worth_trying(grid: &impl Grid) -> bool {
    let (rows, cols) = (grid.rows(), grid.cols());
    rows.min(cols) >= MIN_SIDE && rows.saturating_mul(cols) >= MIN_ROOMS && hooks::may_stop_early()
}

/// The need of the top-left room, if it can be proved cheaply.
#[inline(always)]
pub fn prove(grid: &impl Grid) -> Result<Option<i64>> {
    if !is_worth_trying(grid) {
        return Ok(None);
    }
    try_corners(&grid.transposed().filter(|_| grid.is_column_major()).unwrap_or(*grid))
}

#[inline(never)]
fn try_corners(grid: &impl Grid) -> Result<Option<i64>> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let is_hopeful = has_enough_potions(&grid.part(ALL, 0..FIRST_CORNER).band(0)?, grid.cap())?;
    // However harsh the rooms, a cap may still close the corner.
    if !is_hopeful && grid.cap().is_none() {
        return Ok(None);
    }
    for (side, overlap) in ATTEMPTS {
        if side * side > rows.saturating_mul(cols) / CORNER_SHARE || 2 * side > rows.min(cols) {
            break;
        }
        let least = lower_bound(grid, side)?;
        if least == UNREACHABLE {
            return Ok(Some(least));
        }
        if is_hopeful {
            let overlap = overlap + if grid.cap().is_some() { EXTRA_FOR_WALLS } else { 0 };
            match play(grid, side, overlap, least)? {
                Outcome::Survives => return Ok(Some(least)),
                Outcome::DiesInRow(row) if row > rows / 2 => break,
                // A larger corner may raise the bound, or show him a better way.
                Outcome::DiesInRow(_) => (),
            }
        }
    }
    Ok(None)
}

#[inline(never)]
fn has_enough_potions(sample: &Band<FIRST_CORNER>, cap: Option<Capped>) -> Result<bool> {
    let (mut potions, mut damage) = (0, 0);
    // A wall says nothing of what a route costs.
    let wall = -cap.ceiling();
    for col in 0..sample.cols() {
        for room in sample.column(col)?.map(i64::from) {
            potions += room.max(0);
            damage -= if room > wall { room.min(0) } else { 0 };
        }
    }
    Ok(potions * POTION_SHARE >= damage)
}

/// No start below this survives the top-left `side` x `side` rooms.
#[inline(always)]
fn lower_bound(grid: &impl Grid, side: usize) -> Result<i64> {
    let [mut below, mut right] = [[MaybeUninit::uninit(); MAX_CORNER]; 2];
    let (below, right) = (fill(&mut below, side, ALIVE)?, fill(&mut right, side, ALIVE)?);
    sweep_tile(Tile::new(grid.part(0..side, 0..side), below, right)?)?;
    below.first().copied().ok_or(Error::Internal)
}

enum Outcome {
    Survives,
    DiesInRow(usize),
}

/// Plays every route that stays within the corner and the corridor from there to the exit.
#[inline(always)]
fn play(grid: &impl Grid, side: usize, overlap: usize, start: i64) -> Result<Outcome> {
    let mut knight = Knight { cap: grid.cap(), above: [DEAD; MAX_CORNER], reach: 1 };
    knight.above[0] = start;

    for top in 0..grid.rows() % BAND_ROWS {
        knight.cross(&grid.part(ALL, 0..side).band::<1>(top)?, 0)?;
    }
    let (mut bands, mut ahead) = (corridor(grid, side, overlap), corridor(grid, side, overlap));
    for round in 0.. {
        if let Some((top, cols)) = ahead.next() {
            let band = grid.band::<BAND_ROWS>(top)?;
            band.prefetch_column(cols.start);
            band.prefetch_column(cols.end - 1);
        }
        if round >= BANDS_AHEAD {
            let Some((top, cols)) = bands.next() else { break };
            if !knight.cross(&grid.part(ALL, cols.clone()).band::<BAND_ROWS>(top)?, cols.start)? {
                return Ok(Outcome::DiesInRow(top));
            }
        }
    }
    let has_left = knight.above[(grid.cols() - 1) % MAX_CORNER] >= ALIVE;
    Ok(if has_left { Outcome::Survives } else { Outcome::DiesInRow(grid.rows()) })
}

/// The top row and the columns of each band, from below the grid's odd rows to its last. They cover
/// the corner, and then follow the straight line to the exit. Neither end ever moves left.
#[inline(always)]
fn corridor(
    grid: &impl Grid,
    side: usize,
    overlap: usize,
) -> impl Iterator<Item = (usize, Range<usize>)> {
    let (odd_rows, corner_bands) = (grid.rows() % BAND_ROWS, side / BAND_ROWS);
    let (bands, cols) = ((grid.rows() / BAND_ROWS - corner_bands).max(1), grid.cols() - side);
    // The line is drawn as by Bresenham, with no division for each band.
    let (stride, remainder) = (cols / bands, cols % bands);
    let (mut end, mut error_sum) = (side, 0);
    (0..grid.rows() / BAND_ROWS).map(move |band| {
        let start = if band < corner_bands { 0 } else { end - overlap };
        if band >= corner_bands {
            error_sum += remainder;
            let extra = usize::from(error_sum >= bands);
            error_sum -= extra * bands;
            end += stride + extra;
        }
        (odd_rows + band * BAND_ROWS, start..end)
    })
}

struct Knight {
    cap: Option<Capped>,
    /// The most health with which he can leave each room of the last row crossed. It is a ring
    /// buffer, indexed by `col % MAX_CORNER`.
    above: [i64; MAX_CORNER],
    /// The column at which that row ended.
    reach: usize,
}

impl Knight {
    /// Crosses `band`, which starts in column `left`. Returns whether he can leave it alive.
    #[inline(never)]
    fn cross<const N: usize>(&mut self, band: &Band<N>, left: usize) -> Result<bool> {
        match self.cap {
            None => self.cross_by(Uncapped, *band, left),
            Some(cap) => self.cross_by(cap, *band, left),
        }
    }

    #[inline(always)]
    fn cross_by<const N: usize>(
        &mut self,
        rule: impl Rule,
        band: Band<N>,
        left: usize,
    ) -> Result<bool> {
        let (mut leaving, mut best, reach) = ([DEAD; N], DEAD, self.reach);
        for col in 0..band.cols() {
            let slot = &mut self.above[(left + col) % MAX_CORNER];
            let above = if left + col < reach { *slot } else { DEAD };
            // Health flows from the top down, and `cross_column` works from the bottom up.
            let mut rooms = band.column(col)?;
            rooms.reverse();
            *slot = cross_column(Health(rule), rooms, above, &mut leaving)?;
            best = best.max(*slot);
        }
        self.reach = left + band.cols();
        Ok(best >= ALIVE)
    }
}
