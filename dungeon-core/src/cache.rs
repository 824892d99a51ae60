//! Prefetch hints.
//!
//! A prefetch cannot fault, but its address must still be in the caller's memory: on an unmapped
//! page, every prefetch would cost a page table walk.

use crate::{hooks, vector};

/// The number of cells in a cache line.
pub const LINE: usize = 16;

/// Hints that `room` will be read soon.
#[inline(always)]
pub fn prefetch(room: *const i32) {
    hooks::touch(room, 1);
    vector::prefetch(room);
}

/// Hints that a slot of a table will be written soon.
#[inline(always)]
pub fn prefetch_slot<T>(slot: *const T) {
    hooks::touch_slots(slot, 1);
    vector::prefetch(slot);
}
