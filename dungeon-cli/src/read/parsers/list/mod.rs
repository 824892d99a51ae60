//! `--format list`: nested lists, as written in JSON, Python, NumPy, C, Rust, Java and Go.

mod expressions;
mod lexer;
mod names;
mod parser;
mod surroundings;

use crate::read::diagnostic::{Diagnostic, Result, quote};
use crate::read::grids::reading::Reading;
use crate::read::options::{Format, Options};
use crate::read::text::records::Records;
use lexer::{Kind, Lexer, Token};
use parser::Parser;
use surroundings::Surroundings;

/// Returns true if the text has a grid outside its strings and comments, or if each of its lines
/// starts a flat list.
pub fn is_found_in(records: &Records, options: Options) -> bool {
    let lexer = Lexer::new(records, options.wall);
    lexer.find(Lexer::is_at_grid).is_some() || has_flat_rows(lexer)
}

/// Returns true if the text has a flat list of rooms.
pub fn has_row(records: &Records, options: Options) -> bool {
    Lexer::new(records, options.wall).find(Lexer::is_at_bare_row).is_some()
}

/// Returns the line of the first grid, if strings and comments are searched too.
pub fn line_of_hidden_grid(records: &Records, options: Options) -> Option<usize> {
    let grid = Lexer::new(records, options.wall).searching_everywhere().find(Lexer::is_at_grid)?;
    Some(grid.peek().line)
}

/// Parses the grids. Strings and comments are searched only if there is no grid outside them.
pub fn read(records: Records, options: Options) -> Result<Reading> {
    let lexer = Lexer::new(&records, options.wall);
    let mut reading = if lexer.find(Lexer::is_at_grid).is_some() {
        read_grids(lexer, options)
    } else if !has_flat_rows(lexer) && line_of_hidden_grid(&records, options).is_some() {
        read_grids(lexer.searching_everywhere(), options)
    } else {
        read_flat_rows(lexer, options)
    }?;
    // `--format list` takes every list as it is written.
    reading.ambiguity.take_if(|_| options.format == Format::List);
    Ok(reading)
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
            reading.ambiguity = surroundings.ambiguity;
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
    let (mut parser, mut reading) = (Parser::new(lexer, options), Reading::default());
    let (mut last_line, mut is_double_spaced) = (0, None);
    loop {
        skip_fences(&mut parser.lexer);
        let token = parser.lexer.peek();
        if token.kind == Kind::End {
            return reading.add_grid(parser.finish()?).map(|()| reading);
        }
        if !starts_flat_row(token) || token.line == last_line {
            return Err(not_a_flat_row(parser.lexer, options));
        }
        let follows_gap = token.line > last_line + 1;
        if last_line > 0 && *is_double_spaced.get_or_insert(follows_gap) != follows_gap {
            let cause =
                "only some rows have other lines between them, so this may be several grids";
            let hint = "Put brackets around each grid, or use --format list for one grid";
            reading
                .ambiguity
                .get_or_insert_with(|| Diagnostic::at(token.line, cause).with_hint(hint));
        }
        parser.read_row()?;
        last_line = parser.lexer.line();
        parser.lexer.skip(",");
    }
}

/// Returns the refusal of the next token. A fault in the next flat list says more, as in MATLAB's
/// `A = [0 1; 3 0]`.
fn not_a_flat_row<'a>(lexer: Lexer<'a>, options: Options<'a>) -> Diagnostic {
    let row = lexer.find(Lexer::is_at_bare_row);
    row.and_then(|row| Parser::new(row, options).read_row().err()).unwrap_or_else(|| {
        let token = lexer.peek();
        let rule = "there is no list of lists, so each line must be one row in [] or {}";
        Diagnostic::at(token.line, format!("{} is unexpected: {rule}", quote(token.text)))
    })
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
