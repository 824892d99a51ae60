//! A hint for the compiler, which `core::hint` lacks in the oldest supported Rust.

/// Marks a branch as unlikely, so that the compiler makes the other branch fall through.
#[cold]
#[inline]
pub fn cold_path() {}
