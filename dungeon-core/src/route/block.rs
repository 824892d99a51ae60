//! The choices in one strip: a bit for each room, for the way in which the best route leaves it.
//!
//! Each kernel stores them in the order in which it finds them. Both fill 16-bit words with four
//! rows of one quad, in which the room in column `c` of the quad has bit `4 * c + r`. For the
//! scalar kernel, `r` is the row within a band. For the wavefront, it is the lane within a group of
//! four.

use crate::error::{Error, Result, require};
use crate::grid::{Grid, View};
use crate::lanes::{Absolute, LaneRule, Rebased};
use crate::recurrence::Visit;
use crate::sweep::wavefront::{LaneRecorder, Plan, Position, Strip, part_to_prefetch};
use crate::sweep::{BAND_ROWS, BandRecorder, Tile, suits_lanes, sweep_needs_in_bands};
use crate::vector::{MAX_LANES, QUAD, Vector};

/// The rows or lanes in one word.
const GROUP: usize = 4;
const _: () = assert!(GROUP == BAND_ROWS);

/// A block's first word is the number of lanes that filled it, or else this.
const SCALAR: u16 = 0;

/// The words that the choices of `strip`, or of any smaller one, may take.
pub fn block_len(strip: &View) -> Result<usize> {
    let (rows, cols) = (strip.rows(), strip.cols());
    if !suits_lanes(strip) {
        return Ok(1 + rows.div_ceil(GROUP) * cols.div_ceil(QUAD));
    }
    // The widest vector takes the most steps, and has the most idle rows.
    let plan = Plan::new(MAX_LANES, rows, cols)?;
    Ok(1 + plan.steps() * plan.passes() * (MAX_LANES / GROUP))
}

/// Sweeps `tile`, which is one strip, and records its choices in `block`.
#[inline(never)]
pub fn fill_block(block: &mut [u16], tile: Tile<View>, down_wins_ties: bool) -> Result<()> {
    let (lanes, words) = block.split_first_mut().ok_or(Error::Internal)?;
    if suits_lanes(&tile.grid) {
        let recorder = LaneChoices { lanes, words, down_wins_ties };
        let next = part_to_prefetch(tile.next, tile.grid.rows());
        let (rooms, next) = (tile.grid.dense_rows(&mut [])?, next.dense_rows(&mut [])?);
        let mut strip = Strip { rooms, below: tile.below, right: tile.right, next };
        let is_exact = match (tile.grid.cap(), Rebased::for_edges(strip.below, strip.right)) {
            (Some(rule), _) => strip.sweep_by(rule, recorder)?,
            (None, Some(rule)) => strip.sweep_by(rule, recorder)?,
            (None, None) => strip.sweep_by(Absolute, recorder)?,
        };
        if is_exact {
            return Ok(());
        }
    }
    *lanes = SCALAR;
    let recorder = BandChoices { words, tie_break: down_wins_ties.into() };
    sweep_needs_in_bands(recorder, &tile.grid, tile.below, Some(tile.right))
}

/// Stores one word for each group of lanes, pass after pass and step after step. A bit is set for
/// the move that wins ties.
struct LaneChoices<'a> {
    lanes: &'a mut u16,
    /// Those that are still to be written.
    words: &'a mut [u16],
    down_wins_ties: bool,
}

impl LaneRecorder for LaneChoices<'_> {
    #[inline(always)]
    fn start(&mut self, plan: &Plan) -> Result<()> {
        *self.lanes = plan.lanes() as u16;
        Ok(())
    }

    #[inline(always)]
    unsafe fn record<V: Vector>(
        &mut self,
        cpu: V::Cpu,
        _: impl LaneRule,
        _: &Position,
        _: usize,
        visits: [Visit<V>; QUAD],
    ) -> Result<()> {
        // He takes the move that wins ties whenever its need is the smaller one.
        let down_wins = V::splat(cpu, -i32::from(self.down_wins_ties));
        let mut takes_winner = [down_wins; QUAD];
        for (takes_winner, visit) in takes_winner.iter_mut().zip(&visits) {
            *takes_winner = visit.better.equals(down_wins.if_negative(visit.below, visit.right));
        }
        let words = self.words.split_off_mut(..V::LANES / GROUP).ok_or(Error::Internal)?;
        for (word, bits) in words.iter_mut().zip(V::pack_masks(takes_winner)) {
            *word = bits;
        }
        Ok(())
    }
}

/// Stores one word for each quad from the left, band after band from the bottom. A bit is set for
/// a move down.
struct BandChoices<'a> {
    /// Those that are still to be written.
    words: &'a mut [u16],
    /// 1 if down wins ties, and else 0.
    tie_break: i64,
}

impl BandRecorder for BandChoices<'_> {
    #[inline(always)]
    fn start_band<const N: usize>(
        &mut self,
        _: usize,
        cols: usize,
    ) -> Result<impl FnMut(usize, usize, Visit<i64>) -> Result<()>> {
        let words = self.words.split_off_mut(..cols.div_ceil(QUAD)).ok_or(Error::Internal)?;
        let tie_break = self.tie_break;
        let mut bits: u32 = 0;
        Ok(move |row, col: usize, visit: Visit<i64>| {
            if row == N - 1 {
                bits <<= GROUP - N;
            }
            // Needs are positive, and an unsigned comparison is the cheaper to add in.
            let goes_down = ((visit.below - tie_break) as u64) < visit.right as u64;
            bits = (bits << 1) + u32::from(goes_down);
            if row == 0 {
                // The word is complete once this is the first column of its quad.
                *words.get_mut(col / QUAD).ok_or(Error::Internal)? = bits as u16;
            }
            Ok(())
        })
    }
}

/// A filled block.
pub struct Block<'a> {
    words: &'a [u16],
    rows: usize,
    cols: usize,
    /// `None` if the scalar kernel filled it.
    plan: Option<Plan>,
    /// Whether a set bit means across, and not down.
    is_inverted: bool,
}

impl<'a> Block<'a> {
    #[inline(always)]
    pub fn new(block: &'a [u16], rows: usize, cols: usize, down_wins_ties: bool) -> Result<Self> {
        let (&lanes, words) = block.split_first().ok_or(Error::Internal)?;
        let plan = match lanes {
            SCALAR => None,
            _ => Some(Plan::new(lanes.into(), rows, cols)?),
        };
        Ok(Self { words, rows, cols, plan, is_inverted: plan.is_some() && !down_wins_ties })
    }

    /// The first column from `col` on in which the route goes down from `row`, or else the width.
    #[inline(always)]
    pub fn next_descent(&self, row: usize, col: usize) -> Result<usize> {
        require(row < self.rows, Error::Internal)?;
        // The word of the row's first quad, the distance to that of the next, and the row's `r`.
        let (first, stride, bit) = match self.plan {
            None => {
                let band = (self.rows - 1 - row) / GROUP;
                let band_top = self.rows.saturating_sub((band + 1) * GROUP);
                (band * self.cols.div_ceil(QUAD), 1, row - band_top)
            }
            Some(plan) => {
                let ((lane, pass), groups) = (plan.lane_and_pass(row), plan.lanes() / GROUP);
                let first = (plan.last_step(lane) * plan.passes() + pass) * groups + lane / GROUP;
                (first, -((plan.passes() * groups) as isize), lane % GROUP)
            }
        };

        let mut col = col;
        while col < self.cols {
            let quad = col / QUAD;
            let index = first.wrapping_add_signed(quad as isize * stride);
            let word = *self.words.get(index).ok_or(Error::Internal)?;
            let goes_down = if self.is_inverted { !word } else { word };
            // The wavefront clamps its last quad into the row.
            let start =
                if self.plan.is_some() { (quad * QUAD).min(self.cols - QUAD) } else { quad * QUAD };
            let descents = (goes_down >> (GROUP * (col - start) + bit)) & 0x1111;
            if descents != 0 {
                return Ok(col + descents.trailing_zeros() as usize / GROUP);
            }
            col = start + QUAD;
        }
        Ok(self.cols)
    }
}
