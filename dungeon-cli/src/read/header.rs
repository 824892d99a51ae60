//! Detects the lines above a grid: titles, and a header that may announce an index column.

use super::Skip;
use super::cells::{Cell, Separator, cells_of, split};
use super::lines::{Kind, Line, Lines};
use super::notes::Notes;
use super::words::{is_numbered_title, may_hold_rooms};

/// Which lines count as titles.
#[derive(Clone, Copy, PartialEq)]
pub enum Titles {
    /// A line with no cell that looks like a room.
    Usual,
    /// Also a word and a number, such as `Level 2`.
    AlsoNumbered,
}

impl Titles {
    /// Returns true if `line` is a title above a table that has this separator.
    pub fn include(self, line: &str, separator: Separator, skip: Skip) -> bool {
        // A line that has nothing beyond the skipped cells is judged by those cells.
        let skipped = skip.cols.filter(|&count| split(line, separator).nth(count).is_some());
        !may_hold_rooms(split(line, separator).skip(skipped.unwrap_or(0))) || self.is_numbered(line)
    }

    fn is_numbered(self, line: &str) -> bool {
        self == Self::AlsoNumbered && is_numbered_title(line)
    }
}

/// The titles and the header above a grid.
#[derive(Default)]
pub struct Head<'a> {
    /// The last title or header line, unless that is a numbered title, which heads no columns.
    pub header: Option<Line<'a>>,
    pub line_count: usize,
    /// Whether the first cell of each row is a label, and is to be skipped.
    pub has_index: bool,
}

impl<'a> Head<'a> {
    /// Consumes `lines` up to the last title or header. With `--skip-rows` it consumes nothing.
    pub fn take(lines: &mut Lines<'a>, skip: Skip, titles: Titles, notes: &mut Notes) -> Self {
        let mut head = Self::default();
        if skip.rows.is_some() {
            return head;
        }
        let separator = separator_of_last_row(lines);
        // A border separates a header from the rows, unless the table ends with one too.
        let is_boxed = last_rows(lines).next().is_some_and(|(kind, _)| kind == Kind::Border);
        let is_row_or_title = |line: &Line| match line.kind() {
            Kind::Border => !is_boxed,
            kind => kind == Kind::Content,
        };

        let mut ahead = lines.clone();
        while let Some(line) = ahead.find(is_row_or_title) {
            let next_row = ahead.clone().find(is_row_or_title);
            let heads_index = next_row.is_some_and(|row| heads_an_index(line.text, row.text));
            if !heads_index && !titles.include(line.text, separator, skip) {
                break;
            }
            for passed in lines.up_to(&ahead) {
                notes.outside_table(passed, Some(separator));
            }
            *lines = ahead.clone();
            head.header = Some(line).filter(|_| !titles.is_numbered(line.text));
            if line.kind() == Kind::Content {
                head.line_count += 1;
                notes.skipped(line, if heads_index { "a header" } else { "a title or a header" });
            }
            if heads_index {
                head.has_index = skip.cols.is_none();
                break;
            }
        }
        head
    }

    /// Returns the cells of the header, or none if there is no header.
    pub fn headings(&self, separator: Option<Separator>) -> impl Iterator<Item = Cell<'a>> {
        let separator = separator.unwrap_or(Separator::Comma);
        self.header.into_iter().flat_map(move |header| split(header.text, separator))
    }
}

/// Returns the separator at which to split a possible title. The title's own would not do: split at
/// spaces, `Level 1` has a number in it.
pub fn separator_of_last_row(lines: &Lines) -> Separator {
    let last_row = last_rows(lines).find(|&(kind, _)| kind != Kind::Border);
    last_row.and_then(|(_, text)| Separator::of(text)).unwrap_or(Separator::Comma)
}

/// Returns the rows, rules and borders, from the last to the first.
fn last_rows<'a>(lines: &Lines<'a>) -> impl Iterator<Item = (Kind, &'a str)> {
    lines.backwards().filter(|(kind, _)| matches!(kind, Kind::Content | Kind::Rule | Kind::Border))
}

/// Returns true if `line` is a header that has no heading for the first column of `row`, which is
/// how pandas and R write an index.
fn heads_an_index(line: &str, row: &str) -> bool {
    let (Some(first_heading), Some(label)) = (cells_of(line).next(), cells_of(row).next()) else {
        return false;
    };
    let filled = |text: &str| cells_of(text).filter(|cell| !cell.is_empty()).count();
    let may_be_index = !label.is_empty() && (first_heading.is_empty() || label.is_quoted);
    if !may_be_index || !may_hold_rooms(cells_of(row).skip(1)) {
        return false;
    }

    if first_heading.is_empty() {
        // Empty cells in the row are allowed here, so that the table's parser can report them.
        let count = filled(line);
        let headings = || cells_of(line).skip(1).take(count);
        let fits = (filled(row)..=cells_of(row).count()).contains(&(count + 1));
        let has_no_gap = headings().all(|heading| !heading.is_empty());
        let numbers = headings().map(|heading| heading.text.parse().unwrap_or(-1));
        fits && has_no_gap && (are_words(headings()) || counts_up(numbers))
    } else {
        // R's `write.table` omits the empty heading, and quotes the labels but not the numbers.
        let has_bare_rooms = cells_of(row).skip(1).all(|cell| !cell.is_quoted);
        filled(line) + 1 == filled(row) && has_bare_rooms && are_words(cells_of(line))
    }
}

/// Returns true if the headings are words. `X` may be one of them, but a row of only `X` is walls.
fn are_words<'a>(headings: impl Iterator<Item = Cell<'a>>) -> bool {
    let mut others = headings.filter(|heading| heading.text != "X").peekable();
    others.peek().is_some() && !may_hold_rooms(others)
}

/// Returns true if `values` are 0, 1, 2 and so on, or 1, 2, 3 and so on.
pub fn counts_up(mut values: impl Iterator<Item = i32>) -> bool {
    match values.next() {
        Some(first @ (0 | 1)) => values.zip(first + 1..).all(|(value, count)| value == count),
        _ => false,
    }
}
