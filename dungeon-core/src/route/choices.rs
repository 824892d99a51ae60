//! The i64 sweep that notes, for every room, which way the best route leaves it.

use crate::error::{Error, Result};
use crate::grid::{Grid, View};
use crate::rule::{Rule, Uncapped};
use crate::scratch::{Uninit, fill};
use crate::sweep::{BAND_ROWS, Tile};
use core::{array, ops::Range};

/// One bit for each room of a rectangle, set if the route goes down from it.
pub struct Choices<'a> {
    /// For each band from the top, a byte for each column. Bit 0 is for the band's top row.
    bits: &'a mut [u8],
    rows: usize,
    cols: usize,
    down_wins_ties: bool,
}

impl<'a> Choices<'a> {
    /// The memory that they take, counted in needs.
    pub fn space_for(rows: usize, cols: usize) -> usize {
        rows.div_ceil(BAND_ROWS).saturating_mul(cols).div_ceil(size_of::<i64>())
    }

    #[inline(always)]
    pub fn new(
        rows: usize,
        cols: usize,
        down_wins_ties: bool,
        space: &'a mut Uninit<u8>,
    ) -> Result<Self> {
        Ok(Self {
            bits: fill(space, rows.div_ceil(BAND_ROWS) * cols, 0)?,
            rows,
            cols,
            down_wins_ties,
        })
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// How many steps across the route takes from the start of `cols` in `row`, up to their end.
    #[inline(always)]
    pub fn run_across(&self, row: usize, cols: Range<usize>) -> Result<usize> {
        let band = self.bits.get(row / BAND_ROWS * self.cols..).and_then(|band| band.get(cols));
        let bit = 1 << (row % BAND_ROWS);
        Ok(band.ok_or(Error::Internal)?.iter().take_while(|&&bits| bits & bit == 0).count())
    }

    /// Sweeps `tile`, which has all the rectangle's rows and its columns from `left` on.
    #[inline(never)]
    pub fn sweep(&mut self, mut tile: Tile<View>, left: usize) -> Result<()> {
        for top in (0..self.rows.div_ceil(BAND_ROWS)).rev().map(|band| band * BAND_ROWS) {
            let (tile, ties) = (&mut tile, self.down_wins_ties);
            // Full bands with no cap are the usual case, and get code for each winner of a tie.
            match (self.rows - top, tile.grid.cap()) {
                (1, cap) => self.band::<1>(cap, ties, tile, top, left),
                (2, None) => self.band::<2>(Uncapped, ties, tile, top, left),
                (2, Some(cap)) => self.band::<2>(cap, ties, tile, top, left),
                (3, None) => self.band::<3>(Uncapped, ties, tile, top, left),
                (3, Some(cap)) => self.band::<3>(cap, ties, tile, top, left),
                (_, None) if ties => self.band::<BAND_ROWS>(Uncapped, true, tile, top, left),
                (_, None) => self.band::<BAND_ROWS>(Uncapped, false, tile, top, left),
                (_, Some(cap)) => self.band::<BAND_ROWS>(cap, ties, tile, top, left),
            }?;
        }
        Ok(())
    }

    #[inline(always)]
    fn band<const N: usize>(
        &mut self,
        rule: impl Rule,
        down_wins_ties: bool,
        tile: &mut Tile<View>,
        top: usize,
        left: usize,
    ) -> Result<()> {
        let band = tile.grid.band::<N>(top)?;
        let bytes = self.bits.get_mut(top / BAND_ROWS * self.cols + left..);
        let bytes = bytes.and_then(|bytes| bytes.get_mut(..band.cols())).ok_or(Error::Internal)?;
        let below = tile.below.get_mut(..band.cols()).ok_or(Error::Internal)?;
        let edge = tile.right.get_mut(top..).and_then(<[_]>::first_chunk_mut::<N>);
        let edge = edge.ok_or(Error::Internal)?;
        let mut needs = *edge;
        for col in (0..band.cols()).rev() {
            let (below, byte) =
                below.get_mut(col).zip(bytes.get_mut(col)).ok_or(Error::Internal)?;
            let (rooms, mut down, mut bits) = (band.column(col)?, *below, 0);
            for row in (0..N).rev() {
                let across = needs[row];
                let goes_down = if down_wins_ties { down <= across } else { down < across };
                bits = 2 * bits + u32::from(goes_down);
                down = rule.need_column([rooms[row]], down, array::from_mut(&mut needs[row]))?;
            }
            (*below, *byte) = (down, bits as u8);
        }
        *edge = needs;
        Ok(())
    }
}
