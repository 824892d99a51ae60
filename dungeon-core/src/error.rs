//! The error type.

use core::fmt;

/// The reason why a call failed. Except for [`Internal`](Self::Internal), no output has been
/// written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// There are no rows, or no columns.
    Empty,
    /// A side or a count exceeds `i32::MAX`, or the rooms or an output exceed `isize::MAX` bytes.
    TooLarge,
    /// The cells do not fit the shape: a slice has the wrong length, or a view reaches outside it.
    ShapeMismatch,
    /// The cap is below 1.
    BadCap,
    /// The starting health is below 1, or above the cap.
    BadHealth,
    /// An edge of a tile holds a need below 1.
    BadEdge,
    /// The moves are not a route from the top-left room to the bottom-right one.
    BadMoves,
    /// An output is shorter than the call needs.
    BufferTooSmall,
    /// There is no cap, and the starting health or an edge is so large that a route could raise it
    /// to `i64::MAX`. The limit is `i64::MAX - (rows + cols - 1) * 2^31`, exclusive.
    Overflow,
    /// Allocating scratch memory or a result failed.
    NoMemory,
    /// No starting health survives the walls and the cap.
    NoRoute,
    /// A bug in this crate, reported as an error instead of a panic. No input should produce it.
    Internal,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Empty => "the dungeon has no rows or no columns",
            Self::TooLarge => "a size is too large",
            Self::ShapeMismatch => "the cells do not fit the shape",
            Self::BadCap => "the cap is below 1",
            Self::BadHealth => "the starting health is below 1 or above the cap",
            Self::BadEdge => "an edge holds a need below 1",
            Self::BadMoves => "the moves are not R and D steps from the first room to the last",
            Self::BufferTooSmall => "an output is too short for the dungeon",
            Self::Overflow => "the starting health or an edge is too near the 64-bit limit",
            Self::NoMemory => "there is not enough memory",
            Self::NoRoute => "there is no route: no starting health survives the walls and the cap",
            Self::Internal => "an internal error, which is a bug in dungeon-core",
        })
    }
}

impl core::error::Error for Error {}

pub type Result<T> = core::result::Result<T, Error>;

#[inline(always)]
pub fn require(condition: bool, otherwise: Error) -> Result<()> {
    if condition { Ok(()) } else { Err(otherwise) }
}
