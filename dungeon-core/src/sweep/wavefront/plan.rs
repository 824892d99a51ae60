//! The schedule of a wavefront: which rooms of a strip each lane visits, and when.

use crate::error::{Error, Result, require};
use crate::vector::{MAX_LANES, QUAD};

/// The size of the largest strip. Its bottom edge takes 4 KiB of a table's 12 KiB stack limit.
pub const MAX_STRIP_ROWS: usize = 64;
pub const MAX_STRIP_COLS: usize = 1024;

/// The most rows that one lane can have, which happens with four lanes.
pub const MAX_PASSES: usize = MAX_STRIP_ROWS.div_ceil(4);

/// Returns the number of columns by which `lane` trails lane 0.
#[inline(always)]
pub fn skew(lane: usize) -> isize {
    (lane * QUAD) as isize
}

#[derive(Clone, Copy)]
pub struct Plan {
    lanes: usize,
    rows: usize,
    cols: usize,
}

impl Plan {
    #[inline(always)]
    pub fn new(lanes: usize, rows: usize, cols: usize) -> Result<Self> {
        let fits = (1..=MAX_STRIP_ROWS).contains(&rows) && (QUAD..=MAX_STRIP_COLS).contains(&cols);
        let has_lanes = lanes == 4 || lanes == MAX_LANES;
        require(fits && has_lanes, Error::Internal)?;
        Ok(Self { lanes, rows, cols })
    }

    #[inline(always)]
    pub fn lanes(&self) -> usize {
        self.lanes
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.rows
    }

    #[inline(always)]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Returns the number of passes in which every lane has a row.
    #[inline(always)]
    pub fn full_passes(&self) -> usize {
        self.rows >> self.lanes.trailing_zeros()
    }

    /// Returns the first lane that has an extra row. All higher lanes have one too.
    #[inline(always)]
    pub fn first_tall_lane(&self) -> usize {
        self.lanes - (self.rows & (self.lanes - 1))
    }

    #[inline(always)]
    pub fn passes(&self) -> usize {
        self.full_passes() + usize::from(self.first_tall_lane() < self.lanes)
    }

    /// Returns the offset in cells from the start of a row in memory to the quad that `lane` reads
    /// when its `Position` offset is 0.
    #[inline(always)]
    pub fn anchor(&self, lane: usize, is_mirrored: bool) -> isize {
        if is_mirrored { (self.cols - QUAD) as isize - skew(lane) } else { skew(lane) }
    }

    /// Returns the row, counted from the top, that `lane` reads in its first pass. Each later pass
    /// reads the row above. In a pass where the lane has no row, it reads a higher lane's row.
    #[inline(always)]
    pub fn bottom_row(&self, lane: usize) -> usize {
        let rows_below = lane * self.full_passes() + lane.saturating_sub(self.first_tall_lane());
        debug_assert!(lane < self.lanes && rows_below + self.passes() <= self.rows);
        self.rows - 1 - rows_below
    }

    /// Returns the lane and the pass that visit `row`.
    #[inline(always)]
    pub fn lane_and_pass(&self, row: usize) -> (usize, usize) {
        let (rows_below, height) = (self.rows - 1 - row, self.full_passes());
        let lane = match rows_below.checked_sub(self.first_tall_lane() * height) {
            Some(in_tall_lanes) => {
                self.first_tall_lane() + in_tall_lanes / height.saturating_add(1)
            }
            None => rows_below / height.max(1),
        };
        (lane, self.bottom_row(lane) - row)
    }

    #[inline(always)]
    pub fn steps(&self) -> usize {
        self.last_step(0) + self.lanes
    }

    /// Returns the step in which `lane` visits the leftmost quad.
    #[inline(always)]
    pub fn last_step(&self, lane: usize) -> usize {
        (self.cols - 1) / QUAD + lane
    }

    /// Returns the first column of the rightmost quad, which may extend past the row.
    #[inline(always)]
    pub fn first_lead(&self) -> isize {
        ((self.cols - 1) / QUAD * QUAD) as isize
    }

    /// Exchanges the value of each row in `edge` with that of its lane and pass in `passes`.
    #[inline(never)]
    pub fn swap_edge(self, edge: &mut [i32], passes: &mut [[i32; MAX_LANES]]) -> Result<()> {
        let mut upwards = edge.iter_mut().rev();
        for lane in 0..self.lanes.min(MAX_LANES) {
            let rows = self.full_passes() + usize::from(lane >= self.first_tall_lane());
            for pass in passes.iter_mut().take(rows) {
                core::mem::swap(&mut pass[lane], upwards.next().ok_or(Error::Internal)?);
            }
        }
        Ok(())
    }
}
