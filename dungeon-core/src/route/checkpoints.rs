//! The needs along the lines that divide a dungeon into tiles, from which any tile can be swept again.

use crate::error::{Error, Result};
use crate::grid::{Grid, View};
use crate::scratch::{Uninit, fill, init, take};
use crate::sweep::{Tile, outer_edge, sweep};

/// The lines take 8/112 + 8/1024 bytes a room, which is 1.98% of the grid. Tiles are wide because
/// memory delivers long rows fastest.
pub const TILE_ROWS: usize = 112;
pub const TILE_COLS: usize = 1024;

pub struct Checkpoints<'a> {
    view: View<'a>,
    /// For each row of tiles but the last, the whole row of needs under it.
    below: &'a mut [i64],
    /// For each column of tiles but the last, the whole column of needs to its right.
    right: &'a mut [i64],
    /// For a copy of one tile's edges.
    below_copy: &'a mut Uninit<i64>,
    right_copy: &'a mut Uninit<i64>,
}

impl<'a> Checkpoints<'a> {
    fn line_lens(view: &View) -> (usize, usize) {
        let (rows, cols) = (view.rows(), view.cols());
        (
            ((rows - 1) / TILE_ROWS).saturating_mul(cols),
            ((cols - 1) / TILE_COLS).saturating_mul(rows),
        )
    }

    /// How many needs of memory `sweep` takes.
    pub fn space_for(view: &View) -> usize {
        let (below, right) = Self::line_lens(view);
        below.saturating_add(right).saturating_add(TILE_COLS + TILE_ROWS)
    }

    /// Finds the needs on the lines. The top-left tile adds nothing to them.
    pub fn sweep(view: View<'a>, space: &mut &'a mut Uninit<i64>) -> Result<Self> {
        let (below_len, right_len) = Self::line_lens(&view);
        let mut checkpoints = Self {
            view,
            below: fill(take(space, below_len)?, below_len, 0)?,
            right: fill(take(space, right_len)?, right_len, 0)?,
            below_copy: take(space, TILE_COLS)?,
            right_copy: take(space, TILE_ROWS)?,
        };
        let (rows, cols) = (view.rows(), view.cols());
        for i in (0..rows.div_ceil(TILE_ROWS)).rev() {
            for j in (usize::from(i == 0)..cols.div_ceil(TILE_COLS)).rev() {
                let (row, col) = (i * TILE_ROWS, j * TILE_COLS);
                let Self { below, right, below_copy, right_copy, .. } = &mut checkpoints;
                let Tile { grid, below: top, right: left, .. } =
                    load(view, row, col, (below, below_copy), (right, right_copy))?;
                sweep(Tile::new(grid, top, left)?.followed_by(tile_after(view, row, col)))?;
                if i > 0 {
                    store(top, below, (i - 1) * cols + col)?;
                }
                if j > 0 {
                    store(left, right, (j - 1) * rows + row)?;
                }
            }
        }
        Ok(checkpoints)
    }

    /// The rectangle from a room to the bottom-right corner of its tile, with copies of its edges.
    pub fn rest_of_tile(&mut self, row: usize, col: usize) -> Result<Tile<'_, View<'a>>> {
        load(self.view, row, col, (self.below, self.below_copy), (self.right, self.right_copy))
    }
}

/// For prefetching: the rooms that are swept after the tile that starts at this room.
fn tile_after(view: View, row: usize, col: usize) -> View {
    match col.checked_sub(TILE_COLS) {
        Some(left) => view.part(row..row + TILE_ROWS, left..col),
        None => view.part(0..row, (view.cols() - 1) / TILE_COLS * TILE_COLS..view.cols()),
    }
}

/// All the lines in one direction, and the space for a copy of one tile's part of them.
type Lines<'l, 's> = (&'l [i64], &'s mut Uninit<i64>);

fn load<'s, 'v>(
    view: View<'v>,
    row: usize,
    col: usize,
    below: Lines<'_, 's>,
    right: Lines<'_, 's>,
) -> Result<Tile<'s, View<'v>>> {
    let (i, j) = (row / TILE_ROWS, col / TILE_COLS);
    let part = view.part(row..(i + 1) * TILE_ROWS, col..(j + 1) * TILE_COLS);
    let has_exit = (row + part.rows(), col + part.cols()) == (view.rows(), view.cols());
    // Past the last line lies the outside of the dungeon.
    let edge =
        |(lines, space): Lines<'_, 's>, start: usize, len: usize, ends_at_exit: bool| match lines
            .get(start..start + len)
        {
            Some(needs) => Ok(init(space, needs.iter().copied())),
            None => outer_edge(space, len, ends_at_exit),
        };
    let below = edge(below, i * view.cols() + col, part.cols(), has_exit)?;
    Tile::new(part, below, edge(right, j * view.rows() + row, part.rows(), false)?)
}

fn store(needs: &[i64], lines: &mut [i64], start: usize) -> Result<()> {
    let line = lines.get_mut(start..).ok_or(Error::Internal)?;
    line.iter_mut().zip(needs).for_each(|(to, from)| *to = *from);
    Ok(())
}
