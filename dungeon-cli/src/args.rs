//! The command-line options, and their help.

use dungeon_cli::read::{Format, Options, Wall, normalize_char};
use std::{convert::Infallible, path::PathBuf};

const DETAILS: &str = "\
The knight walks right or down from the top-left room to the bottom-right one.
Each room adds its value to his health, which must stay at 1 or more. Rooms are
whole numbers, and X is a wall. For example:

  echo '[[-1,-2,-3],[-9,-9,-4]]' | dungeon --explain

Formats:
  auto     A list if there is one. Otherwise the other format that fits. If
           several fit and disagree, the file is refused.
  table    One table, separated by commas, semicolons, tabs, spaces or bars.
           Titles, a header and index columns are detected and skipped.
  blocks   Several tables, separated by blank lines, empty rows or comments
  list     Nested lists, as in JSON, Python, NumPy, C, Rust, Java or Go
  contest  R and C, then R x C rooms, repeated. A count of grids may come first.

A file that has two reasonable readings is refused, and the message names the
option that selects each.

Environment:
  COLUMNS   The width of the picture. The default is the terminal's, or 80.
  NO_COLOR  Turns off colour

Exit status:
  0  Every grid was solved
  1  Some grid has no route
  2  A file or an option was refused, or the output could not be written";

/// Finds the least starting health, and a best route, for the grids in text files.
#[derive(clap::Parser)]
#[command(name = "dungeon", version, after_help = DETAILS)]
pub struct Args {
    /// The files to read. With - or no FILE, reads standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// What the files hold (see Formats) [default: auto]
    #[arg(long, default_value = "auto", hide_default_value = true, hide_possible_values = true)]
    format: Format,

    /// Cap health at N. 0 means no cap
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    #[arg(value_parser = parse_cap)]
    pub cap: i32,

    /// Read TEXT as a wall too, such as '#', -9999, NaN or ''
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = parse_wall)]
    wall: Option<String>,

    /// Skip the first N lines, and do not look for a header
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_count)]
    skip_rows: Option<usize>,

    /// Skip N cells of each row, and do not look for an index
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_count)]
    skip_cols: Option<usize>,

    /// Show the health after each room of the route
    #[arg(long)]
    pub explain: bool,

    /// Print one line of JSON for each grid
    #[arg(long)]
    pub json: bool,

    /// Print one line for each grid: the answer, or none
    #[arg(long, conflicts_with_all = ["json", "explain"])]
    pub answers: bool,
}

impl Args {
    pub fn options(&self) -> Options<'_> {
        let Self { format, skip_rows, skip_cols, .. } = *self;
        Options { format, skip_rows, skip_cols, wall: Wall::new(self.wall.as_deref()) }
    }
}

fn parse_wall(text: &str) -> Result<String, Infallible> {
    Ok(text.trim().chars().map(normalize_char).collect())
}

fn parse_cap(text: &str) -> Result<i32, &'static str> {
    let cap = text.trim().parse().ok().filter(|&cap| cap >= 0);
    cap.ok_or("the cap must be a whole number from 1 to 2147483647, or 0 for none")
}

fn parse_count(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().or(Err("the count must be a whole number, 0 or more"))
}
