//! Splits a text into records, and classifies them.
//!
//! A *record* is one line, or several if a quoted cell holds a line break.

use crate::read::options::wall::Wall;

#[derive(Clone, Copy)]
pub struct Record<'a> {
    /// The number of the record's first line, counted from 1.
    pub line: usize,
    pub text: &'a str,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Only whitespace.
    Blank,
    /// Only separators and empty quotes, such as `,,`.
    EmptyCells,
    Comment,
    /// The start or the end of a Markdown code block, or a border such as `+----+----+`.
    Decoration,
    /// The rule under the first line of a Markdown table, such as `|---|--:|`.
    Rule,
    /// A row, a title or a header.
    Content,
}

impl Kind {
    fn of(record: &str, wall: Wall) -> Self {
        let text = record.trim();
        let has_only = |allowed: &str| text.chars().all(|it| allowed.contains(it));
        let words = || text.split(|it| is_separator(it) || it == '"').filter(|it| !it.is_empty());
        let is_fence = || text.starts_with("```") || text.starts_with("~~~");
        let is_border =
            || text.len() >= 3 && has_only(if text.contains('+') { "+-=:" } else { "-=" });
        if text.trim_start_matches('-').starts_with(|it: char| it.is_ascii_digit()) {
            // This test comes first because it settles nearly every line of a large file.
            Self::Content
        } else if text.is_empty() && !(wall.is_empty_cell() && record.contains('\t')) {
            Self::Blank
        } else if words().next().is_none() && !wall.is_empty_cell() {
            Self::EmptyCells
        } else if words().all(|word| wall.is_written_as(word)) {
            Self::Content
        } else if wall.allows_comment_at(text) {
            Self::Comment
        } else if is_fence() || is_border() {
            Self::Decoration
        } else if has_only("|-:+ ") && text.contains('|') && text.contains('-') {
            Self::Rule
        } else {
            Self::Content
        }
    }

    /// Returns true for the kinds that look like a blank line, in an editor or in a spreadsheet.
    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank | Self::EmptyCells)
    }

    /// Returns true for the kinds that are not skipped wherever they are.
    pub fn is_significant(self) -> bool {
        matches!(self, Self::Content | Self::Rule)
    }
}

/// Returns true if `character` separates cells in some kind of table.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|')
}

/// An iterator over every record of a text.
#[derive(Clone)]
pub struct Records<'a> {
    rest: &'a str,
    /// The number of the line in which `rest` starts.
    line: usize,
    wall: Wall<'a>,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, wall: Wall<'a>) -> Self {
        Self { rest: text, line: 1, wall }
    }

    /// Returns the text that has not been consumed.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Returns the number of the line in which the next record starts.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Consumes at most `count` lines, whatever they hold, and returns their number.
    pub fn skip_lines(&mut self, count: usize) -> usize {
        let mut skipped = 0;
        for line in self.rest.split_inclusive('\n').take(count) {
            self.rest = &self.rest[line.len()..];
            skipped += 1;
        }
        self.line += skipped;
        skipped
    }

    /// Returns the records from here up to `later`, which is a later state of this iterator.
    pub fn up_to(&self, later: &Self) -> Self {
        Self { rest: &self.rest[..self.rest.len() - later.rest.len()], ..*self }
    }

    /// Consumes and returns the records at the start whose kind passes `test`.
    pub fn take_run(&mut self, test: impl Fn(Kind) -> bool) -> Self {
        let (start, mut ahead) = (self.clone(), self.clone());
        while ahead.next().is_some_and(|record| test(record.kind)) {
            *self = ahead.clone();
        }
        start.up_to(self)
    }

    /// Returns the rows, titles and headers.
    pub fn content(&self) -> impl Iterator<Item = Record<'a>> + Clone + use<'a> {
        self.clone().filter(|record| record.kind == Kind::Content)
    }

    /// Returns the length of the next record, and the number of line breaks in it.
    fn measure(&self) -> (usize, usize) {
        let bytes = self.rest.as_bytes();
        let (mut position, mut breaks) = (0, 0);
        while let Some(offset) = memchr::memchr2(b'\n', b'"', &bytes[position..]) {
            position += offset;
            if bytes[position] == b'\n' {
                return (position, breaks);
            }
            let (before, from_quote) = self.rest.split_at(position);
            let starts_cell = before.chars().next_back().is_none_or(is_separator);
            let ends_cell =
                |&len: &usize| from_quote[len..].chars().next().is_none_or(is_separator);
            let len = starts_cell.then(|| quoted_len(from_quote)).flatten().filter(ends_cell);
            let end = position + len.unwrap_or(1);
            breaks += memchr::memchr_iter(b'\n', &bytes[position..end]).count();
            position = end;
        }
        (bytes.len(), breaks)
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        // A quote in a comment means nothing.
        let (len, breaks) =
            if self.wall.allows_comment_at(self.rest.trim_start_matches([' ', '\t'])) {
                (self.rest.find('\n').unwrap_or(self.rest.len()), 0)
            } else {
                self.measure()
            };
        let text = &self.rest[..len];
        let record = Record { line: self.line, text, kind: Kind::of(text, self.wall) };
        self.rest = self.rest.get(len + 1..).unwrap_or("");
        self.line += breaks + 1;
        Some(record)
    }
}

/// Returns the length of the quoted text that `text` starts with, or `None` if there is none or its
/// quote is not closed. As in RFC 4180, `""` stands for one quote.
pub fn quoted_len(text: &str) -> Option<usize> {
    let mut rest = text;
    while let Some(inside) = rest.strip_prefix('"') {
        rest = inside.split_once('"')?.1;
    }
    Some(text.len() - rest.len()).filter(|&len| len > 0)
}
