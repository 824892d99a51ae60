//! Draws a small grid with its best route marked, and its need table.

use super::terminal::{highlight, key};
use crate::solve::Solution;
use dungeon_core::UNREACHABLE;
use std::collections::HashSet;

const MAX_ROWS: usize = 40;
/// The least width of a label.
const MIN_LABEL: usize = 3;
/// The characters around a room's label: brackets on the route, and spaces elsewhere.
const MARGINS: usize = 2;

const ROOMS_HEADING: &str = "Rooms [route]";
const WALL: &str = "X";
const DEAD_END: &str = "-";

/// Draws the needs beside the rooms, or else below them. Returns `None` if neither fits `width`.
pub fn draw(solution: &Solution, width: usize) -> Option<String> {
    let grid = solution.grid;
    if grid.rows > MAX_ROWS || grid.cols > width / (MIN_LABEL + MARGINS) {
        return None;
    }
    let needs = solution.dungeon.table_vec().ok()?;
    let room_labels = Labels::new(solution, |index| grid.rooms[index].to_string());
    let need_labels = Labels::new(solution, |index| match needs[index] {
        UNREACHABLE => DEAD_END.into(),
        need => need.to_string(),
    });
    let rooms_width = grid.cols * (room_labels.width + MARGINS);
    let left_width = rooms_width.max(ROOMS_HEADING.len());
    if left_width > width {
        return None;
    }

    let rooms = draw_rooms(solution, &room_labels);
    let needs_with_gap = |gap: usize| draw_needs(&need_labels, grid.cols, gap);
    let needs_width = |gap: usize| grid.cols * (need_labels.width + gap);
    let heading_beside = format!("{ROOMS_HEADING:left_width$}   Needs");
    let mut lines = Vec::new();
    if left_width + needs_width(MARGINS) <= width && heading_beside.len() <= width {
        let padding = " ".repeat(left_width - rooms_width);
        lines.push(heading_beside);
        lines.extend(
            rooms.zip(needs_with_gap(MARGINS)).map(|(left, right)| left + &padding + &right),
        );
    } else {
        let gap = [MARGINS, 1].into_iter().find(|&gap| needs_width(gap) <= width)?;
        lines.push(ROOMS_HEADING.into());
        lines.extend(rooms);
        lines.push("\nNeeds".into());
        lines.extend(needs_with_gap(gap));
    }

    let mut picture = lines.join("\n") + "\n";
    if needs.contains(&UNREACHABLE) {
        let entries = [format!("{WALL} wall"), format!("{DEAD_END} dead end")];
        picture += &key("Key", &entries, width);
    }
    Some(picture)
}

/// The text to show for each room, and the width that fits the longest.
struct Labels {
    texts: Vec<String>,
    width: usize,
}

impl Labels {
    /// `label` gets the index of each room that is not a wall.
    fn new(solution: &Solution, label: impl Fn(usize) -> String) -> Self {
        let rooms = solution.grid.rooms.iter().enumerate();
        let texts: Vec<String> = rooms
            .map(
                |(index, &room)| {
                    if room == dungeon_core::WALL { WALL.into() } else { label(index) }
                },
            )
            .collect();
        Self { width: texts.iter().map(String::len).fold(MIN_LABEL, usize::max), texts }
    }
}

fn draw_rooms(solution: &Solution, labels: &Labels) -> impl Iterator<Item = String> {
    let route: HashSet<_> = solution.route.iter().flat_map(|route| route.rooms()).collect();
    let width = labels.width;
    labels.texts.chunks(solution.grid.cols).enumerate().map(move |(row, texts)| {
        let draw = |(col, text): (usize, &String)| {
            if route.contains(&(row, col)) {
                highlight(&format!("[{text:>width$}]"))
            } else {
                format!(" {text:>width$} ")
            }
        };
        texts.iter().enumerate().map(draw).collect()
    })
}

/// Draws each row of needs, with `gap` spaces before each label.
fn draw_needs(labels: &Labels, cols: usize, gap: usize) -> impl Iterator<Item = String> {
    let width = gap + labels.width;
    let draw = move |texts: &[String]| texts.iter().map(|text| format!("{text:>width$}")).collect();
    labels.texts.chunks(cols).map(draw)
}
