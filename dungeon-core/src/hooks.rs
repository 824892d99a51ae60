//! The points at which tests watch and steer the algorithms. In other builds they do nothing.

#[cfg(any(test, feature = "fuzz"))]
pub use crate::tests::hooks::{backend_rank, count_scalar_rooms, may_stop_early, note_copy, touch};
#[cfg(not(any(test, feature = "fuzz")))]
pub use unwatched::*;

#[cfg(not(any(test, feature = "fuzz")))]
mod unwatched {
    /// The `len` cells from `first` on are about to be read or prefetched.
    #[inline(always)]
    pub fn touch(_first: *const i32, _len: usize) {}

    /// These are a copy of some rooms, and will be read in their place.
    #[inline(always)]
    pub fn note_copy(_rooms: &[i32]) {}

    /// This many rooms are about to be taken one by one, not in lanes.
    #[inline(always)]
    pub fn count_scalar_rooms(_rooms: usize) {}

    /// Which of the CPU's back ends to use, counted from the best.
    #[inline(always)]
    pub fn backend_rank() -> usize {
        0
    }

    /// Whether the answer may be proved without a full sweep.
    #[inline(always)]
    pub fn may_stop_early() -> bool {
        true
    }
}
