//! Finds the parts of a valid table that may have been meant differently.

use super::Table;
use super::head::heads_an_index;
use super::headings::{Pattern, is_generated, pattern_of};
use crate::read::diagnostic::{Diagnostic, quote};
use crate::read::options::Format;
use crate::read::rooms::room::{counts_up, is_number_or_wall, starts_with_negative_number};
use crate::read::text::records::{Kind, Record, Records};
use std::hash::{DefaultHasher, Hash, Hasher};

/// The names of a row or a column of totals, in lower case.
const TOTALS: [&str; 6] = ["total", "totals", "grand total", "all", "sum", "mean"];

impl<'a> Table<'a> {
    /// Returns the first ambiguity. `nearby` holds the records in and around the table.
    pub fn ambiguity(&self, nearby: Records<'a>) -> Option<Diagnostic> {
        let lines = self.head.first_row.line..=self.last_row.line;
        let inside = nearby.clone().filter(|record| lines.contains(&record.line));
        self.totals()
            .or_else(|| self.possible_second_grid(inside.clone()))
            .or_else(|| self.possible_header())
            .or_else(|| self.possible_title())
            .or_else(|| self.possible_rooms_in_index(inside.clone()))
            .or_else(|| self.possible_saved_index())
            .or_else(|| self.possible_labels())
            .or_else(|| self.possible_index())
            .or_else(|| self.possible_row(nearby))
    }

    fn totals(&self) -> Option<Diagnostic> {
        let separator = self.titles.separator;
        let labels = separator.split(self.last_row.text).take(self.columns.labels);
        let labels = labels.enumerate().map(|(index, cell)| (self.last_row.line, index, cell.text));
        // Between spaces, `Grand Total` is two cells, and so its line does not count as a header.
        let is_header = |line: &Record| {
            self.head.header.is_some() || line.text.trim_end().ends_with(" Grand Total")
        };
        let last_heading = self.head.above.filter(is_header).and_then(|line| {
            let cells = separator.split(line.text).enumerate();
            let (index, cell) = cells.filter(|(_, cell)| !cell.is_empty()).last()?;
            Some((line.line, index, cell.text))
        });
        let is_total = |text: &str| TOTALS.iter().any(|it| text.eq_ignore_ascii_case(it));
        let (line, index, text) =
            last_heading.into_iter().chain(labels).find(|it| is_total(it.2))?;
        let cause = format!("{} may be the name of totals, and not of rooms", quote(text));
        Some(
            Diagnostic::at_cell(line, index, cause)
                .with_hint("Delete the totals, or rename the rooms"),
        )
    }

    /// Returns an ambiguity unless all neighbouring rows have equally many borders between them.
    fn possible_second_grid(&self, inside: impl Iterator<Item = Record<'a>>) -> Option<Diagnostic> {
        if self.titles.options.format == Format::Table {
            return None;
        }
        let (mut borders, mut usual) = (0, None);
        for record in inside.skip(1) {
            borders += usize::from(record.kind == Kind::Decoration);
            if record.kind == Kind::Content {
                if *usual.get_or_insert(borders) != borders {
                    let cause = "the borders or code fences are not the same between all the rows, \
                                 so this may be several grids";
                    let hint = "Put a blank line between grids and use --format blocks, \
                                or use --format table for one grid";
                    return Some(Diagnostic::at(record.line, cause).with_hint(hint));
                }
                borders = 0;
            }
        }
        None
    }

    fn possible_header(&self) -> Option<Diagnostic> {
        let grid = &self.builder.grid;
        let first_rows = |count: usize| grid.rooms.iter().take(count * grid.cols).copied();
        let is_counting = self.has_several_rows_and_columns() && counts_up(first_rows(1));
        let reason = if self.titles.options.skip_rows.is_some() || self.head.header.is_some() {
            return None;
        } else if is_counting && !counts_up(first_rows(2)) {
            "counts up"
        } else if self.has_rule_under_first_row && first_rows(1).all(|room| self.may_be_label(room))
        {
            "is above Markdown's rule"
        } else {
            return None;
        };
        let line = self.head.first_row.line;
        let ambiguity =
            Diagnostic::at(line, format!("this row {reason}, so it may be a header or rooms"));
        let as_rooms = self.head.above.map_or(0, |title| title.line);
        Some(if self.is_first {
            ambiguity.with_hint(&format!(
                "Use --skip-rows {line} for a header, or --skip-rows {as_rooms} for rooms"
            ))
        } else {
            ambiguity.with_hint("--skip-rows affects only the first table, so delete this header")
        })
    }

    /// Returns an ambiguity for a header such as `Row 1`, which is also a numbered title.
    fn possible_title(&self) -> Option<Diagnostic> {
        let is_detected = self.titles.options.skip_cols.is_none() && self.columns.labels > 0;
        let header = self.head.above.filter(|_| self.head.header.is_some() && is_detected)?;
        let has_two_cells = self.titles.separator.split(header.text).filled_len() == 2;
        (has_two_cells && self.titles.is_numbered(header)).then(|| {
            let cause =
                format!("{} may be a title, or a header above an index", quote(header.text));
            Diagnostic::at(header.line, cause)
                .with_hint("Use --skip-cols 0 for a title, or --skip-cols 1 for an index")
        })
    }

    /// Returns an ambiguity for an index that has a negative number, or that starts again.
    fn possible_rooms_in_index(
        &self,
        inside: impl Iterator<Item = Record<'a>>,
    ) -> Option<Diagnostic> {
        let count = self.columns.labels;
        if self.titles.options.skip_cols.is_some() || count == 0 {
            return None;
        }
        let labels = |row: Record<'a>| self.titles.separator.split(row.text).take(count);
        // Comparing hashes avoids splitting a long first row again for each later row.
        let hash_of = |row| {
            let mut hasher = DefaultHasher::new();
            labels(row).for_each(|label| label.text.hash(&mut hasher));
            hasher.finish()
        };
        let first_labels = self.has_index().then(|| hash_of(self.head.first_row));
        let header = self.head.above.filter(|_| self.head.header.is_some()).map(|it| it.text);

        let ambiguity = inside.filter(|record| record.kind == Kind::Content).find_map(|row| {
            let is_later = row.line > self.head.first_row.line;
            if let Some((label, index)) =
                labels(row).zip(0..).find(|(label, _)| starts_with_negative_number(label.text))
            {
                let cause = format!("{} is negative, so it may be a room", quote(label.text));
                Some(Diagnostic::at_cell(row.line, index, cause + " or a label"))
            } else if is_later && (first_labels == Some(hash_of(row)) || header == Some(row.text)) {
                let cause = "the header or the first row's label comes again here, so the file \
                             may be several tables, or its index may be rooms or coordinates";
                Some(Diagnostic::at(row.line, cause))
            } else {
                None
            }
        })?;
        let hint = format!("Use --skip-cols {count} for an index, or --skip-cols 0 for rooms");
        Some(ambiguity.with_hint(&hint))
    }

    /// Returns the headings above the rooms, unless `--skip-cols` has settled which columns those
    /// are.
    fn doubtful_headings(&self) -> Option<impl Iterator<Item = &'a str> + Clone + use<'a>> {
        let header =
            self.head.header.as_ref().filter(|_| self.titles.options.skip_cols.is_none())?;
        let rooms = &self.columns.rooms;
        Some(header.headings().take(rooms.end).skip(rooms.start).map(|cell| cell.text))
    }

    /// Returns an ambiguity for a heading such as `level_0`, unless the headings are one run.
    fn possible_saved_index(&self) -> Option<Diagnostic> {
        let (headings, rooms) = (self.doubtful_headings()?, &self.columns.rooms);
        if matches!(pattern_of(headings.clone()), Pattern::Run) {
            return None;
        }
        let leading = headings.clone().take_while(|it| is_generated(it) || heads_an_index(it));
        let first_room = rooms.start + leading.count();
        let (heading, index) =
            headings.zip(rooms.clone()).filter(|it| is_generated(it.0)).last()?;

        let cause = format!("{} may be the heading of an index, and not of rooms", quote(heading));
        let hint = if index < first_room && first_room < rooms.end {
            format!(
                "Use --skip-cols {first_room} for an index, or --skip-cols {} for rooms",
                rooms.start
            )
        } else {
            "Delete the column, or rename it if it holds rooms".into()
        };
        Some(Diagnostic::at_cell(self.head.above?.line, index, cause).with_hint(&hint))
    }

    /// Returns an ambiguity for a header such as `level,a,b`, only part of which is a run.
    fn possible_labels(&self) -> Option<Diagnostic> {
        let (headings, rooms) = (self.doubtful_headings()?, &self.columns.rooms);
        let Pattern::Mixed { last_run } = pattern_of(headings) else { return None };

        let line = self.head.above?;
        let cause = format!(
            "the headings {} are not one run, like a,b,c or V1,V2,V3, so some columns may be \
             labels, totals or coordinates",
            quote(line.text)
        );
        let remedy = match last_run {
            Some(start) => format!("Use --skip-cols {} to keep only the run", rooms.start + start),
            None => "Delete such columns".into(),
        };
        let hint = format!("{remedy}, or use --skip-cols {} if they are rooms", rooms.start);
        Some(Diagnostic::at(line.line, cause).with_hint(&hint))
    }

    fn possible_index(&self) -> Option<Diagnostic> {
        let (grid, columns) = (&self.builder.grid, &self.columns);
        let first_column = || grid.rooms.iter().step_by(grid.cols).take(grid.rows).copied();
        let cells_above =
            self.head.above.map_or(0, |it| self.titles.separator.split(it.text).filled_len());
        let reason = if self.titles.options.skip_cols.is_some() || self.has_index() {
            return None;
        } else if self.has_several_rows_and_columns() && counts_up(first_column()) {
            "counts up"
        } else if cells_above > 1
            && cells_above + 1 == columns.rooms.end
            && columns.rooms.start == 0
            && first_column().all(|room| self.may_be_label(room))
        {
            "has no heading"
        } else {
            return None;
        };
        let (line, index) = (self.head.first_row.line, columns.rooms.start);
        let cause = format!("this column {reason}, so it may be an index or rooms");
        let hint =
            format!("Use --skip-cols {} for an index, or --skip-cols 0 for rooms", index + 1);
        Some(Diagnostic::at_cell(line, index, cause).with_hint(&hint))
    }

    /// Returns an ambiguity for a comment that may be a row whose walls are written `#`.
    fn possible_row(&self, nearby: impl Iterator<Item = Record<'a>>) -> Option<Diagnostic> {
        let (wall, rooms) = (self.titles.options.wall, &self.columns.rooms);
        let is_row = |comment: &Record| {
            let cells = self.titles.separator.split(comment.text);
            let is_room = |cell: &str| cell == "#" || is_number_or_wall(cell, wall);
            cells.clone().filled_len() == rooms.end
                && cells.take(rooms.end).all(|cell| is_room(cell.text))
        };
        let comment =
            nearby.filter(|it| it.kind == Kind::Comment && !wall.is_given()).find(is_row)?;
        let cause = format!("{} may be a comment, or a row with walls", quote(comment.text));
        Some(
            Diagnostic::at(comment.line, cause)
                .with_hint("Use --wall X for a comment, or --wall '#' for a row"),
        )
    }

    fn has_several_rows_and_columns(&self) -> bool {
        self.builder.grid.rows > 1 && self.builder.grid.cols > 1
    }

    /// Returns true unless `room` is negative or a wall.
    fn may_be_label(&self, room: i32) -> bool {
        room >= 0 && !self.titles.options.wall.has_value(room)
    }
}
