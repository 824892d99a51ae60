//! `--format table`: one table, with an optional title, header and index.

mod ambiguity;
mod row;

use super::Skip;
use super::cells::Separator;
use super::diagnostic::{Diagnostic, Result};
use super::grid::{GridBuilder, empty_cell};
use super::header::{Head, Titles};
use super::lines::{Kind, Line, Lines};
use super::notes::{MAX_NOTES, Notes};
use super::reading::Reading;
use ambiguity::Layout;
use row::{Row, read_row};

pub fn read(lines: Lines, skip: Skip, reading: &mut Reading) -> Result<()> {
    read_with_titles(lines, skip, Titles::Usual, reading)
}

pub fn read_with_titles(
    lines: Lines,
    skip: Skip,
    titles: Titles,
    reading: &mut Reading,
) -> Result<()> {
    let mut body = lines.clone();
    let head = Head::take(&mut body, skip, titles, &mut reading.notes);
    if let Some(header) = head.header.filter(|_| head.has_index) {
        reading.notes.skipped_index(header.number);
    }

    let skipped_cols = skip.cols.unwrap_or(usize::from(head.has_index));
    let mut table = Table { skipped_cols, ..Table::default() };
    table.add_rows(body, &mut reading.notes).map_err(|refusal| table.add_hint(refusal))?;
    let Some(first_row) = table.first_row.clone() else {
        let cause = match head.line_count {
            0 => "there are no rooms",
            _ => "there are no rooms, only titles or headers",
        };
        return Err(Diagnostic::at(lines.next_number(), cause));
    };
    table.check_margins(&first_row, &head).map_err(|refusal| table.add_hint(refusal))?;

    let layout = Layout {
        head: &head,
        first_row: &first_row,
        separator: table.builder.separator(),
        has_rule_under_first_row: table.has_rule_under_first_row,
        is_first_table: reading.grid_count() == 0,
    };
    let mut grid = table.builder.finish(first_row.line.number)?;
    grid.title_lines = head.line_count;
    ambiguity::check(&mut grid, lines, &layout, skip)?;
    reading.add_grid(grid)
}

/// The state of the parser within one table.
#[derive(Default)]
struct Table<'a> {
    builder: GridBuilder,
    skipped_cols: usize,
    first_row: Option<Row<'a>>,
    has_rule_under_first_row: bool,
    /// The number of rows of empty cells that were found between rows of rooms.
    empty_rows: usize,
}

impl<'a> Table<'a> {
    fn add_rows(&mut self, mut lines: Lines<'a>, notes: &mut Notes) -> Result<()> {
        // The lines after the last row. A row of empty cells among them gets a warning if it turns
        // out to be between rows, and otherwise a note.
        let mut gap = lines.clone();
        while let Some(line) = lines.next() {
            match line.kind() {
                Kind::Blank | Kind::Fence | Kind::Comment | Kind::EmptyCells | Kind::Border => {}
                // Markdown requires a rule after the first row, even if that row is no header.
                Kind::Rule if self.builder.rows() <= 1 => {
                    self.has_rule_under_first_row |= self.builder.rows() == 1;
                }
                Kind::Rule | Kind::Content => {
                    self.add_row(line)?;
                    let gap_len = line.number - gap.next_number();
                    for skipped in gap.take(gap_len) {
                        self.skip_line_above_row(skipped, notes);
                    }
                    gap = lines.clone();
                }
            }
        }
        gap.for_each(|line| notes.outside_table(line, self.builder.separator()));
        Ok(())
    }

    fn add_row(&mut self, line: Line<'a>) -> Result<()> {
        let row = read_row(line, self.skipped_cols, &mut self.builder)?;
        match &self.first_row {
            // The first row determines which columns hold rooms. If a row differs, one of the two
            // has an empty cell where the other has a room, or else the grid is ragged.
            Some(first) if first.rooms != row.rooms => {
                row.check_for_gap(first)?;
                first.check_for_gap(&row)?;
            }
            Some(_) => {}
            None => self.first_row = Some(row),
        }
        self.builder.end_row(line.number)
    }

    /// Reports a line that was skipped just above the row that was last added.
    fn skip_line_above_row(&mut self, line: Line, notes: &mut Notes) {
        let separator = self.builder.separator();
        if self.builder.rows() == 1 || !line.is_row_of_empty_cells(separator) {
            return notes.outside_table(line, separator);
        }
        if self.empty_rows < MAX_NOTES {
            let text = "a row of empty cells was skipped, but its rooms may have been lost";
            self.builder.warn(line.number, text);
        } else if self.empty_rows == MAX_NOTES {
            let text = "this row of empty cells was skipped too, as were any later ones";
            self.builder.warn(line.number, text);
        }
        self.empty_rows += 1;
    }

    /// Checks the empty columns that a spreadsheet may save at either side of a table.
    ///
    /// Such a column is skipped with a warning. It is refused if the header has a heading for it,
    /// or if the table is a single row with no header, where it is just an empty cell.
    fn check_margins(&mut self, first_row: &Row, head: &Head) -> Result<()> {
        let mut cells = self.skipped_cols..first_row.cell_count;
        let Some(empty) = cells.find(|index| !first_row.rooms.contains(index)) else {
            return Ok(());
        };
        let (separator, cols) = (self.builder.separator(), first_row.rooms.len());
        let headings =
            head.headings(separator).skip(self.skipped_cols).filter(|it| !it.is_empty()).count();
        let is_lone_row = self.builder.rows() == 1 && headings != cols;
        if headings > cols || (is_lone_row && separator != Some(Separator::Tab)) {
            return Err(empty_cell(first_row.line.number, empty));
        }
        self.builder.warn(first_row.line.number, "a column at the side is empty, and was skipped");
        Ok(())
    }

    /// Mentions the options that skip lines and columns, if the fault is in the first two rows or
    /// in the first column.
    fn add_hint(&self, refusal: Diagnostic) -> Diagnostic {
        let first_line = self.first_row.as_ref().map(|row| row.line.number);
        let is_at_top = self.builder.rows() < 2 || refusal.line == first_line;
        let is_at_left = refusal.column == Some(self.skipped_cols + 1);
        if refusal.line.is_none() || !(is_at_top || is_at_left) {
            return refusal;
        }
        refusal.with_hint("--skip-rows discards header lines, and --skip-cols columns of labels")
    }
}
