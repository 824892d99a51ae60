//! The vector kernel.

use super::Tile;
use crate::error::{Error, Result, require};
use crate::grid::Grid;
use crate::lanes::{High, LaneRule, Low};
use crate::scratch::{fill, init};
use crate::vector::{self, Job, MAX_LANES, Vector};
use core::{array, mem, mem::MaybeUninit};

/// Columns that a lane crosses in one step.
pub const STEP: usize = 4;
/// Rows that a lane owns.
const DEPTH: usize = 2;
/// The widest block. Two edges of this many lanes lie on the stack.
pub const MAX_COLS: usize = 2048;

pub fn sweep(block: &mut Tile) -> Option<Result<()>> {
    let corner = *block.below.last()?.min(block.right.last()?);
    match (block.grid.cap(), High::around(corner)) {
        (Some(cap), _) => vector::run(Strips(cap, block)),
        (None, Some(high)) => vector::run(Strips(high, block)),
        (None, None) => vector::run(Strips(Low, block)),
    }
}

struct Strips<'a, 'b, R>(R, &'a mut Tile<'b>);

impl<R: LaneRule> Job for Strips<'_, '_, R> {
    type Output = Result<()>;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> Result<()> {
        let Self(rule, block) = self;
        let mut space = [[MaybeUninit::uninit(); MAX_COLS]; 2];
        let [below, top] = &mut space;
        let mut below = init(below, block.below.iter().map(|&need| rule.to_lane(need)));
        let mut top = fill(top, block.grid.cols(), 0)?;
        if R::CAN_OVERFLOW && below.iter().fold(0, |all, lane| all | lane) < 0 {
            return Ok(());
        }

        let rows = block.grid.rows();
        while block.grid.rows() >= DEPTH {
            let lanes = V::LANES.min(block.grid.rows() / DEPTH);
            let first_row = block.grid.rows() - lanes * DEPTH;
            let grid = block.grid.part(first_row..rows, 0..MAX_COLS);
            let right = block.right.get_mut(first_row..).ok_or(Error::Internal)?;
            if !strip::<V, R>(cpu, rule, grid, below, top, right)? {
                break;
            }
            block.take_bottom(lanes * DEPTH);
            mem::swap(&mut below, &mut top);
        }
        if block.grid.rows() < rows {
            for (need, &lane) in block.below.iter_mut().zip(below.iter()) {
                *need = rule.to_need(lane);
            }
        }
        Ok(())
    }
}

struct Front<V: Vector, R> {
    cpu: V::Cpu,
    rule: R,
    order: V,
    right: [V; DEPTH],
    carry: [V; STEP],
    overflow: V,
}

impl<V: Vector, R: LaneRule> Front<V, R> {
    #[inline(always)]
    unsafe fn step(&mut self, at: impl Fn(usize, usize) -> *const i32, below: &[i32], top: &mut [i32]) {
        let mut needs = self.carry;
        for c in 0..STEP {
            needs[c] = needs[c].with_first(below[c]);
        }
        for (row, right) in self.right.iter_mut().enumerate() {
            let rooms = unsafe { V::load_columns(self.cpu, |lane| at(lane, row)) };
            for c in (0..STEP).rev() {
                *right = self.rule.step(self.cpu, rooms[c], needs[c], *right);
                needs[c] = *right;
                self.overflow = self.overflow.or(*right);
            }
        }
        for c in 0..STEP {
            self.carry[c] = needs[c].permute(self.order);
            top[c] = self.carry[c].first();
        }
    }
}

#[inline(always)]
fn strip<V: Vector, R: LaneRule>(
    cpu: V::Cpu,
    rule: R,
    grid: Grid,
    below: &[i32],
    top: &mut [i32],
    right: &mut [i64],
) -> Result<bool> {
    let (lanes, steps) = (grid.rows() / DEPTH, grid.cols() / STEP);
    require(lanes > 0 && steps > 0 && grid.has_dense_rows(), Error::Internal)?;
    let last = lanes - 1;
    let mut edge = [0; MAX_LANES * DEPTH];
    for (lane, &need) in edge.iter_mut().zip(right.iter().rev()) {
        *lane = rule.to_lane(need);
    }
    let zero = V::splat(cpu, 0);
    let mut front = Front {
        cpu,
        rule,
        order: V::from_fn(cpu, |k| k as i32 - 1).with_first(last as i32),
        right: [V::from_fn(cpu, |k| edge[2 * k]), V::from_fn(cpu, |k| edge[2 * k + 1])],
        carry: [zero; STEP],
        overflow: zero,
    };
    front.overflow = front.right[0].or(front.right[1]);
    let index = V::from_fn(cpu, |k| k as i32);
    let starts: [*const i32; MAX_LANES] = array::from_fn(|k| grid.address(DEPTH * (last - k.min(last)) + 1, 0));
    let up = (grid.address(0, 0) as isize - grid.address(1, 0) as isize) / 4;

    // `q` is the chunk of lane 0, counting down to `-last`.
    let mut q = steps as isize - 1;
    let mut ahead = grid.address(0, 0).wrapping_offset(up).wrapping_add(grid.cols());
    let mut ahead_col = 0;
    while q >= -(last as isize) {
        if q >= 0 && q as usize + V::LANES <= steps {
            let n = q as usize + 1;
            let below = below.get(..n * STEP).ok_or(Error::Internal)?;
            let top = top.get_mut(last * STEP..).and_then(|top| top.get_mut(..n * STEP)).ok_or(Error::Internal)?;
            for i in (0..n).rev() {
                for line in 0..4 {
                    V::prefetch(cpu, ahead.wrapping_sub(ahead_col + 16 * line));
                }
                ahead_col += 64;
                if ahead_col >= grid.cols() {
                    ahead_col = 0;
                    ahead = ahead.wrapping_offset(up);
                }
                let at = |k: usize, row: usize| starts[k].wrapping_add((i + k) * STEP).wrapping_offset(up * row as isize);
                unsafe { front.step(at, below.get_unchecked(i * STEP..i * STEP + 4), top.get_unchecked_mut(i * STEP..i * STEP + 4)) };
            }
            q = -1;
            continue;
        }
        let chunk = |k: usize| ((q + k as isize) as usize).min(steps - 1) * STEP;
        let position = index.add(V::splat(cpu, q as i32));
        let idle = position.or(V::splat(cpu, steps as i32 - 1).sub(position));
        let (right, overflow) = (front.right, front.overflow);
        let at = |k: usize, row: usize| starts[k].wrapping_add(chunk(k)).wrapping_offset(up * row as isize);
        let below = below.get(chunk(0)..).and_then(|s| s.get(..4)).ok_or(Error::Internal)?;
        let top = top.get_mut(chunk(last)..).and_then(|s| s.get_mut(..4)).ok_or(Error::Internal)?;
        unsafe { front.step(at, below, top) };
        for row in 0..DEPTH {
            front.right[row] = idle.if_negative(right[row], front.right[row]);
        }
        front.overflow = idle.if_negative(overflow, front.overflow);
        q -= 1;
    }
    let unused = V::splat(cpu, last as i32).sub(index);
    if R::CAN_OVERFLOW && unused.if_negative(zero, front.overflow).any_negative() {
        return Ok(false);
    }
    let out = [front.right[0].to_array(), front.right[1].to_array()];
    for (pair, k) in right.rchunks_exact_mut(2).zip(0..MAX_LANES) {
        pair[1] = rule.to_need(out[0][k]);
        pair[0] = rule.to_need(out[1][k]);
    }
    Ok(true)
}
