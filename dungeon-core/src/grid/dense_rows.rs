//! A grid as the vector kernels read it.

use core::{marker::PhantomData, ptr};

/// Rows of adjacent rooms. Every kind of grid gives this one type, so each kernel is compiled once.
#[derive(Clone, Copy)]
pub struct DenseRows<'a> {
    /// Each row is `cols` initialised cells that stay readable for `'a`. They may be a copy within
    /// a table that is being written, so no reference to them is ever formed.
    pub(super) starts: Starts<'a>,
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) rooms: PhantomData<&'a i32>,
}

#[derive(Clone, Copy)]
pub(super) enum Starts<'a> {
    Even {
        first: *const i32,
        step: isize,
    },
    /// One for each row.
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

    /// Cells from a room to the one below it, if that is the same for every row.
    #[inline(always)]
    pub fn even_step(&self) -> Option<isize> {
        if let Starts::Even { step, .. } = self.starts { Some(step) } else { None }
    }

    /// The address just past a row.
    #[inline(always)]
    pub fn end_of(&self, row: usize) -> *const i32 {
        self.start_of(row).wrapping_add(self.cols)
    }

    /// The first room of a row. If `row < rows()`, the `cols()` cells from there on may be read.
    #[inline(always)]
    pub fn start_of(&self, row: usize) -> *const i32 {
        match self.starts {
            Starts::Even { first, step } => first.wrapping_offset(step.wrapping_mul(row as isize)),
            Starts::Listed(starts) => starts.get(row).copied().unwrap_or(ptr::null()),
        }
    }
}
