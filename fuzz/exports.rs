//! Drives every export, on every kernel, against the oracles in `src/tests`.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| dungeon::tests::check_bytes(bytes));
