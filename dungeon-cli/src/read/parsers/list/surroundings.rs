//! Checks the text before, between and after the grids.
//!
//! Declarations, calls and prose are skipped. Rooms that may belong to a grid are refused. The
//! file is ambiguous if the text suggests that its grids are not the rooms as they are written.

use super::expressions::Expressions;
use super::lexer::{Kind, Lexer, Token};
use super::names::Names;
use crate::read::diagnostic::{Diagnostic, Result, quote};
use crate::read::rooms::room::starts_with_negative_number;
use crate::read::skipped::notes::Notes;
use crate::read::text::cells::Cell;

/// What the text is directly after, with at most a comma between.
#[derive(Clone, Copy, Default, PartialEq)]
enum After {
    #[default]
    Text,
    /// A row outside any grid, which starts in this line.
    Row(usize),
    Grid,
}

#[derive(Default)]
pub struct Surroundings<'a> {
    /// The first reason why the grids may not be what the user means.
    pub ambiguity: Option<Diagnostic>,
    after: After,
    /// What the text will be after when the innermost open bracket closes.
    after_closing: After,
    /// One bit for each open bracket, which is 1 for a list, and 0 for a call or a subscript. The
    /// lowest bit is the innermost.
    open_lists: u64,
    /// Whether the next token is at the start of an item, if it is in a list.
    is_at_item: bool,
    names: Names<'a>,
    expressions: Expressions,
    /// The current line, and its number of rooms, or `None` if it holds anything else too.
    line: usize,
    rooms_in_line: Option<usize>,
    has_note: bool,
}

impl<'a> Surroundings<'a> {
    /// Consumes and checks the next token, which is not the start of a grid. Returns false at the
    /// end of the text.
    pub fn skip_token(&mut self, lexer: &mut Lexer<'a>, notes: &mut Notes) -> Result<bool> {
        let start = *lexer;
        let token = lexer.next_or_comment();
        self.count_rooms(token, lexer.is_room(token))?;
        if matches!(token.kind, Kind::Word | Kind::Comment) && !self.has_note {
            self.has_note = true;
            let text = start.rest().trim_start().lines().next().unwrap_or_default();
            notes.add(token.line, || {
                format!("skipped the text around the grids, from {}", quote(text))
            });
        }

        if token.kind != Kind::Comment {
            self.names.add_token(token, lexer);
            let ambiguity = self.expressions.add_token(token, lexer);
            let ambiguity = ambiguity.or(self.find_negative_item(token, lexer));
            self.ambiguity = self.ambiguity.take().or(ambiguity);
        }

        match token.kind {
            Kind::Open(_) => self.open(token, start)?,
            Kind::Close(_) => self.after = std::mem::take(&mut self.after_closing),
            Kind::Comment | Kind::Mark(',') => (),
            Kind::Word if token.text == "vec!" => (),
            _ if self.after == After::Grid && start.is_at_row() => {
                return Err(stray_row(token.line));
            }
            _ => self.after = After::Text,
        }
        Ok(token.kind != Kind::End)
    }

    /// Checks the text next to a grid. `opener` is its first token, and `lexer` is just past its
    /// last.
    pub fn add_grid(&mut self, opener: Token, lexer: &Lexer) -> Result<()> {
        self.count_rooms(opener, false)?;
        (self.line, self.rooms_in_line) = (lexer.line(), None);
        if let After::Row(line) = self.after {
            return Err(stray_row(line));
        }
        (self.after, self.after_closing, self.is_at_item) = (After::Grid, After::Text, false);
        let ambiguity = self.expressions.add_grid(opener, lexer).or(self.names.add_grid(opener));
        self.ambiguity = self.ambiguity.take().or(ambiguity);
        Ok(())
    }

    fn open(&mut self, opener: Token, at_opener: Lexer) -> Result<()> {
        let is_row = !opener.is_subscript() && at_opener.is_at_bare_row();
        if is_row && self.after == After::Grid {
            return Err(stray_row(opener.line));
        }
        self.after = After::Text;
        self.after_closing = if is_row { After::Row(opener.line) } else { After::Text };
        Ok(())
    }

    /// Returns an ambiguity if `token` is a negative number in a list, which may be the real rooms.
    fn find_negative_item(&mut self, token: Token, lexer: &Lexer) -> Option<Diagnostic> {
        let is_item = self.is_at_item && self.open_lists % 2 == 1 && lexer.is_room(token);
        self.is_at_item = is_item || matches!(token.kind, Kind::Open(_) | Kind::Mark(','));
        self.open_lists = match token.kind {
            Kind::Open(_) => {
                self.open_lists << 1 | u64::from(!token.is_call() && !token.is_subscript())
            }
            Kind::Close(_) => self.open_lists >> 1,
            _ => self.open_lists,
        };

        let next = (is_item && starts_with_negative_number(Cell::new(token.text).text))
            .then(|| lexer.peek())?;
        let is_in_parentheses = token.before.ends_with('(') && next.text == ")";
        let ends_item =
            matches!(next.kind, Kind::Close(_) | Kind::Mark(',')) || lexer.is_room(next);
        (ends_item && !is_in_parentheses).then(|| {
            let cause = format!(
                "{} is in a list outside the grids, which may be the rooms",
                quote(token.text)
            );
            let hint = "Write the rooms as a list of rows, or use --format list to skip this list";
            Diagnostic::at(token.line, cause).with_hint(hint)
        })
    }

    /// Refuses a line that holds two or more rooms and nothing else, when `token` follows it.
    fn count_rooms(&mut self, token: Token, is_room: bool) -> Result<()> {
        if token.line != self.line || token.kind == Kind::End {
            if self.rooms_in_line >= Some(2) {
                return Err(Diagnostic::at(self.line, "this line holds rooms outside the list"));
            }
            (self.line, self.rooms_in_line) = (token.line, Some(0));
        }
        self.rooms_in_line = match token.kind {
            Kind::Mark(',' | ';' | '|') | Kind::Comment => self.rooms_in_line,
            _ => self.rooms_in_line.filter(|_| is_room).map(|count| count + 1),
        };
        Ok(())
    }
}

fn stray_row(line: usize) -> Diagnostic {
    Diagnostic::at(line, "a row is outside the list, but next to it, so a bracket may be misplaced")
}
