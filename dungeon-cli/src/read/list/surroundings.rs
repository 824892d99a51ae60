//! Checks the text before, between and after the lists.

use super::parser::unclosed;
use super::search::{Search, comments};
use super::syntax::{CLOSERS, OPENERS};
use crate::read::cells::{Separator, split};
use crate::read::diagnostic::{Diagnostic, Result, quote};
use crate::read::lines::{Kind, Line, Lines};
use crate::read::notes::Notes;
use crate::read::words::may_hold_rooms;

/// Declarations, calls and prose may surround the lists. Rooms and unmatched brackets may not.
#[derive(Default)]
pub struct Surroundings {
    /// The number of brackets that are open.
    depth: usize,
    /// The outermost open bracket, and its line.
    outermost: Option<(char, usize)>,
}

impl Surroundings {
    /// Notes and checks the next piece of surrounding text.
    pub fn add(&mut self, lines: Lines, notes: &mut Notes) -> Result<()> {
        for line in lines.clone() {
            match line.kind() {
                Kind::Fence | Kind::Rule | Kind::Border => {}
                Kind::Comment => notes.skipped(line, "a comment"),
                _ => notes.skipped(line, "text around a list"),
            }
        }
        let text = without_commented_lists(lines.rest());
        let lines = Lines::new(&text, lines.next_number());
        lines.filter(|line| line.kind() != Kind::Comment).try_for_each(|line| self.check(line))
    }

    pub fn finish(self) -> Result<()> {
        self.outermost.map_or(Ok(()), |(opener, line)| Err(unclosed(opener, line)))
    }

    fn check(&mut self, line: Line) -> Result<()> {
        if may_hold_rooms(split(line.text, Separator::Comma)) {
            let cause = format!("{} seems to hold rooms outside the list", quote(line.text));
            return Err(Diagnostic::at(line.number, cause));
        }
        for character in line.text.chars() {
            if OPENERS.contains(&character) {
                self.outermost.get_or_insert((character, line.number));
                self.depth += 1;
            } else if CLOSERS.contains(&character) {
                let stray = || {
                    Diagnostic::at(line.number, format!("the bracket {character} closes nothing"))
                };
                self.depth = self.depth.checked_sub(1).ok_or_else(stray)?;
                self.outermost.take_if(|_| self.depth == 0);
            }
        }
        Ok(())
    }
}

/// Removes the comments that hold a list of lists, but keeps their line ends.
fn without_commented_lists(text: &str) -> String {
    let (mut kept, mut position) = (String::new(), 0);
    for comment in comments(text, text.len()) {
        let inside = &text[comment.start + 1..comment.end];
        if Search::Everywhere.find(inside).is_some() {
            kept += &text[position..comment.start];
            kept.extend(inside.matches('\n'));
            position = comment.end;
        }
    }
    kept + &text[position..]
}
