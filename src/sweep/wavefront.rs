//! The vector kernel: strips of rows, crossed by lanes in echelon.
//!
//! Each lane owns two rows of a strip, lane 0 the lowest, and moves left by `STEP` columns at a
//! time. It runs `LAG` steps behind the lane below, whose upper row it needs. At the left end it
//! turns straight into the next strip, so lanes idle only at the start and end of a block.
//! `docs/performance.md` has a diagram.

use super::Tile;
use super::front::{Front, Lanes, STEP};
use crate::error::{Error, Result, require};
use crate::grid::Grid;
use crate::lanes::{High, LaneRule, Low};
use crate::scratch::{fill, init};
use crate::vector::{self, Job, LINE, MAX_LANES, Vector};
use core::{array, cell::Cell, mem, mem::MaybeUninit};

/// The greatest block. Its edges lie on the stack, and take 20 KiB.
pub const MAX_COLS: usize = 2048;
pub const MAX_ROWS: usize = 1024;

/// The lag for rows that would otherwise crowd into one cache set: a whole cache line.
const LONG_LAG: usize = 4;

/// Sweeps the bottom of `block`, cuts it off and returns its number of rows. It leaves an odd row,
/// and stops early where lanes would overflow. `None` means that this CPU has no vector kernel.
///
/// The block must have dense rows, and a width that is a multiple of `STEP`.
#[inline(always)]
pub fn sweep(block: &mut Tile) -> Option<Result<usize>> {
    let corner = *block.below.last()?.min(block.right.last()?);
    match (block.grid.cap(), High::around(corner)) {
        (Some(cap), _) => sweep_by(cap, block),
        (None, Some(high)) => sweep_by(high, block),
        (None, None) => sweep_by(Low, block),
    }
}

#[inline(always)]
fn sweep_by<R: LaneRule>(rule: R, block: &mut Tile) -> Option<Result<usize>> {
    if wants_long_lag(&block.grid) {
        vector::run(Block::<R, LONG_LAG> { rule, block })
    } else {
        vector::run(Block::<R, 1> { rule, block })
    }
}

/// L1 caches put addresses 4 KiB apart in the same set, and a set holds fewer lines than a strip
/// has rows. So this compares how far apart neighbouring lanes read, modulo 4 KiB.
fn wants_long_lag(grid: &Grid) -> bool {
    const PERIOD: usize = 4096 / size_of::<i32>();
    let spread = |lag: usize| {
        let gap = (grid.row_step() as usize).wrapping_mul(2).wrapping_sub(lag * STEP) % PERIOD;
        gap.min(PERIOD - gap)
    };
    grid.cols() >= MAX_LANES * LONG_LAG * STEP && spread(1) < spread(LONG_LAG).min(LINE / 2)
}

/// The edges of the part of a block that is still to be swept.
struct Edges<'a> {
    below: &'a [Lanes<STEP>],
    /// Takes the top row of the strip under way. `below` must survive, in case the strip overflows.
    top: &'a [Lanes<STEP>],
    /// One pair of rows for each turn of a lane. Each is replaced by that pair's left end.
    right: &'a [Lanes<2>],
}

fn in_groups<const N: usize>(lanes: &mut [i32]) -> &[Lanes<N>] {
    Cell::from_mut(lanes).as_slice_of_cells().as_rchunks().1
}

struct Block<'a, 'b, R, const LAG: usize> {
    rule: R,
    block: &'a mut Tile<'b>,
}

impl<R: LaneRule, const LAG: usize> Job for Block<'_, '_, R, LAG> {
    type Output = Result<usize>;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> Result<usize> {
        let Self { rule, block } = self;
        let (rows, cols) = (block.grid.rows(), block.grid.cols());
        let mut spaces = [[MaybeUninit::uninit(); MAX_COLS]; 2];
        let mut right_space = [MaybeUninit::uninit(); MAX_ROWS];
        let [below_space, top_space] = &mut spaces;
        let right = init(&mut right_space, block.right.iter().map(|&need| rule.to_lane(need)));
        require(right.len() == rows, Error::Internal)?;
        let mut edges = Edges {
            below: in_groups(init(below_space, block.below.iter().map(|&need| rule.to_lane(need)))),
            top: in_groups(fill(top_space, cols, 0)?),
            right: in_groups(right),
        };

        // Rows that don't fill a last strip get one of fewer lanes.
        while !edges.right.is_empty() {
            let grid = block.grid.part(rows % 2..rows % 2 + 2 * edges.right.len(), 0..cols);
            if !strips::<V, R, LAG>(cpu, rule, grid, &mut edges)? {
                break;
            }
        }

        let swept = rows - rows % 2 - 2 * edges.right.len();
        if swept > 0 {
            for (need, lane) in block.below.iter_mut().zip(edges.below.as_flattened()) {
                *need = rule.to_need(lane.get());
            }
            let left = right.get(rows - swept..).ok_or(Error::Internal)?;
            for (need, &lane) in block.take_bottom(swept).right.iter_mut().zip(left) {
                *need = rule.to_need(lane);
            }
        }
        Ok(swept)
    }
}

/// Sweeps strips of equal height from the bottom of `grid`, and takes each off `edges` once it is
/// known to be exact. Returns false if one overflowed.
///
/// Before its first strip and after its last, a lane idles over other rooms of that same strip, so
/// that every load is of the grid's own rooms. Its results are not used. They may raise a false
/// overflow, which costs only time.
#[inline(always)]
fn strips<V: Vector, R: LaneRule, const LAG: usize>(
    cpu: V::Cpu,
    rule: R,
    grid: Grid,
    edges: &mut Edges,
) -> Result<bool> {
    let (steps, cols) = (edges.below.len(), grid.cols());
    let lanes = V::LANES.min(steps / LAG).min(edges.right.len());
    let fits = cols == steps * STEP && grid.rows() == 2 * edges.right.len();
    require(fits && lanes > 0 && grid.has_dense_rows(), Error::Internal)?;
    let (last, up) = (lanes - 1, grid.row_step().wrapping_neg());
    let strip_up = up.wrapping_mul(2 * lanes as isize);
    // After the top strip, the likeliest next one is at the bottom of the block to the left.
    let to_next_block =
        strip_up.wrapping_sub(up.wrapping_mul(grid.rows() as isize)).wrapping_sub(cols as isize);
    // The top lane is this many steps behind lane 0.
    let delay = last * LAG;

    // These two are indexed at run time. Inside `front`, they would keep all of it in memory.
    let mut handed = [[V::splat(cpu, R::IDLE); STEP]; LAG];
    // Spare lanes, beyond `last`, read what it reads.
    let lane_offset = up.wrapping_mul(2).wrapping_add((LAG * STEP) as isize);
    let mut offsets = array::from_fn(|lane| lane_offset.wrapping_mul(lane.min(last) as isize));
    let mut front = Front::<V, R>::new(cpu, rule, last, grid.address(grid.rows() - 1, 0), up);

    // One round of turns starts each strip, and one more ends the last.
    let mut is_first = true;
    loop {
        let (rest, leaving) = split_tail(edges.right, lanes)?;
        let is_last = !is_first && rest.len() < lanes;
        let (jump, (above, entering)) = if is_first || is_last {
            (cols as isize, (rest, leaving))
        } else {
            (strip_up.wrapping_add(cols as isize), split_tail(rest, lanes)?)
        };
        let to_next = if above.is_empty() { to_next_block } else { strip_up };
        front.prefetch(offsets[0].wrapping_add(jump).wrapping_add(to_next), cols);

        // The lanes turn one after another. Lane 0 already reads the edge that the top lane is
        // still finishing.
        let mut reading = if is_first { edges.below } else { edges.top }.iter().rev();
        let mut writing = edges.top.get(..delay).ok_or(Error::Internal)?.iter().rev();
        let turns = leaving.iter().rev().zip(entering.iter().rev());
        for (lane, (leaving, entering)) in turns.enumerate() {
            front.turn(lane, leaving, entering);
            let offset = offsets.get_mut(lane).ok_or(Error::Internal)?;
            *offset = offset.wrapping_add(jump);
            if lane == last {
                let offset = *offset;
                offsets.iter_mut().take(V::LANES).skip(lanes).for_each(|spare| *spare = offset);
                break;
            }
            for _ in 0..LAG {
                let (below, top) = reading.next().zip(writing.next()).ok_or(Error::Internal)?;
                // SAFETY: lane `k` starts `k * LAG` steps from the left end of rows in the strip,
                // which is how long it waits for its turn. A turn puts it at the right end of rows
                // in the grid, and it takes at most `steps` steps until the next.
                unsafe { front.step(&offsets, &mut handed, below, top) };
            }
        }

        if !is_first {
            if front.has_overflowed() {
                return Ok(false);
            }
            edges.right = rest;
            mem::swap(&mut edges.below, &mut edges.top);
        }
        if is_last {
            return Ok(true);
        }
        is_first = false;

        let below = edges.below.get(..steps - delay).ok_or(Error::Internal)?;
        let top = edges.top.get(delay..steps).ok_or(Error::Internal)?;
        for (below, top) in below.iter().zip(top).rev() {
            // SAFETY: as above. These and the `delay` steps of the turns make `steps`.
            unsafe { front.step(&offsets, &mut handed, below, top) };
        }
    }
}

fn split_tail<T>(all: &[T], tail: usize) -> Result<(&[T], &[T])> {
    all.split_at_checked(all.len().wrapping_sub(tail)).ok_or(Error::Internal)
}
