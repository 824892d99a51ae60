//! The steps that every function shares: reading the arguments, and raising errors.

use crate::grids::Grids;
use crate::ndarray::{self, Order, filled_array};
use crate::types::{Argument, Failure, Object, Place, Result};
use crate::{convert, lists};
use dungeon_core::{Dungeon, Error};
use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyUnicodeEncodeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyString};

/// The smallest job, in rooms, for which releasing the GIL costs little.
const MIN_DETACHED_ROOMS: usize = 16_384;

/// The arguments of one call. The moves and the starting health are kept for error messages.
pub struct Call<'a, 'py> {
    grid: &'a Object<'py>,
    walls: Argument<'a, 'py>,
    /// The cap, or 0 for none.
    pub cap: i32,
    moves: Argument<'a, 'py>,
    start_hp: Argument<'a, 'py>,
}

impl<'a, 'py> Call<'a, 'py> {
    #[inline(always)]
    pub fn new(
        grid: &'a Object<'py>,
        max_hp: Argument<'a, 'py>,
        walls: Argument<'a, 'py>,
    ) -> PyResult<Self> {
        let cap = max_hp.map_or(Ok(0), read_cap)?;
        Ok(Self { grid, walls, cap, moves: None, start_hp: None })
    }

    /// Adds the moves to the call, and returns their letters.
    pub fn take_moves(&mut self, moves: &'a Bound<'py, PyString>) -> PyResult<Bound<'py, PyBytes>> {
        self.moves = Some(moves);
        match moves.encode_utf8() {
            // A lone surrogate is a bad move like any other letter.
            Err(error) if error.is_instance_of::<PyUnicodeEncodeError>(moves.py()) => {
                Ok(PyBytes::new(moves.py(), b"?"))
            }
            letters => letters,
        }
    }

    /// Adds the starting health to the call, and returns it clamped to 64 bits. The core rejects
    /// both limits.
    pub fn take_start_hp(&mut self, start_hp: &'a Bound<'py, PyInt>) -> PyResult<i64> {
        self.start_hp = Some(start_hp);
        start_hp.extract().or_else(|_| Ok(if start_hp.lt(0)? { i64::MIN } else { i64::MAX }))
    }

    /// Runs `job`, and releases the GIL meanwhile if it has many `rooms`.
    #[inline(always)]
    pub fn detached<T: Send>(&self, rooms: usize, job: impl FnOnce() -> T + Send) -> T {
        if rooms < MIN_DETACHED_ROOMS { job() } else { self.grid.py().detach(job) }
    }

    /// Calls `work` with the user's grids, which must have `rank` dimensions. If they are refused,
    /// Python converts them to plain arrays for a second attempt.
    #[inline(always)]
    pub fn on_grids<T>(&self, rank: usize, work: impl Fn(Grids) -> Result<T>) -> PyResult<T> {
        if let Some(result) = self.attempt(self.grid, self.walls, rank, &work)? {
            return Ok(result);
        }
        let arrays = self.grid.py().import("dungeon._arrays")?;
        let converted = match self.moves {
            None => arrays.call_method1("plain_arrays", (self.grid, self.walls, rank)),
            Some(moves) => arrays.call_method1("route_arrays", (self.grid, self.walls, moves)),
        };
        let (rooms, walls): (Object, Option<Object>) = converted?.extract()?;
        if let Some(result) = self.attempt(&rooms, walls.as_ref(), rank, &work)? {
            return Ok(result);
        }
        self.grid.py().import("dungeon._values")?.call_method1("check_rooms", (rooms, walls))?;
        Err(PyRuntimeError::new_err("the rooms or the walls changed during the call"))
    }

    /// Calls `work` with the user's whole grid as a dungeon, and with its number of rooms.
    pub fn on_dungeon<T>(&self, work: impl Fn(Dungeon, usize) -> Result<T>) -> PyResult<T> {
        self.on_grids(2, |grid| {
            if let Some(dungeon) = grid.as_dungeon(self.cap)? {
                return work(dungeon, grid.len());
            }
            let rooms = self.to_int32(grid)?;
            let converted = Grids::new(ndarray::view(&rooms).ok_or(Error::Internal)?, None, 2)?;
            work(converted.as_dungeon(self.cap)?.ok_or(Error::Internal)?, grid.len())
        })
    }

    /// Converts one grid to a new int32 array. The array keeps the grid's order, because the core
    /// accepts either, and transposing would be slow.
    pub fn to_int32(&self, grid: Grids) -> Result<Object<'py>> {
        let order = if grid.is_column_major() { Order::ColumnMajor } else { Order::RowMajor };
        let rooms = filled_array(self.grid.py(), &[grid.rows(), grid.cols()], order, |space| {
            self.detached(grid.len(), || convert::convert(grid.row_major(), space))
        })?;
        Ok(rooms.into_any())
    }

    /// Calls `work` with `grid` and `walls`. Returns `None` if they are refused.
    #[inline(always)]
    fn attempt<T>(
        &self,
        grid: &Object<'py>,
        walls: Argument<'_, 'py>,
        rank: usize,
        work: impl Fn(Grids) -> Result<T>,
    ) -> PyResult<Option<T>> {
        match read_grids(grid, walls, rank, work) {
            Ok(result) => Ok(Some(result)),
            Err(Failure::Refused) => Ok(None),
            Err(Failure::Python(error)) => Err(*error),
            Err(Failure::Core(error)) => Err(self.explain(error, grid, walls, None)?),
            Err(Failure::Wall(place)) => {
                Err(self.explain(Error::NoRoute, grid, walls, Some(place))?)
            }
        }
    }

    /// Returns the exception that names the cause of `error`.
    #[cold]
    fn explain(
        &self,
        error: Error,
        grid: &Object<'py>,
        walls: Argument<'_, 'py>,
        wall: Option<Place>,
    ) -> PyResult<PyErr> {
        let status = match error {
            Error::NoMemory => return Ok(PyMemoryError::new_err("there is not enough memory")),
            Error::Empty => "EMPTY",
            Error::TooLarge => "TOO_LARGE",
            Error::Overflow => "OVERFLOW",
            Error::BadHealth => "INVALID",
            Error::NoRoute => "NO_ROUTE",
            Error::BadMoves => "BAD_MOVES",
            _ => "INTERNAL",
        };
        let arguments = (status, grid, walls, self.cap, self.moves, self.start_hp, wall);
        let exception =
            grid.py().import("dungeon._errors")?.call_method1("error_for", arguments)?;
        Ok(PyErr::from_value(exception))
    }
}

/// Returns `max_hp` as a cap, or 0 for none.
fn read_cap(max_hp: &Object) -> PyResult<i32> {
    if max_hp.is_exact_instance_of::<PyInt>()
        && let Ok(cap @ 0..) = max_hp.extract()
    {
        return Ok(cap);
    }
    max_hp.py().import("dungeon._values")?.call_method1("cap_of", (max_hp,))?.extract()
}

/// Calls `work` with a view of `grid` and `walls`, each of which may be an array or lists.
#[inline(always)]
fn read_grids<T>(
    grid: &Object,
    walls: Argument,
    rank: usize,
    work: impl Fn(Grids) -> Result<T>,
) -> Result<T> {
    let (mut listed_rooms, mut stacked_rooms, mut listed_walls) = Default::default();
    let rooms = ndarray::view(grid)
        .or_else(|| lists::read::<i32>(grid, &mut listed_rooms))
        .or_else(|| lists::read_arrays(grid, &mut stacked_rooms));
    let walls = walls.map(|walls| {
        let mask = ndarray::view(walls).or_else(|| lists::read::<bool>(walls, &mut listed_walls));
        mask.ok_or(Failure::Refused)
    });
    work(Grids::new(rooms.ok_or(Failure::Refused)?, walls.transpose()?, rank)?)
}
