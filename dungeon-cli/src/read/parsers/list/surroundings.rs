//! Checks the text before, between and after the grids.
//!
//! Declarations, calls and prose are skipped. Rooms that may belong to a grid are refused, and so
//! is arithmetic on a grid.

use super::lexer::{Kind, Lexer, Token, is_in_name};
use crate::read::diagnostic::{Diagnostic, Result, quote};
use crate::read::rooms::room::is_number;
use crate::read::skipped::notes::Notes;

const OPERATORS: [char; 4] = ['+', '-', '*', '/'];
const BLANKS: [char; 3] = [' ', '\t', '\u{a0}'];

/// What the text is directly after, with at most a comma between.
#[derive(Clone, Copy, Default, PartialEq)]
enum After {
    #[default]
    Text,
    Subscript,
    /// A row outside any grid, which starts in this line.
    Row(usize),
    Grid,
}

#[derive(Default)]
pub struct Surroundings {
    after: After,
    /// What the text will be after when the innermost open bracket closes.
    after_closing: After,
    /// The number of open parentheses, and how many of them have a grid inside.
    depth: usize,
    depth_of_grid: usize,
    /// The depth of the outermost open parenthesis that has arithmetic before it.
    depth_of_arithmetic: Option<usize>,
    /// The current line, and its number of rooms, or `None` if it holds anything else too.
    line: usize,
    rooms_in_line: Option<usize>,
    has_note: bool,
}

impl Surroundings {
    /// Consumes and checks the next token, which is not the start of a grid. Returns false at the
    /// end of the text.
    pub fn skip_token(&mut self, lexer: &mut Lexer, notes: &mut Notes) -> Result<bool> {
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

        match token.kind {
            Kind::Open(_) => self.open(token, start)?,
            Kind::Close(closer) => {
                self.after = std::mem::take(&mut self.after_closing);
                if closer == ')' {
                    self.close_parenthesis(lexer)?;
                }
            }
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
        if ends_in_arithmetic(opener.before) || self.depth_of_arithmetic.is_some() {
            return Err(arithmetic(opener.line));
        }
        (self.after, self.after_closing, self.depth_of_grid) =
            (After::Grid, After::Text, self.depth);
        require_no_arithmetic(lexer)
    }

    fn open(&mut self, opener: Token, at_opener: Lexer) -> Result<()> {
        let touches_subscript = self.after == After::Subscript && opener.before.ends_with(']');
        let is_subscript =
            opener.text == "[" && (opener.before.ends_with(is_in_name) || touches_subscript);
        let is_row = !is_subscript && !opener.is_call() && at_opener.is_at_row();
        if is_row && self.after == After::Grid {
            return Err(stray_row(opener.line));
        }
        self.after = After::Text;
        self.after_closing = match (is_subscript, is_row) {
            (true, _) => After::Subscript,
            (_, true) => After::Row(opener.line),
            _ => After::Text,
        };
        if opener.text == "(" {
            self.depth += 1;
            if ends_in_arithmetic(opener.before) {
                self.depth_of_arithmetic.get_or_insert(self.depth);
            }
        }
        Ok(())
    }

    fn close_parenthesis(&mut self, lexer: &Lexer) -> Result<()> {
        self.depth = self.depth.saturating_sub(1);
        self.depth_of_arithmetic.take_if(|depth| *depth > self.depth);
        if self.depth_of_grid > self.depth {
            self.depth_of_grid = self.depth;
            require_no_arithmetic(lexer)?;
        }
        Ok(())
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

/// Returns true if the bracket after `text`, with any name before it, is an operand.
fn ends_in_arithmetic(text: &str) -> bool {
    let text = text.trim_end_matches(|it| is_in_name(it) || matches!(it, '.' | '!'));
    let spaced = text.trim_end_matches(BLANKS);
    let left = spaced.trim_end_matches(OPERATORS);
    let operand = left.trim_end_matches(BLANKS);
    let start = operand.trim_end_matches(|it| is_in_name(it) || it == '.').len();
    let is_comment = ["*/", "/*", "//"].iter().any(|marker| spaced.ends_with(marker));
    text.ends_with('-')
        || (left.len() < spaced.len() && !is_comment && is_number(&operand[start..]))
}

/// Refuses arithmetic on the grid or the call that `lexer` is just past.
fn require_no_arithmetic(lexer: &Lexer) -> Result<()> {
    let (text, spaced) = (lexer.rest(), lexer.rest().trim_start_matches(BLANKS));
    let is_operator = spaced.starts_with(OPERATORS)
        && !["->", "-->", "//", "/*", "*/"].iter().any(|it| spaced.starts_with(it));
    let operand = spaced.trim_start_matches(|it| {
        OPERATORS.contains(&it) || BLANKS.contains(&it) || matches!(it, '(' | '.')
    });
    if is_operator && (text.starts_with('-') || operand.starts_with(|it: char| it.is_ascii_digit()))
    {
        return Err(arithmetic(lexer.line()));
    }
    Ok(())
}

fn stray_row(line: usize) -> Diagnostic {
    Diagnostic::at(line, "a row is outside the list, but next to it, so a bracket may be misplaced")
}

fn arithmetic(line: usize) -> Diagnostic {
    Diagnostic::at(line, "there is arithmetic on a grid").with_hint("Write out the result instead")
}
