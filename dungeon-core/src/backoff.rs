//! When to try the lanes again after they have overflowed.

/// Two rows, or two grids of a batch, for each lane of the widest vector.
const MIN_DELAY: usize = 16;

/// Says how many rows of a tile, or grids of a batch, to take in i64 before the next try.
#[derive(Default)]
pub struct Backoff(usize);

impl Backoff {
    /// `progress` is how many the lanes finished before they overflowed. While that is none, the
    /// result doubles each time, so that hopeless input wastes few tries.
    #[inline]
    pub fn after(&mut self, progress: usize) -> usize {
        self.0 = if progress > 0 { MIN_DELAY } else { self.0.saturating_mul(2).max(MIN_DELAY) };
        self.0
    }
}
