//! `--format contest`: `R C` and then R x C rooms, repeated to the end of the file. A number alone
//! on the first line is the count of grids. Any whitespace separates the numbers.

use super::Skip;
use super::cells::Separator;
use super::diagnostic::{Diagnostic, Result, count_of, quote};
use super::grid::{Grid, GridBuilder, all_cells_skipped, no_rooms};
use super::header::{Head, Titles};
use super::lines::{Line, Lines};
use super::notes::Notes;
use super::plain::PlainRooms;
use super::reading::Reading;
use super::room::Context;

pub fn read(mut lines: Lines, skip: Skip, reading: &mut Reading) -> Result<()> {
    let first_line = lines.next_number();
    Head::take(&mut lines, skip, Titles::Usual, &mut reading.notes);
    let has_count = filled(lines.clone()).next().and_then(numbers::<1>).is_some();
    let mut words = Words { line: Line { number: first_line, text: "" }, lines };

    let count = if has_count { words.next(&mut reading.notes) } else { None };
    if let Some(count) = count {
        reading.notes.skipped(count, "a count of grids");
    }
    let announced = count.and_then(|count| positive(count.text));
    while let Some(rows) = words.next(&mut reading.notes) {
        if announced == Some(reading.grid_count()) {
            let grids = count_of(reading.grid_count(), "grid");
            let cause = format!("there is more text after the {grids} announced");
            return Err(Diagnostic::at(rows.number, cause));
        }
        let grid = read_grid(rows, &mut words, skip.cols.unwrap_or(0), &mut reading.notes)?;
        reading.add_grid(grid)?;
    }

    let found = reading.grid_count();
    match count.zip(announced) {
        Some((count, announced)) if found < announced => {
            let grids = count_of(announced, "grid");
            let cause = format!("this announces {grids}, but the file ends after {found}");
            Err(Diagnostic::at(count.number, cause))
        }
        _ if found == 0 => Err(no_rooms(first_line)),
        _ => Ok(()),
    }
}

/// Like `read`, but each line must be a count, a size, one row or a whole grid. `auto` uses this
/// parser, so that a size with rows and columns swapped does not pass silently.
pub fn read_by_lines(lines: Lines, skip: Skip, reading: &mut Reading) -> Result<()> {
    let mut body = lines.clone();
    Head::take(&mut body, skip, Titles::Usual, &mut Notes::default());
    let mut body = filled(body).peekable();
    body.next_if(|&line| numbers::<1>(line).is_some());

    while let Some(size_line) = body.next() {
        let [rows, cols] = numbers(size_line).ok_or_else(|| not_a_size(size_line))?;
        for (row, line) in body.by_ref().take(rows).enumerate() {
            let len = count_words(line.text);
            if row == 0 && Some(len) == rows.checked_mul(cols) {
                break;
            }
            if len != cols {
                let rooms = count_of(len, "room");
                let size = format!("line {} gives the size {rows} x {cols}", size_line.number);
                let cause = format!("the grid is ragged: this line has {rooms}, but {size}");
                return Err(Diagnostic::at(line.number, cause));
            }
        }
    }
    read(lines, skip, reading)
}

/// Returns true if `lines` start like contest input, and cannot be a table.
pub fn is_unambiguous(lines: Lines) -> bool {
    let mut lines = filled(lines);
    let (Some(first), Some(second)) = (lines.next(), lines.next()) else { return false };
    let has_count = numbers::<1>(first).is_some() && numbers::<2>(second).is_some();
    let has_size = numbers::<2>(first).is_some()
        && Separator::punctuation_in(second.text).next().is_none()
        && count_words(second.text) != 2;
    has_count || has_size
}

/// Parses one grid. `first` is the first word of its size.
fn read_grid(
    first: Line,
    words: &mut Words,
    skipped_cols: usize,
    notes: &mut Notes,
) -> Result<Grid> {
    let size_line = first.number;
    let rows = positive(first.text).ok_or_else(|| not_a_size(first))?;
    let second = words.next(notes).ok_or_else(|| not_a_size(first))?;
    let cols = positive(second.text).ok_or_else(|| not_a_size(second))?;
    notes.add(size_line, || format!("skipped '{rows} {cols}' as a size"));
    if cols <= skipped_cols {
        return Err(all_cells_skipped(size_line, skipped_cols));
    }

    let mut builder = GridBuilder::default();
    for row in 0..rows {
        let mut col = 0;
        while col < cols {
            let Some(word) = words.next(notes) else {
                let size = format!("this size has {} of {cols}", count_of(rows, "row"));
                let part =
                    if col > 0 { format!(" and {}", count_of(col, "room")) } else { "".into() };
                let cause =
                    format!("{size}, but the file ends after {}{part}", count_of(row, "row"));
                return Err(Diagnostic::at(size_line, cause));
            };
            if col >= skipped_cols {
                builder.add_room(word.text, Context::OtherTable, word.number, col)?;
                let mut plain = PlainRooms::new(words.line.text, Separator::Space);
                col += builder.add_plain_rooms(&mut plain, cols - col - 1)?;
                words.line.text = &words.line.text[plain.consumed()..];
            }
            col += 1;
        }
        builder.end_row(words.line.number)?;
    }
    builder.finish(size_line)
}

/// The words of a text, across its lines.
struct Words<'a> {
    /// The unread part of the current line.
    line: Line<'a>,
    lines: Lines<'a>,
}

impl<'a> Words<'a> {
    /// Returns the next word, with its line number. Notes the comments before it.
    fn next(&mut self, notes: &mut Notes) -> Option<Line<'a>> {
        while self.line.text.is_empty() {
            let line = self.lines.next()?;
            if line.is_ignored() {
                notes.outside_table(line, None);
            } else {
                self.line = Line { text: line.text.trim(), ..line };
            }
        }
        let text = self.line.text.trim_start_matches(is_space);
        let (word, rest) = text.split_at(text.find(is_space).unwrap_or(text.len()));
        self.line.text = rest;
        Some(Line { text: word, ..self.line })
    }
}

/// Returns true for the characters that `scanf` skips.
fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t'..='\r')
}

/// Counts the words in a line that is not blank. The loop has no branch, so it is vectorised.
fn count_words(line: &str) -> usize {
    let bytes = line.trim().as_bytes();
    let ends_word = |(&byte, &next): (&u8, &u8)| !is_space(byte.into()) & is_space(next.into());
    let ends: u32 = bytes.iter().zip(&bytes[1..]).map(|pair| u32::from(ends_word(pair))).sum();
    1 + ends as usize
}

fn filled(lines: Lines<'_>) -> impl Iterator<Item = Line<'_>> {
    lines.filter(|line| !line.is_ignored())
}

fn positive(word: &str) -> Option<usize> {
    word.parse().ok().filter(|&number| number > 0)
}

/// Returns the numbers on `line`, if it holds exactly `N` positive numbers and nothing else.
fn numbers<const N: usize>(line: Line) -> Option<[usize; N]> {
    let words = line.text.trim().split(is_space).filter(|word| !word.is_empty());
    let numbers: Vec<usize> = words.take(N + 1).map(positive).collect::<Option<_>>()?;
    numbers.try_into().ok()
}

fn not_a_size(text: Line) -> Diagnostic {
    let expected = "a grid's size is expected here, as two positive numbers";
    Diagnostic::at(text.number, format!("{expected}, but there is {}", quote(text.text)))
}
