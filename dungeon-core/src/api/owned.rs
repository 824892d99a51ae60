//! The calls that allocate their own results.

use super::{Batch, Dungeon};
use crate::error::{Error, Result, require};
use crate::scratch::Uninit;
use alloc::{string::String, vec::Vec};

/// A best route through a dungeon, from [`Dungeon::best_route`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    min_hp: i64,
    moves: String,
}

impl Route {
    /// Returns the least starting health that survives this route.
    pub fn min_hp(&self) -> i64 {
        self.min_hp
    }

    /// Returns the `rows + cols - 2` moves, as letters `R` and `D`.
    pub fn moves(&self) -> &str {
        &self.moves
    }

    /// Returns the row and the column of each room on the route, from `(0, 0)` to the exit.
    pub fn rooms(&self) -> impl Iterator<Item = (usize, usize)> {
        let after_each_move = self.moves.bytes().scan((0, 0), |(row, col), letter| {
            *row += usize::from(letter == b'D');
            *col += usize::from(letter == b'R');
            Some((*row, *col))
        });
        [(0, 0)].into_iter().chain(after_each_move)
    }
}

impl Dungeon<'_> {
    /// Returns a best route and its least starting health. Each step goes to the neighbour with the
    /// smaller need, and right on a tie.
    ///
    /// ```
    /// let dungeon = dungeon_core::Dungeon::new(&[-1, -2, -3, -9, -9, -4], 2, 3)?;
    /// let route = dungeon.best_route()?;
    /// assert_eq!((route.min_hp(), route.moves()), (11, "RRD"));
    /// assert!(route.rooms().eq([(0, 0), (0, 1), (0, 2), (1, 2)]));
    /// # Ok::<(), dungeon_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooLarge`], [`Error::NoMemory`] or [`Error::NoRoute`].
    pub fn best_route(&self) -> Result<Route> {
        let len = self.rows() + self.cols() - 2;
        let mut letters = with_capacity(len)?;
        letters.resize(len, 0_u8);
        let (min_hp, _) = self.route(&mut letters)?;
        Ok(Route { min_hp, moves: String::from_utf8(letters).or(Err(Error::Internal))? })
    }

    /// Returns every room's need, row by row. See [`table`](Self::table).
    ///
    /// # Errors
    /// [`Error::TooLarge`] or [`Error::NoMemory`].
    pub fn table_vec(&self) -> Result<Vec<i64>> {
        filled_vec(self.rows().saturating_mul(self.cols()), |space| self.table(space))
    }

    /// Returns the most health on leaving the exit, and on entering each room. See
    /// [`health_table`](Self::health_table).
    ///
    /// # Errors
    /// [`Error::TooLarge`], [`Error::NoMemory`], [`Error::BadHealth`] or [`Error::Overflow`].
    pub fn health_table_vec(&self, start_hp: i64) -> Result<(i64, Vec<i64>)> {
        let mut exit_hp = 0;
        let table = filled_vec(self.rows().saturating_mul(self.cols()), |space| {
            let (at_exit, table) = self.health_table(start_hp, space)?;
            exit_hp = at_exit;
            Ok(table)
        })?;
        Ok((exit_hp, table))
    }

    /// Returns `start_hp`, followed by the health after each room of a route. See
    /// [`route_health`](Self::route_health).
    ///
    /// # Errors
    /// [`Error::TooLarge`], [`Error::NoMemory`], [`Error::BadHealth`], [`Error::BadMoves`] or
    /// [`Error::Overflow`].
    pub fn route_health_vec(&self, moves: impl AsRef<[u8]>, start_hp: i64) -> Result<Vec<i64>> {
        filled_vec(self.rows() + self.cols(), |space| self.route_health(moves, start_hp, space))
    }
}

impl Batch<'_> {
    /// Returns each dungeon's least starting health, or [`UNREACHABLE`](crate::UNREACHABLE) if it
    /// has no route.
    ///
    /// # Errors
    /// [`Error::TooLarge`] or [`Error::NoMemory`].
    pub fn min_hp_vec(&self) -> Result<Vec<i64>> {
        filled_vec(self.count(), |space| self.min_hp(space))
    }
}

fn with_capacity<T>(len: usize) -> Result<Vec<T>> {
    require(len <= isize::MAX as usize / size_of::<T>(), Error::TooLarge)?;
    let mut values = Vec::new();
    values.try_reserve_exact(len).or(Err(Error::NoMemory))?;
    Ok(values)
}

/// Allocates a vector of `len` values and calls `write` to fill it. `write` must return the whole
/// buffer.
fn filled_vec(
    len: usize,
    write: impl FnOnce(&mut Uninit<i64>) -> Result<&mut [i64]>,
) -> Result<Vec<i64>> {
    let mut values = with_capacity(len)?;
    let start = values.as_ptr();
    let written = write(values.spare_capacity_mut())?;
    require(written.as_ptr() == start && written.len() == len, Error::Internal)?;
    // SAFETY: `written` is an initialised slice that covers the first `len` slots, as just checked.
    unsafe { values.set_len(len) };
    Ok(values)
}
