//! The SIMD sweep for a whole small grid, for every job, and for the answer of a tall, narrow one.
//! `kernel.rs` explains the algorithm.
//!
//! The wavefront and the turning driver spend most of a small grid on setting up, and on lanes that
//! wait for the lane below. This kernel has no i64 edges to convert, and each lane trails the lane
//! below by two rooms instead of a quad or more.
//!
//! This file splits the grid into strips, and `rooms.rs` copies those that are not contiguous.

mod kernel;
mod rooms;

use crate::error::{Error, Result, require};
use crate::grid::Grid;
use crate::lanes::{Bounded, LaneRule};
use crate::recurrence::Visit;
use crate::rule::{ALIVE, Game, UNREACHABLE};
use crate::vector::{Backend, Job, MAX_LANES, QUAD, Vector};
use core::mem::MaybeUninit;
use kernel::{DiagonalStrip, Edge};
use rooms::{Rooms, Space};

/// The shortest row and the longest. Only the answer's grid may have more than `MAX_SIDE` rows.
const MIN_COLS: usize = QUAD + 1;
pub const MAX_SIDE: usize = 48;

/// The rows that the widest vector sweeps together, and a bound on the diagonals of such a strip.
pub const ROWS_IN_LANES: usize = 2 * MAX_LANES;
pub const MAX_DIAGONALS: usize = MAX_SIDE + ROWS_IN_LANES;

/// Stores a diagonal sweep's results for each room. The strips arrive from the bottom up.
pub trait DiagonalRecorder {
    /// Stores the visits of the lanes' lower rows and upper rows, on the four diagonals from
    /// `start`. The quads arrive from right to left. If the strip's height is odd, lane 0's lower
    /// row is not in it.
    #[inline(always)]
    fn record<V: Vector>(
        &mut self,
        _cpu: V::Cpu,
        _start: usize,
        _visits: [[Visit<V>; QUAD]; 2],
    ) -> Result<()> {
        Ok(())
    }

    /// Finishes a strip of `rows` x `cols` rooms.
    ///
    /// # Safety
    /// Since the last strip, `record` must have received every diagonal of this one, with the same
    /// `V`.
    #[inline(always)]
    unsafe fn finish_strip<V: Vector>(
        &mut self,
        _cpu: V::Cpu,
        _rule: impl LaneRule,
        _rows: usize,
        _cols: usize,
    ) -> Result<()> {
        Ok(())
    }
}

/// The recorder that stores nothing.
impl DiagonalRecorder for () {}

/// Returns true if this sweep can take `grid`, and would visit at least `min_rooms` rooms in an
/// average step. Each job has its own number, below which the scalar kernel is faster.
#[inline(always)]
pub fn suits(grid: &impl Grid, min_rooms: usize) -> bool {
    let (rows, cols) = (grid.rows(), grid.cols());
    let steps = || rows + rows.div_ceil(ROWS_IN_LANES) * (cols - 1);
    (2..=MAX_SIDE).contains(&rows)
        && (MIN_COLS..=MAX_SIDE).contains(&cols)
        && rows * cols >= min_rooms * steps()
}

/// Sweeps the needs of a whole dungeon that satisfies `suits`, apart from its height. Returns the
/// need of the top-left room, or `None` if the rooms are too large for the lanes, or the CPU has no
/// SIMD.
#[inline(always)]
pub fn sweep_needs(grid: &impl Grid, recorder: &mut impl DiagonalRecorder) -> Result<Option<i64>> {
    // A value passes through one room on each diagonal, including those that the kernel adds.
    let route_len = grid.rows().max(MAX_SIDE) + MAX_SIDE + QUAD;
    match *grid.game() {
        Game::Capped(rule) => sweep(rule, grid, (UNREACHABLE, ALIVE), recorder),
        Game::Uncapped(rule) => {
            sweep(Bounded::for_routes_of(route_len, rule), grid, (UNREACHABLE, ALIVE), recorder)
        }
    }
}

/// Like `sweep_needs`, for any lane rule that keeps a blocked value blocked. `first` is the value
/// under the bottom-right room.
#[inline(always)]
pub fn sweep(
    rule: impl LaneRule,
    grid: &impl Grid,
    (blocked, first): (i64, i64),
    recorder: &mut impl DiagonalRecorder,
) -> Result<Option<i64>> {
    let backend = Backend::chosen();
    if !backend.has_vectors() || !rule.accepts(&[first]) {
        return Ok(None);
    }
    let (blocked, first) = (rule.to_lane(blocked), rule.to_lane(first));
    let rooms = Rooms::of(grid);
    let top_left = backend.run(DiagonalJob { rule, rooms, blocked, first, recorder })??;
    Ok(top_left.map(|lane| rule.to_value(lane)))
}

/// The sweep of a whole grid. Its output is the top-left room's lane, or `None` if the rooms do not
/// fit the lanes.
struct DiagonalJob<'a, R, O> {
    rule: R,
    rooms: Rooms<'a>,
    blocked: i32,
    first: i32,
    recorder: &'a mut O,
}

impl<R: LaneRule, O: DiagonalRecorder> Job for DiagonalJob<'_, R, O> {
    type Output = Result<Option<i32>>;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> Self::Output {
        let Self { rule, rooms: grid, blocked, first, recorder } = self;
        let (mut bottom, cols) = grid.size();
        require((MIN_COLS..=MAX_SIDE).contains(&cols), Error::Internal)?;
        let mut edge = Edge::new::<V>(cpu, blocked);
        edge.set(cols - 1, first)?;

        let mut space = Space([MaybeUninit::uninit(); ROWS_IN_LANES * MAX_SIDE]);
        loop {
            let rows = bottom.min(2 * V::LANES - bottom % 2);
            let top = bottom - rows;
            let (rooms, is_copy) = grid.strip(top..bottom, &mut space)?;
            if !rule.accepts_rooms::<V>(cpu, rooms) {
                return Ok(None);
            }
            let strip = DiagonalStrip { rooms, is_copy, rows, cols, edge: &mut edge };
            let Some(top_left) = strip.sweep::<V>(cpu, rule, blocked, recorder)? else {
                return Ok(None);
            };
            // SAFETY: the sweep has just recorded every diagonal of this strip.
            unsafe { recorder.finish_strip::<V>(cpu, rule, rows, cols) }?;
            if top == 0 {
                return Ok(Some(top_left));
            }
            // The barrier keeps the compiler from preparing for more strips, which most grids lack.
            bottom = V::opaque(top);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::View;

    fn empty_rooms(rows: usize, cols: usize) -> View<'static> {
        static CELLS: [i32; MAX_SIDE * MAX_SIDE] = [0; MAX_SIDE * MAX_SIDE];
        View::of_slice(&CELLS[..rows * cols], rows, cols, Game::DEFAULT).unwrap()
    }

    #[test]
    fn each_strip_adds_the_steps_of_a_row() {
        // One strip takes 16 + 15 steps, and two take 17 + 2 * 15.
        assert!(suits(&empty_rooms(16, 16), 8) && !suits(&empty_rooms(16, 16), 9));
        assert!(suits(&empty_rooms(17, 16), 5) && !suits(&empty_rooms(17, 16), 6));
    }

    #[test]
    fn a_grid_outside_the_limits_is_not_swept() {
        for (rows, cols) in [(1, 8), (8, MIN_COLS - 1), (8, MAX_SIDE + 1)] {
            let refusal =
                if Backend::chosen().has_vectors() { Err(Error::Internal) } else { Ok(None) };
            assert_eq!(sweep_needs(&empty_rooms(rows, cols), &mut ()), refusal);
        }
    }
}
