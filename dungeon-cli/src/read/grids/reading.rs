//! The result of running a parser.

use super::grid::Grid;
use crate::read::diagnostic::{Diagnostic, Result, count_of};
use crate::read::options::Format;
use crate::read::skipped::notes::Notes;

/// The most grids in a file.
pub const MAX_GRIDS: usize = 1_000_000;

/// The most grids that a format keeps while `auto` is trying it. Otherwise a wrong format could
/// take far more memory than the right one.
const MAX_KEPT_IN_TRIAL: usize = 1000;

/// The grids in a file, and the notes on what was skipped.
#[derive(Debug, Default)]
pub struct Reading {
    pub grids: Vec<Grid>,
    pub notes: Notes,
    /// The first reason why the file may have been meant differently. A parser goes on after it, so
    /// that `auto` can tell whether the rest of the file fits that format.
    pub(in crate::read) ambiguity: Option<Diagnostic>,
    /// The number of grids that were read, of which a trial keeps only the first.
    pub(in crate::read) count: usize,
    is_trial: bool,
}

impl Reading {
    /// Creates an empty reading, which under `auto` is a trial.
    pub(in crate::read) fn for_format(format: Format) -> Self {
        Self { is_trial: format == Format::Auto, ..Self::default() }
    }

    pub(in crate::read) fn add_grid(&mut self, grid: Grid) -> Result<()> {
        if self.count == MAX_GRIDS {
            let cause = format!("the file has too many grids: the limit is {MAX_GRIDS}");
            return Err(Diagnostic::of_file(cause));
        }
        self.count += 1;
        if !self.is_trial || self.count <= MAX_KEPT_IN_TRIAL {
            self.grids.try_reserve(1)?;
            self.grids.push(grid);
        }
        Ok(())
    }

    /// Returns the reading, or refuses it if it is ambiguous.
    pub(in crate::read) fn unambiguous(mut self) -> Result<Self> {
        self.ambiguity.take().map_or(Ok(self), Err)
    }

    pub(in crate::read) fn has_same_grids(&self, other: &Self) -> bool {
        let is_same = |(a, b): (&Grid, &Grid)| a.cols == b.cols && a.rooms == b.rooms;
        self.count == other.count && self.grids.iter().zip(&other.grids).all(is_same)
    }

    /// Describes the number of grids and the size of the first.
    pub(in crate::read) fn summary(&self) -> String {
        let (count, Grid { rows, cols, .. }) = (self.count, &self.grids[0]);
        let which = if count > 1 { ", the first" } else { "" };
        format!("{}{which} of {rows} x {cols} rooms", count_of(count, "grid"))
    }
}
