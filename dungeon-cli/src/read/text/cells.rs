//! Splits one record of a table into cells.

use super::records::quoted_len;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
    /// The `|` of a Markdown table.
    Bar,
    Tab,
    /// Any run of spaces and tabs.
    Blanks,
    /// The separator of a table whose rows have one cell. Other lines are split at each of the
    /// first four separators, so that a wider row is not mistaken for a title.
    Unknown,
}

impl Separator {
    /// Returns the characters that separate cells. The first is the usual one.
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Comma => b",",
            Self::Semicolon => b";",
            Self::Bar => b"|",
            Self::Tab => b"\t",
            Self::Blanks => b" \t",
            Self::Unknown => b",;|\t",
        }
    }

    pub fn split(self, record: &str) -> Cells<'_> {
        let row = match self {
            Self::Bar => {
                let row = record.trim();
                let row = row.strip_prefix('|').unwrap_or(row);
                row.strip_suffix('|').unwrap_or(row)
            }
            Self::Blanks | Self::Unknown => record.trim(),
            _ => record,
        };
        Cells { rest: Some(row), separator: self }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Cell<'a> {
    /// The cell's text, without its quotes and the whitespace around it.
    pub text: &'a str,
    pub is_quoted: bool,
}

impl<'a> Cell<'a> {
    pub fn new(raw: &'a str) -> Self {
        let raw = raw.trim();
        let between = |quote: char| raw.strip_prefix(quote)?.strip_suffix(quote);
        match between('"').or_else(|| between('\'')) {
            Some(inner) => Self { text: inner.trim(), is_quoted: true },
            None => Self { text: raw, is_quoted: false },
        }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }
}

/// An iterator over the cells of a record.
#[derive(Clone)]
pub struct Cells<'a> {
    /// The text from the next cell on, or `None` after the last cell.
    rest: Option<&'a str>,
    separator: Separator,
}

impl<'a> Cells<'a> {
    pub fn rest(&self) -> &'a str {
        self.rest.unwrap_or("")
    }

    /// Consumes the first `len` bytes of `rest`, which end a cell, and the separator after them.
    pub fn advance(&mut self, len: usize) {
        self.rest = self.rest().get(len + 1..);
    }

    /// Returns the number of cells up to the last one that is not empty.
    pub fn filled_len(self) -> usize {
        self.zip(1..).filter(|(cell, _)| !cell.is_empty()).last().map_or(0, |(_, len)| len)
    }

    /// Returns the number of cells in a row, without the empty ones that pad it at the right. If
    /// empty cells are walls, there is no padding.
    pub fn width(self, has_empty_walls: bool) -> usize {
        if has_empty_walls { self.count() } else { self.filled_len() }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cell<'a>;

    fn next(&mut self) -> Option<Cell<'a>> {
        let is_tab_space = self.separator == Separator::Blanks;
        let text = self.rest?.trim_start_matches(|it| it == ' ' || (it == '\t' && is_tab_space));
        let (quoted, separators) = (quoted_len(text).unwrap_or(0), self.separator.bytes());
        let len = quoted + text[quoted..].bytes().take_while(|it| !separators.contains(it)).count();
        self.rest = text.get(len + 1..);
        Some(Cell::new(&text[..len]))
    }
}
