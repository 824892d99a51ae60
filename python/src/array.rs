//! A borrowed, strided array of numbers or booleans.

use std::{marker::PhantomData, ops::Range};

/// The axes of a batch. An array of one grid has the length 1 along `GRIDS`.
pub const GRIDS: usize = 0;
pub const ROWS: usize = 1;
pub const COLS: usize = 2;

/// The type of an array's items.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Bool,
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

/// A view of two or three dimensions. Every item that its shape and strides reach is an aligned
/// value of its kind, and stays readable for `'a`.
#[derive(Clone, Copy)]
pub struct Array<'a> {
    first: *const u8,
    kind: Kind,
    rank: usize,
    shape: [usize; 3],
    /// The strides in bytes.
    strides: [isize; 3],
    items: PhantomData<&'a u8>,
}

// SAFETY: like a shared slice, a view only reads its items.
unsafe impl Send for Array<'_> {}
// SAFETY: as for `Send`.
unsafe impl Sync for Array<'_> {}

impl Array<'_> {
    /// Creates a view, or returns `None` unless it has two or three dimensions.
    ///
    /// # Safety
    /// The items must meet the requirements of the type.
    #[inline(always)]
    pub unsafe fn new(
        first: *const u8,
        kind: Kind,
        shape: &[usize],
        strides: &[isize],
    ) -> Option<Self> {
        let rank = shape.len();
        let (shape, strides) = match (shape, strides) {
            (&[rows, cols], &[down, across]) => ([1, rows, cols], [0, down, across]),
            _ => (shape.try_into().ok()?, strides.try_into().ok()?),
        };
        Some(Self { first, kind, rank, shape, strides, items: PhantomData })
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn rank(&self) -> usize {
        self.rank
    }

    pub fn shape(&self) -> [usize; 3] {
        self.shape
    }

    pub fn strides(&self) -> [isize; 3] {
        self.strides
    }

    /// Returns the address of an item.
    #[inline(always)]
    pub fn address_of(&self, grid: usize, row: usize, col: usize) -> *const u8 {
        let [between_grids, down, across] = self.strides;
        let offset = grid as isize * between_grids + row as isize * down + col as isize * across;
        self.first.wrapping_offset(offset)
    }

    /// Repeats an array of two dimensions for `count` grids. Any other array is unchanged.
    pub fn repeated(mut self, count: usize) -> Self {
        if self.rank == 2 {
            self.shape[GRIDS] = count;
        }
        self
    }

    /// Returns the items whose index along `axis` is in `range`.
    pub fn part(mut self, axis: usize, range: &Range<usize>) -> Self {
        assert!(range.start <= range.end && range.end <= self.shape[axis]);
        self.first = self.first.wrapping_offset(range.start as isize * self.strides[axis]);
        self.shape[axis] = range.len();
        self
    }

    /// Swaps the rows and the columns.
    pub fn transposed(mut self) -> Self {
        self.shape.swap(ROWS, COLS);
        self.strides.swap(ROWS, COLS);
        self
    }

    /// Returns the same items with `axis` merged into the rows, if each of its steps starts where a
    /// row ends.
    #[inline(always)]
    pub fn joined(mut self, axis: usize) -> Option<Self> {
        let row_bytes = self.strides[COLS].checked_mul(self.shape[COLS] as isize)?;
        if self.shape[axis] != 1 && self.strides[axis] != row_bytes {
            return None;
        }
        self.shape[COLS] *= self.shape[axis];
        self.shape[axis] = 1;
        Some(self)
    }
}
