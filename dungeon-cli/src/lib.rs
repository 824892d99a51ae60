//! The reader of the `dungeon` command. It is a library only so that the tests can call it.

pub mod read;
