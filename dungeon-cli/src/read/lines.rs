//! The lines of a text, with their numbers.

use super::diagnostic::{Diagnostic, Result, count_of};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

/// Gives the lines that may be rows or titles: not blank ones, comments, or Markdown's fences.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    next_number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, next_number: 1 }
    }

    /// Leaves out the first `count` lines, of any kind.
    pub fn after(mut self, count: usize) -> Result<Self> {
        let skipped = self.every_line().take(count).count();
        if count > 0 && self.rest.trim().is_empty() {
            let lines = count_of(skipped, "line");
            return Err(Diagnostic::of_file(format!(
                "there are no rooms after the {lines} skipped"
            )));
        }
        Ok(self)
    }

    /// The text that is left.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// The number of the line with which `rest` starts.
    pub fn next_number(&self) -> usize {
        self.next_number
    }

    pub fn comments(&self) -> impl Iterator<Item = Line<'a>> {
        let lines = self.rest.lines().zip(self.next_number..);
        lines.filter(|(text, _)| is_comment(text)).map(|(text, number)| Line { number, text })
    }

    /// The texts of the lines that are left, from the last to the first.
    pub fn backwards(&self) -> impl Iterator<Item = &'a str> {
        self.rest.lines().rev().filter(|text| has_content(text))
    }

    fn every_line(&mut self) -> impl Iterator<Item = Line<'a>> {
        std::iter::from_fn(|| {
            let text;
            (text, self.rest) = self.rest.split_once('\n')?;
            self.next_number += 1;
            Some(Line { number: self.next_number - 1, text })
        })
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        self.every_line().find(|line| has_content(line.text))
    }
}

/// A line of tabs counts, since it may be a row of empty cells.
fn has_content(text: &str) -> bool {
    let trimmed = text.trim();
    let is_blank = trimmed.is_empty() && !text.contains('\t');
    let is_fence = trimmed.starts_with("```") || trimmed.starts_with("~~~");
    !is_blank && !is_fence && !is_comment(text)
}

/// The space tells a comment from a spreadsheet's `#REF!`.
pub fn is_comment(text: &str) -> bool {
    let text = text.trim();
    text == "#" || text.starts_with("# ")
}
