//! `--format contest`: `R C` and then R x C rooms, repeated to the end of the file or to a final
//! `0 0`. Any whitespace separates the numbers.

use crate::read::diagnostic::{Diagnostic, Result, count_of, quote};
use crate::read::grids::grid::{GridBuilder, all_cells_skipped, no_rooms};
use crate::read::grids::reading::Reading;
use crate::read::options::{Format, Options};
use crate::read::rooms::room::Context;
use crate::read::skipped::titles::Titles;
use crate::read::text::cells::Separator;
use crate::read::text::records::{Kind, Records};

/// What the file starts with.
#[derive(Clone, Copy)]
enum Opening {
    Count(usize),
    Size,
    SideOfSquare(usize),
}

/// Parses the file. A number alone on its first line has the first meaning that fits the whole
/// file.
///
/// If no size was read, the refusal has a progress of 0.
pub fn read(records: Records, options: Options) -> Result<Reading> {
    let mut titles = Titles::new(Separator::Blanks, options);
    let mut lines = records.content().skip_while(|&record| titles.accept(record));
    let mut next_alone = || lines.next().and_then(|line| positive(line.text.trim()));
    let (first, second) = (next_alone(), next_alone());
    let openings = [
        first.map(Opening::Count),
        (first.is_none() || second >= Some(2)).then_some(Opening::Size),
        first.filter(|&side| side >= 3).map(Opening::SideOfSquare),
    ];

    let mut furthest: Option<Diagnostic> = None;
    for opening in openings.into_iter().flatten() {
        let mut parser = Parser::new(records.clone(), options);
        let refusal = match parser.read_file(opening) {
            Ok(()) => return Ok(parser.reading),
            Err(refusal) if refusal.is_about_whole_file() => return Err(refusal),
            Err(refusal) => refusal.found_at(if parser.has_read_size { parser.line } else { 0 }),
        };
        if furthest.as_ref().is_none_or(|it| refusal.progress > it.progress) {
            furthest = Some(refusal);
        }
    }
    Err(furthest.unwrap_or_else(|| no_rooms(records.line())))
}

struct Parser<'a> {
    /// The records after the current one.
    records: Records<'a>,
    /// The unread part of the current record, and the number of its line.
    words: &'a str,
    line: usize,
    /// The number of lines that have been started.
    lines_started: usize,
    titles: Titles<'a>,
    has_read_size: bool,
    reading: Reading,
}

impl<'a> Parser<'a> {
    fn new(records: Records<'a>, options: Options<'a>) -> Self {
        let (line, titles) = (records.line(), Titles::new(Separator::Blanks, options));
        let reading = Reading::for_format(options.format);
        Self { records, words: "", line, lines_started: 0, titles, has_read_size: false, reading }
    }

    fn read_file(&mut self, opening: Opening) -> Result<()> {
        self.skip_titles_above();
        let line = self.records.line();
        let announced = match opening {
            Opening::Size => None,
            Opening::Count(count) => {
                self.next_word();
                self.note_number(line, || format!("skipped '{count}' as a count of grids"));
                Some(count)
            }
            Opening::SideOfSquare(side) => {
                self.next_word();
                self.note_number(line, || format!("skipped '{side}' as the side of a square"));
                self.read_rooms(side, side, false)?;
                Some(1)
            }
        };

        while !self.skip_ending() {
            if announced == Some(self.reading.count) {
                self.next_word();
                let grids = count_of(self.reading.count, "grid");
                return Err(Diagnostic::at(
                    self.line,
                    format!("there is more text after the {grids} announced"),
                ));
            }
            self.read_grid()?;
        }
        let found = self.reading.count;
        match announced {
            Some(count) if found < count => {
                let grids = count_of(count, "grid");
                Err(Diagnostic::at(
                    line,
                    format!("this announces {grids}, but the file ends after {found}"),
                ))
            }
            _ if found == 0 => Err(no_rooms(line)),
            _ => Ok(()),
        }
    }

    fn skip_titles_above(&mut self) {
        let mut ahead = self.records.clone();
        while let Some(record) = ahead.next() {
            if self.titles.accept(record) {
                self.reading.notes.skipped(record, "a title");
            } else if record.kind.is_significant() {
                return;
            }
            self.reading.notes.skipped_gap(record);
            self.records = ahead.clone();
        }
    }

    /// Returns true if nothing remains but a final `0 0`, and titles after a blank line.
    fn skip_ending(&mut self) -> bool {
        let mut ahead = Self {
            titles: self.titles.clone(),
            records: self.records.clone(),
            reading: Reading::default(),
            ..*self
        };
        let has_zeros = ahead.next_word() == Some("0") && ahead.next_word() == Some("0");
        let (words, rest) = if has_zeros {
            (ahead.words, ahead.records)
        } else {
            (self.words, self.records.clone())
        };
        if !words.is_empty() {
            return false;
        }
        let gap = rest.clone().take_run(|kind| !kind.is_significant());
        let may_have_titles =
            gap.rest().len() == rest.rest().len() || gap.clone().any(|it| it.kind.is_blank());
        let is_end = may_have_titles && ahead.titles.skip_all(rest, &mut self.reading.notes);
        if is_end && has_zeros && !self.words.is_empty() {
            self.doubt_layout();
        }
        is_end
    }

    fn read_grid(&mut self) -> Result<()> {
        if !self.words.is_empty() {
            self.doubt_layout();
        }
        let (rows, line) = (self.read_side()?, self.line);
        let cols = self.read_side()?;
        self.note_number(line, || format!("skipped '{rows} {cols}' as a size"));
        self.read_rooms(rows, cols, self.line == line)
    }

    fn read_side(&mut self) -> Result<usize> {
        let word = self.next_word();
        word.and_then(positive).ok_or_else(|| {
            let found =
                word.map_or("the file ends".into(), |word| format!("there is {}", quote(word)));
            let expected = "a grid's size is expected here, as two positive numbers";
            Diagnostic::at(self.line, format!("{expected}, but {found}"))
        })
    }

    /// Parses the rooms of a grid. `is_size_on_one_line` says if R and C are both on the current
    /// line.
    fn read_rooms(&mut self, rows: usize, cols: usize, is_size_on_one_line: bool) -> Result<()> {
        let (Options { skip_cols, wall, .. }, size_line) = (self.titles.options, self.line);
        let skipped = skip_cols.unwrap_or(0);
        self.has_read_size = true;
        if cols <= skipped {
            return Err(all_cells_skipped(size_line, skipped));
        }

        let mut builder = GridBuilder::new(Context::OtherTable, wall);
        let (lines_before, starts_line, mut rows_start_lines) =
            (self.lines_started, self.words.is_empty(), true);
        for row in 0..rows {
            rows_start_lines &= self.words.is_empty();
            let mut col = 0;
            while col < cols {
                let word = self
                    .next_word()
                    .ok_or_else(|| too_few_rooms(size_line, [rows, cols], [row, col]))?;
                if col >= skipped {
                    builder.add_room(word, self.line, col)?;
                    let (count, len) = builder.add_plain_rooms(self.words, b' ', cols - col - 1)?;
                    self.words = &self.words[len..];
                    col += count;
                }
                col += 1;
            }
            builder.end_row(self.line)?;
        }

        let has_usual_layout = match self.lines_started - lines_before {
            0 => is_size_on_one_line,
            1 => starts_line,
            lines => lines == rows && rows_start_lines,
        };
        if !has_usual_layout {
            self.doubt_layout();
        }
        self.reading.add_grid(builder.finish(size_line)?)
    }

    /// Notes a count or a size, unless the user has chosen this format and so expects them.
    fn note_number(&mut self, line: usize, text: impl FnOnce() -> String) {
        if self.titles.options.format == Format::Auto {
            self.reading.notes.add(line, text);
        }
    }

    /// Records that the lines do not match the sizes. `auto` then refuses the file, so that a size
    /// with its rows and columns swapped does not pass.
    fn doubt_layout(&mut self) {
        if self.titles.options.format == Format::Auto && self.reading.ambiguity.is_none() {
            let cause =
                "the file has as many rooms as its sizes say, but its lines are not their rows";
            let hint = "If each size has its rows first, use --format contest";
            self.reading.ambiguity = Some(Diagnostic::at(self.line, cause).with_hint(hint));
        }
    }

    /// Returns the next word, on any line. Notes the comments before it.
    fn next_word(&mut self) -> Option<&'a str> {
        while self.words.is_empty() {
            let record = self.records.next()?;
            if record.kind.is_significant() || record.kind == Kind::EmptyCells {
                (self.words, self.line) = (record.text.trim(), record.line);
                self.lines_started += 1;
            } else {
                self.reading.notes.skipped_gap(record);
            }
        }
        let text = self.words.trim_start_matches(is_space);
        let word;
        (word, self.words) = text.split_at(text.find(is_space).unwrap_or(text.len()));
        Some(word)
    }
}

/// Returns true for the characters that `scanf` skips.
fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t'..='\r')
}

fn positive(word: &str) -> Option<usize> {
    word.parse().ok().filter(|&number| number > 0)
}

/// Returns the refusal of a grid whose file ends at room (`row`, `col`).
fn too_few_rooms(line: usize, [rows, cols]: [usize; 2], [row, col]: [usize; 2]) -> Diagnostic {
    let size = format!("this size has {} of {cols}", count_of(rows, "row"));
    let part = if col > 0 { format!(" and {}", count_of(col, "room")) } else { String::new() };
    Diagnostic::at(line, format!("{size}, but the file ends after {}{part}", count_of(row, "row")))
}
