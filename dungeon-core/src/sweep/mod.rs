//! The kernels, which each take a tile's lower and right edges to its upper and left ones.
//!
//! What else a sweep keeps is up to its *recorder*: nothing for the answer, one bit a room for the
//! route, and every value for a table.

mod caller_edges;
mod edges_only;
mod prefetch;
mod scalar;
mod tile;
mod turning;
pub mod wavefront;

pub use caller_edges::check_and_sweep;
pub use edges_only::{EdgesOnly, sweep_tile};
pub use scalar::{BAND_ROWS, BandRecorder, sweep_bands, sweep_needs_in_bands};
pub use tile::{Tile, outer_edge};

use crate::grid::Grid;
use crate::vector::{Backend, QUAD};

/// A smaller grid would leave too many lanes idle, for too long, to beat the scalar kernel.
const MIN_LANE_ROWS: usize = 6;
const MIN_LANE_COLS: usize = 24;
const MIN_LANE_ROOMS: usize = 900;

/// Whether this CPU's lanes can read `grid`, and would be faster on it than the scalar kernel.
#[inline(always)]
pub fn suits_lanes(grid: &impl Grid) -> bool {
    let (rows, cols) = (grid.rows(), grid.cols());
    let has_sides = rows >= MIN_LANE_ROWS && cols >= MIN_LANE_COLS;
    let is_large = has_sides && rows.saturating_mul(cols) >= MIN_LANE_ROOMS;
    is_large && grid.has_dense_rows() && Backend::chosen().has_vectors()
}

/// How many of `cols` to take at once, if that may be `most`, a whole number of quads.
/// The last two parts are made equal, so neither is a sliver.
#[inline(always)]
pub fn next_width(cols: usize, most: usize) -> usize {
    if cols > most { (cols / 2).next_multiple_of(QUAD).min(most) } else { cols }
}
