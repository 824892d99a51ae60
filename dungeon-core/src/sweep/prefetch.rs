//! Prefetches the next strip while the lanes sweep the current one.

use crate::cache::{LINE, prefetch};
use crate::grid::{ALL, DenseRows, Grid};
use crate::hint::cold_path;
use crate::vector::{QUAD, Vector};
use core::ptr;

/// The shortest row to prefetch. For a shorter row, the setup costs more than it saves. This is
/// also at least the length of a run.
const MIN_PREFETCH_COLS: usize = 4 * LINE;

/// Returns the part of `next` that is swept first: its bottom-right `rows` x `cols` rooms.
#[inline(always)]
pub fn part_to_prefetch<G: Grid>(next: G, rows: usize, cols: usize) -> G {
    let (top, left) = (next.rows().saturating_sub(rows), next.cols().saturating_sub(cols));
    next.part(top..ALL.end, left..ALL.end)
}

/// Prefetches two rows at a time, from left to right. Memory is faster in this order than in the
/// order in which the lanes read.
pub struct Prefetcher<'a> {
    /// The next address to prefetch in the upper row of the pair, and the end of that row.
    at: *const i32,
    end: *const i32,
    /// The offset from the upper row to the lower row, in bytes.
    down: usize,
    rooms: &'a DenseRows<'a>,
    /// The number of rows above the pair.
    rows: usize,
}

impl<'a> Prefetcher<'a> {
    /// Creates a prefetcher that starts at the bottom of the first `rows` rows and moves up.
    #[inline(always)]
    pub fn new<V: Vector>(rooms: &'a DenseRows<'a>, rows: usize, strip_rows: usize) -> Self {
        let mut prefetcher = Self { at: ptr::null(), end: ptr::null(), down: 0, rooms, rows: 0 };
        let (cols, half) = (rooms.cols(), strip_rows.min(rows) / 2);
        if half > 0 && rooms.row_stride() == Some(cols as isize) {
            // The strip is contiguous, so its two halves can be treated as one pair of long rows.
            let len = half * cols;
            prefetcher.end = rooms.end_of(rows - 1 - half);
            prefetcher.at = prefetcher.end.wrapping_sub(len - len % (V::LANES * QUAD));
            prefetcher.down = len * size_of::<i32>();
        } else if cols >= MIN_PREFETCH_COLS {
            prefetcher.rows = rows;
        }
        prefetcher
    }

    /// Prefetches one *run* from both rows: as many rooms as the lanes read in two rows of one
    /// quad.
    #[inline(always)]
    pub fn step<V: Vector>(&mut self) {
        let run = V::LANES * QUAD;
        if self.at == self.end {
            cold_path();
            let Some(upper) = self.rows.checked_sub(2) else { return };
            (self.rows, self.end) = (upper, self.rooms.end_of(upper));
            self.down = self.rooms.end_of(upper + 1).addr().wrapping_sub(self.end.addr());
            // The runs are aligned to the right end, and may miss the cache line at either end.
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
