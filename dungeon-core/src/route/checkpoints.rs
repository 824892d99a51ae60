//! Checkpoints: the needs along the lines between tiles, from which any tile can be swept again.
//!
//! Some helpers that run once for each tile are not inlined, which keeps the library small.

use crate::error::{Error, Result};
use crate::grid::{Grid, View};
use crate::scratch::{Uninit, fill, init, take};
use crate::sweep::{Tile, outer_edge, sweep_tile};

/// The size of a tile. The lines take 8/112 + 8/1024 bytes per room, which is 1.98% of the grid.
/// Tiles are wide because long rows are the fastest to read from memory.
const TILE_ROWS: usize = 112;
const TILE_COLS: usize = 1024;

pub struct Checkpoints<'v, 's> {
    view: View<'v>,
    /// The row of needs under each row of tiles, except the last.
    below: Lines<'s>,
    /// The column of needs to the right of each column of tiles, except the last.
    right: Lines<'s>,
}

impl<'v, 's> Checkpoints<'v, 's> {
    /// Returns the top-left tile, which is at least as large as any other.
    pub fn first_tile(view: View) -> View {
        view.part(0..TILE_ROWS, 0..TILE_COLS)
    }

    fn line_lens(view: &View) -> (usize, usize) {
        let (rows, cols) = (view.rows(), view.cols());
        (
            ((rows - 1) / TILE_ROWS).saturating_mul(cols),
            ((cols - 1) / TILE_COLS).saturating_mul(rows),
        )
    }

    /// Returns the size of the buffer for `record`, in needs.
    pub fn scratch_len(view: &View) -> usize {
        let (below, right) = Self::line_lens(view);
        below.saturating_add(right).saturating_add(TILE_COLS + TILE_ROWS)
    }

    /// Sweeps the whole dungeon, and returns the checkpoints and the need of the top-left room.
    pub fn record(view: View<'v>, space: &mut &'s mut Uninit<i64>) -> Result<(Self, i64)> {
        let (below_len, right_len) = Self::line_lens(&view);
        let below = Lines::new(space, below_len, TILE_COLS)?;
        let right = Lines::new(space, right_len, TILE_ROWS)?;
        let mut checkpoints = Self { view, below, right };

        let (rows, cols) = (view.rows(), view.cols());
        let mut first_need = 0;
        for tile_row in (0..rows.div_ceil(TILE_ROWS)).rev() {
            for tile_col in (0..cols.div_ceil(TILE_COLS)).rev() {
                let (row, col) = (tile_row * TILE_ROWS, tile_col * TILE_COLS);
                let Self { below, right, .. } = &mut checkpoints;
                let place = Place::new(view, row, col);
                let top = place.lower_edge(below.needs, below.copy)?;
                let left = place.right_edge(right.needs, right.copy)?;
                sweep_tile(Tile::new(place.rooms, top, left)?.followed_by(place.next_tile()))?;

                first_need = *top.first().ok_or(Error::Internal)?;
                if tile_row > 0 {
                    store(top, below.needs, (tile_row - 1) * cols + col)?;
                }
                if tile_col > 0 {
                    store(left, right.needs, (tile_col - 1) * rows + row)?;
                }
            }
        }
        Ok((checkpoints, first_need))
    }

    /// Returns the rectangle from a room to the bottom-right room of its tile, with copies of its
    /// edges.
    pub fn rest_of_tile(&mut self, row: usize, col: usize) -> Result<Tile<'_, View<'v>>> {
        let place = Place::new(self.view, row, col);
        let below = place.lower_edge(self.below.needs, self.below.copy)?;
        let right = place.right_edge(self.right.needs, self.right.copy)?;
        Tile::new(place.rooms, below, right)
    }
}

/// All the lines in one direction, concatenated, and a buffer for one tile's edge.
struct Lines<'s> {
    needs: &'s mut [i64],
    copy: &'s mut Uninit<i64>,
}

impl<'s> Lines<'s> {
    fn new(space: &mut &'s mut Uninit<i64>, len: usize, copy_len: usize) -> Result<Self> {
        Ok(Self { needs: fill(take(space, len)?, len, 0)?, copy: take(space, copy_len)? })
    }
}

/// The rectangle from room (`row`, `col`) of the dungeon to the bottom-right room of its tile.
struct Place<'v> {
    dungeon: View<'v>,
    rooms: View<'v>,
    row: usize,
    col: usize,
}

impl<'v> Place<'v> {
    #[inline(never)]
    fn new(dungeon: View<'v>, row: usize, col: usize) -> Self {
        let (bottom, end) = ((row / TILE_ROWS + 1) * TILE_ROWS, (col / TILE_COLS + 1) * TILE_COLS);
        Self { dungeon, rooms: dungeon.part(row..bottom, col..end), row, col }
    }

    fn lower_edge<'c>(&self, lines: &[i64], copy: &'c mut Uninit<i64>) -> Result<&'c mut [i64]> {
        let start = self.row / TILE_ROWS * self.dungeon.cols() + self.col;
        let reaches_last_col = self.col + self.rooms.cols() == self.dungeon.cols();
        load(lines, start, self.rooms.cols(), reaches_last_col, copy)
    }

    fn right_edge<'c>(&self, lines: &[i64], copy: &'c mut Uninit<i64>) -> Result<&'c mut [i64]> {
        let start = self.col / TILE_COLS * self.dungeon.rows() + self.row;
        load(lines, start, self.rooms.rows(), false, copy)
    }

    /// Returns the rooms that are swept after this tile, for prefetching.
    fn next_tile(&self) -> View<'v> {
        let Self { dungeon, row, col, .. } = *self;
        match col.checked_sub(TILE_COLS) {
            Some(left) => dungeon.part(row..row + TILE_ROWS, left..col),
            None => {
                dungeon.part(0..row, (dungeon.cols() - 1) / TILE_COLS * TILE_COLS..dungeon.cols())
            }
        }
    }
}

/// Copies `len` needs from `lines`. An edge past the last line is outside the dungeon.
#[inline(never)]
fn load<'c>(
    lines: &[i64],
    start: usize,
    len: usize,
    ends_at_exit: bool,
    copy: &'c mut Uninit<i64>,
) -> Result<&'c mut [i64]> {
    match lines.get(start..start + len) {
        Some(needs) => Ok(init(copy, needs.iter().copied())),
        None => outer_edge(copy, len, ends_at_exit),
    }
}

#[inline(never)]
fn store(needs: &[i64], lines: &mut [i64], start: usize) -> Result<()> {
    let line = lines.get_mut(start..).ok_or(Error::Internal)?;
    for (slot, &need) in line.iter_mut().zip(needs) {
        *slot = need;
    }
    Ok(())
}
