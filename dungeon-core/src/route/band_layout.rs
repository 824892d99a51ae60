//! The layout of the choices that the scalar kernel records.
//!
//! The words form an array `[band][quad]`, with the bands from the bottom and the quads from the
//! left. The rows of a word are the rows of its band. A set bit means a move down.

use super::word::{WORD_ROWS, distance_to_set_bit};
use crate::error::{Error, Result};
use crate::recurrence::Visit;
use crate::sweep::{BAND_ROWS, BandRecorder};
use crate::vector::QUAD;

const _: () = assert!(WORD_ROWS == BAND_ROWS);

/// Returns the number of words for a strip of this size.
#[inline(always)]
pub fn len(rows: usize, cols: usize) -> usize {
    rows.div_ceil(BAND_ROWS) * cols.div_ceil(QUAD)
}

pub struct BandWriter<'a> {
    /// The unwritten part of the block.
    words: &'a mut [u16],
    /// 1 if the move down wins ties, and 0 otherwise.
    tie_break: i64,
}

impl<'a> BandWriter<'a> {
    #[inline(always)]
    pub fn new(words: &'a mut [u16], down_wins_ties: bool) -> Self {
        Self { words, tie_break: down_wins_ties.into() }
    }
}

impl BandRecorder for BandWriter<'_> {
    #[inline(always)]
    fn start_band<const N: usize>(
        &mut self,
        _: usize,
        cols: usize,
    ) -> Result<impl FnMut(usize, usize, Visit<i64>) -> Result<()>> {
        let words = self.words.split_off_mut(..cols.div_ceil(QUAD)).ok_or(Error::Internal)?;
        let tie_break = self.tie_break;
        // The rooms arrive from the highest bit to the lowest, so each one is shifted in.
        let mut bits: u32 = 0;
        Ok(move |row, col: usize, visit: Visit<i64>| {
            if row == N - 1 {
                bits <<= WORD_ROWS - N;
            }
            // Needs are positive, so the comparison can be unsigned, and x86 adds its carry flag
            // directly. Using the sign of the difference is up to a quarter slower on AMD Zen 3.
            let goes_down = ((visit.below - tie_break) as u64) < visit.right as u64;
            bits = (bits << 1) + u32::from(goes_down);
            if row == 0 {
                // Storing after every column avoids a branch. The quad's last store is complete.
                *words.get_mut(col / QUAD).ok_or(Error::Internal)? = bits as u16;
            }
            Ok(())
        })
    }
}

pub struct BandReader<'a> {
    words: &'a [u16],
    rows: usize,
    cols: usize,
}

impl<'a> BandReader<'a> {
    #[inline(always)]
    pub fn new(words: &'a [u16], rows: usize, cols: usize) -> Self {
        Self { words, rows, cols }
    }

    /// See `Block::next_descent`.
    #[inline(always)]
    pub fn next_descent(&self, row: usize, mut col: usize) -> Result<usize> {
        let band = (self.rows - 1 - row) / BAND_ROWS;
        let band_top = self.rows.saturating_sub((band + 1) * BAND_ROWS);
        let first_word = band * self.cols.div_ceil(QUAD);
        while col < self.cols {
            let word = *self.words.get(first_word + col / QUAD).ok_or(Error::Internal)?;
            if let Some(distance) = distance_to_set_bit(word, row - band_top, col % QUAD) {
                return Ok(col + distance);
            }
            col += QUAD - col % QUAD;
        }
        Ok(self.cols)
    }
}
