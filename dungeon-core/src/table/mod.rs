//! The need table and the health table, which are contiguous and row-major for any view.
//!
//! The first row of this table that matches a grid decides how it is swept:
//!
//! | Grid | Method | Function |
//! |---|---|---|
//! | At most 48 x 48, unless very small or thin | The diagonal sweep | `small::fill_small` |
//! | At least `MIN_FOR_WAVEFRONT` | The wavefront, or scalar if it overflows | `fill_in_strips` |
//! | Any other | The scalar kernel | `fill_by` |
//!
//! These calls must not allocate, so they use the table itself as scratch memory. The row that is
//! filled last holds the edge under the current strip until then. If the caller's rows are not
//! contiguous, each strip of rooms is first copied into its own rows of the table.

mod kinds;
mod recorder;
mod small;

use crate::error::{Error, Result};
use crate::grid::{ALL, DenseRows, Grid, TableView, View};
use crate::lanes::LaneRule;
use crate::recurrence::Recurrence;
use crate::rule::{ALIVE, Game};
use crate::scratch::{Uninit, fill};
use crate::sweep::wavefront::{MAX_STRIP_COLS, MAX_STRIP_ROWS, WavefrontStrip, table_strip_rows};
use crate::sweep::{MinSize, Tile, cross_band, next_width, part_to_prefetch, sweep_bands};
use core::{cell::Cell, mem::MaybeUninit};
use kinds::{HealthTable, Kind, NeedTable};
use recorder::TableRecorder;

/// The smallest grid, without the row that is filled last, for which the wavefront is used.
const MIN_FOR_WAVEFRONT: MinSize = MinSize { rows: 7, cols: 32, rooms: 1500 };

/// Fills all `rows * cols` slots of `table` with the rooms' needs.
pub fn need_table(view: View, table: &mut Uninit<i64>) -> Result<()> {
    if small::suits(&view) && small::fill_small::<NeedTable>(&view, ALIVE, table)?.is_some() {
        return Ok(());
    }
    let (first_row, others) = table.split_at_mut_checked(view.cols()).ok_or(Error::Internal)?;
    let others = TableView::new(others, view.rows() - 1, view.cols())?;
    fill_table::<NeedTable>(&view, ALIVE, first_row, others)?;
    Ok(())
}

/// Fills all `rows * cols` slots of `table` with the most health on entering each room, and returns
/// the most on leaving the exit.
pub fn health_table(view: View, start_hp: i64, table: &mut Uninit<i64>) -> Result<i64> {
    if small::suits(&view)
        && let Some(at_exit) = small::fill_small::<HealthTable>(&view.rotated(), start_hp, table)?
    {
        return Ok(HealthTable::to_entry(at_exit));
    }
    let others_len = (view.rows() - 1) * view.cols();
    let (others, last_row) = table.split_at_mut_checked(others_len).ok_or(Error::Internal)?;
    let others = TableView::new(others, view.rows() - 1, view.cols())?.upside_down();
    fill_table::<HealthTable>(&view.rotated(), start_hp, last_row, others)
}

/// Sweeps `view`, starting from the value `start` under its bottom-right room. Writes the entries
/// of the top row to `top_row`, and the rest to `others`. Returns the value of the top-left room.
#[inline(always)]
fn fill_table<K: Kind>(
    view: &View,
    start: i64,
    top_row: &mut Uninit<i64>,
    others: TableView,
) -> Result<i64> {
    match view.game {
        Game::Uncapped(rule) => fill_by::<K, _>(K::recurrence(rule), view, start, top_row, others),
        Game::Capped(rule) => fill_by::<K, _>(K::recurrence(rule), view, start, top_row, others),
    }
}

#[inline(never)]
fn fill_by<K: Kind, R: Recurrence>(
    recurrence: R,
    view: &View,
    start: i64,
    top_row: &mut Uninit<i64>,
    others: TableView,
) -> Result<i64> {
    let edge = fill(top_row, view.cols(), R::BLOCKED)?;
    *edge.last_mut().ok_or(Error::Internal)? = start;

    let rooms = view.part(1..ALL.end, ALL);
    if MIN_FOR_WAVEFRONT.admits(&rooms) {
        fill_in_strips::<K>(R::BLOCKED, rooms, edge, others)?;
    } else {
        sweep_bands(recurrence, TableRecorder::<K>::new(others), &rooms, edge, None)?;
    }

    let (rooms, mut value) = (view.band::<1>(0)?, [R::BLOCKED]);
    let slots =
        Cell::from_mut(edge.get_mut(..rooms.cols()).ok_or(Error::Internal)?).as_slice_of_cells();
    let slot = |col: usize| slots.get(col).ok_or(Error::Internal);
    cross_band(
        recurrence,
        &rooms,
        |col| Ok(slot(col)?.get()),
        &mut value,
        |_, col, visit| slot(col).map(|slot| slot.set(K::to_entry(K::pick(visit)))),
    )?;
    if K::IS_ROTATED {
        edge.reverse();
    }
    Ok(K::to_entry(value[0]))
}

/// Fills `slots` for `rooms`, and replaces `edge` with the values of their top row. `blocked` is
/// the value to the right of the grid.
#[inline(never)]
fn fill_in_strips<K: Kind>(
    blocked: i64,
    rooms: View,
    edge: &mut [i64],
    slots: TableView,
) -> Result<()> {
    let strip_rows = table_strip_rows(&rooms);
    let mut right_space = [MaybeUninit::uninit(); MAX_STRIP_ROWS];
    let mut bottom = rooms.rows();
    while bottom > 0 {
        let top = bottom.saturating_sub(strip_rows);
        let right = fill(&mut right_space, bottom - top, blocked)?;
        let mut rest = Tile::new(rooms.part(top..bottom, ALL), edge, right)?
            .followed_by(rooms.part(0..top, ALL));
        while rest.grid.cols() > 0 {
            let end = rest.grid.cols();
            let left = end - next_width(end, MAX_STRIP_COLS);
            let cols =
                if K::IS_ROTATED { rooms.cols() - end..rooms.cols() - left } else { left..end };
            let slots = slots.part(top..bottom, cols);
            let mut strip = rest.take_right(end - left);
            if !K::try_lanes(&mut strip, slots)? {
                let recorder = TableRecorder::<K>::new(slots);
                let Tile { grid, below, right, .. } = strip;
                match grid.game {
                    Game::Uncapped(rule) => {
                        sweep_bands(K::recurrence(rule), recorder, &grid, below, Some(right))
                    }
                    Game::Capped(rule) => {
                        sweep_bands(K::recurrence(rule), recorder, &grid, below, Some(right))
                    }
                }?;
            }
        }
        bottom = top;
    }
    Ok(())
}

/// Fills `slots` using the wavefront. Returns false if its lanes overflow.
///
/// Rooms that are not contiguous are staged in `slots`. An attempt overwrites them, so each attempt
/// stages them again.
#[inline(never)]
fn try_wavefront<K: Kind>(
    rule: impl LaneRule,
    tile: &mut Tile<View>,
    slots: TableView,
) -> Result<bool> {
    let rooms = tile.grid.mirrored_if(K::IS_ROTATED);
    let next = part_to_prefetch(tile.next, rooms.rows(), MAX_STRIP_COLS).mirrored_if(K::IS_ROTATED);
    let (rooms, next) = if rooms.has_dense_rows() {
        (rooms.dense_rows(&mut [])?, next.dense_rows(&mut [])?)
    } else {
        (slots.stage_rooms(&rooms, K::IS_ROTATED)?, DenseRows::EMPTY)
    };
    let mut strip = WavefrontStrip { rooms, below: tile.below, right: tile.right, next };
    strip.sweep_by(rule, TableRecorder::<K>::new(slots))
}
