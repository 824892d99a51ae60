//! Notes on the text that a parser skipped.

use crate::read::diagnostic::{Diagnostic, count_of, quote};
use crate::read::text::records::{Kind, Record};

/// The most notes for a file. Further ones are only counted.
const MAX_NOTES: usize = 20;

#[derive(Debug, Default)]
pub struct Notes {
    listed: Vec<Diagnostic>,
    unlisted: usize,
}

impl Notes {
    /// Notes that `record` was skipped as `what`, such as "a title".
    pub(in crate::read) fn skipped(&mut self, record: Record, what: &str) {
        self.add(record.line, || format!("skipped {} as {what}", quote(record.text)));
    }

    /// Notes a comment or a row of empty cells. Other records that hold no rooms need no note.
    pub(in crate::read) fn skipped_gap(&mut self, record: Record) {
        match record.kind {
            Kind::Comment => self.skipped(record, "a comment"),
            Kind::EmptyCells => self.add(record.line, || "skipped a row of empty cells".into()),
            _ => (),
        }
    }

    /// Adds a note on a line. `text` is called only if the note will be listed.
    pub(in crate::read) fn add(&mut self, line: usize, text: impl FnOnce() -> String) {
        if self.listed.len() < MAX_NOTES {
            self.listed.push(Diagnostic::at(line, text()));
        } else {
            self.unlisted += 1;
        }
    }

    /// Returns the notes in the order of their lines.
    pub fn into_diagnostics(self) -> Vec<Diagnostic> {
        let mut notes = self.listed;
        notes.sort_by_key(|note| note.line);
        if self.unlisted > 0 {
            let more = count_of(self.unlisted, "more note");
            notes.push(Diagnostic::of_file(format!("{more}, not listed here")));
        }
        notes
    }
}
