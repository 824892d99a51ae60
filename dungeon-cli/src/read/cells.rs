//! Splits one line of a table into cells.

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Separator {
    Comma = b',',
    Semicolon = b';',
    /// The `|` of a Markdown table.
    Bar = b'|',
    Tab = b'\t',
    /// Consecutive spaces count as one separator.
    Space = b' ',
}

impl Separator {
    const PUNCTUATION: [Self; 3] = [Self::Comma, Self::Semicolon, Self::Bar];

    /// Detects the separator of `line`, or returns `None` if the line has one cell. Tabs that only
    /// indent a line of spaces do not count.
    pub fn of(line: &str) -> Option<Self> {
        let inner = [Self::Tab, Self::Space].into_iter().filter(|it| it.is_in(line.trim()));
        let outer = [Self::Tab].into_iter().filter(|it| it.is_in(line));
        Self::punctuation_in(line).chain(inner).chain(outer).next()
    }

    /// Returns the separators in `line` that are not whitespace. A valid row has at most one.
    pub fn punctuation_in(line: &str) -> impl Iterator<Item = Self> {
        Self::PUNCTUATION.into_iter().filter(|it| it.is_in(line))
    }

    /// Returns true if `line` has this separator outside double quotes.
    fn is_in(self, line: &str) -> bool {
        let is_in = |text: &str| memchr::memchr(self as u8, text.as_bytes()).is_some();
        is_in(line) && line.split('"').step_by(2).any(is_in)
    }

    pub fn is_whitespace(self) -> bool {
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

    /// Removes what precedes the first cell and follows the last: outer bars, or indentation.
    pub fn trim_row(self, line: &str) -> &str {
        match self {
            Self::Bar => {
                let line = line.trim();
                let line = line.strip_prefix('|').unwrap_or(line);
                line.strip_suffix('|').unwrap_or(line)
            }
            Self::Space => line.trim(),
            _ => line,
        }
    }
}

#[derive(Clone, Copy)]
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

/// Splits `line` at the separator that is detected in it.
pub fn cells_of(line: &str) -> impl Iterator<Item = Cell<'_>> {
    split(line, Separator::of(line).unwrap_or(Separator::Comma))
}

pub fn split(line: &str, separator: Separator) -> impl Iterator<Item = Cell<'_>> {
    let mut rest = Some(separator.trim_row(line));
    std::iter::from_fn(move || {
        // Spaces may come before a cell's opening quote.
        let text = rest?.trim_start_matches(' ');
        let quoted = quoted_len(text);
        let unquoted = text[quoted..].bytes().take_while(|&byte| byte != separator as u8).count();
        rest = text.get(quoted + unquoted + 1..);
        Some(Cell::new(&text[..quoted + unquoted]))
    })
}

/// Returns the length of the quoted text at the start of a cell, or 0 if there is none. As in CSV,
/// `""` is an escaped quote. An unclosed quote extends to the end of the line.
fn quoted_len(text: &str) -> usize {
    let mut rest = text;
    while let Some(inside) = rest.strip_prefix('"') {
        rest = inside.split_once('"').map_or("", |(_, after)| after);
    }
    text.len() - rest.len()
}
