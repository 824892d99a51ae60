//! The front: the diagonal of SIMD lanes that the turning driver moves through a tile.
//!
//! Each lane owns two rows of a strip, and lane 0 has the lowest two. In one *step*, every lane
//! moves one quad (four columns) to the left. A lane needs the results of the lane below it, so it
//! runs `LAG` steps behind that lane. The top lane runs `delay = top_lane * LAG` steps behind lane
//! 0. At the left end of its rows a lane *turns*: it jumps to the right end of its rows in the next
//! strip.
//!
//! The diagram shows four lanes with a `LAG` of 1, so `delay` is 3, on rows of 6 quads. `A5` is the
//! rightmost quad of the first strip, `B5` is that of the next strip, and a dot is an idle lane.
//!
//! ```text
//!             turn           cross             turn
//!             delay steps    quads - delay     delay steps
//!           |-------------|-----------------|--------------|
//!  position   -4  -8  -12    -16  -20  -24    -28  -32  -36
//!  lane 3      .   .   .      A5   A4   A3     A2   A1   A0    writes these quads of `top`
//!  lane 2      .   .   A5     A4   A3   A2     A1   A0   B5
//!  lane 1      .   A5  A4     A3   A2   A1     A0   B5   B4
//!  lane 0      A5  A4  A3     A2   A1   A0     B5   B4   B3    reads these quads of `below`
//! ```
//!
//! # Addresses
//!
//! Each row and each edge has a *cursor*: the address just past the next quad to use. All cursors
//! move left together, so the front stores a *base* for each one, and updates only `position`:
//!
//! ```text
//! cursor = base + position
//! ```
//!
//! # Why every access is in bounds
//!
//! All unchecked loads and stores are in `step`, which uses the quad to the left of each cursor.
//! For the rooms, the argument needs one fact from outside this folder: if `row < rooms.rows()`,
//! then the `quads * QUAD` cells before `rooms.end_of(row)` are readable.
//!
//! 1. `new` puts every lane at the right end of rows 0 and 1, and checks that `delay < quads`.
//! 2. `turn` checks the new strip's rows, and puts each lane at their right end `LAG` steps after
//!    the lane below. A turn takes `delay` steps, so no lane is idle for more steps than that.
//! 3. `cross` takes `quads - delay` steps.
//! 4. `must_turn` makes the two calls alternate. So a lane takes exactly `quads` steps from one of
//!    its turns to the next, and ends at the left end of its rows.
//!
//! For the edges, `turn` and `cross` call `edge_base`, which checks that the cursor has enough
//! quads to its left for all the steps of that call, and `SPILL` more.

use crate::error::{Error, Result, require};
use crate::grid::DenseRows;
use crate::hooks;
use crate::lanes::LaneRule;
use crate::sweep::prefetch::Prefetcher;
use crate::vector::{MAX_LANES, QUAD, Vector};
use core::{cell::Cell, mem, ops::Range};

/// Needs in the lanes' 32-bit form. They are `Cell`s because a turn reads and writes the same edge.
pub type Needs<const N: usize> = [Cell<i32>; N];

/// The number of padding quads at the start of an edge. See `store_top_lane`.
pub const SPILL: usize = 2;
const _: () = assert!(SPILL * QUAD == MAX_LANES);

/// The rows of one strip: two for each lane.
#[derive(Clone, Copy)]
pub struct StripRows<'a> {
    pub top_row: usize,
    /// The strip's right edge, with a pair of needs for each lane, from the top down.
    pub edge: &'a [Needs<2>],
}

/// The bases of the lanes' upper rows, and of their lower rows.
pub type RowBases = [[*const i32; MAX_LANES]; 2];

/// A ring buffer of the needs that each lane's upper row produced in the last `LAG` steps. The lane
/// above reads them from here.
pub type RecentNeeds<V, const LAG: usize> = [[V; QUAD]; LAG];

/// The state of the lanes.
///
/// A *regular* front uses every lane, and its rows have a constant stride. That is the common case,
/// and it has a faster step.
pub struct Front<'a, V: Vector, R, const LAG: usize, const IS_REGULAR: bool> {
    cpu: V::Cpu,
    rule: R,
    rooms: DenseRows<'a>,
    /// The row stride in cells. Only a regular front uses it.
    row_step: isize,
    /// The highest lane in use. Any lane above it reads the same rows, and its results are ignored.
    top_lane: usize,
    /// The offset from each base to its cursor. Starts at 0, and each step subtracts `QUAD`.
    position: isize,
    /// Whether the next call must be `turn` rather than `cross`.
    must_turn: bool,
    /// The need of the last room crossed, in the upper and the lower row of each lane.
    needs: [V; 2],
    /// Negative in any lane that has overflowed.
    overflow: V,
    // These two arrays are stored outside the struct: an array that is indexed at run time would
    // force the whole struct onto the stack.
    row_bases: &'a mut RowBases,
    recent: &'a mut RecentNeeds<V, LAG>,
    pub prefetcher: Prefetcher<'a>,
}

impl<'a, V: Vector, R: LaneRule, const LAG: usize, const IS_REGULAR: bool>
    Front<'a, V, R, LAG, IS_REGULAR>
{
    /// Creates a front of `lanes` idle lanes. Until its first turn, a lane reads the tile's top two
    /// rows, and its results are ignored.
    #[inline(always)]
    pub fn new(
        cpu: V::Cpu,
        rule: R,
        rooms: DenseRows<'a>,
        lanes: usize,
        prefetcher: Prefetcher<'a>,
        row_bases: &'a mut RowBases,
        recent: &'a mut RecentNeeds<V, LAG>,
    ) -> Result<Self> {
        let (top_lane, row_stride) = (lanes.wrapping_sub(1), rooms.row_stride());
        require(
            top_lane < V::LANES && top_lane * LAG < rooms.cols() / QUAD && rooms.rows() >= 2,
            Error::Internal,
        )?;
        require(!IS_REGULAR || (lanes == V::LANES && row_stride.is_some()), Error::Internal)?;
        *row_bases = [[rooms.end_of(0); MAX_LANES], [rooms.end_of(1); MAX_LANES]];
        let (needs, overflow) = ([V::splat(cpu, R::IDLE); 2], V::splat(cpu, 0));
        let row_step = row_stride.unwrap_or(0);
        Ok(Self {
            cpu,
            rule,
            rooms,
            row_step,
            top_lane,
            position: 0,
            must_turn: true,
            needs,
            overflow,
            row_bases,
            recent,
            prefetcher,
        })
    }

    #[inline(always)]
    pub fn has_overflowed(&self) -> bool {
        self.overflow.any_negative()
    }

    /// Moves the lanes on until lane 0 reaches the left end. Lane 0 reads the rest of `below`, and
    /// the top lane writes all but the first `delay` quads of `top`.
    #[inline(always)]
    pub fn cross(&mut self, below: &[Needs<QUAD>], top: &[Needs<QUAD>]) -> Result<()> {
        let (quads, delay) = (self.rooms.cols() / QUAD, self.top_lane * LAG);
        require(!mem::replace(&mut self.must_turn, true), Error::Internal)?;
        let (below, top) = (self.edge_base(below, quads - delay)?, self.edge_base(top, quads)?);
        let end = self.position - ((quads - delay) * QUAD) as isize;
        while self.position != end {
            // SAFETY: this loop takes `quads - delay` steps, and both edge cursors started with at
            // least that many quads to their left. For the rooms, see the module's documentation.
            unsafe { self.step(below, top) };
        }
        Ok(())
    }

    /// Turns the lanes into `strip`, one after another, and stores the last needs of their old rows
    /// in `left`. Meanwhile lane 0 reads the last `delay` quads of `below`, and the top lane writes
    /// the first `delay` quads of `top`.
    #[inline(always)]
    pub fn turn(
        &mut self,
        strip: StripRows,
        left: &[Needs<2>],
        below: &[Needs<QUAD>],
        top: &[Needs<QUAD>],
    ) -> Result<()> {
        let (lanes, rows) = (self.top_lane + 1, self.rooms.rows());
        let (quads, delay) = (self.rooms.cols() / QUAD, self.top_lane * LAG);
        require(mem::replace(&mut self.must_turn, false), Error::Internal)?;
        require(strip.edge.len() == lanes && left.len() == lanes, Error::Internal)?;
        require(strip.top_row <= rows && 2 * lanes <= rows - strip.top_row, Error::Internal)?;
        let (below, top) = (self.edge_base(below, quads)?, self.edge_base(top, delay)?);

        // A mask that is negative in the lane that turns next.
        let mut is_turning = V::splat(self.cpu, 0).shift_in(-1);
        for (lane, (right, left)) in strip.edge.iter().rev().zip(left.iter().rev()).enumerate() {
            // Any unused lanes turn together with the top lane.
            let end = if lane == self.top_lane && !IS_REGULAR { V::LANES } else { lane + 1 };
            self.move_to_rows(lane..end, strip.top_row + 2 * (self.top_lane - lane));
            for ((needs, right), left) in self.needs.iter_mut().zip(right).zip(left) {
                let fresh = V::splat(self.cpu, right.get());
                left.set(needs.to_array()[lane % MAX_LANES]);
                *needs = is_turning.if_negative(fresh, *needs);
            }
            if lane == self.top_lane {
                break;
            }
            is_turning = is_turning.shift_in(0);
            // The barrier keeps LLVM from unrolling this loop.
            let steps = if LAG > 1 { V::opaque(LAG) } else { 1 };
            for _ in 0..steps {
                // SAFETY: a turn takes `delay` steps, and both edge cursors started with at least
                // that many quads to their left. For the rooms, see the module's documentation.
                unsafe { self.step(below, top) };
            }
        }
        Ok(())
    }

    /// Returns the base that puts a cursor at `address` now.
    #[inline(always)]
    fn base_for<T>(&self, address: *const T) -> *const T {
        address.wrapping_offset(-self.position)
    }

    /// Puts the cursors of `lanes` at the right end of rows `upper` and `upper + 1`.
    #[inline(always)]
    fn move_to_rows(&mut self, lanes: Range<usize>, upper: usize) {
        for lane in lanes {
            // A regular front stores only the lower row, and finds the upper row by the stride.
            for row in usize::from(IS_REGULAR)..2 {
                self.row_bases[row][lane % MAX_LANES] =
                    self.base_for(self.rooms.end_of(upper + row));
            }
        }
    }

    /// Returns the base for a cursor in `edge` that has `quads` quads and the padding to its left.
    #[inline(always)]
    fn edge_base(&self, edge: &[Needs<QUAD>], quads: usize) -> Result<*const Cell<i32>> {
        let end = edge.get(..SPILL + quads).ok_or(Error::Internal)?.as_ptr_range().end;
        Ok(self.base_for(end.cast::<Cell<i32>>()))
    }

    /// Moves every lane one quad to the left. Lane 0 reads the needs under it from `below`, and the
    /// top lane writes the needs of its upper row to `top`. Both arguments are bases.
    ///
    /// # Safety
    /// Every cursor must have a quad to its left, and that of `top` must have `SPILL` more.
    #[inline(always)]
    unsafe fn step(&mut self, below: *const Cell<i32>, top: *const Cell<i32>) {
        self.prefetcher.step::<V>();
        self.position = V::opaque((self.position - QUAD as isize) as usize) as isize;
        let Self { cpu, rule, position, needs: [upper, lower], overflow, .. } = self;
        let quad = |base: *const i32, position: isize| {
            hooks::touch(base.wrapping_offset(position), QUAD);
            base.wrapping_offset(position)
        };
        let [upper_rows, lower_rows] = &*self.row_bases;
        // SAFETY: each cursor has moved to the start of the quad that the caller guarantees.
        // `load_columns` reads only that quad in each lane.
        let (below, top, lower_rooms) = unsafe {
            (
                &*below.wrapping_offset(*position).cast::<Needs<QUAD>>(),
                top.wrapping_offset(*position),
                V::load_columns(*cpu, |lane| quad(lower_rows[lane], *position)),
            )
        };

        // The lower row is finished before the upper row is loaded. With both rows in registers,
        // x86 would have to pass a need through the stack.
        let recent = &mut self.recent[*position as usize / QUAD % LAG];
        let mut needs = *recent;
        for col in (0..QUAD).rev() {
            let under = needs[col].shift_in(below[col].get());
            *lower = rule.visit(*cpu, lower_rooms[col], under, *lower, overflow).value;
            needs[col] = *lower;
        }

        // SAFETY: as for the lower rows.
        let upper_rooms = unsafe {
            if IS_REGULAR {
                let above = V::opaque(position.wrapping_sub(self.row_step) as usize) as isize;
                V::load_columns(*cpu, |lane| quad(lower_rows[lane], above))
            } else {
                V::load_columns(*cpu, |lane| quad(upper_rows[lane], *position))
            }
        };
        for col in (0..QUAD).rev() {
            *upper = rule.visit(*cpu, upper_rooms[col], needs[col], *upper, overflow).value;
            needs[col] = *upper;
        }
        *recent = needs;

        // SAFETY: the caller guarantees this quad of `top`, and `SPILL` quads to its left.
        unsafe { self.store_top_lane(needs, top) };
    }

    /// Writes the top lane of each vector in `needs` to the matching cell of `quad`.
    ///
    /// Extracting one lane is slower than storing a whole vector. So a regular front uses
    /// `Vector::store_top`, which puts the top lane in its cell and may write junk (`x`) to the
    /// seven cells before it. The stores go from right to left, so each one replaces some junk:
    ///
    /// ```text
    ///                    not written yet | quad    | finished
    /// before             . . . . . . . . | . . . . | e f g h
    /// after column 3     . . . . x x x x | x x x d | e f g h
    /// after column 2     . . . x x x x x | x x c d | e f g h
    /// after column 1     . . x x x x x x | x b c d | e f g h
    /// after column 0     . x x x x x x x | a b c d | e f g h
    /// ```
    ///
    /// Later steps replace the remaining junk. At the left end, it spills into the edge's padding.
    ///
    /// # Safety
    /// The quad at `quad`, and `SPILL` quads to its left, must be part of one edge.
    #[inline(always)]
    unsafe fn store_top_lane(&self, needs: [V; QUAD], quad: *const Cell<i32>) {
        // SAFETY: these `MAX_LANES` cells end in the quad, and start at most `SPILL` quads before.
        let ending_at =
            |col: usize| unsafe { &*quad.add(col + 1).sub(MAX_LANES).cast::<Needs<MAX_LANES>>() };
        if IS_REGULAR {
            for col in (0..QUAD).rev() {
                needs[col].store_top(ending_at(col));
            }
        } else {
            for (col, needs) in needs.into_iter().enumerate() {
                ending_at(col)[MAX_LANES - 1].set(needs.to_array()[self.top_lane % MAX_LANES]);
            }
        }
    }
}
