//! Strided views: a base pointer, and a constant stride for each axis.

use super::dense_rows::Starts;
use super::{Band, DenseRows, Grid, clamp_range};
use crate::error::{Error, Result, require};
use crate::rule::Game;
use crate::scratch::Uninit;
use core::{marker::PhantomData, ops::Range, slice};

/// The number of rooms along one axis, and their stride in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    pub len: usize,
    pub step: isize,
}

impl Axis {
    /// Returns the offset of room `index`, in cells. The offset of a real room cannot overflow. An
    /// index past the end, as in an empty part, may wrap, but that address is never read.
    #[inline(always)]
    pub fn offset(self, index: usize) -> isize {
        self.step.wrapping_mul(index as isize)
    }

    /// Reverses the direction. The negation wraps, because an axis of one room may have any stride.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self { step: self.step.wrapping_neg(), ..self }
    }
}

/// A strided grid of rooms.
#[derive(Clone, Copy)]
pub struct View<'a> {
    origin: *const i32,
    down: Axis,
    across: Axis,
    pub game: Game,
    rooms: PhantomData<&'a i32>,
}

// SAFETY: like `&[i32]`, a view only reads memory that does not change.
unsafe impl Send for View<'_> {}
// SAFETY: as for `Send`.
unsafe impl Sync for View<'_> {}

impl<'a> View<'a> {
    /// # Safety
    /// Each cell that the two axes reach from `origin` must be an aligned, initialised `i32` that
    /// stays readable and unchanged for `'a`.
    #[inline(always)]
    pub unsafe fn new(origin: *const i32, down: Axis, across: Axis) -> Self {
        Self { origin, down, across, game: Game::DEFAULT, rooms: PhantomData }
    }

    /// Creates a row-major view of `cells`.
    #[cfg(test)]
    pub fn of_slice(cells: &'a [i32], rows: usize, cols: usize, game: Game) -> Result<Self> {
        require(rows.checked_mul(cols) == Some(cells.len()), Error::Internal)?;
        let (down, across) = (Axis { len: rows, step: cols as isize }, Axis { len: cols, step: 1 });
        Ok(Self { origin: cells.as_ptr(), down, across, game, rooms: PhantomData })
    }

    /// Returns the row stride, in cells.
    #[inline(always)]
    pub fn row_step(&self) -> isize {
        self.down.step
    }

    /// Returns the column stride, in cells.
    #[inline(always)]
    pub fn col_step(&self) -> isize {
        self.across.step
    }

    /// Returns true if the rooms form one contiguous row-major array.
    #[inline(always)]
    pub fn is_contiguous(&self) -> bool {
        self.across.step == 1 && self.down.step == self.across.len as isize
    }

    /// Returns the rooms as one slice, if there are any and they form one contiguous row-major
    /// array.
    #[inline(always)]
    pub fn as_contiguous(&self) -> Option<&'a [i32]> {
        let len = self.rows().wrapping_mul(self.cols());
        if len == 0 || !self.is_contiguous() {
            return None;
        }
        // SAFETY: with these strides, each of the `len` cells is a room.
        Some(unsafe { slice::from_raw_parts(self.origin, len) })
    }

    /// Returns the same rooms as one long row, if each row starts where the one above it ends.
    #[inline(always)]
    pub fn joined(self) -> Self {
        if self.down.step != self.across.offset(self.cols()) {
            return self;
        }
        let across = Axis { len: self.rows().saturating_mul(self.cols()), ..self.across };
        Self { down: Axis { len: 1, ..self.down }, across, ..self }
    }

    #[inline(always)]
    pub fn transposed_if(self, condition: bool) -> Self {
        if condition { Self { down: self.across, across: self.down, ..self } } else { self }
    }

    /// Transposes the view if it is column-major.
    #[inline(always)]
    pub fn row_major(self) -> Self {
        self.transposed_if(self.is_column_major())
    }

    /// Reverses each row if `condition` is true.
    #[inline(always)]
    pub fn mirrored_if(self, condition: bool) -> Self {
        if !condition {
            return self;
        }
        let origin = self.address(0, self.cols().saturating_sub(1));
        Self { origin, across: self.across.reversed(), ..self }
    }

    /// Rotates the view by 180 degrees, so that the exit is the top-left room.
    #[inline(always)]
    pub fn rotated(self) -> Self {
        let origin = self.address(self.rows().saturating_sub(1), self.cols().saturating_sub(1));
        Self { origin, down: self.down.reversed(), across: self.across.reversed(), ..self }
    }

    /// Transposes the view if it has more rows than columns.
    #[inline(always)]
    pub fn wide(self) -> Self {
        self.transposed_if(self.rows() > self.cols())
    }

    /// Returns the address of a room, which is readable if `row < rows()` and `col < cols()`.
    #[inline(always)]
    pub fn address(&self, row: usize, col: usize) -> *const i32 {
        self.origin.wrapping_offset(self.down.offset(row)).wrapping_offset(self.across.offset(col))
    }
}

impl Grid for View<'_> {
    #[inline(always)]
    fn rows(&self) -> usize {
        self.down.len
    }

    #[inline(always)]
    fn cols(&self) -> usize {
        self.across.len
    }

    #[inline(always)]
    fn game(&self) -> &Game {
        &self.game
    }

    #[inline(always)]
    fn part(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let (top, rows) = clamp_range(rows, self.rows());
        let (left, cols) = clamp_range(cols, self.cols());
        let (down, across) = (Axis { len: rows, ..self.down }, Axis { len: cols, ..self.across });
        Self { origin: self.address(top, left), down, across, ..self }
    }

    #[inline(always)]
    fn band<const N: usize>(&self, top: usize) -> Result<Band<'_, N>> {
        require(N <= self.rows() && top <= self.rows() - N, Error::Internal)?;
        let mut starts = [self.origin; N];
        for (row, start) in starts.iter_mut().enumerate() {
            *start = self.address(top + row, 0);
        }
        Ok(Band { starts, across: self.across, rooms: PhantomData })
    }

    #[inline(always)]
    fn has_dense_rows(&self) -> bool {
        self.across.step == 1
    }

    #[inline(always)]
    fn dense_rows<'s>(&'s self, _: &'s mut Uninit<*const i32>) -> Result<DenseRows<'s>> {
        require(self.has_dense_rows(), Error::Internal)?;
        let starts = Starts::Strided { first: self.origin, step: self.down.step };
        Ok(DenseRows { starts, rows: self.rows(), cols: self.cols(), rooms: PhantomData })
    }

    #[inline(always)]
    fn is_column_major(&self) -> bool {
        let (down, across) = (self.down.step, self.across.step);
        across != 1 && (down == 1 || down.unsigned_abs() < across.unsigned_abs())
    }

    #[inline(always)]
    fn transposed(self) -> Option<Self> {
        Some(self.transposed_if(true))
    }

    #[inline(always)]
    fn as_view(&self) -> Option<&View<'_>> {
        Some(self)
    }
}

/// Views with the same shape and game, at a constant stride.
#[derive(Clone, Copy)]
pub struct ViewBatch<'a> {
    /// The first view. Its rooms may be read only through `get`, because the batch may be empty.
    first: View<'a>,
    along: Axis,
}

impl<'a> ViewBatch<'a> {
    /// # Safety
    /// Each cell that the three axes reach must meet the requirements of `View::new`.
    #[inline(always)]
    pub unsafe fn new(origin: *const i32, along: Axis, down: Axis, across: Axis) -> Self {
        Self {
            first: View { origin, down, across, game: Game::DEFAULT, rooms: PhantomData },
            along,
        }
    }

    #[inline(always)]
    pub fn with_game(self, game: Game) -> Self {
        Self { first: View { game, ..self.first }, ..self }
    }

    #[inline(always)]
    pub fn along(&self) -> Axis {
        self.along
    }

    /// Returns the rows, the columns and the game of each view.
    pub fn size_and_game(&self) -> (usize, usize, Game) {
        (self.first.rows(), self.first.cols(), self.first.game)
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Result<View<'a>> {
        require(index < self.along.len, Error::Internal)?;
        let origin = self.first.origin.wrapping_offset(self.along.offset(index));
        Ok(View { origin, ..self.first })
    }

    /// Transposes the views if they are column-major.
    #[inline(always)]
    pub fn row_major(self) -> Self {
        Self { first: self.first.row_major(), ..self }
    }

    /// Returns all the rooms as one slice, if the whole batch is contiguous.
    #[inline(always)]
    pub fn as_contiguous(&self) -> Option<&'a [i32]> {
        let rooms = self.first.rows().checked_mul(self.first.cols())?;
        let len = rooms.checked_mul(self.along.len).filter(|&len| len > 0)?;
        let has_no_gaps = self.first.is_contiguous() && self.along.step == rooms as isize;
        // SAFETY: with these strides, each of the `len` cells is a room of one of the views.
        has_no_gaps.then(|| unsafe { slice::from_raw_parts(self.first.origin, len) })
    }
}

#[test]
fn nothing_outside_a_view_can_be_reached() {
    let cells: [i32; 64] = core::array::from_fn(|i| i as i32);
    let [along, down, across] = [(2, 20), (2, 5), (3, 1)].map(|(len, step)| Axis { len, step });
    // SAFETY: the axes stay within `cells`.
    let views = unsafe { ViewBatch::new(cells.as_ptr(), along, down, across) };
    assert!(views.get(2).is_err() && views.as_contiguous().is_none());
    let view = views.get(1).unwrap().part(0..9, 1..9);
    let rooms = [(1, 1), (2, 1), (1, 2)].map(|(row, col)| view.room(row, col).ok());
    assert_eq!(rooms, [Some(27), None, None]);
    assert!(view.band::<2>(1).is_err() && view.band::<3>(0).is_err());
    assert!(view.transposed_if(true).dense_rows(&mut []).is_err());
}

#[test]
fn only_a_view_without_gaps_is_contiguous() {
    let cells = [0; 12];
    let view = View::of_slice(&cells, 3, 4, Game::DEFAULT).unwrap();
    let range_of = |view: View| view.as_contiguous().map(<[_]>::as_ptr_range);
    assert_eq!(range_of(view.part(1..3, 0..4)), Some(cells[4..].as_ptr_range()));
    for other in [view.part(0..3, 0..3), view.part(0..0, 0..4), view.rotated()] {
        assert_eq!(range_of(other), None);
    }
    assert!(View::of_slice(&cells, 3, 5, Game::DEFAULT).is_err());
}

#[test]
fn only_a_batch_without_gaps_is_contiguous() {
    let cells = [0; 64];
    let as_contiguous = |steps: [isize; 3]| {
        let [along, down, across] = [0, 1, 2].map(|axis| Axis { len: 2, step: steps[axis] });
        // SAFETY: the axes stay within `cells`.
        unsafe { ViewBatch::new(cells.as_ptr(), along, down, across) }.as_contiguous()
    };
    assert_eq!(as_contiguous([4, 2, 1]).map(<[_]>::as_ptr_range), Some(cells[..8].as_ptr_range()));
    for steps in [[5, 2, 1], [4, 3, 1], [4, 2, 2], [4, 1, 2]] {
        assert_eq!(as_contiguous(steps), None, "{steps:?}");
    }
}
