//! Decodes a file, and normalises its line ends, minus signs, quotes and no-break spaces.

use crate::read::diagnostic::{Diagnostic, Result};

/// The no-break space. It is trimmed from a cell but does not separate cells, so `1 000` written
/// with one is not two rooms.
pub const NO_BREAK_SPACE: char = '\u{a0}';

const DOS_END_OF_FILE: char = '\u{1a}';
const BYTE_ORDER_MARK: char = '\u{feff}';

/// The size of the pieces in which a file is decoded. Decoding it whole would abort the process if
/// there were no memory for the result.
const PIECE_LEN: usize = 1 << 16;

/// Returns the text of a file, in which every line end is `\n`.
pub fn decode(bytes: Vec<u8>) -> Result<String> {
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let mut piece = String::with_capacity(PIECE_LEN);
    let (mut text, mut rest, mut follows_return) = (String::new(), &bytes[..], false);
    let mut is_in_string = false;
    text.try_reserve_exact(bytes.len())?;
    loop {
        piece.clear();
        let (status, len, _) = decoder.decode_to_string(rest, &mut piece, true);
        rest = &rest[len..];
        if piece.contains('\0') {
            let refusal = Diagnostic::of_file("the file is not text");
            return Err(refusal.with_hint("Save it as CSV, in UTF-8"));
        }
        // Normalising never lengthens a text.
        text.try_reserve(piece.len())?;
        for part in piece.split_inclusive('\r') {
            let part = part.strip_prefix('\n').filter(|_| follows_return).unwrap_or(part);
            follows_return = part.ends_with('\r');
            push_normalized(&mut text, part.trim_end_matches('\r'), &mut is_in_string);
            is_in_string &= !follows_return;
            text.extend(follows_return.then_some('\n'));
        }
        if status == encoding_rs::CoderResult::InputEmpty {
            text.truncate(text.trim_end_matches(DOS_END_OF_FILE).len());
            text.shrink_to_fit();
            return Ok(text);
        }
    }
}

/// Appends `part`. A string is from a `"` to the next one or to the end of the line, and inside it
/// curly quotes and U+2028 are ordinary characters.
fn push_normalized(text: &mut String, part: &str, is_in_string: &mut bool) {
    for run in part.split_inclusive('"') {
        if run.is_ascii() {
            text.push_str(run);
            *is_in_string = *is_in_string && !run.contains('\n');
        } else {
            for character in run.chars().filter(|&it| it != BYTE_ORDER_MARK) {
                *is_in_string &= character != '\n';
                let normal = normalize_char(character);
                let is_ordinary = *is_in_string && matches!(normal, '"' | '\'' | '\n');
                text.push(if is_ordinary { character } else { normal });
            }
        }
        if run.ends_with('"') {
            let before = &text[..text.len() - 1];
            *is_in_string = if *is_in_string {
                before.bytes().rev().take_while(|&it| it == b'\\').count() % 2 == 1
            } else {
                // After a digit, the mark stands for inches.
                !before.ends_with(|it: char| it.is_ascii_digit())
            };
        }
    }
}

/// Replaces a typographic character with the one that the parsers expect.
pub fn normalize_char(character: char) -> char {
    match character {
        '\u{2028}' => '\n',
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
