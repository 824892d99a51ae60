//! Tables with a value for every room, dense and row-major whatever the view.
//!
//! Both are filled in bands, as the i64 kernel sweeps, and neither allocates.

mod health;
mod needs;
mod needs_by_column;

pub use health::health_table;
pub use needs::need_table;

use crate::cache::LINE;
use crate::error::{Error, Result};
use crate::grid::{Band, Grid, View};
use crate::hooks;
use crate::scratch::{Uninit, fill};
use core::{cell::Cell, mem::MaybeUninit};

/// A table is filled in tiles of this height. If the view's rows are dense, they are whole rows.
/// If not, they have this width, and each is first copied to the stack.
const TILE_ROWS: usize = 32;
const TILE_COLS: usize = 64;

#[inline(always)]
fn tile_width(view: &View) -> usize {
    if view.has_dense_rows() { view.cols() } else { TILE_COLS }
}

/// `tile` with dense rows. Most views that lack them are column-major, so it copies column by
/// column, and prefetches the tile that comes next: the CPU would not find that by itself.
#[inline(never)]
fn dense<'a>(tile: View<'a>, next: View, space: &'a mut Uninit<i32>) -> Result<View<'a>> {
    if tile.has_dense_rows() {
        return Ok(tile);
    }
    let copy = fill(space, tile.rows() * TILE_COLS, 0)?.as_chunks_mut::<TILE_COLS>().0;
    let (columns, next) = (tile.transposed_if(true), next.transposed_if(true));
    for col in 0..tile.cols().min(TILE_COLS) {
        if let Ok(ahead) = next.band::<1>(col) {
            for line in 0..TILE_ROWS / LINE + 1 {
                ahead.prefetch_column((line * LINE).min(TILE_ROWS - 1));
            }
        }
        let column = columns.band::<1>(col)?;
        for (row, rooms) in copy.iter_mut().enumerate() {
            [rooms[col]] = column.column(row)?;
        }
    }
    hooks::note_copy(copy.as_flattened());
    let mut copy = View::of_rows(copy).part(0..tile.rows(), 0..tile.cols());
    copy.cap = tile.cap;
    Ok(copy)
}

/// A part of a table. A band may read a row that it also writes, hence the `Cell`.
type Slots = [Cell<MaybeUninit<i64>>];

/// A tile of dense rooms, and where its values go.
struct Target<'a> {
    rooms: View<'a>,
    /// The table from the tile's top-left room on, and the length of its rows.
    slots: &'a Slots,
    width: usize,
}

impl<'a> Target<'a> {
    #[inline(always)]
    fn new(
        rooms: View<'a>,
        table: &'a Slots,
        width: usize,
        top: usize,
        left: usize,
    ) -> Result<Self> {
        Ok(Self { rooms, slots: table.get(top * width + left..).ok_or(Error::Internal)?, width })
    }

    /// The `N` rows from `top` down, their slots, and the slots of the row under them. The table's
    /// last band has no such row, and gets its own last row in that place.
    #[inline(always)]
    fn band<const N: usize>(&self, top: usize) -> Result<(Band<'_, N>, [&'a Slots; N], &'a Slots)> {
        let band = self.rooms.band::<N>(top)?.known_dense()?;
        let row = |row: usize| self.slots.get(row * self.width..)?.get(..band.cols());
        let mut rows = [&[][..]; N];
        for (index, slots) in rows.iter_mut().enumerate() {
            *slots = row(top + index).ok_or(Error::Internal)?;
        }
        let below = row(top + N).unwrap_or(rows[N - 1]);
        Ok((band, rows, below.get(..band.cols()).ok_or(Error::Internal)?))
    }
}

#[inline(never)]
fn set_all(slots: &Slots, value: i64) {
    slots.iter().for_each(|slot| slot.set(MaybeUninit::new(value)));
}
