//! The output for scripts.

use super::replace_controls;
use crate::solve::Solution;
use std::path::Path;

#[derive(serde::Serialize)]
struct Record<'a> {
    file: &'a str,
    rows: usize,
    cols: usize,
    min_hp: Option<i64>,
    route: Option<&'a str>,
    warnings: Vec<String>,
}

pub fn to_line(path: &Path, solution: &Solution) -> serde_json::Result<String> {
    let (grid, route) = (solution.grid, solution.route.as_ref().ok());
    let line = serde_json::to_string(&Record {
        file: &path.to_string_lossy(),
        rows: grid.rows,
        cols: grid.cols,
        min_hp: route.map(|route| route.min_hp()),
        route: route.map(|route| route.moves()),
        warnings: grid.warnings.iter().map(ToString::to_string).collect(),
    })?;
    // JSON allows the control characters from U+007F to U+009F as they are.
    Ok(replace_controls(&line, |control| format!("\\u{:04x}", u32::from(control))))
}
