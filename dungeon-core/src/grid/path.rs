//! The rooms along a route that the caller supplies.

use super::{Grid, View};
use crate::error::{Error, Result, require};
use crate::hooks;
use crate::rule::Game;
use core::hint::select_unpredictable as select;
use core::iter::once;

/// The bit that is set in `D` and `d`, but not in `R` or `r`.
const DOWN_BIT: u32 = 2;

/// Returns the number of moves down, or `None` if a letter is not a move. The letters are checked
/// eight at a time, as the bytes of a word.
fn count_downs(letters: &[u8]) -> Option<usize> {
    const EACH: u64 = u64::from_ne_bytes([1; 8]);
    const RIGHTS: u64 = EACH * b'r' as u64;
    const LOWERCASE: u64 = EACH * 0x20;

    let (words, rest) = letters.as_chunks();
    let padded = rest.iter().fold(RIGHTS, |word, &letter| word << 8 | u64::from(letter));
    let (mut count, mut differences) = (0, 0);
    for word in words.iter().map(|&word| u64::from_ne_bytes(word)).chain([padded]) {
        let downs = word >> DOWN_BIT & EACH;
        differences |= (word | LOWERCASE) ^ (RIGHTS - downs * u64::from(b'r' - b'd'));
        // The product's top byte is the sum of the bytes.
        count += (downs.wrapping_mul(EACH) >> 56) as usize;
    }
    (differences == 0).then_some(count)
}

/// A validated sequence of moves from the top-left room of a view to its bottom-right room.
#[derive(Clone, Copy)]
pub struct Path<'a> {
    view: View<'a>,
    letters: &'a [u8],
}

impl<'a> Path<'a> {
    #[inline(always)]
    pub fn new(view: View<'a>, letters: &'a [u8]) -> Result<Self> {
        require(view.rows() > 0 && view.cols() > 0, Error::Internal)?;
        let (downs, rights) = (view.rows() - 1, view.cols() - 1);
        require(letters.len() == downs + rights, Error::BadMoves)?;
        require(count_downs(letters) == Some(downs), Error::BadMoves)?;
        Ok(Self { view, letters })
    }

    #[inline(always)]
    pub fn game(self) -> Game {
        self.view.game
    }

    #[inline(always)]
    pub fn room_count(self) -> usize {
        self.letters.len() + 1
    }

    /// Returns the rooms from the entrance to the exit.
    #[inline(always)]
    pub fn rooms(self) -> impl Iterator<Item = i32> {
        // SAFETY: `new` has counted the moves.
        unsafe { walk(self.view, self.letters.iter()) }
    }

    /// Returns the rooms from the exit to the entrance.
    #[inline(always)]
    pub fn rooms_backwards(self) -> impl Iterator<Item = i32> {
        // SAFETY: `new` has counted the moves, and the rotated view has the same size.
        unsafe { walk(self.view.rotated(), self.letters.iter().rev()) }
    }
}

/// Returns the top-left room of `view`, and the room after each move.
///
/// # Safety
/// There must be fewer moves down than rows, and fewer other moves than columns.
#[inline(always)]
unsafe fn walk<'a>(view: View, letters: impl Iterator<Item = &'a u8>) -> impl Iterator<Item = i32> {
    let (first, down, across) = (view.address(0, 0), view.row_step(), view.col_step());
    let later = letters.scan(first, move |address, letter| {
        *address = address.wrapping_offset(select(letter >> DOWN_BIT & 1 == 1, down, across));
        Some(*address)
    });
    once(first).chain(later).map(|address| {
        hooks::touch(address, 1);
        // SAFETY: the caller guarantees that no move leaves the view.
        unsafe { address.read() }
    })
}
