//! The lanes of the turning driver: where each one reads, and how they move.
//!
//! Each lane owns two rows of a strip, lane 0 the lowest. In a step, every lane moves `QUAD`
//! columns to the left. It runs `LAG` steps behind the lane below, whose upper row it needs. At the
//! left end it turns: it goes straight to the right end of its rows in the next strip.
//!
//! Every load of a room is in `step`. Here is why each is in bounds, for rows of `steps` quads:
//!
//! 1. `new` puts every lane at the right end of two rows, and checks that `delay < steps`.
//! 2. `turn` puts each lane in order at the right end of two rows, `LAG` steps after the lane
//!    before. So it takes `delay` steps, and no lane takes more before its first turn.
//! 3. `cross` takes `steps - delay` steps.
//! 4. The two must alternate. So from one of its turns to the next a lane takes exactly `steps`
//!    steps, which bring it to the left end.

use crate::error::{Error, Result, require};
use crate::grid::DenseRows;
use crate::hooks;
use crate::lanes::LaneRule;
use crate::sweep::prefetch::Prefetcher;
use crate::vector::{MAX_LANES, QUAD, Vector};
use core::{cell::Cell, mem, ops::Range};

/// Needs as lanes hold them. A turn may write a part of an edge and then read it, hence the `Cell`.
pub type Needs<const N: usize> = [Cell<i32>; N];

/// The quads to spare at the start of an edge, for `Vector::store_top` to spill into.
pub const SPILL: usize = MAX_LANES / QUAD;

/// Rows for the lanes to turn into.
#[derive(Clone, Copy)]
pub struct NextRows<'a> {
    pub top_row: usize,
    /// The right edge, with a pair of needs for each lane, from the top down.
    pub edge: &'a [Needs<2>],
}

/// A base address for the upper and the lower row of each lane. Adding the front's `position` to it
/// gives the last room that the lane has crossed.
pub type Places = [[*const i32; MAX_LANES]; 2];

/// The needs of each lane's upper row in the last `LAG` steps, waiting for the lane above.
pub type Handed<V, const LAG: usize> = [[V; QUAD]; LAG];

/// A regular front uses every lane, on evenly spaced rows. That is the usual case, and its step is
/// the cheaper.
pub struct Front<'a, V: Vector, R, const LAG: usize, const IS_REGULAR: bool> {
    cpu: V::Cpu,
    rule: R,
    rooms: DenseRows<'a>,
    /// In a regular front, the cells from a room to the one below it.
    row_step: isize,
    /// The lanes above this one are spare. They read what it reads, and their needs are not used.
    top_lane: usize,
    /// Starts at 0, and falls by one for each column crossed.
    position: isize,
    must_turn: bool,
    /// For the upper and the lower row of each lane, the need of the last room crossed.
    needs: [V; 2],
    overflow: V,
    /// These two are indexed at run time. As fields, they would keep the rest out of registers too.
    places: &'a mut Places,
    handed: &'a mut Handed<V, LAG>,
    pub prefetcher: Prefetcher<'a>,
}

impl<'a, V: Vector, R: LaneRule, const LAG: usize, const IS_REGULAR: bool>
    Front<'a, V, R, LAG, IS_REGULAR>
{
    /// Until its first turn a lane idles: it crosses the top two rows, but its needs mean nothing.
    #[inline(always)]
    pub fn new(
        cpu: V::Cpu,
        rule: R,
        rooms: DenseRows<'a>,
        lanes: usize,
        prefetcher: Prefetcher<'a>,
        places: &'a mut Places,
        handed: &'a mut Handed<V, LAG>,
    ) -> Result<Self> {
        let (top_lane, even_step) = (lanes.wrapping_sub(1), rooms.even_step());
        require(
            top_lane < V::LANES && top_lane * LAG < rooms.cols() / QUAD && rooms.rows() >= 2,
            Error::Internal,
        )?;
        require(!IS_REGULAR || (lanes == V::LANES && even_step.is_some()), Error::Internal)?;
        *places = [[rooms.end_of(0); MAX_LANES], [rooms.end_of(1); MAX_LANES]];
        let (needs, overflow) = ([V::splat(cpu, R::IDLE); 2], V::splat(cpu, 0));
        let row_step = even_step.unwrap_or(0);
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
            places,
            handed,
            prefetcher,
        })
    }

    #[inline(always)]
    pub fn has_overflowed(&self) -> bool {
        self.overflow.any_negative()
    }

    /// Takes the lanes on until lane 0 is at the left end. It reads the rest of `below`, and the
    /// top lane writes all but the first `delay` quads of `top`.
    #[inline(always)]
    pub fn cross(&mut self, below: &[Needs<QUAD>], top: &[Needs<QUAD>]) -> Result<()> {
        let (steps, delay) = (self.rooms.cols() / QUAD, self.top_lane * LAG);
        require(!mem::replace(&mut self.must_turn, true), Error::Internal)?;
        let (below, top) = (self.base_of(below, steps - delay)?, self.base_of(top, steps)?);
        let end = self.position - ((steps - delay) * QUAD) as isize;
        while self.position != end {
            // SAFETY: each base has at least as many quads before it as there are steps. The top
            // of this file explains the rooms.
            unsafe { self.step(below, top) };
        }
        Ok(())
    }

    /// Turns each lane into `strip`. `left` gets the needs with which they end their old rows.
    /// Meanwhile lane 0 reads the last `delay` quads of `below`, and the top lane writes the first
    /// `delay` of `top`.
    #[inline(always)]
    pub fn turn(
        &mut self,
        strip: NextRows,
        left: &[Needs<2>],
        below: &[Needs<QUAD>],
        top: &[Needs<QUAD>],
    ) -> Result<()> {
        let (lanes, rows) = (self.top_lane + 1, self.rooms.rows());
        require(mem::replace(&mut self.must_turn, false), Error::Internal)?;
        require(strip.edge.len() == lanes && left.len() == lanes, Error::Internal)?;
        require(strip.top_row <= rows && 2 * lanes <= rows - strip.top_row, Error::Internal)?;
        let (below, top) = (
            self.base_of(below, self.rooms.cols() / QUAD)?,
            self.base_of(top, self.top_lane * LAG)?,
        );

        let mut is_turning = V::splat(self.cpu, 0).shift_in(-1);
        for (lane, (right, left)) in strip.edge.iter().rev().zip(left.iter().rev()).enumerate() {
            let end = if lane == self.top_lane && !IS_REGULAR { V::LANES } else { lane + 1 };
            self.place(lane..end, strip.top_row + 2 * (self.top_lane - lane));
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
                // SAFETY: as in `cross`.
                unsafe { self.step(below, top) };
            }
        }
        Ok(())
    }

    /// Puts `lanes` at the right end of rows `upper` and `upper + 1`.
    #[inline(always)]
    fn place(&mut self, lanes: Range<usize>, upper: usize) {
        for lane in lanes {
            // A regular front finds each upper row from the lower one.
            for row in usize::from(IS_REGULAR)..2 {
                self.places[row][lane % MAX_LANES] =
                    self.rooms.end_of(upper + row).wrapping_offset(-self.position);
            }
        }
    }

    /// A base address for `edge`. Adding `position` to it gives the end of its first `quads` quads,
    /// not counting the spill.
    #[inline(always)]
    fn base_of(&self, edge: &[Needs<QUAD>], quads: usize) -> Result<*const Cell<i32>> {
        let end = edge.get(..SPILL + quads).ok_or(Error::Internal)?.as_ptr_range().end;
        Ok(end.cast::<Cell<i32>>().wrapping_offset(-self.position))
    }

    /// Moves every lane one quad to the left. Lane 0 takes the needs under it from `below`, and the
    /// top lane leaves those of its upper row in `top`.
    ///
    /// # Safety
    /// Each lane, and both edges, have a quad to their left, and `top` has `SPILL` more.
    #[inline(always)]
    unsafe fn step(&mut self, below: *const Cell<i32>, top: *const Cell<i32>) {
        self.prefetcher.step::<V>();
        self.position = V::opaque((self.position - QUAD as isize) as usize) as isize;
        let Self { cpu, rule, position, needs: [upper, lower], overflow, .. } = self;
        let quad = |place: *const i32, position: isize| {
            hooks::touch(place.wrapping_offset(position), QUAD);
            place.wrapping_offset(position)
        };
        let [upper_rows, lower_rows] = &*self.places;
        // SAFETY: the caller vouches for these quads.
        let (below, top, lower_rooms, upper_rooms) = unsafe {
            (
                &*below.wrapping_offset(*position).cast::<Needs<QUAD>>(),
                top.wrapping_offset(*position),
                V::load_columns(*cpu, |lane| quad(lower_rows[lane], *position)),
                if IS_REGULAR {
                    let above = V::opaque(position.wrapping_sub(self.row_step) as usize) as isize;
                    V::load_columns(*cpu, |lane| quad(lower_rows[lane], above))
                } else {
                    V::load_columns(*cpu, |lane| quad(upper_rows[lane], *position))
                },
            )
        };

        let handed = &mut self.handed[*position as usize / QUAD % LAG];
        let mut needs = *handed;
        for col in (0..QUAD).rev() {
            let under = needs[col].shift_in(below[col].get());
            *lower = rule.visit(*cpu, lower_rooms[col], under, *lower, overflow).value;
            *upper = rule.visit(*cpu, upper_rooms[col], *lower, *upper, overflow).value;
            needs[col] = *upper;
        }
        *handed = needs;

        // SAFETY: these end within the quad of `top`, and start within its spill at the earliest.
        let up_to =
            |col: usize| unsafe { &*top.add(col + 1).sub(MAX_LANES).cast::<Needs<MAX_LANES>>() };
        if IS_REGULAR {
            for col in (0..QUAD).rev() {
                needs[col].store_top(up_to(col));
            }
        } else {
            for (col, needs) in needs.into_iter().enumerate() {
                up_to(col)[MAX_LANES - 1].set(needs.to_array()[self.top_lane % MAX_LANES]);
            }
        }
    }
}
