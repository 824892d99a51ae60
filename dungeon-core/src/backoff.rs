//! Decides when to retry SIMD after an overflow.

/// The shortest delay: two rows, or two grids of a batch, for each lane of the widest vector.
const MIN_DELAY: usize = 16;

/// An exponential backoff, counted in rows of a tile or in grids of a batch.
#[derive(Default)]
pub struct Backoff(usize);

impl Backoff {
    /// Returns the number of rows or grids to process in scalar code before the next retry.
    /// `progress` is the number that SIMD finished before it overflowed. The delay doubles while
    /// there is no progress, so that input that always overflows wastes few attempts.
    #[inline]
    pub fn after(&mut self, progress: usize) -> usize {
        self.0 = if progress > 0 { MIN_DELAY } else { self.0.saturating_mul(2).max(MIN_DELAY) };
        self.0
    }
}
