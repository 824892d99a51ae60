//! The tokens of a list: brackets, comments and constructors.

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];

/// Returns the length of the C or Python comment at the start of `text`, if there is one.
pub fn comment_len(text: &str) -> Option<usize> {
    if text.starts_with("# ") || text.starts_with("#\n") || text.starts_with("//") {
        Some(text.find('\n').unwrap_or(text.len()))
    } else {
        let inside = text.strip_prefix("/*")?;
        Some(inside.find("*/").map_or(text.len(), |len| len + "/**/".len()))
    }
}

/// Skips whitespace and comments.
pub fn skip_space(text: &str) -> &str {
    let mut text = text.trim_start();
    while let Some(len) = comment_len(text) {
        text = text[len..].trim_start();
    }
    text
}

/// Skips the constructor that may precede a row's bracket: `vec!`, `new T[]`, `[]T`, `array(` or
/// `np.array(`. Returns the text from that bracket on, or `None` if there is no constructor.
pub fn skip_constructor(text: &str) -> Option<&str> {
    let rest = if let Some(rest) = text.strip_prefix("new ") {
        skip_type(rest.trim_start())?.trim_start().strip_prefix("[]")?
    } else if let Some(rest) = text.strip_prefix("[]") {
        skip_type(rest)?
    } else {
        ["vec!", "array(", "np.array("].into_iter().find_map(|name| text.strip_prefix(name))?
    };
    Some(rest.trim_start()).filter(|rest| rest.starts_with(OPENERS))
}

/// Skips the `dtype=int32` that NumPy prints after the rooms of an array, if it is there.
pub fn skip_dtype(text: &str) -> &str {
    let name = text.strip_prefix(',').and_then(|rest| rest.trim_start().strip_prefix("dtype="));
    name.and_then(skip_type).unwrap_or(text)
}

fn skip_type(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|it| is_in_name(it) || it == '.');
    (rest.len() < text.len()).then_some(rest)
}

pub fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub fn is_punctuation(character: char) -> bool {
    matches!(character, ',' | ';') || OPENERS.contains(&character) || CLOSERS.contains(&character)
}
