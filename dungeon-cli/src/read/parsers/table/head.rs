//! Finds the titles and the header above a table, and the index columns at its left.

use crate::read::rooms::room::{counts_up, is_number, starts_with_negative_number};
use crate::read::skipped::titles::Titles;
use crate::read::text::cells::{Cell, Cells, Separator};
use crate::read::text::records::{Kind, Record, Records};
use std::iter::repeat_n;

/// What precedes the rooms of a table.
pub struct Head<'a> {
    pub first_row: Record<'a>,
    /// The last title or header.
    pub above: Option<Record<'a>>,
    pub header: Option<Header<'a>>,
    /// The number of cells at the start of each row that may hold any label.
    pub labels: usize,
}

#[derive(Clone)]
pub struct Header<'a> {
    cells: Cells<'a>,
    /// The number of index columns at the left for which the header has no cell.
    shift: usize,
    /// The number of columns up to the last one that has a heading.
    pub len: usize,
    /// The number of index columns.
    labels: usize,
}

impl<'a> Header<'a> {
    /// Returns the heading of each column.
    pub fn headings(&self) -> impl Iterator<Item = Cell<'a>> + Clone + use<'a> {
        repeat_n(Cell::default(), self.shift).chain(self.cells.clone()).take(self.len)
    }
}

/// Returns the head of the table in `records`, or `None` if it has no rows.
pub fn find<'a>(records: &Records<'a>, titles: &mut Titles<'a>) -> Option<Head<'a>> {
    let (mut rest, mut above) = (records.clone(), None);
    loop {
        let from_here = rest.clone();
        let record = rest.find(|record| record.kind.is_significant())?;
        let is_title = record.kind == Kind::Content && titles.has_only_words(record);
        if is_title && titles.accept(record) {
            above = Some(record);
            continue;
        }

        // The record is a row, a rule, a numbered title, or a header that holds a number or `X`.
        let with_header = |line: Option<Record<'a>>, rows: &Records<'a>| {
            let line = line.filter(|_| titles.options.skip_rows.is_none() && !is_title)?;
            let header = header_over(line, rows, titles)?;
            let labels = titles.options.skip_cols.unwrap_or(header.labels);
            Some(Head {
                first_row: rows.content().next()?,
                above: Some(line),
                header: Some(header),
                labels,
            })
        };
        let as_header = with_header(Some(record).filter(|it| it.kind == Kind::Content), &rest);
        let as_row = with_header(above, &from_here);
        // Under the header `,a`, the record `north,X` is a row. So an index takes precedence.
        let headed = [as_row, as_header].into_iter().flatten().max_by_key(|head| head.labels > 0);

        // Where labels are expected, `north 2` is a row and not a numbered title.
        let is_pair = |it: Record| titles.separator.split(it.text).filled_len() == 2;
        let may_have_label = titles.options.skip_cols == Some(1)
            && is_pair(record)
            && rest.content().next().is_none_or(is_pair);
        // If empty cells are walls, so is `north,,`.
        let has_only_walls = titles.is_padded(record) && known_labels(&from_here, titles) > 0;
        let is_labelled =
            may_have_label || has_only_walls || headed.as_ref().is_some_and(|head| head.labels > 0);
        if !is_labelled && titles.accept(record) {
            above = Some(record);
            continue;
        }
        return headed.or_else(|| {
            let labels = known_labels(&from_here, titles);
            Some(Head { first_row: from_here.content().next()?, above, header: None, labels })
        });
    }
}

/// Returns `line` as a header, if it has a heading for every column of `rows` that is not an index.
fn header_over<'a>(
    line: Record<'a>,
    rows: &Records<'a>,
    titles: &Titles<'a>,
) -> Option<Header<'a>> {
    let (cells, row) =
        (titles.separator.split(line.text), titles.separator.split(rows.content().next()?.text));
    let count = cells.clone().filled_len();
    let width = row.clone().width(titles.options.wall.is_empty_cell());
    let known = known_labels(rows, titles);

    // pandas prints its default header and index with no heading above the index.
    let is_printed = count + 1 == width
        && are_counting(cells.clone())
        && are_counting(each_row(rows, titles).flat_map(|mut row| row.next()));
    let missing = width.saturating_sub(count);
    let shift = if is_printed || missing <= known { missing } else { 0 };
    let mut header = Header { cells, shift, len: shift + count, labels: 0 };

    let margin = row.take_while(Cell::is_empty).count();
    let by_heading = header.headings().take_while(|cell| heads_an_index(cell.text)).count();
    let by_heading = first_negative_column(margin + 1, by_heading, rows, titles).max(shift);
    header.labels = by_heading.max(known);

    // Between spaces, a longer line is more likely to be a title.
    let fits = header.len == width || (header.len > width && titles.separator != Separator::Blanks);
    let named = header.headings().skip(header.labels);
    let has_index = by_heading > margin && by_heading >= known;
    let is_header = fits
        && named.clone().take(width.saturating_sub(header.labels)).all(|cell| !cell.is_empty())
        && (by_heading == header.len
            || (has_index && are_counting(named.clone()))
            || are_names(named, has_index, titles));
    is_header.then_some(header)
}

/// Returns true if `headings` follow the rule for a title, except that one may be `X` or `x`.
fn are_names<'a>(
    headings: impl Iterator<Item = Cell<'a>> + Clone,
    has_index: bool,
    titles: &Titles,
) -> bool {
    let is_x = |cell: &Cell| cell.text.eq_ignore_ascii_case("x");
    let mut others = headings.clone().filter(|cell| !is_x(cell)).peekable();
    let mut xs = headings.filter(is_x);
    match (xs.next(), xs.next(), others.peek()) {
        (_, Some(_), _) => false,
        // Without an index, a wall alone on its line is a row.
        (Some(x), _, None) => has_index || !titles.options.wall.is_written_as(x.text),
        _ => titles.are_words(others),
    }
}

pub fn heads_an_index(heading: &str) -> bool {
    const UNNAMED: &str = "Unnamed: ";
    let is_unnamed = heading.split_at_checked(UNNAMED.len()).is_some_and(|(word, number)| {
        word.eq_ignore_ascii_case(UNNAMED) && number.parse::<usize>().is_ok()
    });
    is_unnamed || ["", "id", "index", "row"].iter().any(|it| heading.eq_ignore_ascii_case(it))
}

fn are_counting<'a>(cells: impl Iterator<Item = Cell<'a>>) -> bool {
    counts_up(cells.map(|cell| cell.text.parse().unwrap_or(-1)))
}

/// Returns the number of index columns that are known without a header: the value of `--skip-cols`,
/// or 1 if the first column, and no other, is quoted in every row.
fn known_labels(rows: &Records, titles: &Titles) -> usize {
    let has_quoted_label = |mut row: Cells| {
        // A spreadsheet also quotes a room that has a comma in it.
        row.next().is_some_and(|label| {
            label.is_quoted && !(label.text.contains(',') && is_number(label.text))
        }) && row.clone().any(|cell| !cell.is_empty() || titles.options.wall.is_empty_cell())
            && !row.any(|cell| cell.is_quoted)
    };
    let mut rows = each_row(rows, titles).peekable();
    let has_index = || usize::from(rows.peek().is_some() && rows.all(has_quoted_label));
    titles.options.skip_cols.unwrap_or_else(has_index)
}

/// Returns the first column in `start..end` that holds a negative number, or else `end`.
fn first_negative_column(start: usize, mut end: usize, rows: &Records, titles: &Titles) -> usize {
    for row in each_row(rows, titles) {
        if end <= start {
            break;
        }
        let mut cells = row.take(end).skip(start);
        end = cells
            .position(|cell| starts_with_negative_number(cell.text))
            .map_or(end, |it| start + it);
    }
    end
}

/// Returns the cells of each row in `records`, without any titles below the table.
fn each_row<'a>(records: &Records<'a>, titles: &Titles) -> impl Iterator<Item = Cells<'a>> {
    let is_row = |&record: &Record| !titles.has_only_words(record) && !titles.is_numbered(record);
    records.content().filter(is_row).map(|record| titles.separator.split(record.text))
}
