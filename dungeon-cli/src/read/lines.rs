//! Splits a text into numbered lines, and classifies them.

use super::cells::Separator;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The line number, counted from 1.
    pub number: usize,
    pub text: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Only whitespace.
    Blank,
    /// The start or the end of a Markdown code block.
    Fence,
    Comment,
    /// Only separators and empty quotes, such as `,,`.
    EmptyCells,
    /// The rule under the header of a Markdown table, such as `|---|--:|`.
    Rule,
    /// A horizontal border of a table, such as `+----+----+`.
    Border,
    /// A row, a title or a header.
    Content,
}

impl Line<'_> {
    pub fn kind(&self) -> Kind {
        let text = self.text.trim();
        let has_only = |allowed: &str| self.text.chars().all(|it| allowed.contains(it));
        if text.trim_start_matches('-').starts_with(|it: char| it.is_ascii_digit()) {
            // Nearly every line of a large file ends here.
            Kind::Content
        } else if text.is_empty() {
            Kind::Blank
        } else if text.starts_with("```") || text.starts_with("~~~") {
            Kind::Fence
        } else if is_comment(text) {
            Kind::Comment
        } else if text.chars().all(|it| it.is_whitespace() || ",;|\"".contains(it)) {
            Kind::EmptyCells
        } else if has_only("|-:+ ") && text.contains('|') && text.contains('-') {
            Kind::Rule
        } else if is_border(text) {
            Kind::Border
        } else {
            Kind::Content
        }
    }

    /// Returns true for a line that every format ignores: a blank line, a fence or a comment.
    pub fn is_ignored(&self) -> bool {
        matches!(self.kind(), Kind::Blank | Kind::Fence | Kind::Comment)
    }

    /// Returns true if the line is a row of empty cells. A line of tabs is one only in a table
    /// that is separated by tabs.
    pub fn is_row_of_empty_cells(&self, separator: Option<Separator>) -> bool {
        match self.kind() {
            Kind::Blank => separator == Some(Separator::Tab) && self.text.contains('\t'),
            kind => kind == Kind::EmptyCells,
        }
    }
}

/// Returns true if `text` starts a comment. The space tells it from a spreadsheet's `#REF!`.
pub fn is_comment(text: &str) -> bool {
    let text = text.trim();
    text == "#" || text.starts_with("# ")
}

fn is_border(text: &str) -> bool {
    let is_drawn_with = |stroke: char| {
        text.chars().all(|it| it == stroke || it == '+' || it == ':')
            && text.contains(stroke)
            && text.contains('+')
    };
    // A shorter one, such as `+-`, is more likely to be a mistyped room.
    text.len() >= 3 && (is_drawn_with('-') || is_drawn_with('='))
}

/// An iterator over every line of a text.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    next_number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, first_number: usize) -> Self {
        Self { rest: text, next_number: first_number }
    }

    /// Returns the text that has not been consumed.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Returns the number of the line in which `rest` starts.
    pub fn next_number(&self) -> usize {
        self.next_number
    }

    /// Consumes the next `len` bytes, which may end inside a line, and returns them.
    pub fn advance(&mut self, len: usize) -> Self {
        let (passed, rest) = self.rest.split_at(len);
        let passed = Self::new(passed, self.next_number);
        self.next_number += memchr::memchr_iter(b'\n', passed.rest.as_bytes()).count();
        self.rest = rest;
        passed
    }

    /// Returns the lines from here up to `later`, which is a later state of this iterator.
    pub fn up_to(&self, later: &Self) -> Self {
        Self::new(&self.rest[..self.rest.len() - later.rest.len()], self.next_number)
    }

    /// Returns the kind and the text of each remaining line, from the last to the first.
    pub fn backwards(&self) -> impl Iterator<Item = (Kind, &'a str)> {
        self.rest.lines().rev().map(|text| (Line { number: 0, text }.kind(), text))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let len = memchr::memchr(b'\n', self.rest.as_bytes()).unwrap_or(self.rest.len());
        let line = Line { number: self.next_number, text: &self.rest[..len] };
        self.rest = self.rest.get(len + 1..).unwrap_or("");
        self.next_number += 1;
        Some(line)
    }
}
