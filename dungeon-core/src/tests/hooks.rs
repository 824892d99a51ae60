//! The tests' side of `crate::hooks`. All of it is per thread.

use crate::vector::Backend;
use std::cell::{Cell, RefCell};
use std::{prelude::v1::*, thread_local};

thread_local! {
    static BACKEND_RANK: Cell<usize> = const { Cell::new(0) };
    static MAY_STOP_EARLY: Cell<bool> = const { Cell::new(true) };
    /// The address of the watched cells, and which of them are rooms.
    static WATCHED: RefCell<(usize, Vec<bool>)> = const { RefCell::new((0, Vec::new())) };
    static COPY: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
    /// How many cells have been read or prefetched, and how many rooms taken in i64.
    pub static TOUCHED: Cell<usize> = const { Cell::new(0) };
    pub static SCALAR_ROOMS: Cell<usize> = const { Cell::new(0) };
}

pub fn backend_rank() -> usize {
    BACKEND_RANK.get()
}

pub fn may_stop_early() -> bool {
    MAY_STOP_EARLY.get()
}

pub fn count_scalar_rooms(rooms: usize) {
    SCALAR_ROOMS.set(SCALAR_ROOMS.get() + rooms);
}

/// Lets `touch` accept these cells too.
pub fn note_copy(rooms: &[i32]) {
    let range = rooms.as_ptr_range();
    COPY.set((range.start.addr(), range.end.addr()));
}

/// Fails unless these cells are rooms of the watched ones, or of the last copy.
pub fn touch(first: *const i32, len: usize) {
    TOUCHED.set(TOUCHED.get() + len);
    WATCHED.with_borrow(|(start, is_room)| {
        let index = first.addr().wrapping_sub(*start) / size_of::<i32>();
        let are_rooms = is_room.get(index..index + len).is_some_and(|it| !it.contains(&false));
        let is_fine =
            are_rooms || is_room.is_empty() || (COPY.get().0..COPY.get().1).contains(&first.addr());
        assert!(is_fine, "{len} cells from cell {} on are not all rooms", index as i32);
    });
}

/// Runs `check` with every load and prefetch held to those of `cells` that `is_room` marks.
pub fn watching(cells: &[i32], is_room: Vec<bool>, check: impl FnOnce()) {
    let before = WATCHED.replace((cells.as_ptr().addr(), is_room));
    check();
    WATCHED.set(before);
}

/// Runs `check` on each back end that this CPU has.
pub fn on_every_backend(mut check: impl FnMut()) {
    for rank in (0..Backend::available().count()).rev() {
        BACKEND_RANK.set(rank);
        check();
    }
}

/// Runs `check` so that early answers cannot hide the kernels.
pub fn with_full_sweeps(check: impl FnOnce()) {
    MAY_STOP_EARLY.set(false);
    check();
    MAY_STOP_EARLY.set(true);
}
