//! A small grid, drawn with its best route marked, beside its need table.

use super::Style;
use crate::solve::Solution;
use dungeon_core::UNREACHABLE;
use std::collections::HashSet;

/// What fits a terminal.
const MAX_WIDTH: usize = 80;
const MAX_ROWS: usize = 40;

/// Every label is padded to this width at least, and has a character on either side.
const MIN_LABEL: usize = 3;
const MARGINS: usize = 2;

/// Leaves out the needs if they do not fit, and returns `None` if the rooms do not either.
pub fn draw(solution: &Solution, style: Style) -> Option<String> {
    let (rows, cols) = (solution.grid.rows, solution.grid.cols);
    if rows > MAX_ROWS || cols > MAX_WIDTH / (MIN_LABEL + MARGINS) {
        return None;
    }
    let rooms = solution.grid.rooms.iter().map(|&room| label(room.into(), solution.is_wall(room)));
    let (rooms, room_width) = measure(rooms);
    let needs = solution.dungeon.table_vec().ok()?;
    let (needs, need_width) = measure(needs.iter().map(|&need| label(need, need == UNREACHABLE)));

    let width = cols * (room_width + MARGINS);
    if width > MAX_WIDTH {
        return None;
    }
    let has_needs = width + cols * (need_width + MARGINS) <= MAX_WIDTH;
    let route: HashSet<_> = solution.route.iter().flat_map(|route| route.rooms()).collect();

    let heading = "Rooms [route]";
    let mut picture =
        if has_needs { format!("{heading:width$}   Needs\n") } else { format!("{heading}\n") };
    for (row, (rooms, needs)) in rooms.chunks(cols).zip(needs.chunks(cols)).enumerate() {
        for (col, room) in rooms.iter().enumerate() {
            if route.contains(&(row, col)) {
                picture += &style.highlight(&format!("[{room:>room_width$}]"));
            } else {
                picture += &format!(" {room:>room_width$} ");
            }
        }
        if has_needs {
            picture.extend(needs.iter().map(|need| format!("  {need:>need_width$}")));
        }
        picture.push('\n');
    }
    Some(picture)
}

fn label(value: i64, is_blocked: bool) -> String {
    if is_blocked { "X".into() } else { value.to_string() }
}

/// The labels, and the width that fits them all.
fn measure(labels: impl Iterator<Item = String>) -> (Vec<String>, usize) {
    let labels: Vec<String> = labels.collect();
    let width = labels.iter().map(String::len).fold(MIN_LABEL, usize::max);
    (labels, width)
}
