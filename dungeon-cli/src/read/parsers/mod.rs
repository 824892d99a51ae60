//! One parser for each format, and `auto`, which chooses between them.

pub mod auto;
pub mod blocks;
pub mod contest;
pub mod list;
pub mod table;
