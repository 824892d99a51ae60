//! Solves a batch of grids: one grid per SIMD lane where possible, and otherwise one by one.

mod side_by_side;

use crate::backoff::Backoff;
use crate::error::Result;
use crate::grid::ViewBatch;
use crate::scratch::{Uninit, with_scratch};
use crate::solve::{scratch_len, solve_with_scratch, suits_early_answer};

/// Fills `answers` with each grid's answer, or `UNREACHABLE`.
pub fn solve_batch(views: ViewBatch, answers: &mut Uninit<i64>) -> Result<()> {
    let views = views.row_major();
    let Ok(first) = views.get(0) else { return Ok(()) };
    let use_lanes = side_by_side::suits_batch(&first) && !suits_early_answer(&first);
    with_scratch(scratch_len(&first), |space| {
        let (mut next, mut backoff) = (0, Backoff::default());
        while next < answers.len() {
            let solved =
                if use_lanes { side_by_side::solve_in_lanes(&views, next, answers)? } else { 0 };
            next += solved;
            for answer in answers.iter_mut().skip(next).take(backoff.after(solved)) {
                answer.write(solve_with_scratch(&views.get(next)?, space)?);
                next += 1;
            }
        }
        Ok(())
    })
}
