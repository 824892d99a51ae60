//! The cells of one line of a table.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::cell::RefCell;
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Separator {
    Comma = b',',
    Semicolon = b';',
    /// As in Markdown.
    Bar = b'|',
    Tab = b'\t',
    /// It separates in runs, and the others singly.
    Space = b' ',
}

impl Separator {
    const PUNCTUATION: [Self; 3] = [Self::Comma, Self::Semicolon, Self::Bar];

    /// The separator of `line`, or `None` if it has one cell. Tabs that only indent it do not
    /// count.
    pub fn of(line: &str) -> Option<Self> {
        let inner = [Self::Tab, Self::Space].into_iter().filter(|it| it.is_in(line.trim()));
        let outer = [Self::Tab].into_iter().filter(|it| it.is_in(line));
        Self::punctuation_in(line).chain(inner).chain(outer).next()
    }

    /// Those separators in `line` that are not blanks. A sound row has at most one.
    pub fn punctuation_in(line: &str) -> impl Iterator<Item = Self> {
        Self::PUNCTUATION.into_iter().filter(|it| it.is_in(line))
    }

    fn is_in(self, line: &str) -> bool {
        let mut outside_quotes = line.split('"').step_by(2);
        outside_quotes.any(|part| part.contains(char::from(self as u8)))
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Tab | Self::Space)
    }

    pub fn plural(self) -> &'static str {
        match self {
            Self::Comma => "commas",
            Self::Semicolon => "semicolons",
            Self::Bar => "bars",
            Self::Tab => "tabs",
            Self::Space => "spaces",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    /// Without its quotes and the blanks around it.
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

/// The cells of `line`, divided by its own separator.
pub fn cells_of(line: &str) -> impl Iterator<Item = Cell<'_>> {
    split(line, Separator::of(line).unwrap_or(Separator::Comma))
}

pub fn split(line: &str, separator: Separator) -> impl Iterator<Item = Cell<'_>> {
    let mut rest = Some(match separator {
        Separator::Bar => without_outer_bars(line),
        Separator::Space => line.trim(),
        _ => line,
    });
    std::iter::from_fn(move || {
        // Spaces may come before a cell's opening quote.
        let text = rest?.trim_start_matches(' ');
        let len = if text.starts_with('"') {
            quoted_cell_len(text, separator)
        } else {
            text.bytes().position(|byte| byte == separator as u8).unwrap_or(text.len())
        };
        rest = text.get(len + 1..);
        Some(Cell::new(&text[..len]))
    })
}

fn without_outer_bars(line: &str) -> &str {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    line.strip_suffix('|').unwrap_or(line)
}

/// The length of the cell with which `text` starts, by the quoting rules of CSV.
fn quoted_cell_len(text: &str, separator: Separator) -> usize {
    thread_local! {
        /// A reader takes far longer to build than a cell does to read.
        static READERS: RefCell<HashMap<u8, Reader>> = RefCell::default();
    }
    READERS.with_borrow_mut(|readers| {
        let build = || ReaderBuilder::new().delimiter(separator as u8).build();
        let reader = readers.entry(separator as u8).or_insert_with(build);
        reader.reset();
        let mut used = 0;
        while used < text.len() {
            let (result, len, _) = reader.read_field(&text.as_bytes()[used..], &mut [0; 64]);
            used += len;
            if let ReadFieldResult::Field { .. } = result {
                return used - 1;
            }
        }
        used
    })
}

/// Whether `line` holds nothing but separators and empty quotes.
pub fn is_empty_row(line: &str) -> bool {
    line.chars().all(|it| it.is_whitespace() || matches!(it, ',' | ';' | '|' | '"'))
}

/// Whether `line` is the rule under the header of a Markdown table, such as `|---|--:|`.
pub fn is_markdown_rule(line: &str) -> bool {
    line.chars().all(|it| matches!(it, '|' | '-' | ':' | '+' | ' '))
        && line.contains('|')
        && line.contains('-')
}
