//! All that the command writes. No control character from a file or its name gets past here.

mod json;
mod map;
mod picture;

use crate::read::count_of;
use crate::solve::Solution;
use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Json,
    Plain,
    Coloured,
}

impl Style {
    pub fn choose(wants_json: bool) -> Self {
        let is_colour_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        if wants_json {
            Self::Json
        } else if io::stdout().is_terminal() && !is_colour_refused {
            Self::Coloured
        } else {
            Self::Plain
        }
    }

    /// Marks `text` as a part of the route.
    fn highlight(self, text: &str) -> String {
        if self == Self::Coloured { format!("\x1b[1;32m{text}\x1b[0m") } else { text.into() }
    }
}

pub struct Printer<W> {
    out: W,
    style: Style,
    has_printed: bool,
}

impl<W: Write> Printer<W> {
    pub fn new(out: W, style: Style) -> Self {
        Self { out, style, has_printed: false }
    }

    /// Prints one grid's result at once, so that it stays in order with the messages.
    pub fn print(
        &mut self,
        path: &Path,
        name: Option<&str>,
        solution: &Solution,
    ) -> io::Result<()> {
        if self.style == Style::Json {
            writeln!(self.out, "{}", json::to_line(path, solution)?)?;
        } else {
            self.print_for_people(name, solution)?;
        }
        self.has_printed = true;
        self.out.flush()
    }

    fn print_for_people(&mut self, name: Option<&str>, solution: &Solution) -> io::Result<()> {
        let (out, grid) = (&mut self.out, solution.grid);
        if self.has_printed {
            writeln!(out)?;
        }
        if let Some(name) = name {
            writeln!(out, "{}:", printable(name))?;
        }
        write!(out, "Read {} x {} rooms", grid.rows, grid.cols)?;
        if grid.title_lines > 0 {
            write!(out, ", under {} of title or header", count_of(grid.title_lines, "line"))?;
        }
        let drawing = picture::draw(solution, self.style);
        writeln!(out, ".\n\n{}", drawing.unwrap_or_else(|| map::draw(solution, self.style)))?;
        if let Ok(route) = &solution.route {
            writeln!(out, "Route: {}\nLeast starting health: {}", route.moves(), route.min_hp())?;
        }
        Ok(())
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn print_error(line: &str) {
    _ = io::stderr().write_all((printable(line) + "\n").as_bytes());
}

fn printable(text: &str) -> String {
    replace_controls(text, |control| control.escape_default().to_string())
}

fn replace_controls(text: &str, escape: impl Fn(char) -> String) -> String {
    let mut replaced = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            replaced += &escape(character);
        } else {
            replaced.push(character);
        }
    }
    replaced
}
