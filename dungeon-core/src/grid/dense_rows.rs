//! The form in which the SIMD kernels read a grid.

use core::{marker::PhantomData, ptr};

/// Contiguous rows of rooms. Every type of grid converts to this type, so each kernel is compiled
/// only once.
#[derive(Clone, Copy)]
pub struct DenseRows<'a> {
    /// The start of each row. A row is `cols` initialised cells that stay readable for `'a`. The
    /// rows may be a copy inside a table that is being written, so the code never creates a
    /// reference to them.
    pub(super) starts: Starts<'a>,
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) rooms: PhantomData<&'a i32>,
}

#[derive(Clone, Copy)]
pub(super) enum Starts<'a> {
    Strided {
        first: *const i32,
        step: isize,
    },
    /// One pointer for each row.
    Listed(&'a [*const i32]),
}

impl DenseRows<'_> {
    pub const EMPTY: Self =
        Self { starts: Starts::Listed(&[]), rows: 0, cols: 0, rooms: PhantomData };

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.rows
    }

    #[inline(always)]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Removes the rows from `rows` on.
    #[inline(always)]
    pub fn truncate(&mut self, rows: usize) {
        self.rows = self.rows.min(rows);
    }

    /// Returns the row stride in cells, if it is constant.
    #[inline(always)]
    pub fn row_stride(&self) -> Option<isize> {
        if let Starts::Strided { step, .. } = self.starts { Some(step) } else { None }
    }

    /// Returns the address just past the end of a row.
    #[inline(always)]
    pub fn end_of(&self, row: usize) -> *const i32 {
        self.start_of(row).wrapping_add(self.cols)
    }

    /// Returns the address of a row's first room. If `row < rows()`, the `cols()` cells from there
    /// on are readable.
    #[inline(always)]
    pub fn start_of(&self, row: usize) -> *const i32 {
        match self.starts {
            Starts::Strided { first, step } => {
                first.wrapping_offset(step.wrapping_mul(row as isize))
            }
            Starts::Listed(starts) => starts.get(row).copied().unwrap_or(ptr::null()),
        }
    }
}
