//! A route that the caller supplies: its least starting health, and the health along it.

use crate::error::{Error, Result, require};
use crate::grid::{Grid, View};
use crate::rule::{ALIVE, Game, Rule, under_last_row};
use crate::scratch::{Uninit, init};
use core::iter::repeat;

/// A validated sequence of moves from the top-left room of a view to its bottom-right room.
pub struct Moves<'a> {
    view: View<'a>,
    letters: &'a [u8],
}

#[inline(always)]
fn is_letter(letter: u8, lowercase: u8) -> bool {
    // The two cases of an ASCII letter differ only in this bit.
    letter | 0x20 == lowercase
}

/// Counts the letters that equal `lowercase`, in either case.
fn count(letters: &[u8], lowercase: u8) -> usize {
    // A `u8` sum is vectorised 16 bytes at a time, and a chunk of 128 letters cannot overflow it.
    let in_chunk =
        |chunk: &[u8]| chunk.iter().fold(0_u8, |sum, &it| sum + u8::from(is_letter(it, lowercase)));
    letters.chunks(128).map(|chunk| usize::from(in_chunk(chunk))).sum()
}

impl<'a> Moves<'a> {
    pub fn new(view: View<'a>, letters: &'a [u8]) -> Result<Self> {
        let (downs, rights) = (view.rows() - 1, view.cols() - 1);
        require(letters.len() == downs + rights, Error::BadMoves)?;
        // These counts leave no space for any other letter, and keep the route inside the grid.
        require(count(letters, b'd') == downs && count(letters, b'r') == rights, Error::BadMoves)?;
        Ok(Self { view, letters })
    }

    /// Returns the least starting health for the route, which may be `UNREACHABLE`.
    pub fn need(&self) -> Result<i64> {
        let (view, rule) = (self.view, self.view.game);
        let (mut row, mut col) = (view.rows() - 1, view.cols() - 1);
        let mut next = under_last_row(true);
        for &letter in self.letters.iter().rev() {
            next = rule.need(view.room(row, col)?, next);
            let is_down = is_letter(letter, b'd');
            row -= usize::from(is_down);
            col -= usize::from(!is_down);
        }
        Ok(rule.need(view.room(0, 0)?, next))
    }

    /// Fills the `rows + cols` slots of `space` with `start`, followed by the health after each
    /// room.
    pub fn play(&self, start: i64, space: &mut Uninit<i64>) -> Result<()> {
        require(space.len() == self.letters.len() + 2, Error::Internal)?;
        let alive = match self.view.game {
            Game::Uncapped(rule) => self.play_while_alive(rule, start, space),
            Game::Capped(rule) => self.play_while_alive(rule, start, space),
        }?;
        init(space.get_mut(alive..).ok_or(Error::Internal)?, repeat(0));
        Ok(())
    }

    /// Writes the values for `play` until the knight dies, and returns their number. He dies at
    /// most once, so a branch is cheaper here than the branchless `Rule::health`.
    #[inline(always)]
    fn play_while_alive(
        &self,
        rule: impl Rule,
        start: i64,
        space: &mut Uninit<i64>,
    ) -> Result<usize> {
        let (first, rest) = space.split_first_mut().ok_or(Error::Internal)?;
        let mut health = *first.write(start);
        let mut row = 0;
        for (index, slot) in rest.iter_mut().enumerate() {
            let room = self.view.room(row, index - row)?;
            // The caller has checked the headroom, so this cannot overflow.
            health += i64::from(room);
            if health < ALIVE || rule.kills_outright(room) {
                return Ok(1 + index);
            }
            health = *slot.write(health.min(rule.ceiling()));
            let Some(&letter) = self.letters.get(index) else { break };
            row += usize::from(is_letter(letter, b'd'));
        }
        Ok(space.len())
    }
}
