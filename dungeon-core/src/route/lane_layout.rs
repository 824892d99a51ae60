//! The layout of the choices that the wavefront records.
//!
//! The words form an array `[step][pass][group]`, where a group is four lanes. The rows of a word
//! are the lanes of its group. A set bit means a move right, or a move down if the grid is
//! transposed. In both cases that is the letter R, which wins ties.

use super::word::{WORD_ROWS, distance_to_set_bit};
use crate::error::{Error, Result};
use crate::lanes::LaneRule;
use crate::recurrence::Visit;
use crate::sweep::wavefront::{LaneRecorder, Plan, Position};
use crate::vector::{MAX_LANES, QUAD, Vector};

/// Returns the most words that any back end needs for a strip of this size.
#[inline(always)]
pub fn max_len(rows: usize, cols: usize) -> Result<usize> {
    // The widest vector takes the most steps, and has the most idle rows.
    let plan = Plan::new(MAX_LANES, rows, cols)?;
    Ok(plan.steps() * plan.passes() * (MAX_LANES / WORD_ROWS))
}

pub struct LaneWriter<'a> {
    /// The block's header, which receives the number of lanes.
    header: &'a mut u16,
    /// The unwritten part of the block.
    words: &'a mut [u16],
    down_wins_ties: bool,
}

impl<'a> LaneWriter<'a> {
    #[inline(always)]
    pub fn new(header: &'a mut u16, words: &'a mut [u16], down_wins_ties: bool) -> Self {
        Self { header, words, down_wins_ties }
    }
}

impl LaneRecorder for LaneWriter<'_> {
    #[inline(always)]
    fn start(&mut self, plan: &Plan) -> Result<()> {
        *self.header = plan.lanes() as u16;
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
        // The route takes the move that wins ties whenever that neighbour has the smaller need.
        let down_wins = V::splat(cpu, -i32::from(self.down_wins_ties));
        let mut takes_winner = [down_wins; QUAD];
        for (takes_winner, visit) in takes_winner.iter_mut().zip(&visits) {
            *takes_winner = visit.better.equals(down_wins.if_negative(visit.below, visit.right));
        }
        let words = self.words.split_off_mut(..V::LANES / WORD_ROWS).ok_or(Error::Internal)?;
        for (word, bits) in words.iter_mut().zip(V::pack_masks(takes_winner)) {
            *word = bits;
        }
        Ok(())
    }
}

pub struct LaneReader<'a> {
    words: &'a [u16],
    plan: Plan,
    down_wins_ties: bool,
}

impl<'a> LaneReader<'a> {
    #[inline(always)]
    pub fn new(words: &'a [u16], plan: Plan, down_wins_ties: bool) -> Self {
        Self { words, plan, down_wins_ties }
    }

    /// See `Block::next_descent`.
    #[inline(always)]
    pub fn next_descent(&self, row: usize, mut col: usize) -> Result<usize> {
        let plan = self.plan;
        let ((lane, pass), groups) = (plan.lane_and_pass(row), plan.lanes() / WORD_ROWS);
        while col < plan.cols() {
            let quad = col / QUAD;
            let step = plan.last_step(lane) - quad;
            let index = (step * plan.passes() + pass) * groups + lane / WORD_ROWS;
            let word = *self.words.get(index).ok_or(Error::Internal)?;
            let descents = if self.down_wins_ties { word } else { !word };
            // The wavefront shifts a partial quad at the right end to the left, into the row.
            let start = (quad * QUAD).min(plan.cols() - QUAD);
            if let Some(distance) = distance_to_set_bit(descents, lane % WORD_ROWS, col - start) {
                return Ok(col + distance);
            }
            col = start + QUAD;
        }
        Ok(plan.cols())
    }
}

#[test]
fn a_strip_takes_one_bit_for_each_room_and_each_skewed_column() {
    let skewed_cols = 1024 + (MAX_LANES - 1) * QUAD;
    assert_eq!(max_len(64, 1024), Ok(64 * skewed_cols / u16::BITS as usize));
}
