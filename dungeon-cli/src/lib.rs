//! The reader of the `dungeon` command. It is a library only so that the tests and the fuzzer can
//! call it.

#![forbid(unsafe_code)]

pub mod read;
