//! Recognises titles, and notes the text that is skipped.

pub mod notes;
pub mod titles;
