//! The export that only `js/dungeon.js` uses. It is not part of the C API.

use core::slice;
use dungeon_core::WALL;

/// Replaces each of the `len` rooms at `cells` that equals `wall` with `WALL`. A loop in JavaScript
/// would take longer than solving the grid.
///
/// # Safety
/// `cells` must be aligned and not null, and nothing else may use its rooms during the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dungeon_js_replace_walls(cells: *mut i32, len: usize, wall: i32) {
    // SAFETY: the caller guarantees the rooms.
    for room in unsafe { slice::from_raw_parts_mut(cells, len) } {
        *room = if *room == wall { WALL } else { *room };
    }
}
