//! Writes results and messages. Control characters from a file or its name are always escaped.

mod json;
mod map;
mod picture;
mod terminal;
mod text;

use crate::args::Args;
use crate::solve::Solution;
use std::io::{self, Write};
use std::path::Path;

/// Writes the results to standard output, in the form that the options ask for.
pub struct Printer<'a, W> {
    out: W,
    args: &'a Args,
    width: usize,
    has_printed: bool,
}

impl<'a, W: Write> Printer<'a, W> {
    pub fn new(out: W, args: &'a Args) -> Self {
        Self { out, args, width: terminal::width(), has_printed: false }
    }

    /// Prints one grid's result. `heading` names the grid if there are several.
    pub fn print(
        &mut self,
        path: &Path,
        heading: Option<&str>,
        solution: &Solution,
    ) -> io::Result<()> {
        if self.args.answers {
            match &solution.route {
                Ok(route) => writeln!(self.out, "{}", route.min_hp())?,
                Err(_) => writeln!(self.out, "none")?,
            }
        } else if self.args.json {
            json::write(&mut self.out, path, solution)?;
        } else {
            if self.has_printed {
                writeln!(self.out)?;
            }
            if let Some(heading) = heading {
                writeln!(self.out, "{}:", printable(heading))?;
            }
            text::write(&mut self.out, solution, self.width, self.args.explain)?;
        }
        self.has_printed = true;
        Ok(())
    }

    /// Writes a line to standard error, after the results so far.
    pub fn print_error(&mut self, line: &str) -> io::Result<()> {
        self.flush().map(|()| print_error(line))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Writes a line to standard error. A failure is ignored, since there is nowhere to report it.
pub fn print_error(line: &str) {
    _ = io::stderr().write_all((printable(line) + "\n").as_bytes());
}

/// Escapes control characters, and those that are invisible.
fn printable(text: &str) -> String {
    // `escape_debug` keeps an accent that follows a letter. It would escape quotes and backslashes.
    let is_symbol = |it: char| it.is_ascii_graphic() && !it.is_ascii_alphabetic();
    let mut escaped = String::with_capacity(text.len());
    for part in text.split_inclusive(is_symbol) {
        let words = part.trim_end_matches(is_symbol);
        escaped.extend(words.escape_debug());
        escaped.push_str(&part[words.len()..]);
    }
    escaped
}
