//! What stands above a table: titles, and a header that may announce an index of the rows.

use super::cells::{Cell, Separator, cells_of, is_empty_row, is_markdown_rule, split};
use super::diagnostic::{Diagnostic, Notes};
use super::lines::{Line, Lines};
use super::room::is_number_or_wall;
use super::words::may_hold_rooms;

#[derive(Default)]
pub struct Head<'a> {
    /// The last of the lines.
    pub header: Option<Line<'a>>,
    pub line_count: usize,
    /// Whether the first cell of each row is its label.
    pub has_index: bool,
}

impl<'a> Head<'a> {
    /// Takes the lines above the first row of rooms off `lines`.
    pub fn take(lines: &mut Lines<'a>, skip_cols: Option<usize>, notes: &mut Notes) -> Self {
        // Divided by its own spaces, the title "Level 1" would hold a number.
        let last_row = lines.backwards().find(|text| !is_empty_row(text));
        let separator = last_row.and_then(Separator::of).unwrap_or(Separator::Comma);

        let mut head = Self::default();
        while let Some(line) = lines.clone().find(is_row_or_title) {
            let next_row = lines.clone().filter(is_row_or_title).nth(1);
            let heads_index = next_row.is_some_and(|row| heads_an_index(line.text, row.text));
            // A line that has nothing beyond the skipped cells is judged by those.
            let skipped =
                skip_cols.filter(|&count| split(line.text, separator).nth(count).is_some());
            let cells = split(line.text, separator).skip(skipped.unwrap_or(0));
            if !heads_index && may_hold_rooms(cells) {
                break;
            }
            lines.find(is_row_or_title);
            head.header = Some(line);
            head.line_count += 1;
            if !heads_index {
                notes.skipped(line, "a title or a header");
                continue;
            }
            notes.skipped(line, "a header");
            if skip_cols.is_none() {
                head.has_index = true;
                let note =
                    "skipped the first column, which has no heading, as an index of the rows";
                notes.add(Diagnostic::at(line.number, note));
            }
            break;
        }
        head
    }

    /// The cells of the header, or none if there is no header.
    pub fn headings(&self, separator: Option<Separator>) -> impl Iterator<Item = Cell<'a>> {
        let separator = separator.unwrap_or(Separator::Comma);
        self.header.into_iter().flat_map(move |header| split(header.text, separator))
    }
}

pub fn is_row_or_title(line: &Line) -> bool {
    !is_empty_row(line.text) && !is_markdown_rule(line.text)
}

/// Whether `line` is a header that gives the first column of `row` no heading, as pandas and R do.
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
        // An empty cell in the row is refused later, with its true cause.
        let count = filled(line);
        let headings = || cells_of(line).skip(1).take(count);
        let fits = (filled(row)..=cells_of(row).count()).contains(&(count + 1));
        let has_no_gap = headings().all(|heading| !heading.is_empty());
        fits && has_no_gap && (are_words(headings()) || count_up(headings()))
    } else {
        // R's `write.table` leaves the empty heading out, and quotes the labels but not the
        // numbers.
        let has_bare_rooms = cells_of(row).skip(1).all(|cell| !cell.is_quoted);
        filled(line) + 1 == filled(row) && has_bare_rooms && are_words(cells_of(line))
    }
}

/// `X` may head a column, but a row of nothing else is one of walls.
fn are_words<'a>(headings: impl Iterator<Item = Cell<'a>>) -> bool {
    let mut others = headings.filter(|heading| heading.text != "X").peekable();
    others.peek().is_some() && !may_hold_rooms(others)
}

fn count_up<'a>(headings: impl Iterator<Item = Cell<'a>>) -> bool {
    counts_up(headings.map(|heading| heading.text.parse().unwrap_or(-1)))
}

/// Whether `values` are 0, 1, 2 and so on, or 1, 2, 3 and so on.
pub fn counts_up(mut values: impl Iterator<Item = i32>) -> bool {
    match values.next() {
        Some(first @ (0 | 1)) => values.zip(first + 1..).all(|(value, count)| value == count),
        _ => false,
    }
}

/// For a table that is refused in its first row, the option that would leave the fault out.
pub fn remedy_for_first_row(row: Line, later: Lines, skipped_cols: usize) -> Option<String> {
    const MAX_HEADER_LINES: usize = 50;
    let are_rooms = |line: &Line, skipped: usize| {
        let mut cells = cells_of(line.text).skip(skipped).peekable();
        cells.peek().is_some() && cells.all(|cell| is_number_or_wall(cell.text))
    };
    // Leaving out a row of rooms with one slip or gap in it would lose them.
    let cells = || cells_of(row.text).skip(skipped_cols);
    let others = || cells().filter(|cell| !is_number_or_wall(cell.text));
    let has_word = others().any(|cell| !cell.is_empty()) && !may_hold_rooms(others());
    if !has_word && cells().any(|cell| is_number_or_wall(cell.text)) {
        return None;
    }
    let mut later = later.filter(is_row_or_title).take(MAX_HEADER_LINES);
    if let Some(start) = later.clone().find(|line| are_rooms(line, skipped_cols)) {
        let above = start.number - 1;
        return Some(format!("If the table starts on line {}, use --skip-rows {above}", above + 1));
    }
    let has_label = cells_of(row.text).nth(skipped_cols).is_some_and(|cell| !cell.is_empty());
    let labelled = skipped_cols + 1;
    let all_have_labels = are_rooms(&row, labelled) && later.all(|line| are_rooms(&line, labelled));
    (has_label && all_have_labels)
        .then(|| format!("If this column holds the rows' labels, use --skip-cols {labelled}"))
}
