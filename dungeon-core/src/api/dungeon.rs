//! The `Dungeon` type.

use super::edges::check_and_sweep;
use super::slot::{as_uninit, output};
use super::{Shape, Slot, show_size_and_cap};
use crate::error::{Error, Result, require};
use crate::grid::{Axis, Grid, Path, View};
use crate::moves::{need_of_route, play_route};
use crate::route::best_route;
use crate::rule::{ALIVE, Game, Rule, reachable, require_headroom};
use crate::solve::solve;
use crate::sweep::Tile;
use crate::table::{health_table, need_table};
use core::fmt;

/// A borrowed grid of rooms, with an optional cap on health.
///
/// ```
/// use dungeon_core::Dungeon;
///
/// let dungeon = Dungeon::new(&[-1, -2, -3, -9, -9, -4], 2, 3)?;
/// assert_eq!(dungeon.min_hp()?, 11);
/// assert_eq!(dungeon.best_route()?.moves(), "RRD");
/// assert_eq!(dungeon.table_vec()?, [11, 10, 8, 23, 14, 5]);
/// assert_eq!(dungeon.route_min_hp("DRR")?, 24);
/// # Ok::<(), dungeon_core::Error>(())
/// ```
///
/// A room that holds [`WALL`](crate::WALL) is impassable.
///
/// ```
/// use dungeon_core::{Dungeon, Error, WALL};
///
/// assert_eq!(Dungeon::new(&[0, WALL, -3, 0], 2, 2)?.route(&mut [0; 2])?, (4, "DR"));
/// assert_eq!(Dungeon::new(&[5, WALL, WALL, 0], 2, 2)?.min_hp(), Err(Error::NoRoute));
/// # Ok::<(), dungeon_core::Error>(())
/// ```
///
/// `best_route` and the methods that end in `_vec` allocate their results, and need the feature
/// `alloc`. Each has a counterpart that writes to the caller's slice.
#[derive(Clone, Copy)]
pub struct Dungeon<'a>(View<'a>);

impl<'a> Dungeon<'a> {
    /// Creates a dungeon from a row-major slice of exactly `rows * cols` rooms.
    ///
    /// # Errors
    /// As for [`Shape::new`], or [`Error::ShapeMismatch`] unless there are `rows * cols` cells.
    #[inline]
    pub fn new(cells: &'a [i32], rows: usize, cols: usize) -> Result<Self> {
        let shape = Shape::new(rows, cols)?;
        require(cells.len() == rows * cols, Error::ShapeMismatch)?;
        // SAFETY: the rooms are the cells of the slice.
        Ok(unsafe { Self::from_raw(cells.as_ptr(), shape) })
    }

    /// Creates a strided view of `cells`, whose top-left room is `cells[first]`.
    ///
    /// ```
    /// use dungeon_core::{Dungeon, Shape};
    ///
    /// let by_column = [-1, -9, -2, -9, -3, -4];
    /// let dungeon = Dungeon::view(&by_column, 0, Shape::with_steps(2, 3, 1, 2)?)?;
    /// assert_eq!(dungeon.route(&mut [0; 3])?, (11, "RRD"));
    /// # Ok::<(), dungeon_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::ShapeMismatch`] if a room is outside `cells`.
    pub fn view(cells: &'a [i32], first: usize, shape: Shape) -> Result<Self> {
        let origin = shape.origin_in(cells, first, Axis { len: 1, step: 0 })?;
        // SAFETY: every room is a cell of the slice.
        Ok(unsafe { Self::from_raw(origin, shape) })
    }

    /// Creates a dungeon from a pointer to its top-left room. Cells between the rooms are never
    /// read.
    ///
    /// # Safety
    /// Each room must be an aligned, initialised `i32` that stays readable and unchanged for `'a`.
    /// All the rooms must be in one allocation, and `first` must be valid for reading all of them:
    /// derive it from the whole buffer, not from a reference to one room or one row. For rows in
    /// separate allocations, use [`Rows::from_raw`](crate::Rows::from_raw).
    #[inline(always)]
    pub unsafe fn from_raw(first: *const i32, shape: Shape) -> Self {
        // SAFETY: `View::new` has the same requirements as this function.
        Self(unsafe { View::new(first, shape.down, shape.across) })
    }

    /// Sets a cap on health. Health never rises above `max_hp`, and the knight cannot start above
    /// it. So a room that needs more is unreachable, and a room of `-max_hp` or less is a wall.
    ///
    /// ```
    /// use dungeon_core::{Dungeon, Error};
    ///
    /// let potion_then_trap = Dungeon::new(&[10, -8], 1, 2)?;
    /// assert_eq!(potion_then_trap.with_cap(9)?.min_hp(), Ok(1));
    /// assert_eq!(potion_then_trap.with_cap(8)?.min_hp(), Err(Error::NoRoute));
    /// # Ok::<(), dungeon_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BadCap`].
    #[inline(always)]
    pub fn with_cap(mut self, max_hp: i32) -> Result<Self> {
        self.0.game = Game::capped(max_hp)?;
        Ok(self)
    }

    /// Like [`with_cap`](Self::with_cap), but 0 means no cap, as it does in the C API.
    ///
    /// # Errors
    /// [`Error::BadCap`] if `max_hp` is negative.
    #[inline(always)]
    pub fn with_optional_cap(mut self, max_hp: i32) -> Result<Self> {
        self.0.game = Game::with_optional_cap(max_hp)?;
        Ok(self)
    }

    /// Returns the number of rows.
    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.0.rows()
    }

    /// Returns the number of columns.
    #[inline(always)]
    pub fn cols(&self) -> usize {
        self.0.cols()
    }

    /// Returns the least starting health. If the shorter side has more than 512 rooms, the call
    /// allocates 8 bytes for each of them.
    ///
    /// # Errors
    /// [`Error::NoMemory`] or [`Error::NoRoute`].
    #[inline(always)]
    pub fn min_hp(&self) -> Result<i64> {
        reachable(solve(self.0)?)
    }

    /// Returns the answer to the original puzzle, which has no cap, and in which `WALL` is a
    /// number. This function is for the C library, and is not part of the API.
    #[doc(hidden)]
    #[inline(always)]
    pub fn min_hp_of_puzzle(mut self) -> Result<i64> {
        self.0.game = Game::PUZZLE;
        solve(self.0)
    }

    /// Returns the least starting health and a best route, whose `rows + cols - 2` letters `R` or
    /// `D` are written to `moves`. Each step goes to the neighbour with the smaller need, and right
    /// on a tie. The call allocates at most 2% of the grid's bytes plus 1 MiB.
    ///
    /// # Errors
    /// [`Error::TooLarge`], [`Error::BufferTooSmall`], [`Error::NoMemory`] or [`Error::NoRoute`].
    pub fn route<'m>(&self, moves: &'m mut [impl Slot<u8>]) -> Result<(i64, &'m str)> {
        // SAFETY: `best_route` stores only letters.
        let space = unsafe { as_uninit(moves, self.rows() + self.cols() - 2) }?;
        best_route(self.0, space)
    }

    /// Returns the least starting health for the given route of letters `R` and `D`, in either
    /// case.
    ///
    /// # Errors
    /// [`Error::BadMoves`] or [`Error::NoRoute`].
    pub fn route_min_hp(&self, moves: impl AsRef<[u8]>) -> Result<i64> {
        reachable(need_of_route(Path::new(self.0, moves.as_ref())?))
    }

    /// Plays a route from `start_hp`. Writes `rows + cols` values to `health`: `start_hp`, and then
    /// the health after each room. If the knight dies, the values from that room on are 0.
    ///
    /// ```
    /// let dungeon = dungeon_core::Dungeon::new(&[-1, -2, -3, -9, -9, -4], 2, 3)?;
    /// assert_eq!(dungeon.route_health("RRD", 11, &mut [0; 5])?, [11, 10, 8, 5, 1]);
    /// assert_eq!(dungeon.route_health("DRR", 11, &mut [0; 5])?, [11, 10, 1, 0, 0]);
    /// # Ok::<(), dungeon_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BadHealth`], [`Error::TooLarge`], [`Error::BufferTooSmall`], [`Error::BadMoves`] or
    /// [`Error::Overflow`].
    pub fn route_health<'h>(
        &self,
        moves: impl AsRef<[u8]>,
        start_hp: i64,
        health: &'h mut [impl Slot<i64>],
    ) -> Result<&'h mut [i64]> {
        self.require_valid_start(start_hp)?;
        let play = |space: &mut _| {
            let path = Path::new(self.0, moves.as_ref())?;
            require_headroom(start_hp, self.rows(), self.cols())?;
            play_route(path, start_hp, space)
        };
        // SAFETY: `play_route` fills every slot.
        Ok(unsafe { output(health, self.rows() + self.cols(), play) }?.1)
    }

    /// Returns the health after `room` under this dungeon's cap, for a knight who survives it. This
    /// function is for the command, and is not part of the API.
    #[doc(hidden)]
    #[inline]
    pub fn health_after(&self, room: i32, entering: i64) -> i64 {
        self.0.game.health(room, entering)
    }

    /// Writes every room's need to `needs`, row by row. A room with no way to the exit gets
    /// [`UNREACHABLE`](crate::UNREACHABLE).
    ///
    /// # Errors
    /// [`Error::TooLarge`] or [`Error::BufferTooSmall`].
    pub fn table<'n>(&self, needs: &'n mut [impl Slot<i64>]) -> Result<&'n mut [i64]> {
        let len = self.rows().saturating_mul(self.cols());
        // SAFETY: `need_table` fills every slot.
        Ok(unsafe { output(needs, len, |space| need_table(self.0, space)) }?.1)
    }

    /// Writes to `health`, row by row, the most health with which a knight who starts with
    /// `start_hp` can enter each room, or 0 if he cannot get there alive. Returns the most health
    /// on leaving the exit (0 if he cannot survive), and the table.
    ///
    /// A room is on a survivable route exactly when its health is at least its need.
    ///
    /// ```
    /// let dungeon = dungeon_core::Dungeon::new(&[-1, -2, -3, -9, -9, -4], 2, 3)?;
    /// let mut space = [0; 6];
    /// let (exit_hp, health) = dungeon.health_table(11, &mut space)?;
    /// assert_eq!((exit_hp, &*health), (1, &[11, 10, 8, 10, 8, 5][..]));
    /// # Ok::<(), dungeon_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BadHealth`], [`Error::TooLarge`], [`Error::BufferTooSmall`] or [`Error::Overflow`].
    pub fn health_table<'h>(
        &self,
        start_hp: i64,
        health: &'h mut [impl Slot<i64>],
    ) -> Result<(i64, &'h mut [i64])> {
        self.require_valid_start(start_hp)?;
        let play = |space: &mut _| {
            require_headroom(start_hp, self.rows(), self.cols())?;
            health_table(self.0, start_hp, space)
        };
        // SAFETY: `health_table` fills every slot.
        unsafe { output(health, self.rows().saturating_mul(self.cols()), play) }
    }

    /// Solves this dungeon as one tile of a larger one, without allocating. `below[..cols]` holds
    /// the needs under the tile, and `right[..rows]` holds the needs to its right. The call
    /// replaces them with the needs of the tile's top row and left column, which are the inputs of
    /// the tiles above and to the left.
    ///
    /// For positions outside the whole dungeon, pass [`UNREACHABLE`](crate::UNREACHABLE), except
    /// for 1 under the exit.
    ///
    /// ```
    /// use dungeon_core::{Dungeon, UNREACHABLE};
    ///
    /// let mut below = [UNREACHABLE, UNREACHABLE, 1];
    /// for row in [[-1, -2, -3], [-9, -9, -4]].iter().rev() {
    ///     Dungeon::new(row, 1, 3)?.sweep(&mut below, &mut [UNREACHABLE])?;
    /// }
    /// assert_eq!(below[0], 11);
    /// # Ok::<(), dungeon_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], [`Error::BadEdge`] or [`Error::Overflow`].
    pub fn sweep(&self, below: &mut [i64], right: &mut [i64]) -> Result<()> {
        let edges = below.get_mut(..self.cols()).zip(right.get_mut(..self.rows()));
        let (below, right) = edges.ok_or(Error::BufferTooSmall)?;
        check_and_sweep(Tile::new(self.0, below, right)?)
    }

    fn require_valid_start(&self, start_hp: i64) -> Result<()> {
        require((ALIVE..=self.0.game.ceiling()).contains(&start_hp), Error::BadHealth)
    }
}

impl fmt::Debug for Dungeon<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        show_size_and_cap(
            &mut formatter.debug_struct("Dungeon"),
            self.rows(),
            self.cols(),
            self.0.game,
        )
    }
}
