//! The output for people: a drawing, the route and the answer.

use super::{map, picture};
use crate::solve::{Solution, Step};
use dungeon_cli::read::count_of;
use std::io::{self, Write};

pub fn write(
    out: &mut impl Write,
    solution: &Solution,
    width: usize,
    explain: bool,
) -> io::Result<()> {
    let grid = solution.grid;
    write!(out, "Read {} x {} rooms", grid.rows, grid.cols)?;
    if grid.title_lines > 0 {
        write!(out, ", under {} of title or header", count_of(grid.title_lines, "line"))?;
    }
    let drawing = picture::draw(solution, width).unwrap_or_else(|| map::draw(solution, width));
    writeln!(out, ".\n\n{drawing}")?;

    let Ok(route) = &solution.route else { return Ok(()) };
    if explain {
        write_steps(out, solution)?;
    }
    // Of equal minimums, `min_by_key` returns the first.
    if let Some(Step { row, col, health, .. }) = solution.steps().min_by_key(|step| step.health) {
        writeln!(out, "Bottleneck: row {}, column {}, with health {health}", row + 1, col + 1)?;
    }
    writeln!(out, "Route: {}\nLeast starting health: {}", route.moves(), route.min_hp())
}

/// Writes a table with one line for each room on the route.
fn write_steps(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    let headings = ["Row", "Column", "Room", "Health"].map(String::from);
    let cells = |Step { row, col, room, health }| {
        [(row + 1).to_string(), (col + 1).to_string(), room.to_string(), health.to_string()]
    };
    let lines = || [headings.clone()].into_iter().chain(solution.steps().map(cells));
    let widths =
        lines().fold([0; 4], |widths, line| std::array::from_fn(|i| line[i].len().max(widths[i])));
    for line in lines() {
        let padded = line.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}"));
        writeln!(out, "{}", padded.collect::<Vec<_>>().join("  "))?;
    }
    writeln!(out)
}
