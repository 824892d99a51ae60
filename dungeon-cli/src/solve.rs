//! A grid's best route, or the reason why it has none.

use crate::read::Grid;
use dungeon_core::{Dungeon, Error, MAX_CAP, Route, WALL};
use std::fmt;

pub struct Solution<'a> {
    pub grid: &'a Grid,
    pub dungeon: Dungeon<'a>,
    /// Without a cap, the value of a wall is an ordinary number.
    has_cap: bool,
    pub route: Result<Route, Obstacle>,
}

impl Solution<'_> {
    pub fn is_wall(&self, room: i32) -> bool {
        self.has_cap && room == WALL
    }
}

/// Why there is no route.
#[derive(Clone, Copy)]
pub enum Obstacle {
    Walls,
    Cap(i32),
    /// No cap was given, but walls bring the greatest one with them.
    HealthLimit,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "there is no route")?;
        match self {
            Self::Walls => write!(formatter, ": walls block every way to the exit"),
            Self::Cap(cap) => write!(formatter, " that the knight survives under a cap of {cap}"),
            Self::HealthLimit => write!(
                formatter,
                ": each way round the walls needs more than {MAX_CAP} health, \
                 which is the most in a grid that has walls"
            ),
        }
    }
}

/// A `cap` of 0 is none.
pub fn solve(grid: &Grid, cap: i32) -> Result<Solution<'_>, Error> {
    let mut dungeon = Dungeon::new(&grid.rooms, grid.rows, grid.cols)?;
    if cap > 0 {
        dungeon = dungeon.with_cap(cap)?;
    } else if grid.has_walls {
        dungeon = dungeon.with_cap(MAX_CAP)?;
    }
    let route = match dungeon.best_route() {
        Ok(route) => Ok(route),
        Err(Error::NoRoute) if grid.has_walls && walls_block_the_way(grid) => Err(Obstacle::Walls),
        Err(Error::NoRoute) if cap > 0 => Err(Obstacle::Cap(cap)),
        Err(Error::NoRoute) => Err(Obstacle::HealthLimit),
        Err(error) => return Err(error),
    };
    Ok(Solution { grid, dungeon, has_cap: cap > 0 || grid.has_walls, route })
}

/// Whether he could not reach the exit even if the other rooms did him no harm.
fn walls_block_the_way(grid: &Grid) -> bool {
    let mut is_reached = vec![false; grid.cols];
    is_reached[0] = true;
    for row in grid.rooms.chunks(grid.cols) {
        let mut from_left = false;
        for (is_reached, &room) in is_reached.iter_mut().zip(row) {
            *is_reached = (*is_reached || from_left) && room != WALL;
            from_left = *is_reached;
        }
    }
    !is_reached[grid.cols - 1]
}
