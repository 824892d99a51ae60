//! The vector kernel for batches: one grid to a lane.

use crate::error::{Error, Result, require};
use crate::grid::Grids;
use crate::lanes::{LaneRule, Low};
use crate::rule::{EXIT, UNREACHABLE};
use crate::scratch::fill;
use crate::vector::{self, Job, LINE, MAX_LANES, Vector};
use core::mem::MaybeUninit;

/// Wider grids fill the wavefront on their own.
const MAX_COLS: usize = 128;

/// Solves whole vectors of grids from `start` on, until one overflows. Returns how many grids.
pub fn solve(grids: &Grids, start: usize, answers: &mut [MaybeUninit<i64>]) -> Result<usize> {
    let solved = match grids.first().cap() {
        _ if grids.first().cols() > MAX_COLS => None,
        None => vector::run(InLanes { rule: Low, grids, start, answers }),
        Some(rule) => vector::run(InLanes { rule, grids, start, answers }),
    };
    solved.unwrap_or(Ok(0))
}

struct InLanes<'a, R> {
    rule: R,
    grids: &'a Grids<'a>,
    start: usize,
    answers: &'a mut [MaybeUninit<i64>],
}

impl<R: LaneRule> Job for InLanes<'_, R> {
    type Output = Result<usize>;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> Result<usize> {
        let Self { rule, grids, start, answers } = self;
        require(answers.len() == grids.count(), Error::Internal)?;
        let (rows, cols) = (grids.first().rows(), grids.first().cols());
        let mut space = [MaybeUninit::uninit(); MAX_COLS];
        let mut index = start;
        for answers in answers.get_mut(start..).ok_or(Error::Internal)?.chunks_exact_mut(V::LANES) {
            let below = fill(&mut space, cols, V::splat(cpu, rule.to_lane(UNREACHABLE)))?;
            *below.last_mut().ok_or(Error::Internal)? = V::splat(cpu, rule.to_lane(EXIT));
            let ahead = prefetch_start(grids, index);
            let mut group =
                Group { cpu, rule, grids: *grids, index, ahead, overflow: V::splat(cpu, 0) };
            // SAFETY: `answers` has a slot for each grid of the group, so they all exist. The bands
            // are rows of theirs, and `below` is as long as one.
            unsafe {
                for row in (0..rows / 2).rev() {
                    group.band::<2>(2 * row + rows % 2, below);
                }
                if rows % 2 == 1 {
                    group.band::<1>(0, below);
                }
            }
            if group.overflow.any_negative() {
                break;
            }
            let lanes = below.first().ok_or(Error::Internal)?.to_array();
            for (answer, lane) in answers.iter_mut().zip(lanes) {
                answer.write(rule.to_need(lane));
            }
            index += V::LANES;
        }
        Ok(index - start)
    }
}

/// Grids usually lie end to end, so fetch those of a later group as one run.
fn prefetch_start(grids: &Grids, index: usize) -> *const i32 {
    grids.get(index + 2 * MAX_LANES).address(0, 0)
}

/// One vector's worth of grids, from grid `index` on.
struct Group<'a, V: Vector, R> {
    cpu: V::Cpu,
    rule: R,
    grids: Grids<'a>,
    index: usize,
    /// The next cells to prefetch.
    ahead: *const i32,
    overflow: V,
}

impl<V: Vector, R: LaneRule> Group<'_, V, R> {
    /// Fetches as many cells as four columns of a band use up.
    #[inline(always)]
    fn prefetch<const N: usize>(&mut self) {
        for _ in 0..N * V::LANES * 4 / LINE {
            V::prefetch(self.cpu, self.ahead);
            self.ahead = self.ahead.wrapping_add(LINE);
        }
    }

    /// Replaces the needs under rows `top..top + N` with those of row `top`.
    ///
    /// # Safety
    /// The group's grids exist, and have those rows and `below.len()` columns.
    #[inline(always)]
    unsafe fn band<const N: usize>(&mut self, top: usize, below: &mut [V]) {
        let (cpu, grid, grid_step) = (self.cpu, self.grids.get(self.index), self.grids.grid_step());
        let in_lane =
            |at: *const i32, lane: usize| at.wrapping_offset(grid_step.wrapping_mul(lane as isize));
        let mut right = [V::splat(cpu, self.rule.to_lane(UNREACHABLE)); N];
        let (quads, singles) = if grid.has_dense_rows() {
            below.as_chunks_mut::<4>()
        } else {
            (Default::default(), below)
        };

        for (col, below) in singles.iter_mut().enumerate().rev() {
            for (row, right) in right.iter_mut().enumerate().rev() {
                let at = V::opaque(grid.address(top + row, 4 * quads.len() + col));
                // SAFETY: the caller vouches for this room in each grid.
                let rooms = V::from_fn(cpu, |lane| unsafe { in_lane(at, lane).read() });
                *right = self.rule.step(cpu, rooms, *below, *right, &mut self.overflow);
                *below = *right;
            }
        }
        for (quad, below) in quads.iter_mut().enumerate().rev() {
            self.prefetch::<N>();
            let mut rooms = [*below; N];
            for (row, rooms) in rooms.iter_mut().enumerate() {
                let at = V::opaque(grid.address(top + row, 0).wrapping_add(4 * quad));
                // SAFETY: the caller vouches for these four adjacent rooms in each grid.
                *rooms = unsafe { V::load_columns(cpu, |lane| in_lane(at, lane)) };
            }
            for (col, below) in below.iter_mut().enumerate().rev() {
                for (rooms, right) in rooms.iter().zip(&mut right).rev() {
                    *right = self.rule.step(cpu, rooms[col], *below, *right, &mut self.overflow);
                    *below = *right;
                }
            }
        }
    }
}
