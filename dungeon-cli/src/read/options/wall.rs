//! The cells that are walls.

/// The value of `--wall`, if it was given. `X` and -2147483648 are always walls.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wall<'a> {
    text: Option<&'a str>,
    /// The value of `text`, if that is a number. It need not be a valid room.
    number: Option<f64>,
}

impl<'a> Wall<'a> {
    pub fn new(text: Option<&'a str>) -> Self {
        Self { text, number: text.and_then(|text| text.parse().ok()) }
    }

    pub fn is_given(self) -> bool {
        self.text.is_some()
    }

    /// Returns true if an empty cell is a wall.
    pub fn is_empty_cell(self) -> bool {
        self.text == Some("")
    }

    /// Returns true if `cell` is exactly `X` or the given text.
    pub fn is_written_as(self, cell: &str) -> bool {
        cell == "X" || Some(cell) == self.text
    }

    /// Returns true if `value` is the given number.
    pub fn has_value(self, value: impl Into<f64>) -> bool {
        self.number == Some(value.into())
    }

    /// Returns true if `text` starts with a comment's `#`, which a space or the end of the line
    /// follows. That tells it from a spreadsheet's `#REF!`. If `#` is a wall, it starts no comment.
    pub fn allows_comment_at(self, text: &str) -> bool {
        let is_marked = matches!(text.as_bytes(), [b'#'] | [b'#', b' ' | b'\n', ..]);
        is_marked && !self.is_written_as("#")
    }
}
