//! Parses the rows and the cells of one list.

use super::syntax::{CLOSERS, OPENERS, is_punctuation, skip_constructor, skip_dtype, skip_space};
use crate::read::cells::{Cell, Separator};
use crate::read::diagnostic::{Diagnostic, Result, quote};
use crate::read::grid::{GridBuilder, all_cells_skipped, empty_cell};
use crate::read::lines::Lines;
use crate::read::notes::Notes;
use crate::read::plain::PlainRooms;
use crate::read::room::Context;

pub struct Parser<'a, 'b> {
    /// The text that has not been parsed.
    pub input: &'b mut Lines<'a>,
    pub builder: &'b mut GridBuilder,
    pub notes: &'b mut Notes,
    pub skipped_cols: usize,
}

impl<'a> Parser<'a, '_> {
    /// Parses the list of lists at the start of the input.
    pub fn read_grid(&mut self) -> Result<()> {
        // Parentheses may belong to any call, so they cannot hold rows with constructors.
        let has_parentheses = self.input.rest().starts_with('(');
        self.read_items(|parser, _| {
            match skip_constructor(parser.input.rest()).filter(|_| !has_parentheses) {
                Some(row) => parser.read_constructed_row(row)?,
                None => parser.read_row()?,
            }
            Ok(1)
        })?;
        Ok(())
    }

    /// Parses the flat list at the start of the input.
    pub fn read_row(&mut self) -> Result<()> {
        let line = self.input.next_number();
        let cells = self.read_items(Self::read_cells)?;
        if (1..=self.skipped_cols).contains(&cells) {
            return Err(all_cells_skipped(line, self.skipped_cols));
        }
        self.builder.end_row(line)
    }

    /// Skips whitespace and comments, and notes the comments.
    pub fn skip_space(&mut self) {
        for line in self.move_to(skip_space(self.input.rest())) {
            self.notes.skipped(line, "a comment");
        }
    }

    /// Consumes `token` if the input starts with it, and the space after it.
    pub fn skip_token(&mut self, token: char) {
        if let Some(rest) = self.input.rest().strip_prefix(token) {
            self.move_to(rest);
            self.skip_space();
        }
    }

    /// Consumes the input up to `rest`, which is a suffix of it. Returns what was consumed.
    fn move_to(&mut self, rest: &str) -> Lines<'a> {
        self.input.advance(self.input.rest().len() - rest.len())
    }

    /// Parses from an opening bracket to just past its closing one, and returns the number of
    /// items. `read` gets the index of an item, and returns how many items it parsed.
    fn read_items(&mut self, read: impl Fn(&mut Self, usize) -> Result<usize>) -> Result<usize> {
        let opening_line = self.input.next_number();
        let mut brackets = OPENERS.into_iter().zip(CLOSERS);
        let Some((opener, closer)) = brackets.find(|&(it, _)| self.input.rest().starts_with(it))
        else {
            let found = quote(split_cell(self.input.rest()).0);
            let cause = format!("a row must start with a bracket, but there is {found}");
            return Err(Diagnostic::at(opening_line, cause));
        };
        self.skip_token(opener);

        let mut count = 0;
        while !self.input.rest().starts_with(closer) {
            let (rest, line) = (self.input.rest(), self.input.next_number());
            let is_at_end = rest.strip_prefix(';').unwrap_or(rest).trim_start().is_empty();
            if is_at_end || rest.starts_with(CLOSERS) {
                return Err(unclosed(opener, opening_line));
            }
            if rest.starts_with(';') {
                let cause = "a list has commas between its items, not semicolons";
                return Err(Diagnostic::at(line, cause));
            }
            if rest.starts_with("...") {
                return Err(Diagnostic::at(line, "'...' stands for rooms that were not printed"));
            }
            count += read(self, count)?;
            self.skip_space();
            self.skip_token(',');
        }
        self.input.advance(closer.len_utf8());
        Ok(count)
    }

    /// Parses a row that starts with a constructor. `row` is the input after the constructor.
    fn read_constructed_row(&mut self, row: &str) -> Result<()> {
        let constructor = self.move_to(row);
        self.read_row()?;
        if constructor.rest().contains('(') {
            let rest = skip_dtype(self.input.rest().trim_start()).trim_start().strip_prefix(')');
            self.move_to(rest.ok_or_else(|| unclosed('(', constructor.next_number()))?);
        }
        Ok(())
    }

    /// Parses a run of plain rooms, or else one cell. Returns the number of cells.
    fn read_cells(&mut self, index: usize) -> Result<usize> {
        let mut count = 0;
        if let Some(separator) = self.builder.separator().filter(|_| index >= self.skipped_cols) {
            let mut plain = PlainRooms::new(self.input.rest(), separator);
            count = self.builder.add_plain_rooms(&mut plain, usize::MAX)?;
            self.input.advance(plain.consumed());
        }
        if count == 0 {
            self.read_cell(index)?;
            count = 1;
        }

        // A mix of separators may be a lost comma, as in `[1 -2, 3]`.
        let (next, line) = (skip_space(self.input.rest()), self.input.next_number());
        if let Some(after_comma) = next.strip_prefix(',') {
            if !skip_space(after_comma).starts_with(CLOSERS) {
                self.builder.use_separator(Separator::Comma, line)?;
            }
        } else if next.starts_with(|it| !is_punctuation(it)) {
            self.builder.use_separator(Separator::Space, line)?;
        }
        Ok(count)
    }

    fn read_cell(&mut self, index: usize) -> Result<()> {
        let (text, line) = (self.input.rest(), self.input.next_number());
        if text.starts_with(OPENERS) {
            let cause = "a bracket is unclosed, or lists are nested too deeply";
            return Err(Diagnostic::at_cell(line, index, cause));
        }
        if text.starts_with(',') {
            return Err(empty_cell(line, index));
        }
        let (cell, rest) = split_numpy_scalar(text).unwrap_or_else(|| split_cell(text));
        if index >= self.skipped_cols {
            self.builder.add_room(Cell::new(cell).text, Context::List, line, index)?;
        }
        self.move_to(rest);
        Ok(())
    }
}

/// Splits `text` after its first cell, which has at least one character.
fn split_cell(text: &str) -> (&str, &str) {
    let quote = text.chars().next().filter(|it| matches!(it, '"' | '\''));
    if let Some(len) = quote.and_then(|quote| text[1..].find([quote, '\n'])) {
        return text.split_at(len + 2);
    }
    let ends_cell =
        |it: char| it.is_ascii_whitespace() || is_punctuation(it) || matches!(it, '#' | '/');
    let end = text.char_indices().skip(1).find(|&(_, it)| ends_cell(it));
    text.split_at(end.map_or(text.len(), |(end, _)| end))
}

/// Splits `text` into the value of a cell such as `np.int64(-3)`, and what follows the cell.
fn split_numpy_scalar(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix("np.int64(").or_else(|| text.strip_prefix("np.int32("))?;
    let (value, rest) = split_cell(inside);
    Some((value, rest.strip_prefix(')')?))
}

pub fn unclosed(opener: char, line: usize) -> Diagnostic {
    Diagnostic::at(line, format!("the bracket {opener} is unclosed"))
}
