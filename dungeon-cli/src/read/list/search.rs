//! Finds the lists of lists in a text, which may also hold code or prose.

use super::syntax::{OPENERS, comment_len, skip_constructor, skip_space};
use crate::read::lines::is_comment;
use std::ops::Range;

/// Which lists to look for. A line that starts with `# ` never holds one.
#[derive(Clone, Copy, PartialEq)]
pub enum Search {
    /// Lists whose first row has no constructor, inside comments too.
    Plain,
    /// Any list, inside comments too.
    Everywhere,
    OutsideComments,
}

impl Search {
    /// Returns the offset of the opening bracket of the first list of lists.
    pub fn find(self, text: &str) -> Option<usize> {
        let mut rest = text;
        loop {
            let position = text.len() - rest.len();
            let offset = memchr::memchr3(b'[', b'{', b'(', rest.as_bytes())?;
            let start = position + offset;
            // Comments are skipped before looking past the bracket. In the other order, each
            // bracket in a run of comments would scan the rest of the run.
            if is_in_comment_line(text, position, start) {
                rest = text[start..].split_once('\n').map_or("", |(_, rest)| rest);
            } else if self == Self::OutsideComments
                && let Some(comment) = comments(rest, offset).find(|it| it.contains(&offset))
            {
                rest = &rest[comment.end..];
            } else {
                rest = skip_space(&text[start + 1..]);
                if self.opens_list(&text[start..], rest) {
                    return Some(start);
                }
            }
        }
    }

    /// Returns true if the bracket that starts `text` opens a list of lists. `inside` is the text
    /// from its first item on.
    fn opens_list(self, text: &str, inside: &str) -> bool {
        let starts_row = |text: &str| {
            text.starts_with(OPENERS) || (self != Self::Plain && skip_constructor(text).is_some())
        };
        if text.starts_with('(') {
            // In `array([[1, 2]])`, the list starts at the square bracket.
            inside.strip_prefix(OPENERS).is_some_and(|row| !starts_row(skip_space(row)))
        } else {
            starts_row(inside)
        }
    }
}

/// Returns true if the bracket at `start` is in a line that starts with `# `. The search resumed
/// at `searched_from`, and any earlier bracket on that line has been checked already.
fn is_in_comment_line(text: &str, searched_from: usize, start: usize) -> bool {
    let is_at_line_start = searched_from == 0 || text[..searched_from].ends_with('\n');
    match text[searched_from..=start].rsplit_once('\n') {
        Some((_, line)) => is_comment(line),
        None => is_at_line_start && is_comment(&text[searched_from..=start]),
    }
}

/// Returns the comments in `text` that start before the offset `limit`.
///
/// The text is not known to be code, so a marker does not count inside double quotes, or directly
/// after a letter or a colon, as in a URL or a path.
pub fn comments(text: &str, limit: usize) -> impl Iterator<Item = Range<usize>> {
    let mut position = 0;
    std::iter::from_fn(move || {
        let (mut is_in_string, mut may_start_comment) = (false, true);
        for (offset, character) in text.get(position..limit)?.char_indices() {
            let start = position + offset;
            if let Some(len) = may_start_comment.then(|| comment_len(&text[start..])).flatten() {
                position = start + len;
                return Some(start..position);
            }
            is_in_string = (is_in_string != (character == '"')) && character != '\n';
            may_start_comment =
                !is_in_string && !character.is_alphabetic() && !matches!(character, ':' | '/');
        }
        None
    })
}
