//! A grid as the wavefront reads it.

use core::{marker::PhantomData, ptr};

/// Rows of adjacent rooms. Every kind of grid gives this one type, so the wavefront is compiled once.
#[derive(Clone, Copy)]
pub struct DenseRows<'a> {
    /// Each row starts `cols` rooms that stay readable and unchanged for `'a`.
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

impl<'a> DenseRows<'a> {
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

    /// The address just past a row. If `row < rows()`, the `cols()` cells before it may be read.
    #[inline(always)]
    pub fn end_of(&self, row: usize) -> *const i32 {
        let start = match self.starts {
            Starts::Even { first, step } => first.wrapping_offset(step.wrapping_mul(row as isize)),
            Starts::Listed(starts) => starts.get(row).copied().unwrap_or(ptr::null()),
        };
        start.wrapping_add(self.cols)
    }
}
