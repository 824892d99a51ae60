//! What the reader says about a text.

use super::lines::Line;
use std::fmt;

/// A note, a warning or a refusal.
#[derive(Debug)]
pub struct Diagnostic {
    /// Counted from 1. It is `None` for what concerns the whole file.
    pub line: Option<usize>,
    pub text: String,
}

pub type Result<T> = std::result::Result<T, Diagnostic>;

impl Diagnostic {
    pub fn at(line: usize, text: impl Into<String>) -> Self {
        Self { line: Some(line), text: text.into() }
    }

    pub fn of_file(text: impl Into<String>) -> Self {
        Self { line: None, text: text.into() }
    }

    /// Adds a sentence that says what to do.
    pub fn with_hint(self, remedy: &str) -> Self {
        Self { text: format!("{}. {remedy}", self.text), ..self }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.text),
            None => write!(formatter, "{}", self.text),
        }
    }
}

/// Beyond this many, notes are only counted.
const MAX_NOTES: usize = 20;

#[derive(Default)]
pub struct Notes {
    remarks: Vec<Diagnostic>,
    not_shown: usize,
}

impl Notes {
    /// Notes that `line` was left out, as `what`.
    pub fn skipped(&mut self, line: Line, what: &str) {
        if self.remarks.len() < MAX_NOTES {
            self.add(Diagnostic::at(
                line.number,
                format!("skipped {} as {what}", quote(line.text)),
            ));
        } else {
            self.not_shown += 1;
        }
    }

    pub fn add(&mut self, note: Diagnostic) {
        self.remarks.push(note);
    }

    pub fn into_remarks(mut self) -> Vec<Diagnostic> {
        self.remarks.sort_by_key(|note| note.line);
        if self.not_shown > 0 {
            let more = count_of(self.not_shown, "more line");
            self.remarks.push(Diagnostic::of_file(format!("skipped {more} of these kinds")));
        }
        self.remarks
    }
}

/// `text` in quotes, cut short if it is long.
pub fn quote(text: &str) -> String {
    const MAX_CHARS: usize = 60;
    let text = text.trim();
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("'{}...'", &text[..end]),
        None => format!("'{text}'"),
    }
}

/// Such as "1 room" or "2 rooms".
pub fn count_of(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}
