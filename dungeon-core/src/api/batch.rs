//! Many dungeons of one shape.

use super::slot::output;
use super::{Shape, Slot, show_size_and_cap};
use crate::batch::solve_batch;
use crate::error::{Error, Result, require};
use crate::grid::{Axis, ViewBatch};
use crate::rule::Game;
use core::fmt;

/// Dungeons with the same shape and cap, at a constant stride in memory. Small dungeons are solved
/// in parallel with SIMD, which is several times faster than solving them one by one.
///
/// ```
/// use dungeon_core::{Batch, UNREACHABLE};
///
/// let levels = Batch::new(&[-1, -2, 5, -3, -60, -70], 3, 1, 2)?.with_cap(100)?;
/// assert_eq!(levels.min_hp_vec()?, [4, 1, UNREACHABLE]);
/// # Ok::<(), dungeon_core::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Batch<'a>(ViewBatch<'a>);

impl<'a> Batch<'a> {
    /// Creates a batch of `count` row-major dungeons that are stored back to back and fill `cells`.
    ///
    /// # Errors
    /// As for [`Shape::new`] and [`Shape::span`], or [`Error::ShapeMismatch`] unless there are
    /// `count * rows * cols` cells.
    pub fn new(cells: &'a [i32], count: usize, rows: usize, cols: usize) -> Result<Self> {
        let shape = Shape::new(rows, cols)?;
        let step = (rows * cols) as isize;
        require(cells.len() == shape.span(count, step)?, Error::ShapeMismatch)?;
        Self::view(cells, 0, shape, count, step)
    }

    /// Creates a batch of `count` dungeons within `cells`. Dungeon `k` starts `k * step` cells
    /// after `cells[first]`. The dungeons may interleave or overlap.
    ///
    /// # Errors
    /// As for [`Shape::span`], or [`Error::ShapeMismatch`] if a room is outside `cells`.
    pub fn view(
        cells: &'a [i32],
        first: usize,
        shape: Shape,
        count: usize,
        step: isize,
    ) -> Result<Self> {
        let origin = shape.origin_in(cells, first, Axis { len: count, step })?;
        // SAFETY: every room is a cell of the slice.
        unsafe { Self::from_raw(origin, shape, count, step) }
    }

    /// Creates a batch of `count` dungeons from a pointer. Dungeon `k` starts `k * step` cells
    /// after `first`.
    ///
    /// # Errors
    /// As for [`Shape::span`].
    ///
    /// # Safety
    /// Each dungeon must meet the requirements of [`Dungeon::from_raw`](crate::Dungeon::from_raw).
    /// The rooms of all the dungeons must be in one allocation, and `first` must be valid for
    /// reading all of them.
    #[inline]
    pub unsafe fn from_raw(
        first: *const i32,
        shape: Shape,
        count: usize,
        step: isize,
    ) -> Result<Self> {
        shape.span(count, step)?;
        // SAFETY: the caller guarantees every room of every dungeon.
        Ok(Self(unsafe {
            ViewBatch::new(first, Axis { len: count, step }, shape.down, shape.across)
        }))
    }

    /// Sets the cap for every dungeon. See [`Dungeon::with_cap`](crate::Dungeon::with_cap).
    ///
    /// # Errors
    /// [`Error::BadCap`].
    #[inline]
    pub fn with_cap(self, max_hp: i32) -> Result<Self> {
        Ok(Self(self.0.with_game(Game::capped(max_hp)?)))
    }

    /// Like [`with_cap`](Self::with_cap), but 0 means no cap.
    ///
    /// # Errors
    /// [`Error::BadCap`] if `max_hp` is negative.
    #[inline]
    pub fn with_optional_cap(self, max_hp: i32) -> Result<Self> {
        Ok(Self(self.0.with_game(Game::with_optional_cap(max_hp)?)))
    }

    /// Writes each dungeon's least starting health to `answers`, or
    /// [`UNREACHABLE`](crate::UNREACHABLE) if it has no route. The whole batch allocates as much as
    /// one dungeon would.
    ///
    /// # Errors
    /// [`Error::TooLarge`], [`Error::BufferTooSmall`] or [`Error::NoMemory`].
    pub fn min_hp<'o>(&self, answers: &'o mut [impl Slot<i64>]) -> Result<&'o mut [i64]> {
        // SAFETY: `solve_batch` fills every slot.
        Ok(unsafe { output(answers, self.count(), |space| solve_batch(self.0, space)) }?.1)
    }

    #[inline]
    pub(super) fn count(&self) -> usize {
        self.0.along().len
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (rows, cols, game) = self.0.size_and_game();
        show_size_and_cap(
            formatter.debug_struct("Batch").field("count", &self.count()),
            rows,
            cols,
            game,
        )
    }
}
