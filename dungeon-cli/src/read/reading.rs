//! The result of running a parser.

use super::Skip;
use super::diagnostic::{Result, count_of};
use super::grid::{Grid, out_of_memory};
use super::lines::Lines;
use super::notes::Notes;
use std::fmt;

/// The parser of one format. It adds at least one grid to the `Reading`, or fails.
pub type Parser = fn(Lines, Skip, &mut Reading) -> Result<()>;

/// The grids in a file, and the notes on what was skipped.
#[derive(Default)]
pub struct Reading {
    pub grids: Vec<Grid>,
    pub notes: Notes,
    summary: Summary,
    /// A trial updates the summary and drops each grid.
    is_trial: bool,
}

impl Reading {
    pub(super) fn of(parser: Parser, lines: Lines, skip: Skip) -> Result<Self> {
        let mut reading = Self::default();
        parser(lines, skip, &mut reading)?;
        Ok(reading)
    }

    pub(super) fn grid_count(&self) -> usize {
        self.summary.grids
    }

    pub(super) fn add_grid(&mut self, grid: Grid) -> Result<()> {
        if self.summary.grids == 0 {
            self.summary.first_size = (grid.rows, grid.cols);
        }
        self.summary.grids += 1;
        self.summary.most_rows = self.summary.most_rows.max(grid.rows);
        if !self.is_trial {
            self.grids.try_reserve(1).map_err(out_of_memory)?;
            self.grids.push(grid);
        }
        Ok(())
    }
}

/// The number and the sizes of the grids that a parser found.
#[derive(Default)]
pub struct Summary {
    pub grids: usize,
    pub most_rows: usize,
    first_size: (usize, usize),
}

impl Summary {
    /// Tries a parser without keeping the rooms. Returns `None` if the parser refuses the text.
    pub fn of(parser: Parser, lines: Lines, skip: Skip) -> Option<Self> {
        let mut trial = Reading { is_trial: true, ..Reading::default() };
        parser(lines, skip, &mut trial).ok()?;
        Some(trial.summary)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (rows, cols) = self.first_size;
        let which = if self.grids > 1 { ", the first" } else { "" };
        write!(formatter, "{}{which} of {rows} x {cols} rooms", count_of(self.grids, "grid"))
    }
}
