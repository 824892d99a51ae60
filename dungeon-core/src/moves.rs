//! A route of the caller's own: what it costs, and how it goes.

use crate::error::{Error, Result, require};
use crate::grid::{Grid, View};
use crate::rule::{Rule, under_last_row};
use crate::scratch::Uninit;

/// Letters that lead from the top-left room of a view to its bottom-right one.
pub struct Moves<'a> {
    view: View<'a>,
    letters: &'a [u8],
}

fn is_down(letter: &u8) -> bool {
    letter.eq_ignore_ascii_case(&b'D')
}

impl<'a> Moves<'a> {
    pub fn new(view: View<'a>, letters: &'a [u8]) -> Result<Self> {
        let (downs, rights) = (view.rows() - 1, view.cols() - 1);
        require(letters.len() == downs + rights, Error::BadMoves)?;
        // With this many of each letter, and so no other, a route cannot leave the grid.
        let count =
            |letter: u8| letters.iter().filter(|it| it.eq_ignore_ascii_case(&letter)).count();
        require(count(b'D') == downs && count(b'R') == rights, Error::BadMoves)?;
        Ok(Self { view, letters })
    }

    /// The least starting health that survives them, which may be `UNREACHABLE`.
    pub fn need(&self) -> Result<i64> {
        let (view, rule) = (self.view, self.view.cap());
        let (mut row, mut col) = (view.rows() - 1, view.cols() - 1);
        let mut next = under_last_row(true);
        for letter in self.letters.iter().rev() {
            next = rule.need(view.room(row, col)?, next)?;
            row -= usize::from(is_down(letter));
            col -= usize::from(!is_down(letter));
        }
        rule.need(view.room(0, 0)?, next)
    }

    /// Fills `space`, of `rows + cols` slots, with `start` and then the health after each room.
    pub fn play(&self, start: i64, space: &mut Uninit<i64>) -> Result<()> {
        let (view, rule) = (self.view, self.view.cap());
        let [first, second, rest @ ..] = space else { return Err(Error::Internal) };
        require(rest.len() == self.letters.len(), Error::Internal)?;
        first.write(start);
        let mut health = rule.health(view.room(0, 0)?, start);
        second.write(health.max(0));
        let (mut row, mut col) = (0, 0);
        for (slot, letter) in rest.iter_mut().zip(self.letters) {
            row += usize::from(is_down(letter));
            col += usize::from(!is_down(letter));
            health = rule.health(view.room(row, col)?, health);
            slot.write(health.max(0));
        }
        Ok(())
    }
}
