//! `--format blocks`: several tables, separated by blank lines, rows of empty cells or comments.

use super::table::{add_table, detect_separator};
use crate::read::diagnostic::Result;
use crate::read::grids::grid::no_rooms;
use crate::read::grids::reading::Reading;
use crate::read::options::Options;
use crate::read::rooms::room::is_number;
use crate::read::skipped::titles::Titles;
use crate::read::text::cells::Cell;
use crate::read::text::records::{Kind, Records};

pub fn read(records: Records, options: Options) -> Result<Reading> {
    let mut reading = Reading::for_format(options.format);
    for Block { records, nearby, titles } in blocks(records.clone(), options) {
        if !titles.clone().skip_all(records.clone(), &mut reading.notes) {
            add_table(records, nearby, titles, &mut reading)?;
        }
    }
    if reading.grids.is_empty() {
        return Err(no_rooms(records.line()));
    }
    Ok(reading)
}

/// How the rooms of a file are divided into blocks.
pub enum Division {
    OnlyTitles,
    /// One block holds rooms, or the blocks are the rows of a double-spaced table.
    OneTable,
    SeveralTables,
    /// The block in this line is a single number or two positive numbers.
    AnswerOrSize {
        line: usize,
    },
}

/// Finds out how the rooms are divided. This is much faster than parsing them.
pub fn survey(records: Records, options: Options) -> Division {
    let (mut tables, mut width, mut answer_or_size) = (0, None, None);
    let (mut is_double_spaced, mut has_title_between) = (true, false);
    for Block { records, mut titles, .. } in blocks(records, options) {
        let separator = titles.separator;
        let mut rows = records.content().skip_while(|&record| {
            let is_title = titles.accept(record);
            has_title_between |= is_title && tables > 0;
            is_title
        });
        let Some(row) = rows.next() else { continue };
        let (cells, is_alone) = (separator.split(row.text), rows.next().is_none());
        let len = cells.clone().width(options.wall.is_empty_cell());
        tables += 1;
        is_double_spaced &= is_alone && *width.get_or_insert(len) == len && !has_title_between;

        let is_positive = |cell: &Cell| cell.text.parse().is_ok_and(|it: u64| it > 0);
        let is_suspect = match &cells.filter(|cell| !cell.is_empty()).take(3).collect::<Vec<_>>()[..]
        {
            [answer] => is_number(answer.text),
            size @ [_, _] => size.iter().all(is_positive),
            _ => false,
        };
        answer_or_size = answer_or_size.or((is_alone && is_suspect).then_some(row.line));
    }
    match answer_or_size {
        _ if tables == 0 => Division::OnlyTitles,
        _ if tables == 1 || is_double_spaced => Division::OneTable,
        Some(line) => Division::AnswerOrSize { line },
        None => Division::SeveralTables,
    }
}

struct Block<'a> {
    /// The block's own records, and the gap that follows them.
    records: Records<'a>,
    /// The same, and the gap that precedes them.
    nearby: Records<'a>,
    titles: Titles<'a>,
}

fn blocks<'a>(mut rest: Records<'a>, mut options: Options<'a>) -> impl Iterator<Item = Block<'a>> {
    let of_file = detect_separator(&rest, options, None);
    let is_gap = |kind: Kind| kind.is_blank() || kind == Kind::Comment;
    let mut gap_before = rest.clone();
    std::iter::from_fn(move || {
        let start = Some(rest.clone()).filter(|start| !start.rest().is_empty())?;
        rest.take_run(|kind| kind != Kind::Content);
        rest.take_run(|kind| !is_gap(kind));
        let gap_after = rest.clone();
        rest.take_run(is_gap);

        let (records, nearby) = (start.up_to(&rest), gap_before.up_to(&rest));
        let titles = Titles::new(detect_separator(&records, options, Some(of_file)), options);
        gap_before = gap_after;
        options.skip_rows = None;
        Some(Block { records, nearby, titles })
    })
}
