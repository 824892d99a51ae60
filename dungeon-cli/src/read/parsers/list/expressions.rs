//! Finds a grid that is part of an expression, and so may not be the rooms as they are written.
//!
//! The search looks past the calls around a grid, as in `k * np.array(G)`.

use super::lexer::{Lexer, Token, is_in_name};
use crate::read::diagnostic::Diagnostic;

const OPERATORS: [char; 5] = ['+', '-', '*', '/', '@'];
const BLANKS: [char; 3] = [' ', '\t', '\u{a0}'];

#[derive(Default)]
pub struct Expressions {
    /// The number of open parentheses, and how many of them have a grid inside.
    depth: usize,
    depth_of_grid: usize,
    /// The depth of the outermost open parenthesis that has arithmetic before it.
    depth_of_arithmetic: Option<usize>,
}

impl Expressions {
    /// Follows a token outside the grids, which `lexer` is just past.
    pub fn add_token(&mut self, token: Token, lexer: &Lexer) -> Option<Diagnostic> {
        if token.text == "(" {
            self.depth += 1;
            if ends_in_arithmetic(token.before) {
                self.depth_of_arithmetic.get_or_insert(self.depth);
            }
        } else if token.text == ")" {
            self.depth = self.depth.saturating_sub(1);
            self.depth_of_arithmetic.take_if(|depth| *depth > self.depth);
            if self.depth_of_grid > self.depth {
                self.depth_of_grid = self.depth;
                return check_text_after(lexer);
            }
        }
        None
    }

    /// Checks the text next to a grid. `opener` is its first token, and `lexer` is just past its
    /// last.
    pub fn add_grid(&mut self, opener: Token, lexer: &Lexer) -> Option<Diagnostic> {
        self.depth_of_grid = self.depth;
        if ends_in_arithmetic(opener.before) || self.depth_of_arithmetic.is_some() {
            return Some(ambiguity(opener.line, "arithmetic"));
        }
        check_text_after(lexer)
    }
}

/// Returns true if the bracket after `text`, with any name before it, is an operand.
fn ends_in_arithmetic(text: &str) -> bool {
    let text = text.trim_end_matches(|it| is_in_name(it) || matches!(it, '.' | '!' | '&'));
    let spaced = text.trim_end_matches(BLANKS);
    // An operator may also assign, as in `*=`.
    let operator = spaced.strip_suffix('=').unwrap_or(spaced);
    let left = operator.trim_end_matches(|it| OPERATORS.contains(&it) || BLANKS.contains(&it));
    let is_comment = ["*/", "/*", "//"].iter().any(|marker| spaced.ends_with(marker));
    let has_operand = left.ends_with(|it| is_in_name(it) || ")]}.\"'".contains(it));
    // A minus and a space at the start of a line are a bullet.
    let is_negated =
        text.ends_with('-') || (spaced.ends_with('-') && left.ends_with(['=', '(', ',']));
    is_negated || (operator.ends_with(OPERATORS) && has_operand && !is_comment)
}

/// Checks the text after the grid or the call that `lexer` is just past.
fn check_text_after(lexer: &Lexer) -> Option<Diagnostic> {
    let (text, spaced) = (lexer.rest(), lexer.rest().trim_start_matches(BLANKS));
    let is_operator = spaced.starts_with(OPERATORS)
        && !["->", "-->", "//", "/*", "*/"].iter().any(|it| spaced.starts_with(it));
    let operand = spaced
        .trim_start_matches(|it| OPERATORS.contains(&it) || BLANKS.contains(&it) || it == '.');
    let has_operand = operand.starts_with(|it| is_in_name(it) || "([{\"'&$~".contains(it));
    let member = text.strip_prefix('.').unwrap_or_default();
    let operation = if is_operator && (has_operand || text.starts_with('-')) {
        "arithmetic"
    } else if text.starts_with('[') {
        "a subscript"
    } else if member.starts_with(|it: char| it.is_alphabetic() || it == '_') {
        "an attribute or a method"
    } else {
        return None;
    };
    Some(ambiguity(lexer.line(), operation))
}

fn ambiguity(line: usize, operation: &str) -> Diagnostic {
    Diagnostic::at(line, format!("there is {operation} on a grid, but the command runs no code"))
        .with_hint("Write out the result, or use --format list for the grid as it is written")
}
