//! Cache tuning for the wavefront. Nothing here affects a result.
//!
//! A tall strip spreads the cost of a step over more passes, but each of its rows is another stream
//! for the caches to track.

use super::MAX_STRIP_ROWS;
use crate::grid::{Grid, View};

/// The largest grid that is assumed to fit in the L2 cache.
const CACHED_ROOMS: usize = 1 << 16;

/// Returns the height of the route's strips, which is a power of two.
#[inline(always)]
pub fn route_strip_rows(view: &View) -> usize {
    if crowds_few_sets(view.row_step()) {
        MAX_STRIP_ROWS / 4
    } else if is_cached(view) {
        MAX_STRIP_ROWS
    } else {
        MAX_STRIP_ROWS / 2
    }
}

/// Returns the height of a table's strips. They are lower than the route's, because each row is
/// also written.
#[inline(always)]
pub fn table_strip_rows(view: &View) -> usize {
    let is_crowded = crowds_few_sets(view.row_step()) || crowds_few_sets(2 * view.cols() as isize);
    let rows = if is_cached(view) && !is_crowded { MAX_STRIP_ROWS / 2 } else { MAX_STRIP_ROWS / 4 };
    // Column-major rooms are copied first, and longer runs of a column are faster to read.
    if view.is_column_major() { 2 * rows } else { rows }
}

#[inline(always)]
fn is_cached(view: &View) -> bool {
    view.rows().saturating_mul(view.cols()) <= CACHED_ROOMS
}

/// Returns true if rows with this stride would map to very few cache sets.
///
/// An L1 cache maps addresses that are 4 KiB apart to the same set of about eight lines, so the
/// problem arises when the stride is close to a multiple of 1 KiB.
#[inline(always)]
fn crowds_few_sets(row_step: isize) -> bool {
    const PERIOD: usize = 1024 / size_of::<i32>();
    const MARGIN: usize = 2;
    let step = row_step.unsigned_abs().wrapping_add(MARGIN);
    step >= PERIOD && step % PERIOD <= 2 * MARGIN
}
