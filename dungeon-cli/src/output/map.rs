//! Draws a large grid as a map, with one character for each block of rooms.

use super::terminal::{highlight, key};
use crate::solve::Solution;

const MAX_HEIGHT: usize = 24;
/// The shades of a block, from the lowest mean room value to the highest.
const SHADES: [char; 5] = ['@', '%', '=', ':', '.'];

#[derive(Clone, Copy, Default)]
struct Block {
    rooms: usize,
    walls: usize,
    /// The sum of the rooms that are not walls.
    sum: i64,
    is_on_route: bool,
}

impl Block {
    fn share_of_walls(&self) -> f64 {
        self.walls as f64 / self.rooms as f64
    }

    /// Returns the mean of the rooms that are not walls, or `None` if most of the block is walls.
    fn mean(&self) -> Option<f64> {
        (2 * self.walls < self.rooms).then(|| self.sum as f64 / (self.rooms - self.walls) as f64)
    }
}

pub fn draw(solution: &Solution, width: usize) -> String {
    let grid = solution.grid;
    let (block_rows, block_cols) = (grid.rows.div_ceil(MAX_HEIGHT), grid.cols.div_ceil(width));
    let lines = divide(solution, block_rows, block_cols);
    let blocks = || lines.iter().flatten();
    let scale = Scale::new(blocks().filter_map(Block::mean));
    let walls: usize = blocks().map(|block| block.walls).sum();
    // Marking every block that has a wall would hide the shades where walls are scattered.
    let many_walls = 2.0 * walls as f64 / grid.rooms.len() as f64;

    let mut entries = vec!["* route".to_string()];
    if walls > 0 {
        entries.extend(["# mostly walls".into(), "+ more walls than usual".into()]);
    }
    let heading = format!("Map, at {block_rows} x {block_cols} rooms to a character");
    let mut map = key(&heading, &entries, width);
    for line in &lines {
        for block in line {
            match block.mean() {
                _ if block.is_on_route => map += &highlight("*"),
                None => map.push('#'),
                Some(_) if block.share_of_walls() > many_walls => map.push('+'),
                Some(mean) => map.push(scale.shade(mean)),
            }
        }
        map.push('\n');
    }
    if blocks().any(|block| block.mean().is_some()) {
        map += &key("Mean room value", &scale.key_entries(), width);
    }
    map
}

/// Divides the grid into lines of blocks.
fn divide(solution: &Solution, block_rows: usize, block_cols: usize) -> Vec<Vec<Block>> {
    let grid = solution.grid;
    let line = vec![Block::default(); grid.cols.div_ceil(block_cols)];
    let mut lines = vec![line; grid.rows.div_ceil(block_rows)];
    for (row, rooms) in grid.rooms.chunks(grid.cols).enumerate() {
        for (block, rooms) in lines[row / block_rows].iter_mut().zip(rooms.chunks(block_cols)) {
            let open = rooms.iter().filter(|&&room| room != dungeon_core::WALL);
            block.rooms += rooms.len();
            block.walls += rooms.len() - open.clone().count();
            block.sum += open.map(|&room| i64::from(room)).sum::<i64>();
        }
    }
    for (row, col) in solution.route.iter().flat_map(|route| route.rooms()) {
        lines[row / block_rows][col / block_cols].is_on_route = true;
    }
    lines
}

/// Divides the range of the blocks' means into equal steps, one for each shade.
struct Scale {
    lowest: f64,
    /// The width of one step. It is 0 if all the means are equal.
    step: f64,
}

impl Scale {
    fn new(means: impl Iterator<Item = f64> + Clone) -> Self {
        let lowest = means.clone().fold(f64::INFINITY, f64::min);
        let highest = means.fold(f64::NEG_INFINITY, f64::max);
        Self { lowest, step: (highest - lowest) / SHADES.len() as f64 }
    }

    fn shade(&self, mean: f64) -> char {
        let index = if self.step > 0.0 { (mean - self.lowest) / self.step } else { f64::INFINITY };
        SHADES[(index as usize).min(SHADES.len() - 1)]
    }

    fn key_entries(&self) -> Vec<String> {
        if self.step == 0.0 {
            return vec![format!("{} is {:.1}", self.shade(self.lowest), self.lowest)];
        }
        // Use enough decimals to tell the steps apart.
        let decimals = (-self.step.log10()).ceil().max(0.0) as usize;
        let bound = |index: usize| format!("{:.decimals$}", self.lowest + self.step * index as f64);
        let entry = |(index, shade)| format!("{shade} {} to {}", bound(index), bound(index + 1));
        SHADES.into_iter().enumerate().map(entry).collect()
    }
}
