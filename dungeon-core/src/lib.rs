//! The least starting health for a right/down walk through a grid of damage and potions.
//!
//! A knight enters the top-left room, moves right or down, and ends in the bottom-right room. Each
//! room adds its value to his health, which must stay at 1 or more. A room's *need* is the least
//! health with which he can enter it and still finish. The answer is the need of the first room.
//!
//! ```
//! use dungeon_core::Dungeon;
//!
//! let cells = [-1, -2, -3, -9, -9, -4];
//! let dungeon = Dungeon::new(&cells, 2, 3)?;
//! assert_eq!(dungeon.min_hp()?, 11);
//!
//! let route = dungeon.best_route()?;
//! assert_eq!(route.moves(), "RRD");
//! assert_eq!(dungeon.route_health_vec(route.moves(), 11)?, [11, 10, 8, 5, 1]);
//! # Ok::<(), dungeon_core::Error>(())
//! ```
//!
//! Start with [`Dungeon`]. [`Batch`] solves many dungeons at once, and [`Rows`] solves a dungeon
//! that is stored as a list of rows. Every result is exact, no input causes a panic, and a call
//! that fails leaves its outputs untouched.
//!
//! The crate is `no_std`, and without the default feature `alloc` it needs no allocator. Results
//! are then written to the caller's slices, and a call that needs more than 4 KiB of scratch memory
//! returns [`Error::NoMemory`].

#![no_std]
#![warn(missing_docs)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(test, feature = "fuzz"))]
extern crate std;

mod api;
mod backoff;
mod batch;
mod cache;
mod error;
mod grid;
mod hint;
mod hooks;
mod lanes;
mod moves;
mod recurrence;
mod route;
mod rule;
mod scratch;
mod solve;
mod sweep;
mod table;
mod vector;

#[cfg(any(test, feature = "fuzz"))]
#[allow(missing_docs)]
pub mod tests;

#[cfg(feature = "alloc")]
pub use api::Route;
pub use api::{Batch, Dungeon, Rows, Shape, Slot};
pub use error::Error;
pub use rule::{UNREACHABLE, WALL};

/// The largest cap.
pub const MAX_CAP: i32 = i32::MAX;

/// Returns the name of the back end for this CPU: `"avx2"`, `"sse4.1"`, `"neon"`, `"simd128"` or
/// `"portable"`. Later versions may add names.
#[inline]
pub fn backend() -> &'static str {
    backend_for_c().to_str().unwrap_or_default()
}

/// Returns [`backend`] as a C string. This function is for the C library, and is not part of the
/// API.
#[doc(hidden)]
#[inline]
pub fn backend_for_c() -> &'static core::ffi::CStr {
    vector::Backend::chosen().name()
}
