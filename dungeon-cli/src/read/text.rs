//! Decodes a file, and normalises its line ends, minus signs, quotes and no-break spaces.

use super::diagnostic::{Diagnostic, Result};

/// The no-break space. It is trimmed from a cell but does not separate cells, so `1 000` written
/// with one is not two rooms.
pub const NO_BREAK_SPACE: char = '\u{a0}';

const DOS_END_OF_FILE: char = '\u{1a}';
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Returns the text of a file. Every line, the last included, ends in `\n`.
pub fn decode(bytes: Vec<u8>) -> Result<String> {
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    if text.contains('\0') {
        let refusal = Diagnostic::of_file("the file is not text");
        return Err(refusal.with_hint("Save it as CSV, in UTF-8"));
    }
    let mut normalized = String::with_capacity(text.len());
    for line in text.trim_end_matches(DOS_END_OF_FILE).lines() {
        if line.is_ascii() && !line.contains('\r') {
            normalized += line;
        } else {
            normalized.extend(line.chars().filter(|&it| it != BYTE_ORDER_MARK).map(normalize_char));
        }
        normalized.push('\n');
    }
    Ok(normalized)
}

fn normalize_char(character: char) -> char {
    match character {
        '\r' | '\u{2028}' => '\n',
        // The minus sign, and the hyphens and dashes.
        '\u{2212}' | '\u{2010}'..='\u{2014}' => '-',
        // Curly quotes.
        '\u{2018}'..='\u{201b}' => '\'',
        '\u{201c}' | '\u{201d}' => '"',
        // Thin spaces.
        '\u{2009}' | '\u{202f}' => NO_BREAK_SPACE,
        other => other,
    }
}
