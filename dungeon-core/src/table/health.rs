//! The most health with which a knight can enter each room.

use super::{Slots, TILE_COLS, TILE_ROWS, Target, dense, set_all, tile_width};
use crate::error::{Error, Result};
use crate::grid::{Grid, View};
use crate::rule::{DEAD, Rule, Uncapped};
use crate::scratch::{Uninit, fill};
use core::{cell::Cell, mem::MaybeUninit};

/// Fills all `rows * cols` slots of `table`, and returns the most health on leaving the exit.
///
/// Until its own turn comes, the top row of each band holds the health on leaving the row above.
pub fn health_table(view: View, start: i64, table: &mut Uninit<i64>) -> Result<i64> {
    *fill(table, view.cols(), DEAD)?.first_mut().ok_or(Error::Internal)? = start;
    let table: &Slots = Cell::from_mut(table).as_slice_of_cells();

    let mut edge_space = [MaybeUninit::uninit(); TILE_ROWS];
    let mut room_space = [MaybeUninit::uninit(); TILE_ROWS * TILE_COLS];
    let (width, mut top, mut at_exit) = (tile_width(&view), 0, DEAD);
    while top < view.rows() {
        let bottom = view.rows().min(top + TILE_ROWS);
        let edge = fill(&mut edge_space, bottom - top, DEAD)?;
        let mut left = 0;
        while left < view.cols() {
            let end = view.cols().min(left + width);
            let next = view.part(top..bottom, end..end + width);
            let rooms = dense(view.part(top..bottom, left..end), next, &mut room_space)?;
            let tile = Target::new(rooms, table, view.cols(), top, left)?;
            match view.cap() {
                None => bands(Uncapped, &tile, edge),
                Some(cap) => bands(cap, &tile, edge),
            }?;
            left = end;
        }
        (top, at_exit) = (bottom, *edge.last().ok_or(Error::Internal)?);
    }
    Ok(at_exit.max(0))
}

/// `edge` has the health on leaving the rooms to the left of the tile, and gets that for its own
/// last column.
#[inline(never)]
fn bands(rule: impl Rule, tile: &Target, edge: &mut [i64]) -> Result<()> {
    // Taller bands would run out of registers.
    let (pairs, others) = edge.as_chunks_mut::<2>();
    for (index, edge) in pairs.iter_mut().enumerate() {
        band(rule, tile, 2 * index, edge)?;
    }
    for (index, edge) in others.iter_mut().enumerate() {
        band(rule, tile, 2 * pairs.len() + index, core::array::from_mut(edge))?;
    }
    Ok(())
}

#[inline(always)]
fn band<const N: usize>(
    rule: impl Rule,
    tile: &Target,
    top: usize,
    edge: &mut [i64; N],
) -> Result<()> {
    let (band, rows, below) = tile.band::<N>(top)?;
    // SAFETY: `health_table` has filled the first band's top row, and the band above any other's.
    let above = |slot: &Cell<MaybeUninit<i64>>| unsafe { slot.get().assume_init() };
    let last_way_in = rows[0].iter().rposition(|slot| above(slot) != DEAD).unwrap_or(0);
    let mut leaving: [i64; N] = *edge;
    for col in 0..band.cols() {
        let mut health = above(rows[0].get(col).ok_or(Error::Internal)?);
        let entering = rule.health_column(band.column(col)?, &mut health, &mut leaving);
        // This comes first, because in the last band `below` is one of `rows`.
        below.get(col).ok_or(Error::Internal)?.set(MaybeUninit::new(health));
        for (row, health) in rows.iter().zip(entering) {
            row.get(col).ok_or(Error::Internal)?.set(MaybeUninit::new(health.max(0)));
        }
        // Once he is dead in every row and cannot come in from above, the rest needs no rooms.
        if col >= last_way_in && leaving.iter().all(|&health| health == DEAD) {
            set_all(below.get(col + 1..).unwrap_or_default(), DEAD);
            rows.iter().for_each(|row| set_all(row.get(col + 1..).unwrap_or_default(), 0));
            break;
        }
    }
    *edge = leaving;
    Ok(())
}
