//! The need table of a view whose columns are dense, such as a Fortran array.
//!
//! Its rooms are read best down a column, and its table is written best along a row. So this fills
//! a few columns at a time, through only as many rows as the CPU can keep the pages of at hand.

use super::Slots;
use crate::cache::{LINE, prefetch_slot};
use crate::error::{Error, Result};
use crate::grid::{ALL, Grid, View};
use crate::rule::{Rule, UNREACHABLE};
use crate::scratch::fill;
use crate::sweep::BAND_ROWS;
use core::mem::MaybeUninit;

const TILE_ROWS: usize = 16;

/// How many columns ahead to prefetch both the rooms and the table.
const LOOKAHEAD: usize = 24;

/// The last row of `table` must hold the needs under it.
#[inline(never)]
pub fn fill_by_column(rule: impl Rule, view: &View, table: &Slots) -> Result<()> {
    let mut space = [MaybeUninit::uninit(); TILE_ROWS];
    let mut bottom = view.rows();
    while bottom > 0 {
        let top = bottom.saturating_sub(TILE_ROWS);
        let right = fill(&mut space, bottom - top, UNREACHABLE)?;
        let columns = view.part(top..bottom, ALL).transposed_if(true);
        let slots = table.get(top * view.cols()..).ok_or(Error::Internal)?;
        let below =
            table.get(bottom.min(view.rows() - 1) * view.cols()..).ok_or(Error::Internal)?;
        let mut left = view.cols();
        while left >= BAND_ROWS {
            left -= BAND_ROWS;
            band::<BAND_ROWS>(rule, &columns, left, slots, below, right)?;
        }
        for left in (0..left).rev() {
            band::<1>(rule, &columns, left, slots, below, right)?;
        }
        bottom = top;
    }
    Ok(())
}

/// Fills the `N` columns from `left` on.
#[inline(always)]
fn band<const N: usize>(
    rule: impl Rule,
    columns: &View,
    left: usize,
    slots: &Slots,
    below: &Slots,
    right: &mut [i64],
) -> Result<()> {
    let (band, ahead) = (columns.band::<N>(left)?.known_dense()?, left.saturating_sub(LOOKAHEAD));
    let next = columns.band::<N>(ahead)?;
    for line in 0..TILE_ROWS / LINE + 1 {
        next.prefetch_column((line * LINE).min(TILE_ROWS - 1));
    }
    let below = below.get(left..).and_then(<[_]>::first_chunk::<N>).ok_or(Error::Internal)?;
    // SAFETY: the last row was filled first, and tiles go from the bottom up.
    let mut needs = below.each_ref().map(|slot| unsafe { slot.get().assume_init() });
    for (row, right) in right.iter_mut().enumerate().rev() {
        *right = rule.need_column(band.column(row)?, *right, &mut needs)?;
        let start = row * columns.rows();
        let row = slots.get(start + ahead..start + left + N).ok_or(Error::Internal)?;
        row.first().into_iter().for_each(prefetch_slot);
        for (slot, need) in row.last_chunk::<N>().ok_or(Error::Internal)?.iter().zip(needs) {
            slot.set(MaybeUninit::new(need));
        }
    }
    Ok(())
}
