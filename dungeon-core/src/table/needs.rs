//! Every room's need.

use super::needs_by_column::fill_by_column;
use super::{Slots, TILE_COLS, TILE_ROWS, Target, dense, set_all, tile_width};
use crate::error::{Error, Result};
use crate::grid::{Grid, View};
use crate::rule::{Rule, UNREACHABLE, Uncapped, under_last_row};
use crate::scratch::{Uninit, fill};
use crate::sweep::BAND_ROWS;
use core::{cell::Cell, mem::MaybeUninit};

/// Fills all `rows * cols` slots of `table`.
///
/// Until its own turn comes, the last row holds the needs under it.
pub fn need_table(view: View, table: &mut Uninit<i64>) -> Result<()> {
    let table: &Slots = Cell::from_mut(table).as_slice_of_cells();
    let last_row = table.get((view.rows() - 1) * view.cols()..).and_then(<[_]>::split_last);
    let (exit, others) = last_row.ok_or(Error::Internal)?;
    set_all(others, under_last_row(false));
    exit.set(MaybeUninit::new(under_last_row(true)));
    if !view.has_dense_rows() && view.transposed_if(true).has_dense_rows() {
        return match view.cap() {
            None => fill_by_column(Uncapped, &view, table),
            Some(cap) => fill_by_column(cap, &view, table),
        };
    }

    let mut edge_space = [MaybeUninit::uninit(); TILE_ROWS];
    let mut room_space = [MaybeUninit::uninit(); TILE_ROWS * TILE_COLS];
    let (width, mut bottom) = (tile_width(&view), view.rows());
    while bottom > 0 {
        let top = bottom.saturating_sub(TILE_ROWS);
        let right = fill(&mut edge_space, bottom - top, UNREACHABLE)?;
        let mut end = view.cols();
        while end > 0 {
            let left = end.saturating_sub(width);
            let next = view.part(top..bottom, left.saturating_sub(width)..left);
            let rooms = dense(view.part(top..bottom, left..end), next, &mut room_space)?;
            let tile = Target::new(rooms, table, view.cols(), top, left)?;
            match view.cap() {
                None => bands(Uncapped, &tile, right),
                Some(cap) => bands(cap, &tile, right),
            }?;
            end = left;
        }
        bottom = top;
    }
    Ok(())
}

#[inline(never)]
fn bands(rule: impl Rule, tile: &Target, mut right: &mut [i64]) -> Result<()> {
    while right.len() >= BAND_ROWS {
        band::<BAND_ROWS>(rule, tile, &mut right)?;
    }
    band::<2>(rule, tile, &mut right)?;
    band::<1>(rule, tile, &mut right)
}

/// Fills the last `N` of the rows that `right` is the edge of, if there are that many, and cuts
/// them off it.
#[inline(always)]
fn band<const N: usize>(rule: impl Rule, tile: &Target, right: &mut &mut [i64]) -> Result<()> {
    let Some(top) = right.len().checked_sub(N) else { return Ok(()) };
    let edge =
        right.split_off_mut(top..).and_then(<[_]>::first_chunk_mut).ok_or(Error::Internal)?;
    let (band, rows, below) = tile.band::<N>(top)?;
    let mut needs: [i64; N] = *edge;
    for col in (0..band.cols()).rev() {
        // SAFETY: the last row was filled first, and tiles and bands go from the bottom up.
        rule.need_column(band.column(col)?, unsafe { below[col].get().assume_init() }, &mut needs)?;
        for (row, need) in rows.iter().zip(needs) {
            row[col].set(MaybeUninit::new(need));
        }
    }
    *edge = needs;
    Ok(())
}
