//! The scalar kernel, which uses i64 and handles every input on every CPU.
//!
//! Within a row, each room depends on the previous room's minimum, subtraction and maximum. The
//! kernel sweeps a *band* of several rows together, with their values in registers, so that the CPU
//! can overlap these dependency chains.

use crate::error::{Error, Result};
use crate::grid::{Band, Grid};
use crate::hint::cold_path;
use crate::hooks;
use crate::recurrence::{Need, Recurrence, Visit};
use crate::rule::{Game, WALL};
use core::cell::Cell;

/// The number of rows in a full band. Bands start from the bottom, so only the top one can be
/// smaller.
pub const BAND_ROWS: usize = 4;

/// Stores a scalar sweep's results for each room.
pub trait BandRecorder {
    /// Returns a callback for the band of `N` x `cols` rooms that starts at row `top`. The callback
    /// receives each room's row in the band, its column and its visit. Columns arrive from right to
    /// left, and each column from the bottom up.
    fn start_band<const N: usize>(
        &mut self,
        top: usize,
        cols: usize,
    ) -> Result<impl FnMut(usize, usize, Visit<i64>) -> Result<()>>;
}

/// Calls `sweep_bands` with the need recurrence for the grid's game.
#[inline(always)]
pub fn sweep_needs_in_bands(
    recorder: impl BandRecorder,
    grid: &impl Grid,
    below: &mut [i64],
    right: Option<&mut [i64]>,
) -> Result<()> {
    match *grid.game() {
        Game::Uncapped(rule) => sweep_bands(Need(rule), recorder, grid, below, right),
        Game::Capped(rule) => sweep_bands(Need(rule), recorder, grid, below, right),
    }
}

/// Replaces the edges of `grid` with the values of its top row and left column. If `right` is
/// `None`, the right edge is outside the dungeon, and the left column is not stored.
#[inline(never)]
pub fn sweep_bands<G: Grid>(
    recurrence: impl Recurrence,
    mut recorder: impl BandRecorder,
    grid: &G,
    below: &mut [i64],
    mut right: Option<&mut [i64]>,
) -> Result<()> {
    let (grid, recorder, right) = (*grid, &mut recorder, &mut right);
    let mut rows = grid.rows();
    while rows >= BAND_ROWS {
        rows -= BAND_ROWS;
        sweep_band::<BAND_ROWS, _>(recurrence, recorder, &grid, rows, below, right)?;
    }
    match rows {
        3 => sweep_band::<3, _>(recurrence, recorder, &grid, 0, below, right),
        2 => sweep_band::<2, _>(recurrence, recorder, &grid, 0, below, right),
        1 => sweep_band::<1, _>(recurrence, recorder, &grid, 0, below, right),
        _ => Ok(()),
    }
}

/// Sweeps the `N` rows from `top` down.
#[inline(always)]
fn sweep_band<const N: usize, R: Recurrence>(
    recurrence: R,
    recorder: &mut impl BandRecorder,
    grid: &impl Grid,
    top: usize,
    below: &mut [i64],
    right: &mut Option<&mut [i64]>,
) -> Result<()> {
    let edge = right.as_mut().and_then(|right| right.get_mut(top..)?.first_chunk_mut());
    let mut values = edge.as_deref().copied().unwrap_or([R::BLOCKED; N]);
    let band = grid.band::<N>(top)?;
    let below = below.get_mut(..band.cols()).ok_or(Error::Internal)?;
    let below = Cell::from_mut(below).as_slice_of_cells();
    let slot = |col: usize| below.get(col).ok_or(Error::Internal);
    let mut record = recorder.start_band::<N>(top, band.cols())?;
    cross_band(
        recurrence,
        &band,
        |col| Ok(slot(col)?.get()),
        &mut values,
        #[inline(always)]
        |row, col, visit| {
            if row == 0 {
                slot(col)?.set(visit.value);
            }
            record(row, col, visit)
        },
    )?;
    if let Some(edge) = edge {
        *edge = values;
    }
    Ok(())
}

/// Crosses `band` from right to left, and replaces `right` with the values of its left column.
/// `below` returns the value under a column, and `record` is as for `BandRecorder::start_band`.
///
/// Without a cap, the full rule tests each room for a wall and for an unreachable neighbour. If the
/// first room has a reachable neighbour, so do all the rooms before the first wall. The plain rule
/// takes those rooms, and the full rule takes the rest.
#[inline(always)]
pub fn cross_band<const N: usize>(
    recurrence: impl Recurrence,
    band: &Band<N>,
    below: impl Fn(usize) -> Result<i64>,
    right: &mut [i64; N],
    mut record: impl FnMut(usize, usize, Visit<i64>) -> Result<()>,
) -> Result<()> {
    hooks::count_scalar_rooms(N * band.cols());
    let Some(last_col) = band.cols().checked_sub(1) else { return Ok(()) };
    let mut rest = Rest { cols: band.cols(), rows_done: 0 };
    let start = below(last_col)?.min(right[N - 1]);
    if let Some(plain) = recurrence.plain_from(start) {
        match cross_until(|room| room == WALL, plain, band, rest, &below, right, &mut record)? {
            Some(from_wall) => rest = from_wall,
            None => return Ok(()),
        }
    }
    cross_until(|_| false, recurrence, band, rest, &below, right, &mut record).map(drop)
}

/// The rooms of a band that have not been visited: its first `cols` columns, without the bottom
/// `rows_done` rooms of the last one.
#[derive(Clone, Copy)]
struct Rest {
    cols: usize,
    rows_done: usize,
}

/// Continues `cross_band` with the rooms in `rest`. Stops before the first room for which `stops`
/// is true, and then returns the rooms that remain.
#[inline(always)]
fn cross_until<const N: usize>(
    stops: impl Fn(i32) -> bool,
    recurrence: impl Recurrence,
    band: &Band<N>,
    Rest { cols, mut rows_done }: Rest,
    below: &impl Fn(usize) -> Result<i64>,
    right: &mut [i64; N],
    record: &mut impl FnMut(usize, usize, Visit<i64>) -> Result<()>,
) -> Result<Option<Rest>> {
    for col in (0..cols.min(band.cols())).rev() {
        let mut under = below(col)?;
        for row in (0..N).rev() {
            if rows_done > 0 {
                rows_done -= 1;
            } else {
                let room = band.room(row, col)?;
                if stops(room) {
                    cold_path();
                    return Ok(Some(Rest { cols: col + 1, rows_done: N - 1 - row }));
                }
                let visit = recurrence.visit(room, under, right[row]);
                record(row, col, visit)?;
                right[row] = visit.value;
            }
            under = right[row];
        }
    }
    Ok(None)
}
