//! The fast path of every parser: a run of plain integers and walls, with one separator.

use dungeon_core::WALL;

/// An iterator over the plain rooms at the start of a text.
///
/// A room is plain if it is `X`, or an integer with no `+` and no leading zero, and if the
/// separator or the end of the text follows it directly. Such a cell means the same in every
/// format. The iterator stops before any other cell, and the caller falls back to `parse_room`.
pub struct PlainRooms<'a> {
    bytes: &'a [u8],
    separator: u8,
    /// The offset at which to look for the next room.
    start: usize,
    /// The offset just past the last room returned.
    end: usize,
}

impl<'a> PlainRooms<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        Self { bytes: text.as_bytes(), separator, start: 0, end: 0 }
    }

    /// Returns the number of bytes consumed, up to the end of the last room returned.
    pub fn consumed(&self) -> usize {
        self.end
    }
}

impl Iterator for PlainRooms<'_> {
    type Item = i32;

    #[inline(always)]
    fn next(&mut self) -> Option<i32> {
        while matches!(self.bytes.get(self.start)?, b' ' | b'\n') {
            self.start += 1;
        }
        let (room, len) = leading_room(&self.bytes[self.start..])?;
        let end = self.start + len;
        if self.bytes.get(end).is_some_and(|&byte| byte != self.separator) {
            return None;
        }
        (self.start, self.end) = (end + 1, end);
        Some(room)
    }
}

/// Parses the wall or the integer at the start of `bytes`. Returns its value and its length.
#[inline(always)]
fn leading_room(bytes: &[u8]) -> Option<(i32, usize)> {
    const MAX_DIGITS: usize = 10;

    let is_negative = *bytes.first()? == b'-';
    let digits = &bytes[usize::from(is_negative)..];
    let (mut magnitude, mut count) = (0_i64, 0);
    for digit in digits.iter().take(MAX_DIGITS).take_while(|byte| byte.is_ascii_digit()) {
        magnitude = 10 * magnitude + i64::from(digit - b'0');
        count += 1;
    }
    if count == 0 {
        return (bytes[0] == b'X').then_some((WALL, 1));
    }
    if digits[0] == b'0' && count > 1 {
        return None;
    }
    let magnitude = i32::try_from(magnitude).ok()?;
    Some((if is_negative { -magnitude } else { magnitude }, usize::from(is_negative) + count))
}
