//! The points at which tests watch and steer the algorithms. In other builds they do nothing.

#[cfg(any(test, feature = "fuzz"))]
pub use crate::tests::hooks::{
    backend_rank, count_scalar_rooms, may_route_in_one_sweep, may_stop_early, touch, touch_slots,
};
#[cfg(not(any(test, feature = "fuzz")))]
pub use unwatched::*;

#[cfg(not(any(test, feature = "fuzz")))]
mod unwatched {
    /// The `len` cells from `first` on are about to be read or prefetched.
    #[inline(always)]
    pub fn touch(_first: *const i32, _len: usize) {}

    /// The `len` slots of a table from `first` on are about to be written or prefetched.
    #[inline(always)]
    pub fn touch_slots<T>(_first: *const T, _len: usize) {}

    /// This many rooms are about to be taken one by one, not in lanes.
    #[inline(always)]
    pub fn count_scalar_rooms(_rooms: usize) {}

    /// Which of the CPU's back ends to use, counted from the best.
    #[inline(always)]
    pub fn backend_rank() -> usize {
        0
    }

    /// Whether a route whose choices fit in memory may do without checkpoints.
    #[inline(always)]
    pub fn may_route_in_one_sweep() -> bool {
        true
    }

    /// Whether the answer may be proved without a full sweep.
    #[inline(always)]
    pub fn may_stop_early() -> bool {
        true
    }
}
