//! The scalar kernel, which uses i64 and handles every input on every CPU.
//!
//! Within a row, each room depends on the previous room's minimum, subtraction and maximum. The
//! kernel sweeps a *band* of several rows together, with their values in registers, so that the CPU
//! can overlap these dependency chains.

use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::recurrence::{Need, Recurrence, Visit};
use crate::rule::Uncapped;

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

/// Calls `sweep_bands` with the need recurrence for the grid's cap.
#[inline(always)]
pub fn sweep_needs_in_bands(
    recorder: impl BandRecorder,
    grid: &impl Grid,
    below: &mut [i64],
    right: Option<&mut [i64]>,
) -> Result<()> {
    match grid.cap() {
        None => sweep_bands(Need(Uncapped), recorder, grid, below, right),
        Some(cap) => sweep_bands(Need(cap), recorder, grid, below, right),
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
        cross_band::<BAND_ROWS, _>(recurrence, recorder, &grid, rows, below, right)?;
    }
    match rows {
        3 => cross_band::<3, _>(recurrence, recorder, &grid, 0, below, right),
        2 => cross_band::<2, _>(recurrence, recorder, &grid, 0, below, right),
        1 => cross_band::<1, _>(recurrence, recorder, &grid, 0, below, right),
        _ => Ok(()),
    }
}

/// Sweeps the `N` rows from `top` down.
#[inline(always)]
fn cross_band<const N: usize, R: Recurrence>(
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
    let mut record = recorder.start_band::<N>(top, band.cols())?;
    for col in (0..band.cols()).rev() {
        let slot = below.get_mut(col).ok_or(Error::Internal)?;
        let (rooms, mut value) = (band.column(col)?, *slot);
        for row in (0..N).rev() {
            let visit = recurrence.visit(rooms[row], value, values[row])?;
            record(row, col, visit)?;
            value = visit.value;
            values[row] = value;
        }
        *slot = value;
    }
    if let Some(edge) = edge {
        *edge = values;
    }
    Ok(())
}
