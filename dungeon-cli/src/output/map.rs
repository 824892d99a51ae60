//! A large grid, drawn with one character for each block of rooms.

use super::Style;
use crate::solve::Solution;

const MAX_WIDTH: usize = 72;
const MAX_HEIGHT: usize = 24;

#[derive(Clone, Copy, Default)]
struct Block {
    rooms: usize,
    walls: usize,
    is_on_route: bool,
}

pub fn draw(solution: &Solution, style: Style) -> String {
    let grid = solution.grid;
    let (block_rows, block_cols) = (grid.rows.div_ceil(MAX_HEIGHT), grid.cols.div_ceil(MAX_WIDTH));
    let line = vec![Block::default(); grid.cols.div_ceil(block_cols)];
    let mut blocks = vec![line; grid.rows.div_ceil(block_rows)];
    for (row, rooms) in grid.rooms.chunks(grid.cols).enumerate() {
        for (block, rooms) in blocks[row / block_rows].iter_mut().zip(rooms.chunks(block_cols)) {
            block.rooms += rooms.len();
            block.walls += rooms.iter().filter(|&&room| solution.is_wall(room)).count();
        }
    }
    for (row, col) in solution.route.iter().flat_map(|route| route.rooms()) {
        blocks[row / block_rows][col / block_cols].is_on_route = true;
    }

    let mut map = format!("Map, at {block_rows} x {block_cols} rooms to a character: * route");
    if blocks.iter().flatten().any(|block| block.walls > 0) {
        map += ", # mostly walls, + some walls";
    }
    map.push('\n');
    for line in blocks {
        map.extend(line.iter().map(|block| symbol(block, style)));
        map.push('\n');
    }
    map
}

fn symbol(block: &Block, style: Style) -> String {
    if block.is_on_route {
        style.highlight("*")
    } else if 2 * block.walls >= block.rooms {
        "#".into()
    } else if block.walls > 0 {
        "+".into()
    } else {
        ".".into()
    }
}
