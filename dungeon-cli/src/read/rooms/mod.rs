//! Parses cells into rooms.

pub mod plain;
pub mod room;
