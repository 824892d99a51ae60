//! The C status codes and their messages.

use core::ffi::CStr;
use dungeon_core::Error;

/// DUNGEON_OK or one of the DUNGEON_ERR_ values.
pub type Status = i32;

/// Success.
pub const DUNGEON_OK: Status = 0;
/// A required pointer is NULL.
pub const DUNGEON_ERR_NULL: Status = 1;
/// rows or cols is 0. This takes precedence over a NULL cells pointer.
pub const DUNGEON_ERR_EMPTY: Status = 2;
/// rows, cols or count exceeds INT32_MAX, which also catches a negative int passed as a size. Or
/// the rooms or an output span more than PTRDIFF_MAX bytes.
pub const DUNGEON_ERR_TOO_LARGE: Status = 3;
/// A value does not fit its type: see dungeon_min_hp, dungeon_route_health and dungeon_sweep.
pub const DUNGEON_ERR_OVERFLOW: Status = 4;
/// malloc failed to allocate the scratch memory.
pub const DUNGEON_ERR_NO_MEMORY: Status = 5;
/// An array is misaligned, a step is 0 on an axis or batch longer than 1, max_hp is negative, flags
/// is not 0, or start_hp is below 1 or above the cap. See also dungeon_sweep.
pub const DUNGEON_ERR_INVALID: Status = 6;
/// The length given for a buffer is less than the call needs.
pub const DUNGEON_ERR_BUFFER_TOO_SMALL: Status = 7;
/// No starting health survives the walls and the cap.
pub const DUNGEON_ERR_NO_ROUTE: Status = 8;
/// The moves are not a route from the top-left room to the bottom-right one.
pub const DUNGEON_ERR_BAD_MOVES: Status = 9;
/// A bug in the library; no input should produce it. Outputs may have been written.
pub const DUNGEON_ERR_INTERNAL: Status = 10;

/// A status other than `DUNGEON_OK`.
pub struct Failure(pub Status);

pub type Result<T> = core::result::Result<T, Failure>;

impl From<Error> for Failure {
    #[inline(always)]
    fn from(error: Error) -> Self {
        Self(match error {
            Error::Empty => DUNGEON_ERR_EMPTY,
            Error::TooLarge => DUNGEON_ERR_TOO_LARGE,
            Error::BadCap | Error::BadHealth | Error::BadEdge => DUNGEON_ERR_INVALID,
            Error::BadMoves => DUNGEON_ERR_BAD_MOVES,
            Error::BufferTooSmall => DUNGEON_ERR_BUFFER_TOO_SMALL,
            Error::Overflow => DUNGEON_ERR_OVERFLOW,
            Error::NoMemory => DUNGEON_ERR_NO_MEMORY,
            Error::NoRoute => DUNGEON_ERR_NO_ROUTE,
            _ => DUNGEON_ERR_INTERNAL,
        })
    }
}

#[inline(always)]
pub fn require(condition: bool, otherwise: Status) -> Result<()> {
    if condition { Ok(()) } else { Err(Failure(otherwise)) }
}

#[inline(always)]
pub fn to_status(result: Result<()>) -> Status {
    match result {
        Ok(()) => DUNGEON_OK,
        Err(Failure(status)) => status,
    }
}

#[inline(always)]
pub fn status_of(call: impl FnOnce() -> Result<()>) -> Status {
    to_status(call())
}

pub fn message(status: Status) -> &'static CStr {
    match status {
        DUNGEON_OK => c"The call succeeded.",
        DUNGEON_ERR_NULL => c"A required pointer is NULL.",
        DUNGEON_ERR_EMPTY => c"The grid is empty: it has no rows or no columns.",
        DUNGEON_ERR_TOO_LARGE => {
            c"A size is negative or too large, or the rooms or an output exceed the address space."
        }
        DUNGEON_ERR_OVERFLOW => {
            c"A value would overflow: the answer exceeds 32 bits (use dungeon_min_hp64), or the starting health or a tile's edge is too near the 64-bit limit."
        }
        DUNGEON_ERR_NO_MEMORY => c"There is not enough memory.",
        DUNGEON_ERR_INVALID => {
            c"An argument is invalid: a misaligned array, a zero step, a negative cap, unknown flags, a starting health below 1 or above the cap, or edges that overlap or are below 1."
        }
        DUNGEON_ERR_BUFFER_TOO_SMALL => c"A buffer is too small for the grid.",
        DUNGEON_ERR_NO_ROUTE => c"There is no route: no starting health survives the walls and the health cap.",
        DUNGEON_ERR_BAD_MOVES => {
            c"The moves are not R and D steps from the top-left room to the bottom-right one."
        }
        DUNGEON_ERR_INTERNAL => c"The dungeon library met an internal error, which is a bug.",
        _ => c"The status is unknown to this version of the dungeon library.",
    }
}
