//! Messages about a file, with their position in it.

use std::collections::TryReserveError;
use std::fmt;

/// A note, a warning or a refusal.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// The line, counted from 1, or `None` for a message about the whole file.
    pub line: Option<usize>,
    /// The cell's position in its row, counted from 1 with skipped cells included, or `None` for a
    /// message about a whole row or file.
    pub column: Option<usize>,
    pub text: String,
    /// The line that the parser had reached, which may be after `line`.
    pub(super) progress: usize,
}

pub type Result<T> = std::result::Result<T, Diagnostic>;

impl Diagnostic {
    pub fn of_file(text: impl Into<String>) -> Self {
        Self { line: None, column: None, text: text.into(), progress: 0 }
    }

    pub fn at(line: usize, text: impl Into<String>) -> Self {
        Self { line: Some(line), progress: line, ..Self::of_file(text) }
    }

    /// Returns a message about a cell. `index` is the cell's position in its row, counted from 0.
    pub fn at_cell(line: usize, index: usize, text: impl Into<String>) -> Self {
        Self { column: Some(index + 1), ..Self::at(line, text) }
    }

    /// Records that the parser found this fault only when it reached `line`.
    pub fn found_at(self, line: usize) -> Self {
        Self { progress: line, ..self }
    }

    /// Returns true for a refusal that holds in every format, such as a lack of memory.
    pub fn is_about_whole_file(&self) -> bool {
        self.line.is_none()
    }

    /// Appends a sentence that says what the user can do.
    pub fn with_hint(self, hint: &str) -> Self {
        Self { text: format!("{}. {hint}", self.text), ..self }
    }
}

impl From<TryReserveError> for Diagnostic {
    #[cold]
    fn from(_: TryReserveError) -> Self {
        Self::of_file("there is not enough memory")
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(formatter, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(formatter, "line {line}: ")?,
            (None, _) => {}
        }
        formatter.write_str(&self.text)
    }
}

/// Returns `text` in quotes, truncated if it is long.
pub fn quote(text: &str) -> String {
    const MAX_CHARS: usize = 60;
    let text = text.trim();
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("'{}...'", &text[..end]),
        None => format!("'{text}'"),
    }
}

/// Formats a count with its noun, as in "1 room" or "2 rooms".
pub fn count_of(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}
