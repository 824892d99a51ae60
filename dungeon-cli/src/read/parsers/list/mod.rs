//! `--format list`: nested lists, as written in JSON, Python, NumPy, C, Rust, Java and Go.

mod lexer;
mod parser;
mod surroundings;

use crate::read::diagnostic::{Diagnostic, Result, quote};
use crate::read::grids::reading::Reading;
use crate::read::options::Options;
use crate::read::text::records::Records;
use lexer::{Kind, Lexer, Token};
use parser::Parser;
use surroundings::Surroundings;

/// Returns true if the text has a grid outside its strings and comments, or if each of its lines
/// starts a flat list.
pub fn is_found_in(records: &Records, options: Options) -> bool {
    let lexer = Lexer::new(records, options.wall);
    lexer.finds_grid() || has_flat_rows(lexer)
}

/// Parses the grids. Strings and comments are searched only if there is no grid outside them.
pub fn read(records: Records, options: Options) -> Result<Reading> {
    let lexer = Lexer::new(&records, options.wall);
    let mut everywhere = lexer;
    everywhere.knows_strings_and_comments = false;
    if lexer.finds_grid() {
        read_grids(lexer, options)
    } else if !has_flat_rows(lexer) && everywhere.finds_grid() {
        read_grids(everywhere, options)
    } else {
        read_flat_rows(lexer, options)
    }
}

fn read_grids<'a>(mut lexer: Lexer<'a>, options: Options<'a>) -> Result<Reading> {
    let (mut reading, mut surroundings) = (Reading::default(), Surroundings::default());
    loop {
        if lexer.is_at_grid() {
            let (opener, mut parser) = (lexer.peek(), Parser::new(lexer, options));
            parser.read_grid()?;
            lexer.advance(lexer.rest().len() - parser.lexer.rest().len());
            surroundings.add_grid(opener, &lexer)?;
            reading.add_grid(parser.finish()?)?;
        } else if !surroundings.skip_token(&mut lexer, &mut reading.notes)? {
            return Ok(reading);
        }
    }
}

/// Returns true if each line that has code starts with `[` or `{`, and the first is a row.
fn has_flat_rows(mut lexer: Lexer) -> bool {
    skip_fences(&mut lexer);
    let starts_with_row = lexer.is_at_row();
    while starts_flat_row(lexer.peek()) {
        skip_line(&mut lexer);
        skip_fences(&mut lexer);
    }
    starts_with_row && lexer.peek().kind == Kind::End
}

/// Parses one grid that has a flat list on each line.
fn read_flat_rows<'a>(lexer: Lexer<'a>, options: Options<'a>) -> Result<Reading> {
    let (mut parser, mut last_line) = (Parser::new(lexer, options), 0);
    loop {
        skip_fences(&mut parser.lexer);
        let token = parser.lexer.peek();
        if token.kind == Kind::End {
            let mut reading = Reading::default();
            return reading.add_grid(parser.finish()?).map(|()| reading);
        }
        if !starts_flat_row(token) || token.line == last_line {
            let rule = "there is no list of lists, so each line must be one row in [] or {}";
            return Err(Diagnostic::at(
                token.line,
                format!("{} is unexpected: {rule}", quote(token.text)),
            ));
        }
        parser.read_row()?;
        last_line = parser.lexer.line();
        parser.lexer.skip(",");
    }
}

fn starts_flat_row(token: Token) -> bool {
    matches!(token.text, "[" | "{")
}

fn skip_fences(lexer: &mut Lexer) {
    while ["```", "~~~"].iter().any(|fence| lexer.peek().text.starts_with(fence)) {
        skip_line(lexer);
    }
}

/// Consumes the line of the next token.
fn skip_line(lexer: &mut Lexer) {
    lexer.skip_space();
    lexer.advance(lexer.rest().find('\n').unwrap_or(lexer.rest().len()));
}
