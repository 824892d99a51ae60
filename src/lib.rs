//! The C library: the API of `dungeon-core` behind a C ABI. `include/dungeon.h` is its reference.

// Only release builds abort on panic. Tests unwind, so they need std.
#![cfg_attr(panic = "abort", no_std)]

mod ffi;
#[cfg(panic = "abort")]
mod host;
#[cfg(target_family = "wasm")]
mod javascript;

#[cfg(all(test, feature = "header"))]
#[test]
fn the_committed_header_is_current() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/dungeon.h"));
    let is_current = include_str!("../include/dungeon.h").lines().eq(generated.lines());
    assert!(is_current, "include/dungeon.h is stale: run `make header`");
}
