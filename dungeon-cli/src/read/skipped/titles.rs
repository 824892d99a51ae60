//! Tells titles from rows of rooms, including rooms that are mistyped or missing.

use super::notes::Notes;
use crate::read::options::Options;
use crate::read::options::wall::Wall;
use crate::read::rooms::room::{
    is_number, is_number_or_wall, is_spreadsheet_error, starts_with_negative_number,
};
use crate::read::text::cells::{Cell, Separator};
use crate::read::text::records::{Kind, Record, Records, is_separator};
use std::mem;

/// Common ways to write a missing value, in lower case.
const PLACEHOLDERS: [&str; 12] =
    ["x", "nan", "-nan", "na", "<na>", "n/a", "inf", "-inf", "null", "none", "true", "false"];

/// The test for the titles of one table.
#[derive(Clone)]
pub struct Titles<'a> {
    pub separator: Separator,
    pub options: Options<'a>,
    /// Whether the table already has its one numbered or padded title.
    has_numbered: bool,
}

impl<'a> Titles<'a> {
    pub fn new(separator: Separator, options: Options<'a>) -> Self {
        Self { separator, options, has_numbered: false }
    }

    /// Returns true if `record` is a title. A second numbered title is not one, because such lines
    /// hold settings that change the meaning of the rooms, as in a raster's header.
    pub fn accept(&mut self, record: Record) -> bool {
        if self.options.skip_rows.is_some() || record.kind != Kind::Content {
            false
        } else if self.is_numbered(record) || self.is_padded(record) {
            !mem::replace(&mut self.has_numbered, true)
        } else {
            self.has_only_words(record)
        }
    }

    /// If `records` hold only titles, apart from what is skipped anywhere, notes them and returns
    /// true.
    pub fn skip_all(&mut self, records: Records, notes: &mut Notes) -> bool {
        if !records.clone().all(|record| !record.kind.is_significant() || self.accept(record)) {
            return false;
        }
        for record in records {
            match record.kind {
                Kind::Content => notes.skipped(record, "a title"),
                _ => notes.skipped_gap(record),
            }
        }
        true
    }

    /// Returns true for a word of three or more letters and an unsigned number, as in `Level 2`.
    pub fn is_numbered(&self, record: Record) -> bool {
        let text = record.text.trim_matches(is_separator);
        let (word, rest) = text.split_at(text.find(|it: char| !it.is_alphabetic()).unwrap_or(0));
        let number = rest.trim_start_matches([' ', '\t']);
        let has_number = number.len() < rest.len() && !number.starts_with(['-', '+']);
        word.chars().count() >= 3
            && is_word(word, self.options.wall)
            && has_number
            && is_number(number)
    }

    /// Returns true for words and then only empty cells, if those are walls. That is a
    /// spreadsheet's title, or a label and a row of walls.
    pub fn is_padded(&self, record: Record) -> bool {
        let mut cells = self.separator.split(record.text);
        self.options.wall.is_empty_cell()
            && self.are_words(cells.next().into_iter())
            && cells.clone().next().is_some()
            && cells.filled_len() == 0
    }

    /// Applies `are_words` to the cells of `record` after those that `--skip-cols` skips. A record
    /// that has nothing there is judged by all its cells.
    pub fn has_only_words(&self, record: Record) -> bool {
        let cells = self.separator.split(record.text);
        let has_more = |&count: &usize| cells.clone().skip(count).any(|cell| !cell.is_empty());
        let skipped = self.options.skip_cols.filter(has_more).unwrap_or(0);
        self.are_words(cells.skip(skipped))
    }

    /// Returns true if `cells` hold a word, and none of them looks like a room.
    pub fn are_words<'c>(&self, cells: impl Iterator<Item = Cell<'c>>) -> bool {
        let wall = self.options.wall;
        let (mut has_word, mut count, mut marks) = (false, 0, 0);
        for Cell { text, .. } in cells {
            let is_mark = matches!(text, "-" | "?")
                || (!text.is_empty() && text.bytes().all(|it| it == b'#'));
            let is_missing = !is_mark && is_placeholder(text);
            if is_number_or_wall(text, wall) || starts_with_negative_number(text) || is_missing {
                return false;
            }
            has_word |= has_a_word(text, wall);
            count += 1;
            marks += usize::from(is_mark);
        }
        // A mark stands for a room if it has a cell to itself. Between spaces, a few are
        // punctuation.
        let is_prose = self.separator == Separator::Blanks && 2 * marks < count;
        has_word && (marks == 0 || is_prose)
    }
}

/// Returns true if `text` has a word that starts with a letter, and is no wall or placeholder.
pub fn has_a_word(text: &str, wall: Wall) -> bool {
    text.split(|it: char| !it.is_alphanumeric()).any(|word| is_word(word, wall))
}

fn is_word(word: &str, wall: Wall) -> bool {
    word.starts_with(char::is_alphabetic) && !is_placeholder(word) && !wall.is_written_as(word)
}

fn is_placeholder(cell: &str) -> bool {
    PLACEHOLDERS.iter().any(|it| cell.eq_ignore_ascii_case(it)) || is_spreadsheet_error(cell)
}
