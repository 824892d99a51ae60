//! Hints to the CPU's cache.
//!
//! A hint cannot fault, whatever the address. But each must name the caller's own memory all the
//! same: on an unmapped page, it would cost a walk of the page tables every time.

use crate::{hooks, vector};

/// Cells in a cache line.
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

/// Marks a branch as seldom taken, so that the other one is laid out as straight-line code.
#[cold]
#[inline]
pub fn cold_path() {}
