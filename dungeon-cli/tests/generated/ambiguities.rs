//! The ambiguities that a written grid really has, by the manual's rules.

use crate::forms::{Extras, Grid};

/// Returns a phrase from the refusal for each ambiguity of `grid` as a table. `title` is the title
/// above it, or is empty.
pub fn of_table(grid: &Grid, extras: Extras, title: &str) -> Vec<&'static str> {
    let lacks_header = matches!(extras, Extras::None | Extras::Index);
    let lacks_index = matches!(extras, Extras::None | Extras::Header);
    let (rows, cols) = (grid.len(), grid[0].len());
    let first_column = || grid.iter().map(|row| &row[0]);
    let has_sides = rows > 1 && cols > 1;
    let has_counting_row =
        has_sides && counts_up(&grid[0]) && !counts_up(grid[..2].iter().flatten());
    let has_short_title =
        extras == Extras::None && cols > 2 && title.split(' ').count() + 1 == cols;
    let may_be_labels = first_column().all(|room| room.parse::<u32>().is_ok());
    [
        (has_counting_row && lacks_header, "this row counts up"),
        (has_sides && lacks_index && counts_up(first_column()), "this column counts up"),
        (has_short_title && may_be_labels, "this column has no heading"),
    ]
    .into_iter()
    .filter_map(|(applies, phrase)| applies.then_some(phrase))
    .collect()
}

fn counts_up(rooms: impl IntoIterator<Item: AsRef<str>> + Clone) -> bool {
    let counts_from = |start: usize| {
        rooms
            .clone()
            .into_iter()
            .zip(start..)
            .all(|(room, count)| room.as_ref() == count.to_string())
    };
    counts_from(0) || counts_from(1)
}

/// Returns true for a grid that is one number, or two positive numbers.
pub fn is_like_answer_or_size(grid: &Grid) -> bool {
    match &grid[..] {
        [row] if row.len() == 1 => row[0] != "X",
        [row] => row.len() == 2 && row.iter().all(|room| room.parse().is_ok_and(|it: i32| it > 0)),
        _ => false,
    }
}

/// Returns true if the lines of numbers in `text` are both one table and contest input.
pub fn is_table_and_contest(text: &str) -> bool {
    let is_room = |word: &&str| *word == "X" || word.parse::<i64>().is_ok();
    let lines = text.split(['\n', '\r']).map(|line| line.split_whitespace().collect::<Vec<_>>());
    let rows: Vec<_> = lines.filter(|row| !row.is_empty() && row.iter().all(is_room)).collect();
    let words = rows.concat();
    let alone = rows.first().filter(|row| row.len() == 1).and_then(|row| row[0].parse().ok());
    let has_opening = |first: usize| {
        count_of_grids(&words[1..]) == Some(first) || first.checked_pow(2) == Some(words.len() - 1)
    };
    let is_contest = count_of_grids(&words) > Some(0) || alone.is_some_and(has_opening);
    // pandas prints one column under a header of one cell, beside an index.
    let is_printed = alone == Some(1)
        && rows[1..].iter().all(|row| row.len() == 2)
        && counts_up(rows[1..].iter().map(|row| row[0]));
    is_contest && (is_printed || rows.iter().all(|row| row.len() == rows[0].len()))
}

/// Returns the number of grids, if `words` are sizes that are each followed by their rooms.
fn count_of_grids(words: &[&str]) -> Option<usize> {
    match words {
        [] | ["0", "0"] => Some(0),
        [rows, cols, rest @ ..] => {
            let rooms = rows.parse::<usize>().ok()?.checked_mul(cols.parse().ok()?)?;
            Some(1 + count_of_grids(rest.get(rooms..).filter(|_| rooms > 0)?)?)
        }
        [_] => None,
    }
}
