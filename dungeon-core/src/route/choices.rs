//! The route's choices for a rectangle of any size, stored as one block for each strip.

use super::block::{Block, block_len, fill_block};
use super::walk::Walk;
use crate::error::{Error, Result};
use crate::grid::{Grid, View};
use crate::scratch::{Uninit, as_words, fill};
use crate::sweep::{Tile, wavefront::MAX_STRIP_COLS};

/// The division of a rectangle into strips, which are aligned to its top-left room.
#[derive(Clone, Copy)]
pub struct Layout {
    rows: usize,
    cols: usize,
    strip_rows: usize,
    block_len: usize,
}

impl Layout {
    #[inline(always)]
    pub fn new(view: &View, strip_rows: usize) -> Result<Self> {
        let block_len = block_len(&view.part(0..strip_rows, 0..MAX_STRIP_COLS))?;
        Ok(Self { rows: view.rows(), cols: view.cols(), strip_rows, block_len })
    }

    /// Returns the size of the buffer for the choices, in needs.
    #[inline(always)]
    pub fn scratch_len(&self) -> usize {
        self.words().div_ceil(size_of::<i64>() / size_of::<u16>())
    }

    #[inline(always)]
    fn words(&self) -> usize {
        let blocks =
            (self.strip_of(self.rows - 1) + 1).saturating_mul(self.cols.div_ceil(MAX_STRIP_COLS));
        blocks.saturating_mul(self.block_len)
    }

    #[inline(always)]
    fn strip_of(&self, row: usize) -> usize {
        debug_assert!(self.strip_rows.is_power_of_two());
        row >> self.strip_rows.trailing_zeros()
    }

    /// Returns the top-left room of the strip that contains a room.
    #[inline(always)]
    fn top_left_of(&self, row: usize, col: usize) -> (usize, usize) {
        (self.strip_of(row) * self.strip_rows, col - col % MAX_STRIP_COLS)
    }

    /// Returns the range of words for the strip that contains a room.
    #[inline(always)]
    fn words_of(&self, row: usize, col: usize) -> core::ops::Range<usize> {
        let index = self.strip_of(row) * self.cols.div_ceil(MAX_STRIP_COLS) + col / MAX_STRIP_COLS;
        index * self.block_len..(index + 1) * self.block_len
    }
}

pub struct Choices<'a> {
    layout: Layout,
    words: &'a mut [u16],
    down_wins_ties: bool,
}

impl<'a> Choices<'a> {
    #[inline(always)]
    pub fn new(layout: Layout, down_wins_ties: bool, space: &'a mut Uninit<i64>) -> Result<Self> {
        Ok(Self { layout, words: fill(as_words(space), layout.words(), 0)?, down_wins_ties })
    }

    /// Sweeps `tile` and records its choices. The tile must consist of whole strips, and starts at
    /// room (`top`, `left`).
    #[inline(never)]
    pub fn record(&mut self, mut tile: Tile<View>, top: usize, left: usize) -> Result<()> {
        let layout = self.layout;
        debug_assert_eq!(layout.top_left_of(top, left), (top, left));
        while tile.grid.cols() > 0 {
            let (_, col) = layout.top_left_of(0, tile.grid.cols() - 1);
            let mut side = tile.take_right(tile.grid.cols() - col);
            while side.grid.rows() > 0 {
                let (row, _) = layout.top_left_of(side.grid.rows() - 1, 0);
                let block = self.words.get_mut(layout.words_of(top + row, left + col));
                let strip = side.take_bottom(side.grid.rows() - row);
                fill_block(block.ok_or(Error::Internal)?, strip, self.down_wins_ties)?;
            }
        }
        Ok(())
    }

    /// Advances `walk` from the rectangle's top-left room until it leaves the rectangle. All needs
    /// outside the dungeon are unreachable, so the choices lead to the exit.
    #[inline(never)]
    pub fn follow(&self, walk: &mut Walk) -> Result<()> {
        let layout = self.layout;
        let (mut row, mut col) = (0, 0);
        while row < layout.rows && col < layout.cols {
            let (top, left) = layout.top_left_of(row, col);
            let bottom = layout.rows.min(top + layout.strip_rows);
            let end = layout.cols.min(left + MAX_STRIP_COLS);
            let words = self.words.get(layout.words_of(row, col)).ok_or(Error::Internal)?;
            let block = Block::new(words, bottom - top, end - left, self.down_wins_ties)?;
            while row < bottom && col < end {
                let descent = left + block.next_descent(row - top, col - left)?;
                walk.go_across(descent - col);
                col = descent;
                if col < end {
                    walk.go_down();
                    row += 1;
                }
            }
        }
        Ok(())
    }
}
