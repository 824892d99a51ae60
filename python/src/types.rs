//! The types and the helper that all the modules share.

use dungeon_core::Error;
use pyo3::prelude::*;

pub type Object<'py> = Bound<'py, PyAny>;

/// An argument that may be `None`.
pub type Argument<'a, 'py> = Option<&'a Object<'py>>;

/// The row and the column of a room.
pub type Place = (usize, usize);

/// The reason why an attempt at a call failed.
pub enum Failure {
    /// The grid or the walls are in a form that this module does not read, or a room is bad.
    Refused,
    Core(Error),
    /// The user's route leads into this wall.
    Wall(Place),
    Python(Box<PyErr>),
}

pub type Result<T> = std::result::Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(Box::new(error))
    }
}

/// Like `Vec::with_capacity`, but does not abort if there is not enough memory.
#[inline(always)]
pub fn with_capacity<T>(len: usize) -> Result<Vec<T>> {
    let mut buffer = Vec::new();
    buffer.try_reserve_exact(len).or(Err(Error::NoMemory))?;
    Ok(buffer)
}
