//! Why a call fails. The header says when each error applies.

#[derive(Clone, Copy, Debug)]
pub enum Error {
    Null,
    Empty,
    TooLarge,
    Overflow,
    NoMemory,
    Invalid,
    BufferTooSmall,
    NoRoute,
    BadMoves,
    /// Stands where other Rust code would panic. No input may produce it.
    Internal,
}

pub type Result<T> = core::result::Result<T, Error>;

pub fn require(condition: bool, otherwise: Error) -> Result<()> {
    if condition { Ok(()) } else { Err(otherwise) }
}
