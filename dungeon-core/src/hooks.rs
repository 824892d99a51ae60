//! Hooks through which the tests observe and control the algorithms. Other builds compile them out.

#[cfg(any(test, feature = "fuzz"))]
pub use crate::tests::hooks::{
    backend_rank, count_scalar_rooms, early_answers_enabled, may_route_in_one_sweep, own_cells,
    touch, touch_slots,
};
#[cfg(not(any(test, feature = "fuzz")))]
pub use unwatched::*;

#[cfg(not(any(test, feature = "fuzz")))]
mod unwatched {
    /// Reports that the `len` cells at `first` are about to be read or prefetched.
    #[inline(always)]
    pub fn touch(_first: *const i32, _len: usize) {}

    /// Reports the library's own cells that the next loads may read, in place of rooms.
    #[inline(always)]
    pub fn own_cells(_cells: [&[i32]; 3]) {}

    /// Reports that the `len` table slots at `first` are about to be written or prefetched.
    #[inline(always)]
    pub fn touch_slots<T>(_first: *const T, _len: usize) {}

    /// Reports that scalar code is about to process this many rooms.
    #[inline(always)]
    pub fn count_scalar_rooms(_rooms: usize) {}

    /// Returns the index of the back end to use, where 0 is the CPU's fastest.
    #[inline(always)]
    pub fn backend_rank() -> usize {
        0
    }

    /// Returns false to force a route to use checkpoints, even if its choices fit in memory.
    #[inline(always)]
    pub fn may_route_in_one_sweep() -> bool {
        true
    }

    /// Returns false to disable early answers.
    #[inline(always)]
    pub fn early_answers_enabled() -> bool {
        true
    }
}
