//! The kernels. A *sweep* replaces a tile's bottom and right edges with the values of its top row
//! and left column.
//!
//! A *recorder* decides what else the sweep stores: nothing for the answer, one bit per room for
//! the route, and every value for a table.

pub mod diagonal;
mod edges_only;
mod prefetch;
mod scalar;
mod tile;
pub mod turning;
pub mod wavefront;

pub use edges_only::{sweep_edges_in_bands, sweep_tile};
pub use prefetch::part_to_prefetch;
pub use scalar::{BAND_ROWS, BandRecorder, cross_band, sweep_bands, sweep_needs_in_bands};
pub use tile::{Tile, outer_edge};

use crate::grid::Grid;
use crate::vector::{Backend, QUAD};

/// The smallest grid that a SIMD driver takes for some job. On a smaller one its lanes are idle so
/// often that the diagonal or the scalar kernel is faster.
pub struct MinSize {
    pub rows: usize,
    pub cols: usize,
    pub rooms: usize,
}

impl MinSize {
    /// Returns true if `grid` is at least this large, and the CPU has SIMD.
    #[inline(always)]
    pub fn admits(&self, grid: &impl Grid) -> bool {
        let (rows, cols) = (grid.rows(), grid.cols());
        let has_sides = rows >= self.rows && cols >= self.cols;
        has_sides && rows.saturating_mul(cols) >= self.rooms && Backend::chosen().has_vectors()
    }
}

/// Returns the width of the next part when `cols` columns are split into parts of at most `most`,
/// which must be a multiple of `QUAD`. The last two parts are about equal, so neither is narrow.
#[inline(always)]
pub fn next_width(cols: usize, most: usize) -> usize {
    if cols > most { (cols / 2).next_multiple_of(QUAD).min(most) } else { cols }
}
