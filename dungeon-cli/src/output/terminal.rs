//! The width and the colour of the output.

use std::{env, io};

/// Returns the width to draw in: `COLUMNS` if it is set, or else the terminal's, or else 80.
pub fn width() -> usize {
    let of_terminal = || terminal_size::terminal_size_of(io::stdout()).map(|(it, _)| it.0.into());
    let columns = env::var("COLUMNS").ok().and_then(|text| text.trim().parse().ok());
    columns.filter(|&width| width > 0).or_else(of_terminal).unwrap_or(80)
}

/// Colours `text` as part of the route. `anstream` removes the colour where it is not wanted.
pub fn highlight(text: &str) -> String {
    format!("\x1b[1;32m{text}\x1b[0m")
}

/// Formats the key of a picture or a map, wrapped to `width`. A line breaks inside an entry only
/// if the entry is too wide for a line of its own.
pub fn key(heading: &str, entries: &[String], width: usize) -> String {
    const NO_BREAK_SPACE: &str = "\u{a0}";
    let entries: Vec<_> = entries.iter().map(|it| it.replace(' ', NO_BREAK_SPACE)).collect();
    let text = textwrap::fill(&format!("{heading}: {}", entries.join(", ")), width);
    text.replace(NO_BREAK_SPACE, " ") + "\n"
}
