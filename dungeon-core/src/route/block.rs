//! The route's choices for one strip: one bit for each room, for the move that leaves the room.
//!
//! A block is a header word followed by the bits. Each kernel stores the bits in the order in which
//! it computes them: `band_layout.rs` for the scalar kernel, and `lane_layout.rs` for the
//! wavefront. The header says which of these a block has. A small grid needs no blocks, and has a
//! third layout, in `small.rs`.

use super::band_layout::{self, BandReader, BandWriter};
use super::lane_layout::{self, LaneReader, LaneWriter};
use crate::error::{Error, Result};
use crate::grid::{Grid, View};
use crate::lanes::{LaneRule, LaneSweep, Rebased, start_need, try_each_rule};
use crate::sweep::wavefront::{MAX_STRIP_COLS, Plan, WavefrontStrip};
use crate::sweep::{MinSize, Tile, part_to_prefetch, sweep_needs_in_bands};

/// The header of a block that the scalar kernel filled. Any other header is the number of lanes.
const SCALAR: u16 = 0;

/// Returns true if the wavefront can read `view`, and would be faster than the scalar kernel.
#[inline(always)]
pub fn suits_wavefront(view: &View) -> bool {
    MinSize { rows: 6, cols: 24, rooms: 900 }.admits(view) && view.has_dense_rows()
}

/// Returns the number of words to reserve for a block of `strip`, or of any smaller strip.
pub fn block_len(strip: &View) -> Result<usize> {
    let (rows, cols) = (strip.rows(), strip.cols());
    // The lane layout is the larger one, so it also has space for the scalar fallback.
    let len = if suits_wavefront(strip) {
        lane_layout::max_len(rows, cols)?
    } else {
        band_layout::len(rows, cols)
    };
    Ok(1 + len)
}

/// Sweeps `tile`, which is one strip, and records its choices in `block`.
#[inline(never)]
pub fn fill_block(block: &mut [u16], mut tile: Tile<View>, down_wins_ties: bool) -> Result<()> {
    if suits_wavefront(&tile.grid) && try_wavefront(block, &mut tile, down_wins_ties)? {
        return Ok(());
    }
    let (header, words) = block.split_first_mut().ok_or(Error::Internal)?;
    *header = SCALAR;
    let writer = BandWriter::new(words, down_wins_ties);
    sweep_needs_in_bands(writer, &tile.grid, tile.below, Some(tile.right))
}

/// Fills `block` with SIMD. Returns false, and leaves the edges unchanged, if no lane rule can hold
/// the strip's needs.
#[inline(always)]
fn try_wavefront(block: &mut [u16], tile: &mut Tile<View>, down_wins_ties: bool) -> Result<bool> {
    let (header, words) = block.split_first_mut().ok_or(Error::Internal)?;
    let next = part_to_prefetch(tile.next, tile.grid.rows(), MAX_STRIP_COLS);
    let (rooms, next) = (tile.grid.dense_rows(&mut [])?, next.dense_rows(&mut [])?);
    let strip = WavefrontStrip { rooms, below: tile.below, right: tile.right, next };
    try_each_rule(tile.grid.game, &mut BlockSweep { strip, header, words, down_wins_ties })
}

/// A strip, and the block for its choices.
struct BlockSweep<'a> {
    strip: WavefrontStrip<'a>,
    header: &'a mut u16,
    words: &'a mut [u16],
    down_wins_ties: bool,
}

impl LaneSweep for BlockSweep<'_> {
    #[inline(always)]
    fn rebased(&self) -> Option<Rebased> {
        Rebased::around(start_need(self.strip.below, self.strip.right))
    }

    #[inline(always)]
    fn attempt(&mut self, rule: impl LaneRule) -> Result<bool> {
        self.strip.sweep_by(rule, LaneWriter::new(self.header, self.words, self.down_wins_ties))
    }
}

/// A filled block, for reading.
pub enum Block<'a> {
    Bands(BandReader<'a>),
    Lanes(LaneReader<'a>),
}

impl<'a> Block<'a> {
    #[inline(always)]
    pub fn new(block: &'a [u16], rows: usize, cols: usize, down_wins_ties: bool) -> Result<Self> {
        let (&header, words) = block.split_first().ok_or(Error::Internal)?;
        if header == SCALAR {
            return Ok(Self::Bands(BandReader::new(words, rows, cols)));
        }
        let plan = Plan::new(header.into(), rows, cols)?;
        Ok(Self::Lanes(LaneReader::new(words, plan, down_wins_ties)))
    }

    /// Returns the first column, from `col` on, in which the route goes down from `row`. Returns
    /// the strip's width if there is no such column.
    #[inline(always)]
    pub fn next_descent(&self, row: usize, col: usize) -> Result<usize> {
        match self {
            Self::Bands(reader) => reader.next_descent(row, col),
            Self::Lanes(reader) => reader.next_descent(row, col),
        }
    }
}
