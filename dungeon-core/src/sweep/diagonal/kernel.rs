//! The diagonal kernel, which sweeps one contiguous strip of a small grid.
//!
//! Room (r, c) is on *diagonal* `r + c`, and both of its neighbours are on the next diagonal. So
//! the rooms of a diagonal can be visited together, from the last diagonal to the first.
//!
//! In a contiguous strip, the index of room (r, c) is `r * cols + c`, which is also
//! `r * (cols - 1) + diagonal`. So reading the strip as rows that start `cols - 1` cells apart
//! lines up its diagonals, with no copy. This is a strip of 4 x 5 rooms, `a` to `t`:
//!
//! ```text
//!                      diagonal  0 1 2 3 4 5 6 7
//!     a b c d e                  A B C D E f g h     lane 1, upper row
//!     f g h i j                  e F G H I J k l     lane 1, lower row
//!     k l m n o                  i j K L M N O p     lane 0, upper row
//!     p q r s t                  m n o P Q R S T     lane 0, lower row
//! ```
//!
//! Each lane has two rows, and lane 0 has the lowest two. One *step* visits one diagonal. An upper
//! row finds the value below it in its own lane, and a lower row finds it in the lane underneath.
//! The rooms are loaded four diagonals at a time, which is one quad from each row.
//!
//! The capital letters are each row's own rooms. The others belong to other rows, and are harmless:
//!
//! - To the right of its own rooms, a row starts out blocked, and so are both of its neighbours.
//!   The lane rules keep such a value blocked, whatever the room holds.
//! - To the left of its own rooms, a row computes junk. Values flow only up and to the left, so the
//!   junk reaches no real room.
//! - If the strip has too few rows for all the lanes, the spare lanes read its top two rows again.
//!   They are above the strip, so they also compute junk.
//!
//! A lane needs two rows. So a grid with an odd number of rows gets one more under its exit, from
//! `EXTRA_ROW`, which changes no room's value.
//!
//! # Why every load is in bounds
//!
//! A load reads the indexes `r * (cols - 1) + diagonal` for one of the strip's rows, so none is
//! negative. The strip's last room has the highest index, and is on diagonal `rows + cols - 2`. The
//! loads go at most `QUAD` diagonals further, because of the extra row, and because the diagonals
//! are rounded up to whole quads. So:
//!
//! - The last row can pass the end of the strip, but only in the quad that is visited first. For
//!   that quad it reads `tail`, a padded copy of its last rooms.
//! - Every other row is at least `cols - 1` cells before the last row. That is enough, because
//!   `cols` is more than `QUAD`.
//! - In a strip of two rows, the spare lanes would read the last row. They read `EXTRA_ROW`
//!   instead, which is long enough for two rows.
//! - From its empty room, `EXTRA_ROW` extends left for every diagonal of the largest strip, and
//!   right for more than a quad. The assertions under it check these margins.

use super::{DiagonalRecorder, MAX_DIAGONALS, MAX_SIDE, MIN_COLS, ROWS_IN_LANES};
use crate::error::{Error, Result, require};
use crate::hooks;
use crate::lanes::LaneRule;
use crate::recurrence::Visit;
use crate::rule::WALL;
use crate::vector::{MAX_LANES, QUAD, Vector};
use core::cell::Cell;

/// The number of cells before column 0 of an `Edge`. Lane 0 reads them while it is to the left of
/// its own rooms, and `Vector::store_top` may write junk to them.
const EDGE_PADDING: usize = 2 * MAX_LANES;

const EDGE_LEN: usize = EDGE_PADDING + MAX_DIAGONALS + MAX_LANES;

const _: () = {
    // On diagonal 0, lane 0's lower row is this many columns to the left of its own rooms.
    assert!(ROWS_IN_LANES - 1 <= EDGE_PADDING);
    // `Edge::new` fills whole vectors.
    assert!(EDGE_LEN.is_multiple_of(MAX_LANES));
    // The junk that `store_top` writes before column 0.
    assert!(MAX_LANES - 1 <= EDGE_PADDING);
    // The top lane's last diagonal, after the largest `shift`.
    assert!(EDGE_PADDING + MAX_LANES + MAX_DIAGONALS <= EDGE_LEN);
};

/// The values of one row in the lanes' 32-bit form, by column. The last `MAX_LANES` cells are
/// spare.
// Without the alignment, some of the stores that fill it would each write two cache lines.
#[repr(align(32))]
pub struct Edge([i32; EDGE_LEN]);

impl Edge {
    /// Creates an edge that has `value` in every column. For WebAssembly, the compiler would store
    /// `[value; EDGE_LEN]` one cell at a time.
    #[inline(always)]
    pub fn new<V: Vector>(cpu: V::Cpu, value: i32) -> Self {
        let mut cells = [0; EDGE_LEN];
        cells.as_chunks_mut().0.fill(V::splat(cpu, value).to_array());
        Self(cells)
    }

    #[inline(always)]
    pub fn set(&mut self, col: usize, value: i32) -> Result<()> {
        self.0.get_mut(EDGE_PADDING + col).map(|slot| *slot = value).ok_or(Error::Internal)
    }
}

/// A row of walls, with one empty room that is placed under the exit.
static EXTRA_ROW: [i32; 2 * MAX_SIDE + QUAD] = {
    let mut rooms = [WALL; 2 * MAX_SIDE + QUAD];
    rooms[UNDER_EXIT] = 0;
    rooms
};
const UNDER_EXIT: usize = MAX_DIAGONALS - 1;

const _: () = {
    // The empty room is on a strip's last diagonal, and every earlier one is to its left.
    assert!(ROWS_IN_LANES + MAX_SIDE - 2 <= UNDER_EXIT);
    // The first quad to be visited may start at the empty room, or at the last room in `tail`.
    assert!(UNDER_EXIT + QUAD <= EXTRA_ROW.len() && 2 * QUAD <= MAX_LANES);
    // In a strip of two rows, a spare lane's lower row starts `cols - 1` cells in, and has
    // `cols + 1` diagonals.
    assert!(MAX_SIDE - 1 + (MAX_SIDE + 1).next_multiple_of(QUAD) <= EXTRA_ROW.len());
};

/// A contiguous strip of at most two rows for each lane, with its lower edge. Only the bottom strip
/// of a grid may have an odd number of rows.
pub struct DiagonalStrip<'a> {
    pub rooms: &'a [i32],
    /// Whether `rooms` is a copy, instead of the caller's memory.
    pub is_copy: bool,
    pub rows: usize,
    pub cols: usize,
    /// The values under the strip. If the strip uses every lane, the sweep replaces them with those
    /// of its top row.
    pub edge: &'a mut Edge,
}

impl DiagonalStrip<'_> {
    /// Sweeps the strip. `blocked` is the value to its right. Returns the value of its top-left
    /// room, or `None` if a lane overflowed.
    #[inline(always)]
    pub fn sweep<V: Vector>(
        self,
        cpu: V::Cpu,
        rule: impl LaneRule,
        blocked: i32,
        recorder: &mut impl DiagonalRecorder,
    ) -> Result<Option<i32>> {
        let Self { rooms, is_copy, rows, cols, edge } = self;
        let has_sides = (2..=2 * V::LANES).contains(&rows) && (MIN_COLS..=MAX_SIDE).contains(&cols);
        require(has_sides && rooms.len() == rows * cols, Error::Internal)?;
        let height = rows.next_multiple_of(2);
        let (diagonals, step) = (height + cols - 1, cols - 1);

        // The last row's first load may pass the end of `rooms`. So it reads `tail` instead, which
        // holds the strip's last quad and then a quad of padding. It is written as one vector,
        // because a load that spans two recent stores would stall.
        // (`last_chunk` would leave a panic path here.)
        let last_quad = rooms.as_rchunks::<QUAD>().1.last().ok_or(Error::Internal)?;
        let tail = V::from_fn(cpu, |lane| last_quad[lane % QUAD]).to_array();
        hooks::own_cells([if is_copy { rooms } else { &[] }, &tail, &EXTRA_ROW]);

        // Each row has an *origin*, and its room on diagonal `d` is at `origin + d`. For row `r` of
        // the strip, the origin is `r * step` cells into `rooms`. For a row in another buffer, it
        // is found by going back from a cell whose diagonal is known. Such an origin may be outside
        // its buffer, but the addresses that are loaded are not.
        let origin_in = |cells: &[i32], index: usize, its_diagonal: usize| {
            cells.as_ptr().wrapping_add(index).wrapping_sub(its_diagonal)
        };
        let last_row = rooms.as_ptr().wrapping_add((rows - 1) * step);
        let in_tail = origin_in(&tail, QUAD - 1, rows + cols - 2);
        let extra_row = origin_in(&EXTRA_ROW, UNDER_EXIT, diagonals - 1);

        // Lane 0 has the last row: as its lower row, or above the extra row if `rows` is odd.
        // `lane_0` holds the origins of its lower and upper row. After the first quad, `last_row`
        // replaces `in_tail`.
        let with_last =
            |it| if rows == height { [it, last_row.wrapping_sub(step)] } else { [extra_row, it] };
        let (mut lane_0, lane_0_later) = (with_last(in_tail), with_last(last_row));

        // Each other lane is two rows above the one before. `origins` holds that of its lower row,
        // and its upper row is `step` cells earlier. The `max` keeps a spare lane on rows 0 and 1.
        // The barrier keeps the compiler from vectorising this short loop.
        let other_rows = if rows == 2 { &EXTRA_ROW } else { rooms };
        let (mut origins, mut index) = ([last_row; MAX_LANES], ((height - 1) * step) as isize);
        for origin in &mut origins[1..V::LANES] {
            index = V::opaque((index - 2 * step as isize) as usize) as isize;
            *origin = other_rows.as_ptr().wrapping_offset(index.max(step as isize));
        }

        // `below` and `top` are the same edge, indexed by diagonal. On diagonal `d`, lane 0 reads
        // column `d - (height - 1)`. The top lane writes column `d`, and may write junk to the
        // `MAX_LANES - 1` columns before it. Lane 0 has already read those, unless the strip has
        // fewer than `MAX_LANES` rows. Only a grid's top strip can be that short, and nothing reads
        // its top row, so `shift` moves those writes out of lane 0's way.
        let edge = Cell::from_mut(&mut edge.0[..]).as_slice_of_cells();
        let shift = if height < MAX_LANES { MAX_LANES } else { 0 };
        let below: &[_; MAX_DIAGONALS] = cells_at(edge, EDGE_PADDING + 1 - height)?;
        let top: &[_; MAX_DIAGONALS + MAX_LANES - 1] =
            cells_at(edge, shift + EDGE_PADDING + 1 - MAX_LANES)?;

        let (mut lower, mut upper) = (V::splat(cpu, blocked), V::splat(cpu, blocked));
        let mut overflow = V::splat(cpu, 0);
        let mut end = diagonals.next_multiple_of(QUAD);
        while end > 0 {
            end = V::opaque(end - QUAD);
            // The mask changes nothing, but shows the compiler that each index is in range.
            let start = end & (MAX_DIAGONALS - QUAD);
            let (lower_rooms, upper_rooms) = both_rows(
                #[inline(always)]
                |row_in_lane: usize| {
                    let (own, other) = (start, V::opaque(start.wrapping_sub(row_in_lane * step)));
                    let address = |lane: usize| {
                        let first = if lane == 0 {
                            lane_0[row_in_lane].wrapping_add(own)
                        } else {
                            origins[lane].wrapping_add(other)
                        };
                        hooks::touch(first, QUAD);
                        first
                    };
                    // SAFETY: each quad is within `rooms`, `tail` or `EXTRA_ROW`, as the module's
                    // documentation shows.
                    unsafe { V::load_columns(cpu, address) }
                },
            );
            lane_0 = lane_0_later;

            let mut visits =
                [[Visit { below: lower, right: lower, better: lower, value: lower }; QUAD]; 2];
            for col in (0..QUAD).rev() {
                let under = upper.shift_in(below[start + col].get());
                visits[0][col] = rule.visit(cpu, lower_rooms[col], under, lower, &mut overflow);
                visits[1][col] = rule.visit(cpu, upper_rooms[col], lower, upper, &mut overflow);
                (lower, upper) = (visits[0][col].value, visits[1][col].value);
                upper.store_top(cells_at(top, start + col)?);
            }
            recorder.record(cpu, start, visits)?;
        }
        let top_left = *upper.to_array().get(height / 2 - 1).ok_or(Error::Internal)?;
        Ok((!overflow.any_negative()).then_some(top_left))
    }
}

/// Returns the `N` cells of `edge` from `start`.
#[inline(always)]
fn cells_at<const N: usize>(edge: &[Cell<i32>], start: usize) -> Result<&[Cell<i32>; N]> {
    edge.get(start..).and_then(<[_]>::first_chunk).ok_or(Error::Internal)
}

/// Calls `load` for the lanes' lower rows and for their upper rows.
#[inline(always)]
fn both_rows<T>(load: impl Fn(usize) -> T) -> (T, T) {
    (load(0), load(1))
}
