//! A nested list, as the puzzle's page, JSON, Python, NumPy and C print it.

use super::cells::{Cell, Separator, split};
use super::diagnostic::{Diagnostic, Result};
use super::grid::{Grid, GridBuilder, empty_cell, nothing_left};
use super::lines::{Lines, is_comment};
use super::room::Context;
use super::words::may_hold_rooms;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// Where in `text` the first list of lists opens.
pub fn find(text: &str) -> Option<usize> {
    let mut rest = text;
    loop {
        let opener = rest.bytes().position(|byte| OPENERS.contains(&byte.into()))?;
        let start = text.len() - rest.len() + opener;
        rest = skip_space(&text[start + 1..]);
        let Some(inside) = rest.strip_prefix(OPENERS) else { continue };
        // In `array([[1, 2]])`, the list starts at the square bracket.
        if text[start..].starts_with('(') && skip_space(inside).starts_with(OPENERS) {
            continue;
        }
        let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
        if !is_comment(&text[line_start..=start]) {
            return Some(start);
        }
        rest = after_line(&text[start..]);
    }
}

/// Reads the list that opens at `start` in what is left of `lines`.
pub fn read_list(lines: &Lines, start: usize, skipped_cols: usize) -> Result<Grid> {
    let text = lines.rest();
    let builder = GridBuilder::default();
    let mut list = List { rest: text, line: lines.next_number(), builder, skipped_cols };
    list.move_to(&text[start..]);
    let first_line = list.line;
    list.read_items(List::read_row)?;

    if let Some(second) = find(list.rest) {
        list.move_to(&list.rest[second..]);
        return Err(Diagnostic::at(
            list.line,
            "there is a second grid. Give each a file of its own",
        ));
    }
    let before = text[..start].lines().zip(lines.next_number()..);
    check_surroundings(before.chain(list.rest.lines().zip(list.line..)))?;
    list.builder.finish(first_line)
}

struct List<'a> {
    rest: &'a str,
    /// The line in which `rest` starts.
    line: usize,
    builder: GridBuilder,
    skipped_cols: usize,
}

impl<'a> List<'a> {
    /// `rest` is a later part of the same text.
    fn move_to(&mut self, rest: &'a str) {
        let passed = &self.rest[..self.rest.len() - rest.len()];
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }

    /// Reads from an opening bracket to just past its partner, and returns the number of items.
    /// `read_item` gets the index of each.
    fn read_items(&mut self, read_item: fn(&mut Self, usize) -> Result<()>) -> Result<usize> {
        let mut brackets = OPENERS.into_iter().zip(CLOSERS);
        let pair = brackets.find(|&(opener, _)| self.rest.starts_with(opener));
        let (opener, closer) = pair.ok_or_else(|| {
            Diagnostic::at(self.line, "a row must start with a bracket, or one is unclosed")
        })?;
        let opening_line = self.line;
        self.move_to(skip_space(&self.rest[1..]));

        let mut count = 0;
        while !self.rest.starts_with(closer) {
            let after_semicolon = self.rest.strip_prefix(';');
            let is_at_end = after_semicolon.unwrap_or(self.rest).trim_start().is_empty();
            if is_at_end || self.rest.starts_with(CLOSERS) {
                return Err(unclosed(opener, opening_line));
            }
            if after_semicolon.is_some() {
                return Err(Diagnostic::at(
                    self.line,
                    "a list has commas between its items, not semicolons",
                ));
            }
            if self.rest.starts_with("...") {
                return Err(Diagnostic::at(
                    self.line,
                    "'...' stands for rooms that were not printed",
                ));
            }
            read_item(self, count)?;
            count += 1;
            let next = skip_space(self.rest);
            self.move_to(next.strip_prefix(',').map_or(next, skip_space));
        }
        self.move_to(&self.rest[1..]);
        Ok(count)
    }

    fn read_row(&mut self, _: usize) -> Result<()> {
        let line = self.line;
        let cells = self.read_items(Self::read_cell)?;
        if (1..=self.skipped_cols).contains(&cells) {
            return Err(nothing_left(line, self.skipped_cols));
        }
        self.builder.end_row(line)
    }

    fn read_cell(&mut self, index: usize) -> Result<()> {
        if self.rest.starts_with(OPENERS) {
            let cause = "a bracket is unclosed, or lists are nested too deeply";
            return Err(Diagnostic::at(self.line, cause));
        }
        if self.rest.starts_with(',') {
            return Err(empty_cell(self.line));
        }
        let (cell, rest) = self.rest.split_at(cell_len(self.rest));
        if index >= self.skipped_cols {
            self.builder.add_room(Cell::new(cell).text, Context::List, self.line)?;
        }

        // Mixed separators may be a lost comma, as in [1 -2, 3].
        let next = skip_space(rest);
        if let Some(after_comma) = next.strip_prefix(',') {
            if !skip_space(after_comma).starts_with(CLOSERS) {
                self.builder.use_separator(Separator::Comma, self.line)?;
            }
        } else if next.starts_with(|it| !is_punctuation(it)) {
            self.builder.use_separator(Separator::Space, self.line)?;
        }
        self.move_to(rest);
        Ok(())
    }
}

fn is_punctuation(character: char) -> bool {
    matches!(character, ',' | ';') || OPENERS.contains(&character) || CLOSERS.contains(&character)
}

/// The length of the cell with which `text` starts. It has at least one character.
fn cell_len(text: &str) -> usize {
    let quote = text.chars().next().filter(|it| matches!(it, '"' | '\''));
    let closing = quote.and_then(|quote| text[1..].find([quote, '\n']));
    if let Some(len) = closing {
        return len + 2;
    }
    let ends_cell =
        |it: char| it.is_ascii_whitespace() || is_punctuation(it) || matches!(it, '#' | '/');
    text.char_indices().skip(1).find(|&(_, it)| ends_cell(it)).map_or(text.len(), |(end, _)| end)
}

/// Skips blanks, line ends, and the comments of C and Python.
fn skip_space(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        if text.starts_with("# ") || text.starts_with("#\n") || text.starts_with("//") {
            text = after_line(text);
        } else if let Some(comment) = text.strip_prefix("/*") {
            text = comment.split_once("*/").map_or("", |(_, rest)| rest);
        } else {
            return text;
        }
    }
}

fn after_line(text: &str) -> &str {
    text.split_once('\n').map_or("", |(_, rest)| rest)
}

fn unclosed(opener: char, line: usize) -> Diagnostic {
    Diagnostic::at(line, format!("the bracket {opener} is unclosed"))
}

/// A declaration, a call or prose may surround the list, but no rooms and no odd bracket.
fn check_surroundings<'a>(lines: impl Iterator<Item = (&'a str, usize)>) -> Result<()> {
    let (mut depth, mut outermost) = (0_usize, None);
    for (text, line) in lines.filter(|(text, _)| !is_comment(text)) {
        if may_hold_rooms(split(text, Separator::Comma)) {
            return Err(Diagnostic::at(line, "there seem to be rooms outside the list"));
        }
        for character in text.chars() {
            if OPENERS.contains(&character) {
                if depth == 0 {
                    outermost = Some((character, line));
                }
                depth += 1;
            } else if CLOSERS.contains(&character) {
                let stray =
                    || Diagnostic::at(line, format!("the bracket {character} closes nothing"));
                depth = depth.checked_sub(1).ok_or_else(stray)?;
            }
        }
    }
    match outermost {
        Some((opener, line)) if depth > 0 => Err(unclosed(opener, line)),
        _ => Ok(()),
    }
}
