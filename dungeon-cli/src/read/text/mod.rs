//! Decodes a file, and splits its text into records and cells.

pub mod cells;
pub mod decode;
pub mod records;
