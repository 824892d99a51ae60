//! Tells prose and headings from rooms, even from rooms that are mistyped or missing.

use super::cells::Cell;
use super::room::{is_number_or_wall, is_spreadsheet_error};

/// What programs and people write for a value that they lack, in lower case.
const PLACEHOLDERS: [&str; 14] = [
    "x", "-", "?", "nan", "-nan", "na", "<na>", "n/a", "inf", "-inf", "null", "none", "true",
    "false",
];

/// They do if one of them is a number or a wall. So that a row with other separators, or with
/// slips, is not dropped, they also do if their first word and most of the others resemble rooms.
pub fn may_hold_rooms<'a>(cells: impl Iterator<Item = Cell<'a>>) -> bool {
    let (mut words, mut rooms, mut starts_with_room) = (0, 0, false);
    for cell in cells {
        if is_number_or_wall(cell.text) {
            return true;
        }
        for word in cell.text.split(divides_words).filter(|word| !word.is_empty()) {
            let is_room = resembles_room(word);
            starts_with_room |= words == 0 && is_room;
            words += 1;
            rooms += usize::from(is_room);
        }
    }
    starts_with_room && 2 * rooms > words
}

fn divides_words(character: char) -> bool {
    character.is_whitespace() || "[]{}(),;|\"'".contains(character)
}

/// Whether `word` may be a room that was mistyped, or lost on its way out of a program.
fn resembles_room(word: &str) -> bool {
    if PLACEHOLDERS.iter().any(|it| word.eq_ignore_ascii_case(it)) || is_spreadsheet_error(word) {
        return true;
    }
    // `1O` may be a slip, but `x1` and `3rd` are headings.
    let letters = word.chars().filter(|it| it.is_alphabetic()).count();
    let may_be_a_slip = letters <= 1 && !word.starts_with(char::is_alphabetic);
    may_be_a_slip && word.contains(char::is_numeric)
}
