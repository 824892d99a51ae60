//! The output of `--json`.

use crate::solve::Solution;
use dungeon_core::UNREACHABLE;
use serde::{Serialize, Serializer};
use std::io::{self, Write};
use std::path::Path;

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    rows: usize,
    cols: usize,
    min_hp: Option<i64>,
    route: Option<&'a str>,
    warnings: Vec<String>,
    #[serde(flatten)]
    explanation: Option<Explanation<'a>>,
}

/// The keys that `--explain` adds.
#[derive(Serialize)]
struct Explanation<'a> {
    health: Option<Health<'a>>,
    needs: Needs<'a>,
}

/// Writes one grid's line, with the keys of `--explain` if the solution has a need table.
pub fn write(out: &mut impl Write, path: &Path, solution: &Solution) -> io::Result<()> {
    let (grid, route) = (solution.grid, solution.route.as_ref().ok());
    let record = Record {
        file: &path.to_string_lossy(),
        rows: grid.rows,
        cols: grid.cols,
        min_hp: route.map(|route| route.min_hp()),
        route: route.map(|route| route.moves()),
        warnings: grid.warning().iter().map(ToString::to_string).collect(),
        explanation: solution.needs.as_ref().map(|table| Explanation {
            health: route.map(|route| Health { start: route.min_hp(), solution }),
            needs: Needs { table, cols: grid.cols },
        }),
    };
    record.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, EscapeControls))?;
    writeln!(out)
}

/// Serializes as the starting health, and then the health after each room of the route.
struct Health<'a> {
    start: i64,
    solution: &'a Solution<'a>,
}

impl Serialize for Health<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let after_each_room = self.solution.steps().map(|step| step.health);
        serializer.collect_seq([self.start].into_iter().chain(after_each_room))
    }
}

/// Serializes a need table as a list of rows, without copying it.
struct Needs<'a> {
    table: &'a [i64],
    cols: usize,
}

impl Serialize for Needs<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.table.chunks(self.cols).map(RowOfNeeds))
    }
}

/// Serializes one row of needs, with `null` for an unreachable room.
struct RowOfNeeds<'a>(&'a [i64]);

impl Serialize for RowOfNeeds<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|&need| (need != UNREACHABLE).then_some(need)))
    }
}

/// Compact JSON that also escapes the control characters U+007F to U+009F. JSON allows them in a
/// string, but a terminal may act on them.
struct EscapeControls;

impl serde_json::ser::Formatter for EscapeControls {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        // The text may be a long route, so it is not copied.
        for piece in text.split_inclusive(char::is_control) {
            let plain = piece.trim_end_matches(char::is_control);
            out.write_all(plain.as_bytes())?;
            if let Some(control) = piece[plain.len()..].chars().next() {
                write!(out, "\\u{:04x}", u32::from(control))?;
            }
        }
        Ok(())
    }
}
