//! `--format auto`: chooses a parser, and suggests another format if that one reads the text too.

use super::diagnostic::{Diagnostic, Result};
use super::header::{Head, Titles};
use super::lines::Lines;
use super::notes::Notes;
use super::reading::{Reading, Summary};
use super::{Skip, blocks, contest, list, table};

pub fn read(lines: Lines, skip: Skip) -> Result<Reading> {
    choose(lines.clone(), skip).map_err(|refusal| {
        let as_blocks = Summary::of(blocks::read, lines.clone(), skip).map(blocks_hint);
        let hints = [as_blocks, contest_hint(lines, skip)].into_iter().flatten();
        hints.fold(refusal, |refusal, hint| refusal.with_hint(&hint))
    })
}

/// Parses the text as a single plain list, as contest input or as a table.
///
/// The other forms of list are the fallback. Release 1.2 skipped those as titles or as text around
/// a plain list, and a file that it read must keep its grids.
fn choose(lines: Lines, skip: Skip) -> Result<Reading> {
    let result = if list::has_plain_list(&lines) {
        Reading::of(list::read_single_plain, lines.clone(), skip)
    } else if is_contest(lines.clone(), skip) {
        Reading::of(contest::read_by_lines, lines.clone(), skip)
    } else {
        read_table(lines.clone(), skip)
    };
    match result {
        Err(_) if list::has_list(&lines) => Reading::of(list::read, lines, skip),
        result => result,
    }
}

fn is_contest(mut lines: Lines, skip: Skip) -> bool {
    let head = Head::take(&mut lines, skip, Titles::Usual, &mut Notes::default());
    skip.rows.is_none() && !head.has_index && contest::is_unambiguous(lines)
}

/// Parses a table, and warns if another format reads the text differently.
fn read_table(lines: Lines, skip: Skip) -> Result<Reading> {
    // The trials come first, so that their rooms are freed before the table's are allocated.
    let as_blocks = blocks::may_hold_several(lines.clone(), skip)
        .then(|| Summary::of(blocks::read, lines.clone(), skip))
        .flatten()
        // If every block is one row, the table is only double-spaced.
        .filter(|summary| summary.grids > 1 && summary.most_rows > 1);
    let hints = [as_blocks.map(blocks_hint), contest_hint(lines.clone(), skip)];

    let mut reading = Reading::of(table::read, lines, skip)?;
    for hint in hints.into_iter().flatten() {
        let warning = Diagnostic::of_file("the file was read as one table").with_hint(&hint);
        reading.grids[0].warnings.push(warning);
    }
    Ok(reading)
}

fn blocks_hint(summary: Summary) -> String {
    format!("With --format blocks, the file holds {summary}")
}

fn contest_hint(lines: Lines, skip: Skip) -> Option<String> {
    if skip.rows.is_some() {
        return None;
    }
    let summary = Summary::of(contest::read, lines, skip)?;
    Some(format!("With --format contest, where a size comes first, the file holds {summary}"))
}
