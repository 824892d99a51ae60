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
mod turning;
pub mod wavefront;

pub use edges_only::{sweep_edges_in_bands, sweep_tile};
pub use prefetch::part_to_prefetch;
pub use scalar::{BAND_ROWS, BandRecorder, cross_band, sweep_bands, sweep_needs_in_bands};
pub use tile::{Tile, outer_edge};

use crate::grid::Grid;
use crate::vector::{Backend, QUAD};

/// The smallest grid for the turning driver and the route's wavefront. On a smaller one their lanes
/// are idle so often that the diagonal or the scalar kernel is faster.
const MIN_LANE_ROWS: usize = 6;
const MIN_LANE_COLS: usize = 24;
const MIN_LANE_ROOMS: usize = 900;

/// Returns true if those two drivers can read `grid`, and would be faster than the scalar kernel.
#[inline(always)]
pub fn suits_lanes(grid: &impl Grid) -> bool {
    let (rows, cols) = (grid.rows(), grid.cols());
    let has_sides = rows >= MIN_LANE_ROWS && cols >= MIN_LANE_COLS;
    let is_large = has_sides && rows.saturating_mul(cols) >= MIN_LANE_ROOMS;
    is_large && grid.has_dense_rows() && Backend::chosen().has_vectors()
}

/// Returns the width of the next part when `cols` columns are split into parts of at most `most`,
/// which must be a multiple of `QUAD`. The last two parts are about equal, so neither is narrow.
#[inline(always)]
pub fn next_width(cols: usize, most: usize) -> usize {
    if cols > most { (cols / 2).next_multiple_of(QUAD).min(most) } else { cols }
}
