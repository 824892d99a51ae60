//! Writes the letters of a route.

use crate::scratch::{Uninit, init};
use core::iter::repeat;

/// A partly written route and its current room. The buffer always holds valid ASCII.
pub struct Walk<'a> {
    pub row: usize,
    pub col: usize,
    letters: &'a mut [u8],
    down: u8,
}

impl<'a> Walk<'a> {
    /// Starts a route at the top-left room. In a transposed grid the two letters are swapped.
    #[inline(always)]
    pub fn new(space: &'a mut Uninit<u8>, is_transposed: bool) -> Self {
        let (across, down) = if is_transposed { (b'D', b'R') } else { (b'R', b'D') };
        // The buffer is filled with moves across, so only the moves down remain to be written.
        Self { row: 0, col: 0, letters: init(space, repeat(across)), down }
    }

    #[inline(always)]
    pub fn go_across(&mut self, moves: usize) {
        self.col += moves;
    }

    /// Moves down one row. The final move, which leaves the exit, has no letter.
    #[inline(always)]
    pub fn go_down(&mut self) {
        if let Some(letter) = self.letters.get_mut(self.row + self.col) {
            *letter = self.down;
        }
        self.row += 1;
    }

    #[inline(always)]
    pub fn into_moves(self) -> &'a str {
        debug_assert!(self.letters.is_ascii());
        // SAFETY: `new` wrote R or D to every letter, and `go_down` writes only the other one.
        unsafe { str::from_utf8_unchecked(self.letters) }
    }
}
