//! Fetches the next strip into the cache while the lanes cross this one.

use crate::cache::{LINE, cold_path, prefetch};
use crate::grid::DenseRows;
use crate::vector::{QUAD, Vector};
use core::ptr;

/// Shorter rows would take longer to set up than to fetch. A run is never longer than this.
const MIN_PREFETCH_COLS: usize = 4 * LINE;

/// Goes along one pair of rows after another, from left to right. Memory delivers them faster that
/// way than in the order in which the lanes read them.
pub struct Prefetcher<'a> {
    /// How far it has got in the upper row of the pair, and where that row ends.
    at: *const i32,
    end: *const i32,
    /// Bytes from the upper row to the lower.
    down: usize,
    rooms: &'a DenseRows<'a>,
    /// The rows above the pair.
    rows: usize,
}

impl<'a> Prefetcher<'a> {
    /// Starts at the bottom of the first `rows` rows, and works upwards through the next strip.
    #[inline(always)]
    pub fn new<V: Vector>(rooms: &'a DenseRows<'a>, rows: usize, strip_rows: usize) -> Self {
        let mut prefetcher = Self { at: ptr::null(), end: ptr::null(), down: 0, rooms, rows: 0 };
        let (cols, half) = (rooms.cols(), strip_rows.min(rows) / 2);
        if half > 0 && rooms.even_step() == Some(cols as isize) {
            // The strip has no gaps, so its two halves can serve as one pair of long rows.
            let len = half * cols;
            prefetcher.end = rooms.end_of(rows - 1 - half);
            prefetcher.at = prefetcher.end.wrapping_sub(len - len % (V::LANES * QUAD));
            prefetcher.down = len * size_of::<i32>();
        } else if cols >= MIN_PREFETCH_COLS {
            prefetcher.rows = rows;
        }
        prefetcher
    }

    /// Fetches a run of both rows: as many rooms as the lanes use up in two rows of one quad.
    #[inline(always)]
    pub fn step<V: Vector>(&mut self) {
        let run = V::LANES * QUAD;
        if self.at == self.end {
            cold_path();
            let Some(upper) = self.rows.checked_sub(2) else { return };
            (self.rows, self.end) = (upper, self.rooms.end_of(upper));
            self.down = self.rooms.end_of(upper + 1).addr().wrapping_sub(self.end.addr());
            // Whole runs lead to the right end. They may miss the lines at either end.
            let cols = self.rooms.cols();
            self.at = self.end.wrapping_sub(cols - cols % run);
            self.fetch(self.end.wrapping_sub(cols), run);
            self.fetch(self.end.wrapping_sub(1), 1);
        }
        self.fetch(self.at, run);
        self.at = self.at.wrapping_add(run);
    }

    #[inline(always)]
    fn fetch(&self, from: *const i32, cells: usize) {
        for row in [from, from.wrapping_byte_add(self.down)] {
            for line in 0..cells.div_ceil(LINE) {
                prefetch(row.wrapping_add(line * LINE));
            }
        }
    }
}
