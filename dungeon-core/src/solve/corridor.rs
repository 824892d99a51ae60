//! The upper bound of an early answer: plays the game forwards in a narrow corridor to the exit.

#![forbid(unsafe_code)]

use crate::error::Result;
use crate::grid::{ALL, Band, Grid};
use crate::recurrence::{Health, Recurrence};
use crate::rule::{ALIVE, DEAD, Game, Rule};
use crate::sweep::BAND_ROWS;
use core::ops::Range;

/// The largest side of the corner in which the corridor starts.
pub const MAX_CORNER: usize = 256;

/// The prefetch distance, in bands.
const BANDS_AHEAD: usize = 8;

/// The top row and the columns of one band of the corridor.
type Span = (usize, Range<usize>);

pub enum Outcome {
    Survives,
    /// The knight dies in the band that starts in `row`. `is_near_wall` is true if that band or the
    /// one above it has a wall in the corridor.
    Dies {
        row: usize,
        is_near_wall: bool,
    },
}

/// Plays, from `start` health, every route that stays in the corridor. The corridor starts with the
/// top-left `side` x `side` rooms. After that, each band shares `overlap` columns with the band
/// above it.
#[inline(never)]
pub fn play(grid: &impl Grid, side: usize, overlap: usize, start: i64) -> Result<Outcome> {
    let mut knight = Knight { game: *grid.game(), above: [DEAD; MAX_CORNER], reach: 1 };
    knight.above[0] = start;

    for top in 0..grid.rows() % BAND_ROWS {
        knight.cross(&grid.part(ALL, 0..side).band::<1>(top)?, 0)?;
    }
    let mut left_above = 0;
    for (top, cols) in with_prefetch(grid, spans(grid, side, overlap)) {
        if !knight.cross(&grid.part(ALL, cols.clone()).band::<BAND_ROWS>(top)?, cols.start)? {
            return death_in(grid, top, left_above..cols.end);
        }
        left_above = cols.start;
    }
    let leaves_exit = knight.above[(grid.cols() - 1) % MAX_CORNER] >= ALIVE;
    if leaves_exit {
        Ok(Outcome::Survives)
    } else {
        death_in(grid, grid.rows(), left_above..ALL.end)
    }
}

/// Describes a death in the band that starts in `row`. `cols` spans that band and the one above.
#[cold]
fn death_in(grid: &impl Grid, row: usize, cols: Range<usize>) -> Result<Outcome> {
    let nearby = grid.part(row.saturating_sub(BAND_ROWS)..row + BAND_ROWS, cols);
    let mut is_near_wall = false;
    for row in 0..nearby.rows() {
        for col in 0..nearby.cols() {
            is_near_wall |= grid.game().kills_outright(nearby.room(row, col)?);
        }
    }
    Ok(Outcome::Dies { row, is_near_wall })
}

/// Returns the corridor's full bands, which start below the grid's first `rows % BAND_ROWS` rows.
/// The bands cover the corner, and then follow a straight line to the exit. Neither end of a band
/// is to the left of that of the band above.
#[inline(always)]
fn spans(grid: &impl Grid, side: usize, overlap: usize) -> impl Iterator<Item = Span> + Clone {
    let (odd_rows, corner_bands) = (grid.rows() % BAND_ROWS, side / BAND_ROWS);
    let (bands, cols) = ((grid.rows() / BAND_ROWS - corner_bands).max(1), grid.cols() - side);
    // Bresenham's algorithm avoids a division for each band.
    let (stride, remainder) = (cols / bands, cols % bands);
    let (mut end, mut error_sum) = (side, 0);
    (0..grid.rows() / BAND_ROWS).map(move |band| {
        let mut start = 0;
        if band >= corner_bands {
            start = end - overlap;
            error_sum += remainder;
            let extra = usize::from(error_sum >= bands);
            error_sum -= extra * bands;
            end += stride + extra;
        }
        (odd_rows + band * BAND_ROWS, start..end)
    })
}

/// Yields `spans` unchanged, while prefetching the rooms of the span `BANDS_AHEAD` further on.
#[inline(always)]
fn with_prefetch(
    grid: &impl Grid,
    spans: impl Iterator<Item = Span> + Clone,
) -> impl Iterator<Item = Span> {
    let mut ahead = spans.clone();
    let mut prefetch_next = move || {
        if let Some((top, cols)) = ahead.next()
            && let Ok(band) = grid.band::<BAND_ROWS>(top)
        {
            band.prefetch_column(cols.start);
            band.prefetch_column(cols.end - 1);
        }
    };
    // A limit that the compiler does not know keeps it from unrolling this loop.
    for _ in 0..BANDS_AHEAD.min(grid.rows()) {
        prefetch_next();
    }
    spans.inspect(move |_| prefetch_next())
}

/// The knight's health along the last row that he has crossed.
struct Knight {
    game: Game,
    /// The most health with which the knight can leave each room of the row. This is a ring buffer,
    /// indexed by `col % MAX_CORNER`.
    above: [i64; MAX_CORNER],
    /// The column just past the row's last room in the corridor.
    reach: usize,
}

impl Knight {
    /// Crosses `band`, which starts in column `left`. Returns true if the knight can survive it.
    #[inline(never)]
    fn cross<const N: usize>(&mut self, band: &Band<N>, left: usize) -> Result<bool> {
        match self.game {
            Game::Uncapped(rule) => self.cross_by(rule, *band, left),
            Game::Capped(rule) => self.cross_by(rule, *band, left),
        }
    }

    #[inline(always)]
    fn cross_by<const N: usize>(
        &mut self,
        rule: impl Rule,
        band: Band<N>,
        left: usize,
    ) -> Result<bool> {
        let (mut from_left, mut best, reach) = ([DEAD; N], DEAD, self.reach);
        for col in 0..band.cols() {
            let slot = &mut self.above[(left + col) % MAX_CORNER];
            let mut health = if left + col < reach { *slot } else { DEAD };
            for (row, from_left) in from_left.iter_mut().enumerate() {
                health = Health(rule).visit(band.room(row, col)?, health, *from_left).value;
                *from_left = health;
            }
            *slot = health;
            best = best.max(*slot);
        }
        self.reach = left + band.cols();
        Ok(best >= ALIVE)
    }
}
