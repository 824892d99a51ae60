//! Finds the separator of a table from its rows of rooms.
//!
//! Labels are at the left of a row, and may hold any character. So the separator of a row is the
//! one before its last room.

use crate::read::options::Options;
use crate::read::options::wall::Wall;
use crate::read::rooms::room::is_number_or_wall;
use crate::read::skipped::titles::{Titles, has_a_word};
use crate::read::text::cells::{Cell, Separator};
use crate::read::text::records::{Records, is_separator};
use Separator::{Bar, Blanks, Comma, Semicolon, Tab, Unknown};

/// The most records that are examined.
const SAMPLE_LEN: usize = 100;

/// Returns the separator of the table in `records`. `of_file` is that of the whole file, if the
/// table is one of its blocks.
///
/// The first row that has several cells and no word decides. A line that has a word and ends in a
/// number may be a row with a label, but also a title. So such lines decide only by majority.
pub fn detect(records: &Records, options: Options, of_file: Option<Separator>) -> Separator {
    let wall = options.wall;
    let mut votes = [Blanks, Comma, Semicolon, Bar].map(|separator| (separator, 0));
    let mut has_single_cell = false;
    let rows = records.content().filter_map(|it| Some((it.text, split_last_room(it.text, wall)?)));
    for (text, (before, separator)) in rows.take(SAMPLE_LEN) {
        if !has_a_word(before, wall) {
            if separator != Unknown {
                return tabs_or(separator, records, options);
            }
            has_single_cell |= !text.contains('\t');
        }
        // Prose that ends in one number, such as `Saved in 2024`, is a title in the file's format.
        let is_prose = separator == Blanks
            && !text.contains(['"', '\t'])
            && split_last_room(before, wall).is_none();
        let voted = of_file.filter(|_| is_prose).unwrap_or(separator);
        let voted = if matches!(voted, Tab | Unknown) { Blanks } else { voted };
        votes.iter_mut().filter(|(it, _)| *it == voted).for_each(|(_, count)| *count += 1);
    }
    match votes.into_iter().max_by_key(|&(_, count)| count) {
        Some((separator, 1..)) if !has_single_cell => tabs_or(separator, records, options),
        _ => Unknown,
    }
}

/// If `record` ends in a room, returns the text before that room, and the row's separator.
fn split_last_room<'a>(record: &'a str, wall: Wall) -> Option<(&'a str, Separator)> {
    let filled = record.trim_end_matches(is_separator);
    let before = match filled.strip_suffix('"').and_then(|rest| rest.rsplit_once('"')) {
        Some((before, _)) => before,
        None => filled.trim_end_matches(|it| !is_separator(it)),
    };
    if !is_number_or_wall(Cell::new(&filled[before.len()..]).text, wall) {
        return None;
    }
    let after = record[filled.len()..].trim_start();
    let separator = match before.trim_end().chars().next_back().or(after.chars().next()) {
        Some(',') => Comma,
        Some(';') => Semicolon,
        Some('|') => Bar,
        Some(_) => Blanks,
        None => Unknown,
    };
    Some((before, separator))
}

/// Returns `Tab` instead of `Blanks` if every row has a tab between cells.
fn tabs_or(separator: Separator, records: &Records, options: Options) -> Separator {
    let titles = Titles::new(Tab, options);
    let has_tab = |text: &str| {
        // A tab at either end is indentation, unless the row has only one other cell.
        let row = if Blanks.split(text).nth(1).is_some() { text.trim() } else { text };
        row.contains('\t')
    };
    let mut rows = records
        .content()
        .filter(|&it| !titles.has_only_words(it) && !titles.is_numbered(it) || has_tab(it.text))
        .peekable();
    let has_tabs =
        separator == Blanks && rows.peek().is_some() && rows.all(|row| has_tab(row.text));
    if has_tabs { Tab } else { separator }
}
