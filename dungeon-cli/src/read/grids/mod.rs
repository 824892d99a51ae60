//! Collects a parser's rooms into grids, and its grids into a reading.

pub mod grid;
pub mod reading;
