//! Notes on the text that a parser skipped.

use super::cells::Separator;
use super::diagnostic::{Diagnostic, count_of, quote};
use super::lines::{Kind, Line};

/// The most notes on skipped lines. Further lines are only counted.
pub const MAX_NOTES: usize = 20;

#[derive(Default)]
pub struct Notes {
    on_lines: Vec<Diagnostic>,
    on_indexes: Vec<Diagnostic>,
    more_lines: usize,
}

impl Notes {
    /// Notes that `line` was skipped as `what`, such as "a comment". Blank text needs no note.
    pub fn skipped(&mut self, line: Line, what: &str) {
        if !line.text.trim().is_empty() {
            self.add(line.number, || format!("skipped {} as {what}", quote(line.text)));
        }
    }

    /// Notes a line above or below a table, if it is a comment or a row of empty cells.
    pub fn outside_table(&mut self, line: Line, separator: Option<Separator>) {
        if line.kind() == Kind::Comment {
            self.skipped(line, "a comment");
        } else if line.is_row_of_empty_cells(separator) {
            self.add(line.number, || "skipped a row of empty cells".into());
        }
    }

    /// Adds a note on a line. `text` is called only if the note will be shown.
    pub fn add(&mut self, line: usize, text: impl FnOnce() -> String) {
        if self.on_lines.len() < MAX_NOTES {
            self.on_lines.push(Diagnostic::at(line, text()));
        } else {
            self.more_lines += 1;
        }
    }

    /// Notes that a table's first column was skipped. These notes have a limit of their own, so
    /// that a long run of comments cannot hide them.
    pub fn skipped_index(&mut self, header_line: usize) {
        if self.on_indexes.len() < MAX_NOTES {
            let text = "skipped the first column, which has no heading, as an index of the rows";
            self.on_indexes.push(Diagnostic::at(header_line, text));
        }
    }

    /// Returns the notes in the order of their lines.
    pub fn into_diagnostics(self) -> Vec<Diagnostic> {
        let mut notes = self.on_lines;
        notes.extend(self.on_indexes);
        notes.sort_by_key(|note| note.line);
        if self.more_lines > 0 {
            let more = count_of(self.more_lines, "more line");
            notes.push(Diagnostic::of_file(format!("skipped {more}, not listed here")));
        }
        notes
    }
}
