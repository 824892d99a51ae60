//! The test implementation of `crate::hooks`. All state is thread-local.

use crate::vector::Backend;
use std::cell::{Cell, RefCell};
use std::{ops::Range, prelude::v1::*, thread_local};

thread_local! {
    static BACKEND_RANK: Cell<usize> = const { Cell::new(0) };
    static EARLY_ANSWERS_ENABLED: Cell<bool> = const { Cell::new(true) };
    static MAY_ROUTE_IN_ONE_SWEEP: Cell<bool> = const { Cell::new(true) };
    /// The address of the watched cells, and which of them are rooms.
    static WATCHED: RefCell<(usize, Vec<bool>)> = const { RefCell::new((0, Vec::new())) };
    /// The addresses of the cells from `own_cells`.
    static OWN_CELLS: RefCell<[Range<*const i32>; 3]> = RefCell::default();
    /// The addresses at which the watched table starts and ends.
    static TABLE: Cell<Option<(usize, usize)>> = const { Cell::new(None) };
    /// The number of cells read or prefetched, and the number of rooms that scalar code processed.
    pub static TOUCHED: Cell<usize> = const { Cell::new(0) };
    pub static SCALAR_ROOMS: Cell<usize> = const { Cell::new(0) };
}

pub fn backend_rank() -> usize {
    BACKEND_RANK.get()
}

pub fn early_answers_enabled() -> bool {
    EARLY_ANSWERS_ENABLED.get()
}

pub fn may_route_in_one_sweep() -> bool {
    MAY_ROUTE_IN_ONE_SWEEP.get()
}

pub fn count_scalar_rooms(rooms: usize) {
    SCALAR_ROOMS.set(SCALAR_ROOMS.get() + rooms);
}

pub fn own_cells(cells: [&[i32]; 3]) {
    OWN_CELLS.set(cells.map(<[_]>::as_ptr_range));
}

/// Asserts that these cells are watched rooms, a copy of rooms inside the watched table, or the
/// library's own.
pub fn touch(first: *const i32, len: usize) {
    TOUCHED.set(TOUCHED.get() + len);
    WATCHED.with_borrow(|(start, is_room)| {
        let index = first.addr().wrapping_sub(*start) / size_of::<i32>();
        let are_rooms = is_room.get(index..index + len).is_some_and(|it| !it.contains(&false));
        let is_fine =
            is_room.is_empty() || are_rooms || is_in_table(first, len) || are_own(first, len);
        assert!(is_fine, "{len} cells from cell {} on are not all rooms", index as i32);
    });
}

/// Asserts that these slots are in the watched table.
pub fn touch_slots<T>(first: *const T, len: usize) {
    assert!(TABLE.get().is_none() || is_in_table(first, len), "a slot is outside the table");
}

fn are_own(first: *const i32, len: usize) -> bool {
    let end = first.wrapping_add(len);
    OWN_CELLS.with_borrow(|own| own.iter().any(|cells| cells.start <= first && end <= cells.end))
}

fn is_in_table<T>(first: *const T, len: usize) -> bool {
    let (start, end) = (first.addr(), first.wrapping_add(len).addr());
    TABLE.get().is_some_and(|(table_start, table_end)| table_start <= start && end <= table_end)
}

/// Runs `check`, and fails if it writes or prefetches a slot outside `table`.
pub fn watching_table<T>(table: Range<*const i64>, check: impl FnOnce() -> T) -> T {
    TABLE.set(Some((table.start.addr(), table.end.addr())));
    let result = check();
    TABLE.set(None);
    result
}

/// Runs `check`, and fails if it loads or prefetches anything but the cells that `is_room` marks.
pub fn watching(cells: &[i32], is_room: Vec<bool>, check: impl FnOnce()) {
    let before = WATCHED.replace((cells.as_ptr().addr(), is_room));
    check();
    WATCHED.set(before);
}

/// Runs `check` on each back end that this CPU has.
pub fn on_every_backend(mut check: impl FnMut()) {
    for rank in (0..Backend::count()).rev() {
        BACKEND_RANK.set(rank);
        check();
    }
}

/// Runs `check` with each SIMD back end, or says that it is skipped.
#[cfg(test)]
pub fn on_every_simd_backend(mut check: impl FnMut(Backend)) {
    if Backend::count() == 1 {
        let test = std::thread::current();
        let line = std::format!("skipped: {}, which needs SIMD\n", test.name().unwrap_or("a test"));
        // Unlike `eprint`, this is not captured.
        std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes()).unwrap();
    }
    on_every_backend(|| {
        if Backend::chosen().has_vectors() {
            check(Backend::chosen());
        }
    });
}

/// Runs `check` with early answers disabled, so that the kernels are tested.
pub fn with_full_sweeps(check: impl FnOnce()) {
    EARLY_ANSWERS_ENABLED.set(false);
    check();
    EARLY_ANSWERS_ENABLED.set(true);
}

/// Runs `check` with routes forced to use checkpoints, as they do in grids of tens of millions of
/// rooms.
pub fn with_checkpoints(check: impl FnOnce()) {
    MAY_ROUTE_IN_ONE_SWEEP.set(false);
    check();
    MAY_ROUTE_IN_ONE_SWEEP.set(true);
}
