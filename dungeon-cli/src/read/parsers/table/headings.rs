//! Finds runs of headings, such as `a,b,c` or `V1,V2,V3`. A column beside such a run probably holds
//! labels, totals or coordinates.

use std::ops::Range;

/// How the headings above the rooms relate to each other.
pub enum Pattern {
    /// The headings are two or more, and are one run.
    Run,
    /// No two headings count on.
    Unrelated,
    /// Some headings count on. If the last ones are a run, this is the index of its start.
    Mixed { last_run: Option<usize> },
}

pub fn pattern_of<'a>(headings: impl Iterator<Item = &'a str>) -> Pattern {
    let (mut run, mut first_of_run, mut previous) = (Range::default(), "", "");
    let mut any_count_on = false;
    for (index, heading) in headings.enumerate() {
        if counts_on(previous, heading) {
            any_count_on = true;
        } else {
            (run.start, first_of_run) = (index, heading);
        }
        (run.end, previous) = (index + 1, heading);
    }
    let starts_well = column_number(first_of_run).is_none_or(|number| number == 1);
    let last_run = (run.len() > 1 && starts_well).then_some(run.start);
    match last_run {
        Some(0) => Pattern::Run,
        _ if any_count_on => Pattern::Mixed { last_run },
        _ => Pattern::Unrelated,
    }
}

/// Returns true for the names that pandas, Arrow and polars give to an index that had no name.
pub fn is_generated(heading: &str) -> bool {
    [("level_", ""), ("__index_level_", "__"), ("__UNNAMED__", "")].iter().any(|&(start, end)| {
        let number = heading.strip_prefix(start).map(split_number);
        number.is_some_and(|(number, rest)| number.is_some() && rest == end)
    })
}

/// Returns true if the headings are consecutive letters, or differ only in a number that rises by
/// 1.
fn counts_on(left: &str, right: &str) -> bool {
    let rises = |left: Option<u64>, right: Option<u64>| {
        left.zip(right).is_some_and(|(left, right)| right.checked_sub(left) == Some(1))
    };
    let shared = left.chars().zip(right.chars()).take_while(|(a, b)| a == b);
    let shared = &left[..shared.map(|(it, _)| it.len_utf8()).sum()];
    let start = shared.trim_end_matches(|it: char| it.is_ascii_digit()).len();
    let ((from, after_from), (to, after_to)) =
        (split_number(&left[start..]), split_number(&right[start..]));
    rises(column_number(left), column_number(right)) || (rises(from, to) && after_from == after_to)
}

/// Returns the number of a spreadsheet's column: 1 for `A`, 26 for `Z` and 27 for `AA`.
fn column_number(heading: &str) -> Option<u64> {
    const MAX_LETTERS: usize = 3;
    let is_column = (1..=MAX_LETTERS).contains(&heading.len())
        && heading.bytes().all(|it| it.is_ascii_alphabetic());
    let value_of = |letter: u8| u64::from(letter.to_ascii_uppercase() - b'A') + 1;
    is_column.then(|| heading.bytes().fold(0, |number, letter| 26 * number + value_of(letter)))
}

/// Returns the number at the start of `text`, if there is one, and the rest.
fn split_number(text: &str) -> (Option<u64>, &str) {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    (text[..text.len() - rest.len()].parse().ok(), rest)
}
