//! `--format blocks`: several tables, separated by blank lines, rows of empty cells or comments.

use super::diagnostic::Result;
use super::grid::no_rooms;
use super::header::{Titles, separator_of_last_row};
use super::lines::{Kind, Line, Lines};
use super::reading::Reading;
use super::{Skip, table};

const TITLES: Titles = Titles::AlsoNumbered;

pub fn read(lines: Lines, skip: Skip, reading: &mut Reading) -> Result<()> {
    for block in blocks(lines.clone(), skip) {
        if block.is_table {
            table::read_with_titles(block.lines, block.skip, TITLES, reading)?;
            continue;
        }
        for line in block.lines {
            match line.kind() {
                Kind::Content => reading.notes.skipped(line, "a title"),
                _ => reading.notes.outside_table(line, None),
            }
        }
    }
    if reading.grid_count() == 0 {
        return Err(no_rooms(lines.next_number()));
    }
    Ok(())
}

/// Returns true if the text has several tables, and one of them has more than one line. This is
/// much faster than parsing them.
pub fn may_hold_several(lines: Lines, skip: Skip) -> bool {
    let tables = || blocks(lines.clone(), skip).filter(|block| block.is_table);
    tables().nth(1).is_some() && tables().any(|block| content(block.lines).nth(1).is_some())
}

struct Block<'a> {
    /// The block's own lines, and the gap that follows them.
    lines: Lines<'a>,
    /// The options for this block. `--skip-rows` affects only the first.
    skip: Skip,
    /// False if the block has only titles.
    is_table: bool,
}

fn blocks(mut lines: Lines<'_>, mut skip: Skip) -> impl Iterator<Item = Block<'_>> {
    // A block of titles has no row to take a separator from, so the file's last row is tried too.
    let fallback = Some(separator_of_last_row(&lines)).filter(|_| skip.cols.is_none());
    std::iter::from_fn(move || {
        let lines = take_block(&mut lines)?;
        let skip = Skip { rows: skip.rows.take(), ..skip };
        let has_only_titles = |separator| {
            content(lines.clone())
                .all(|line| skip.rows.is_none() && TITLES.include(line.text, separator, skip))
        };
        let is_table = !has_only_titles(separator_of_last_row(&lines))
            && !fallback.is_some_and(has_only_titles);
        Some(Block { lines, skip, is_table })
    })
}

/// Consumes and returns the lines up to the start of the next block.
fn take_block<'a>(lines: &mut Lines<'a>) -> Option<Lines<'a>> {
    let is_gap =
        |line: &Line| matches!(line.kind(), Kind::Blank | Kind::EmptyCells | Kind::Comment);
    let start = lines.clone();
    lines.find(|line| line.kind() == Kind::Content);
    lines.find(is_gap);
    while lines.clone().next().is_some_and(|line| is_gap(&line)) {
        lines.next();
    }
    Some(start.up_to(lines)).filter(|block| !block.rest().is_empty())
}

fn content(lines: Lines<'_>) -> impl Iterator<Item = Line<'_>> {
    lines.filter(|line| line.kind() == Kind::Content)
}
