//! Parses the rows and the cells of one grid.

use super::lexer::{Kind, Lexer, Token};
use crate::read::diagnostic::{Diagnostic, Result, quote};
use crate::read::grids::grid::{Grid, GridBuilder, all_cells_skipped};
use crate::read::options::Options;
use crate::read::rooms::room::Context;
use crate::read::text::cells::Cell;

pub struct Parser<'a> {
    pub lexer: Lexer<'a>,
    builder: GridBuilder<'a>,
    first_line: usize,
    skipped_cols: usize,
    /// The first separator that was seen between two cells: a comma or a space.
    separator: Option<u8>,
}

impl<'a> Parser<'a> {
    pub fn new(mut lexer: Lexer<'a>, options: Options<'a>) -> Self {
        lexer.knows_strings_and_comments = true;
        Self {
            lexer,
            builder: GridBuilder::new(Context::List, options.wall),
            first_line: lexer.peek().line,
            skipped_cols: options.skip_cols.unwrap_or(0),
            separator: None,
        }
    }

    pub fn finish(self) -> Result<Grid> {
        self.builder.finish(self.first_line)
    }

    /// Parses a list of rows.
    pub fn read_grid(&mut self) -> Result<()> {
        self.read_items(|parser, _| parser.read_constructed_row().map(|()| 1)).map(drop)
    }

    /// Parses a flat list.
    pub fn read_row(&mut self) -> Result<()> {
        let line = self.lexer.peek().line;
        let cells = self.read_items(Self::read_cells)?;
        if (1..=self.skipped_cols).contains(&cells) {
            return Err(all_cells_skipped(line, self.skipped_cols));
        }
        self.builder.end_row(line)
    }

    /// Parses a row, with its constructor if it has one.
    fn read_constructed_row(&mut self) -> Result<()> {
        let is_call = self.lexer.skip_constructor().ends_with('(');
        let line = self.lexer.line();
        self.read_row()?;
        // NumPy prints `, dtype=int32` after the rooms of an array.
        let mut ahead = self.lexer;
        if is_call && [",", "dtype", "="].into_iter().all(|text| ahead.skip(text)) {
            ahead.next();
            self.lexer = ahead;
        }
        if is_call && !self.lexer.skip(")") {
            return Err(unclosed("(", line));
        }
        Ok(())
    }

    /// Parses from an opening bracket to just past its closing one, and returns the number of
    /// items. `read` gets the index of an item, and returns how many items it parsed.
    fn read_items(&mut self, read: impl Fn(&mut Self, usize) -> Result<usize>) -> Result<usize> {
        let opener = self.lexer.next();
        let Kind::Open(closer) = opener.kind else {
            let cause =
                format!("a row must start with a bracket, but there is {}", quote(opener.text));
            return Err(Diagnostic::at(opener.line, cause));
        };
        let mut count = 0;
        loop {
            let mut ahead = self.lexer;
            let Token { kind, text, line, .. } = ahead.next();
            match kind {
                Kind::Close(it) if it == closer => {
                    self.lexer = ahead;
                    return Ok(count);
                }
                Kind::Mark(';') if ahead.peek().kind != Kind::End => {
                    let cause = "a list has commas between its items, not semicolons";
                    let hint = "Put brackets around each row, as in [[0, 1], [3, 0]]";
                    return Err(Diagnostic::at(line, cause).with_hint(hint));
                }
                Kind::Close(_) | Kind::Mark(';') | Kind::End => {
                    return Err(unclosed(opener.text, opener.line));
                }
                _ if text.starts_with("...") => {
                    return Err(Diagnostic::at(
                        line,
                        "'...' stands for rooms that were not printed",
                    ));
                }
                _ => count += read(self, count)?,
            }
            self.lexer.skip(",");
        }
    }

    /// Parses a run of plain rooms, or else one cell. Returns the number of cells.
    fn read_cells(&mut self, index: usize) -> Result<usize> {
        let mut count = 0;
        if let Some(separator) = self.separator.filter(|_| index >= self.skipped_cols) {
            let len;
            (count, len) =
                self.builder.add_plain_rooms(self.lexer.rest(), separator, usize::MAX)?;
            self.lexer.advance(len);
        }
        if count == 0 {
            self.read_cell(index)?;
            count = 1;
        }

        // A mix of separators may be a lost comma, as in `[1 -2, 3]`.
        let mut ahead = self.lexer;
        let separator = match ahead.next().kind {
            Kind::Mark(',') if !matches!(ahead.peek().kind, Kind::Close(_)) => b',',
            Kind::Word => b' ',
            _ => return Ok(count),
        };
        if *self.separator.get_or_insert(separator) != separator {
            return Err(Diagnostic::at(
                self.lexer.line(),
                "there is a mix of commas and spaces between cells",
            ));
        }
        Ok(count)
    }

    fn read_cell(&mut self, index: usize) -> Result<()> {
        self.lexer.skip_space();
        let (rest, line) = (self.lexer.rest(), self.lexer.line());
        // Elsewhere a single quote may be an apostrophe, so the lexer does not pair them.
        let quoted = rest.strip_prefix('\'').and_then(|inside| inside.find(['\'', '\n']));
        let cell = match quoted {
            Some(len) => self.lexer.advance(len + 2),
            None if rest.starts_with(',') => "",
            None if matches!(self.lexer.peek().kind, Kind::Open(_)) => {
                return Err(Diagnostic::at_cell(line, index, why_not_a_cell(self.lexer)));
            }
            None => match self.lexer.next() {
                Token { text: name @ ("np.int64" | "np.int32"), .. } => {
                    self.read_argument().unwrap_or(name)
                }
                token => token.text,
            },
        };
        if index >= self.skipped_cols {
            self.builder.add_room(Cell::new(cell).text, line, index)?;
        }
        Ok(())
    }

    /// Parses one word in parentheses, and returns it.
    fn read_argument(&mut self) -> Option<&'a str> {
        let word = self.lexer.skip("(").then(|| self.lexer.next())?;
        self.lexer.skip(")").then_some(word.text)
    }
}

/// Returns the cause of a refusal, for a bracket that is where a cell should be.
fn why_not_a_cell(at_bracket: Lexer) -> &'static str {
    let mut ahead = at_bracket;
    let [_, _, after_first_item] = [(); 3].map(|()| ahead.next());
    if after_first_item.kind == Kind::Mark(':') {
        "an object with keys cannot be read as rooms. Write each row as a list of numbers"
    } else if at_bracket.is_at_row() {
        "a bracket is unclosed, or lists are nested too deeply"
    } else {
        "this list does not start with a room"
    }
}

fn unclosed(opener: &str, line: usize) -> Diagnostic {
    Diagnostic::at(line, format!("the bracket {opener} is unclosed"))
}
