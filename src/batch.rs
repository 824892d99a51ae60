//! Many grids. Small ones are solved one to a lane.

use crate::error::{Error, Result};
use crate::grid::Grids;
use crate::lanes::{LaneRule, Low};
use crate::rule::{EXIT, UNREACHABLE};
use crate::scratch::{Scratch, fill};
use crate::solve::{scratch_len, solve_in};
use crate::vector::{self, Job, MAX_LANES, Vector};
use core::{array, mem::MaybeUninit};

/// Wider grids fill the wavefront on their own.
const MAX_COLS: usize = 128;

/// Writes each grid's answer, or `UNREACHABLE`.
pub fn solve_batch(grids: Grids, answers: &mut [MaybeUninit<i64>]) -> Result<()> {
    let grids = grids.transposed_if(grids.first().is_column_major());
    Scratch::with(scratch_len(grids.first()), |space| {
        let mut done = 0;
        while done < answers.len() {
            if grids.first().cols() <= MAX_COLS {
                done += match grids.first().cap() {
                    None => vector::run(InLanes { rule: Low, grids, start: done, answers }),
                    Some(rule) => vector::run(InLanes { rule, grids, start: done, answers }),
                }.unwrap_or(Ok(0))?;
            }
            for answer in answers.iter_mut().skip(done).take(32) {
                answer.write(solve_in(grids.get(done), space)?);
                done += 1;
            }
        }
        Ok(())
    })
}

struct InLanes<'a, R> {
    rule: R,
    grids: Grids<'a>,
    start: usize,
    answers: &'a mut [MaybeUninit<i64>],
}

impl<R: LaneRule> Job for InLanes<'_, R> {
    type Output = Result<usize>;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> Result<usize> {
        let Self { rule, grids, start, answers } = self;
        let shape = grids.first();
        let (rows, cols) = (shape.rows(), shape.cols());
        let unreachable = V::splat(cpu, rule.to_lane(UNREACHABLE));
        let mut space = [MaybeUninit::uninit(); MAX_COLS];
        let dense = if shape.has_dense_rows() { cols / 4 * 4 } else { 0 };
        let mut done = start;
        for answers in answers.get_mut(start..).ok_or(Error::Internal)?.chunks_exact_mut(V::LANES) {
            let below = fill(&mut space, cols, unreachable)?;
            let (below, odd) = below.split_at_mut_checked(dense).ok_or(Error::Internal)?;
            let group: [_; MAX_LANES] = array::from_fn(|k| grids.get(done + k));
            let mut overflow = V::splat(cpu, 0);
            let mut need = V::splat(cpu, rule.to_lane(EXIT));
            let mut answer = need;
            for row in (0..rows).rev() {
                for (col, below) in odd.iter_mut().enumerate().rev() {
                    let rooms = V::from_fn(cpu, |k| unsafe { group[k].address(row, dense + col).read() });
                    need = rule.step(cpu, rooms, *below, need);
                    *below = need;
                    overflow = overflow.or(need);
                }
                for (chunk, below) in below.chunks_exact_mut(4).enumerate().rev() {
                    let rooms = unsafe { V::load_columns(cpu, |k| group[k].address(row, 0).wrapping_add(4 * chunk)) };
                    for (below, rooms) in below.iter_mut().rev().zip(rooms.into_iter().rev()) {
                        need = rule.step(cpu, rooms, *below, need);
                        *below = need;
                        overflow = overflow.or(need);
                    }
                }
                answer = need;
                need = unreachable;
            }
            if R::CAN_OVERFLOW && overflow.any_negative() {
                break;
            }
            for (answer, lane) in answers.iter_mut().zip(answer.to_array()) {
                answer.write(rule.to_need(lane));
            }
            done += V::LANES;
        }
        Ok(done - start)
    }
}
