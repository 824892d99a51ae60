//! The options, and their help.

use crate::read::Skip;
use std::path::PathBuf;

const DETAILS: &str = "\
The knight walks right or down from the top-left room to the bottom-right one.
Each room adds its value to his health, which must stay at 1 or more.

A FILE holds a table (commas, semicolons, tabs, spaces or Markdown), a nested
list as in JSON, Python or C, or contest input. Rooms are whole numbers, and X
is a wall. For example:

  echo '[[-1,-2,-3],[-9,-9,-4]]' | dungeon

Exit status:
  0  Every grid was solved
  1  Some grid has no route
  2  A file or an option was refused, or the output could not be written";

/// Finds the least starting health, and a best route, for the grids in text files.
#[derive(clap::Parser)]
#[command(name = "dungeon", version, after_help = DETAILS)]
pub struct Args {
    /// The files to read. - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,

    /// Health never rises above N. 0 is no cap
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    #[arg(value_parser = parse_cap)]
    pub cap: i32,

    /// The table starts after the first N lines of the file
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_count)]
    skip_rows: Option<usize>,

    /// The first N cells of each row are not rooms
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_count)]
    skip_cols: Option<usize>,

    /// Print one JSON object a line, for each grid
    #[arg(long)]
    pub json: bool,
}

impl Args {
    pub fn skip(&self) -> Skip {
        Skip { rows: self.skip_rows, cols: self.skip_cols }
    }
}

fn parse_cap(text: &str) -> Result<i32, &'static str> {
    let cap = text.trim().parse().ok().filter(|&cap| cap >= 0);
    cap.ok_or("the cap must be a whole number from 1 to 2147483647, or 0 for none")
}

fn parse_count(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().or(Err("it must be a whole number, 0 or more"))
}
