//! Parses one cell into a room, and explains why a cell is refused.

use crate::read::diagnostic::quote;
use crate::read::options::wall::Wall;
use crate::read::text::decode::NO_BREAK_SPACE;
use dungeon_core::WALL;

/// The kind of text that a cell is in, which decides what is ambiguous.
#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    List,
    TableOfCommas,
    OtherTable,
}

pub struct Room {
    pub value: i32,
    /// Whether an exponent follows a decimal point, and stands for digits that were not written.
    pub may_be_rounded: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    NotANumber,
    Fraction,
    OutOfRange,
    PointMaySeparateThousands,
    CommaMaySeparateThousands,
    MayBeOctal,
}

pub fn parse_room(cell: &str, context: Context, wall: Wall) -> Result<Room, Fault> {
    parse_number(cell, context).or_else(|fault| {
        // A raster's marker for missing data is often far out of range.
        let is_unambiguous = matches!(fault, Fault::Fraction | Fault::OutOfRange);
        let has_its_value = is_unambiguous && cell.parse().is_ok_and(|it: f64| wall.has_value(it));
        let is_wall = wall.is_written_as(cell) || has_its_value;
        is_wall.then_some(Room { value: WALL, may_be_rounded: false }).ok_or(fault)
    })
}

fn parse_number(cell: &str, context: Context) -> Result<Room, Fault> {
    let unsigned = unsigned(cell);
    if let (Ok(value), false) = (cell.parse(), unsigned.starts_with('0') && unsigned.len() > 1) {
        return Ok(Room { value, may_be_rounded: false });
    }

    let number = Decimal::parse(unsigned).ok_or(Fault::NotANumber)?;
    if let Some(ambiguity) = number.ambiguity(context) {
        return Err(ambiguity);
    }
    let magnitude = number.whole_value()?;
    let value = i32::try_from(if cell.starts_with('-') { -magnitude } else { magnitude });
    Ok(Room {
        value: value.or(Err(Fault::OutOfRange))?,
        may_be_rounded: magnitude != 0 && cell.contains('.') && number.zeros_to_add() > 0,
    })
}

/// Returns true if `cell` is any number, even one that is not a valid room.
pub fn is_number(cell: &str) -> bool {
    Decimal::parse(unsigned(cell)).is_some() || has_decimal_comma(cell) || has_grouped_digits(cell)
}

pub fn is_number_or_wall(cell: &str, wall: Wall) -> bool {
    wall.is_written_as(cell) || is_number(cell)
}

pub fn starts_with_negative_number(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'-', b'0'..=b'9', ..] | [b'-', b'.', b'0'..=b'9', ..])
}

/// Returns true if `values` are 0, 1, 2 and so on, or 1, 2, 3 and so on.
pub fn counts_up(mut values: impl Iterator<Item = i32>) -> bool {
    match values.next() {
        Some(first @ (0 | 1)) => values.zip(first + 1..).all(|(value, count)| value == count),
        _ => false,
    }
}

/// A number with no sign, of the form `whole.decimals`, perhaps with an exponent.
struct Decimal<'a> {
    whole: &'a str,
    decimals: &'a str,
    exponent: Option<i16>,
}

impl<'a> Decimal<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (digits, exponent) = match text.split_once(['e', 'E']) {
            Some((digits, exponent)) => (digits, Some(exponent.parse().ok()?)),
            None => (text, None),
        };
        let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
        let number = Self { whole, decimals, exponent };
        let is_valid = number.digits().all(|digit| digit.is_ascii_digit());
        (is_valid && number.digits().next().is_some()).then_some(number)
    }

    fn digits(&self) -> impl Iterator<Item = u8> {
        self.whole.bytes().chain(self.decimals.bytes())
    }

    /// Returns the number of zeros that the exponent appends to the written digits. A negative
    /// result is the number of digits that are still after the point.
    fn zeros_to_add(&self) -> i64 {
        i64::from(self.exponent.unwrap_or(0)) - self.decimals.len() as i64
    }

    fn ambiguity(&self, context: Context) -> Option<Fault> {
        let has_leading_zero = self.whole.len() > 1 && self.whole.starts_with('0');
        if context == Context::List {
            return has_leading_zero.then_some(Fault::MayBeOctal);
        }
        if context == Context::TableOfCommas && has_leading_zero && self.whole.len() == 3 {
            return Some(Fault::CommaMaySeparateThousands);
        }
        let starts_a_group = (1..=3).contains(&self.whole.len()) && !self.whole.starts_with('0');
        let is_grouped = starts_a_group && self.decimals.len() == 3 && self.exponent.is_none();
        is_grouped.then_some(Fault::PointMaySeparateThousands)
    }

    /// Returns the value if it is a whole number. It saturates far beyond the range of a room.
    fn whole_value(&self) -> Result<i64, Fault> {
        let before_point = self.whole.len() as i64 + i64::from(self.exponent.unwrap_or(0));
        let mut value: i64 = 0;
        for (place, digit) in (0..).zip(self.digits()) {
            if place < before_point {
                value = value.saturating_mul(10).saturating_add((digit - b'0').into());
            } else if digit != b'0' {
                return Err(Fault::Fraction);
            }
        }
        Ok(value.saturating_mul(10_i64.saturating_pow(self.zeros_to_add().max(0) as u32)))
    }
}

impl Fault {
    pub fn describe(self, cell: &str) -> String {
        let problem = match self {
            Self::NotANumber => why_not_a_number(cell),
            Self::Fraction => "is a fraction, but a room must be a whole number",
            Self::OutOfRange => "is out of range: a room must fit in 32 bits",
            Self::PointMaySeparateThousands => {
                "is ambiguous: the point may separate thousands or start a fraction. \
                 Write a whole number with no point"
            }
            Self::CommaMaySeparateThousands => {
                "is ambiguous: the comma before it may separate thousands. \
                 Write numbers with no such commas, and no leading zeros"
            }
            Self::MayBeOctal => "is ambiguous: it may be octal. Write it with no leading zero",
        };
        format!("{} {problem}", quote(cell))
    }
}

fn why_not_a_number(cell: &str) -> &'static str {
    if has_decimal_comma(cell) {
        "is not a whole number or X. Write it with no decimal comma and no thousands separator"
    } else if has_grouped_digits(cell) {
        "is not a whole number or X. Write it with no thousands separators"
    } else if ["#", "x", "nan"].iter().any(|wall| cell.eq_ignore_ascii_case(wall)) {
        "is not a whole number or X. A wall is written X, or named with --wall"
    } else if cell.contains(char::REPLACEMENT_CHARACTER) {
        "is not valid UTF-8. Save the file in that encoding"
    } else if is_spreadsheet_error(cell) {
        "is not a number, but a spreadsheet's error"
    } else if cell.starts_with(['[', '{']) {
        "is not a number. A list needs brackets around all its rows, as in [[1, 2], [3, 4]]"
    } else {
        "is not a whole number or X"
    }
}

/// Returns true for digits with one comma between them, such as `-1,5`.
pub fn has_decimal_comma(cell: &str) -> bool {
    let parts = unsigned(cell).split_once(',');
    parts.is_some_and(|(whole, decimals)| is_digits(whole) && is_digits(decimals))
}

/// Returns true for digits in groups of three, such as `1'200` or `1.000.000`.
fn has_grouped_digits(cell: &str) -> bool {
    let mut groups = unsigned(cell).split([',', '.', '\'', ' ', NO_BREAK_SPACE]);
    groups.next().is_some_and(is_digits) && groups.all(|group| is_digits(group) && group.len() == 3)
}

fn unsigned(cell: &str) -> &str {
    cell.strip_prefix(['-', '+']).unwrap_or(cell)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Returns true for an error such as `#REF!`, `#DIV/0!` or `####`, in any language, or for
/// LibreOffice's `Err:502`.
pub fn is_spreadsheet_error(word: &str) -> bool {
    let is_marked =
        |rest: &str| !rest.is_empty() && !rest.contains(|it: char| it.is_lowercase() || it == ' ');
    word.strip_prefix('#').is_some_and(is_marked) || word.starts_with("Err:")
}
