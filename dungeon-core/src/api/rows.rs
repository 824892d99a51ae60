//! The `Rows` type.

use super::{Shape, show_size_and_cap};
use crate::error::{Error, Result, require};
use crate::grid::RowList;
use crate::rule::{Game, reachable};
use crate::solve::solve_row_list;
use core::{fmt, slice};

/// A dungeon that is stored as a list of rows, such as a `Vec<Vec<i32>>`. The rows are read in
/// place.
///
/// ```
/// let grid = vec![vec![-1, -2, -3], vec![-9, -9, -4]];
/// assert_eq!(dungeon_core::Rows::new(&grid)?.min_hp()?, 11);
/// # Ok::<(), dungeon_core::Error>(())
/// ```
pub struct Rows<'a, R> {
    rows: &'a [R],
    cols: usize,
    game: Game,
    /// Solves the dungeon. `new` reads each row through `AsRef`, and `from_raw` reads it through a
    /// pointer. A trait on `R` cannot express both: its blanket impl for `AsRef<[i32]>` would
    /// conflict with the impl for `*const i32`. So each constructor stores its own function.
    solve: fn(&'a [R], usize, Game) -> Result<i64>,
}

// `derive` would require `R: Copy`, but `Rows` only borrows its rows.
impl<R> Copy for Rows<'_, R> {}
impl<R> Clone for Rows<'_, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, R: AsRef<[i32]>> Rows<'a, R> {
    /// Creates a dungeon from its rows, listed from top to bottom.
    ///
    /// # Errors
    /// [`Error::Empty`], [`Error::TooLarge`], or [`Error::ShapeMismatch`] if the rows differ in
    /// length.
    pub fn new(rows: &'a [R]) -> Result<Self> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        Shape::with_steps(rows.len(), cols, 0, 1)?;
        require(rows.iter().all(|row| row.as_ref().len() == cols), Error::ShapeMismatch)?;
        let solve = |rows, cols, game| solve_row_list(&RowList::new(rows, R::as_ref, cols, game));
        Ok(Self { rows, cols, game: Game::DEFAULT, solve })
    }
}

impl<'a> Rows<'a, *const i32> {
    /// Creates a dungeon from pointers to rows of `cols` rooms each. The rows may repeat or
    /// overlap.
    ///
    /// # Errors
    /// [`Error::Empty`] or [`Error::TooLarge`].
    ///
    /// # Safety
    /// Each pointer must point to `cols` aligned, initialised `i32` values that stay readable and
    /// unchanged for `'a`. Each row must be within one allocation, as for
    /// [`slice::from_raw_parts`]. Different rows may be in different allocations.
    #[inline]
    pub unsafe fn from_raw(rows: &'a [*const i32], cols: usize) -> Result<Self> {
        Shape::with_steps(rows.len(), cols, 0, 1)?;
        let solve = |rows, cols, game| {
            // SAFETY: the caller of `from_raw` guarantees each row, and `cols` has been checked.
            let rooms_of = move |&start: &'a _| unsafe { slice::from_raw_parts(start, cols) };
            solve_row_list(&RowList::new(rows, rooms_of, cols, game))
        };
        Ok(Self { rows, cols, game: Game::DEFAULT, solve })
    }
}

impl<R> Rows<'_, R> {
    /// Sets a cap on health. See [`Dungeon::with_cap`](crate::Dungeon::with_cap).
    ///
    /// # Errors
    /// [`Error::BadCap`].
    pub fn with_cap(self, max_hp: i32) -> Result<Self> {
        Ok(Self { game: Game::capped(max_hp)?, ..self })
    }

    /// Like [`with_cap`](Self::with_cap), but 0 means no cap.
    ///
    /// # Errors
    /// [`Error::BadCap`] if `max_hp` is negative.
    #[inline]
    pub fn with_optional_cap(self, max_hp: i32) -> Result<Self> {
        Ok(Self { game: Game::with_optional_cap(max_hp)?, ..self })
    }

    /// Returns the least starting health. See [`Dungeon::min_hp`](crate::Dungeon::min_hp).
    ///
    /// # Errors
    /// [`Error::NoMemory`] or [`Error::NoRoute`].
    pub fn min_hp(&self) -> Result<i64> {
        reachable((self.solve)(self.rows, self.cols, self.game)?)
    }
}

impl<R> fmt::Debug for Rows<'_, R> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        show_size_and_cap(
            &mut formatter.debug_struct("Rows"),
            self.rows.len(),
            self.cols,
            self.game,
        )
    }
}
