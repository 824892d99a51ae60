//! `--format table`: one table, with optional titles, a header and an index.

mod ambiguity;
mod head;
mod headings;
mod rows;
mod separator;

pub use separator::detect as detect_separator;

use crate::read::diagnostic::{Diagnostic, Result, count_of};
use crate::read::grids::grid::{GridBuilder, no_rooms};
use crate::read::grids::reading::Reading;
use crate::read::options::Options;
use crate::read::rooms::room::{Context, is_number_or_wall};
use crate::read::skipped::notes::Notes;
use crate::read::skipped::titles::Titles;
use crate::read::text::cells::Separator;
use crate::read::text::records::{Kind, Record, Records};
use head::Head;
use rows::Columns;

pub fn read(records: Records, options: Options) -> Result<Reading> {
    let mut reading = Reading::default();
    let titles = Titles::new(detect_separator(&records, options, None), options);
    add_table(records.clone(), records, titles, &mut reading)?;
    Ok(reading)
}

/// Parses the table in `records`, and adds it to `reading`. `nearby` holds the same records, and
/// any comments just above them.
pub fn add_table<'a>(
    records: Records<'a>,
    nearby: Records<'a>,
    mut titles: Titles<'a>,
    reading: &mut Reading,
) -> Result<()> {
    let head = head::find(&records, &mut titles).ok_or_else(|| no_rooms(records.line()))?;
    let has_commas = titles.separator == Separator::Comma;
    let context = if has_commas { Context::TableOfCommas } else { Context::OtherTable };
    let mut table = Table {
        columns: Columns::new(&head, &titles)?,
        builder: GridBuilder::new(context, titles.options.wall),
        last_row: head.first_row,
        has_rule_under_first_row: false,
        is_first: reading.grids.is_empty(),
        head,
        titles,
    };
    table.note_skipped_columns(&mut reading.notes);
    let outcome = table.read_records(records.clone(), &mut reading.notes);
    outcome.map_err(|refusal| table.add_hint(refusal, &records))?;
    if reading.ambiguity.is_none() {
        reading.ambiguity = table.ambiguity(nearby);
    }
    reading.add_grid(table.builder.finish(table.head.first_row.line)?)
}

/// The state of the parser within one table.
struct Table<'a> {
    titles: Titles<'a>,
    head: Head<'a>,
    columns: Columns,
    builder: GridBuilder<'a>,
    last_row: Record<'a>,
    has_rule_under_first_row: bool,
    /// False for the later tables of `--format blocks`.
    is_first: bool,
}

impl<'a> Table<'a> {
    fn read_records(&mut self, mut records: Records<'a>, notes: &mut Notes) -> Result<()> {
        // The number of lines that the table has so far, if it is Markdown. Its first line may be
        // among those that `--skip-rows` skips.
        let mut markdown_lines = 0;
        let mut may_start_with_rule = self.titles.options.skip_rows > Some(0);
        let mut follows_blank = false;
        loop {
            let from_here = records.clone();
            let Some(record) = records.next() else { return Ok(()) };
            let is_above = record.line < self.head.first_row.line;
            match record.kind {
                Kind::Rule if markdown_lines == 1 || may_start_with_rule => {
                    self.has_rule_under_first_row = !is_above;
                }
                Kind::Content if is_above => self.skip_title(record, notes),
                Kind::Content | Kind::Rule => {
                    match self.columns.read_row(record, &mut self.builder) {
                        Ok(()) => self.last_row = record,
                        Err(_) if follows_blank && self.titles.skip_all(from_here, notes) => {
                            return Ok(());
                        }
                        Err(refusal) => return Err(refusal),
                    }
                }
                Kind::Blank if is_above => markdown_lines = 0,
                _ => notes.skipped_gap(record),
            }
            let is_line = record.kind.is_significant() || record.kind == Kind::EmptyCells;
            let has_bars = self.titles.separator == Separator::Bar && record.text.contains('|');
            markdown_lines += usize::from(is_line && has_bars);
            may_start_with_rule &= !is_line;
            follows_blank = record.kind.is_blank() || (follows_blank && !is_line);
        }
    }

    fn skip_title(&mut self, title: Record, notes: &mut Notes) {
        let is_last = self.head.above.is_some_and(|above| above.line == title.line);
        notes.skipped(
            title,
            if is_last && self.head.header.is_some() { "a header" } else { "a title" },
        );
        self.builder.grid.title_lines += 1;
    }

    /// Returns true if the first row has a label. Empty cells at its left are only a margin.
    fn has_index(&self) -> bool {
        let mut labels =
            self.titles.separator.split(self.head.first_row.text).take(self.columns.labels);
        labels.any(|label| !label.is_empty())
    }

    fn note_skipped_columns(&self, notes: &mut Notes) {
        let (Columns { labels, rooms, len, .. }, line) = (&self.columns, self.head.first_row.line);
        let is_detected = self.titles.options.skip_cols.is_none();
        if is_detected && self.has_index() {
            notes.add(line, || {
                format!("skipped {} at the left as an index", count_of(*labels, "column"))
            });
        }
        let used_from = if is_detected && !self.has_index() { 0 } else { *labels };
        if rooms.start > used_from || rooms.end < *len {
            notes.add(line, || "skipped an empty column at the side".into());
        }
    }

    /// Returns true if a line after the first row ends in a room, so that skipping lines may help.
    fn has_later_row(&self, records: &Records) -> bool {
        records.content().filter(|record| record.line > self.head.first_row.line).any(|record| {
            let last = self.titles.separator.split(record.text).filter(|it| !it.is_empty()).last();
            last.is_some_and(|cell| is_number_or_wall(cell.text, self.titles.options.wall))
        })
    }

    /// Mentions the options that skip lines and columns, if the fault is in the first row or in the
    /// first column.
    fn add_hint(&self, refusal: Diagnostic, records: &Records) -> Diagnostic {
        let row = self.head.first_row;
        let is_in_first_row = refusal.line == Some(row.line);
        let is_setting = self.titles.is_numbered(row) || row.text.starts_with("NODATA");
        if is_in_first_row && !self.has_later_row(records) {
            refusal
                .with_hint("--skip-cols discards columns of labels, and --help lists the formats")
        } else if is_in_first_row && is_setting {
            refusal.with_hint(
                "For a raster, skip its header with --skip-rows, and give its value for missing \
                 data to --wall",
            )
        } else if is_in_first_row {
            refusal
                .with_hint("--skip-rows discards header lines, and --skip-cols columns of labels")
        } else if refusal.column == Some(self.columns.labels + 1) {
            refusal.with_hint("--skip-cols discards columns of labels")
        } else {
            refusal
        }
    }
}
