//! Tells titles and headings from rooms, including rooms that are mistyped or missing.

use super::cells::Cell;
use super::room::{is_number_or_wall, is_spreadsheet_error};

/// Common ways to write a missing value, in lower case.
const PLACEHOLDERS: [&str; 14] = [
    "x", "-", "?", "nan", "-nan", "na", "<na>", "n/a", "inf", "-inf", "null", "none", "true",
    "false",
];

/// Returns true if these cells look like a row of rooms.
///
/// One number or wall is enough. The cells also count if their first word and most of the others
/// resemble rooms, so that a row with typos or another separator is not skipped as a title.
pub fn may_hold_rooms<'a>(cells: impl Iterator<Item = Cell<'a>>) -> bool {
    let (mut words, mut rooms, mut starts_with_room) = (0, 0, false);
    for cell in cells {
        if is_number_or_wall(cell.text) {
            return true;
        }
        for word in cell.text.split(separates_words).filter(|word| !word.is_empty()) {
            let is_room = resembles_room(word);
            starts_with_room |= words == 0 && is_room;
            words += 1;
            rooms += usize::from(is_room);
        }
    }
    starts_with_room && 2 * rooms > words
}

/// Returns true for a word and one unsigned number with only spaces between them, as in `Level 2`.
pub fn is_numbered_title(line: &str) -> bool {
    line.trim().split_once(' ').is_some_and(|(word, number)| {
        let is_word = word.chars().all(char::is_alphabetic) && !resembles_room(word);
        is_word && number.trim_start_matches(' ').bytes().all(|byte| byte.is_ascii_digit())
    })
}

fn separates_words(character: char) -> bool {
    character.is_whitespace() || "[]{}(),;|\"'".contains(character)
}

/// Returns true if `word` may be a mistyped room, or a placeholder for a missing one.
fn resembles_room(word: &str) -> bool {
    if PLACEHOLDERS.iter().any(|it| word.eq_ignore_ascii_case(it)) || is_spreadsheet_error(word) {
        return true;
    }
    // `1O` may be a typo, but `x1` and `3rd` are headings.
    let letters = word.chars().filter(|it| it.is_alphabetic()).count();
    let may_be_a_typo = letters <= 1 && !word.starts_with(char::is_alphabetic);
    may_be_a_typo && word.contains(char::is_numeric)
}
