//! Many grids: side by side where the vector kernel can, else one by one.

mod side_by_side;

use crate::error::Result;
use crate::grid::Grids;
use crate::scratch::with_scratch;
use crate::solve::{scratch_len, solve_in};
use crate::sweep::next_detour;
use core::mem::MaybeUninit;

/// Writes each grid's answer, or `UNREACHABLE`.
pub fn solve_batch(grids: Grids, answers: &mut [MaybeUninit<i64>]) -> Result<()> {
    let grids = grids.transposed_if(grids.first().is_column_major());
    with_scratch(scratch_len(&grids.first()), |space| {
        let (mut next, mut detour) = (0, 0);
        while next < answers.len() {
            let solved = side_by_side::solve(&grids, next, answers)?;
            next += solved;
            detour = next_detour(detour, solved);
            for answer in answers.iter_mut().skip(next).take(detour) {
                answer.write(solve_in(&grids.get(next), space)?);
                next += 1;
            }
        }
        Ok(())
    })
}
