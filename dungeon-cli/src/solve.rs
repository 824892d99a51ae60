//! Finds a grid's best route, or the reason why it has none.

use crate::read::Grid;
use dungeon_core::{Dungeon, Error, MAX_CAP, Route, WALL};
use std::fmt;

pub struct Solution<'a> {
    pub grid: &'a Grid,
    pub dungeon: Dungeon<'a>,
    cap: Option<i32>,
    pub route: Result<Route, Obstacle>,
    /// The need table in row-major order, if it was asked for.
    pub needs: Option<Vec<i64>>,
}

/// One room of the route. Rows and columns count from 0.
pub struct Step {
    pub row: usize,
    pub col: usize,
    pub room: i32,
    /// The health after the room, when starting with the answer.
    pub health: i64,
}

impl Solution<'_> {
    /// Returns true if `room` is a wall. Without a cap, a wall's value is an ordinary number.
    pub fn is_wall(&self, room: i32) -> bool {
        self.cap.is_some() && room == WALL
    }

    /// Plays the route, or yields nothing if there is none. Unlike `Dungeon::route_health`, this
    /// needs no buffer, which for a single row would be twice the size of the grid.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let cap = self.cap.map_or(i64::MAX, i64::from);
        self.route.iter().flat_map(move |route| {
            route.rooms().scan(route.min_hp(), move |health, (row, col)| {
                let room = self.grid.rooms[row * self.grid.cols + col];
                *health = cap.min(*health + i64::from(room));
                Some(Step { row, col, room, health: *health })
            })
        })
    }
}

/// Why there is no route.
#[derive(Clone, Copy)]
pub enum Obstacle {
    Walls,
    Cap(i32),
    /// No cap was given, but a grid with walls is capped at `MAX_CAP`.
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

/// Solves a grid. A `given_cap` of 0 means no cap.
pub fn solve(grid: &Grid, given_cap: i32, wants_needs: bool) -> Result<Solution<'_>, Error> {
    let cap = (given_cap > 0).then_some(given_cap).or(grid.has_walls.then_some(MAX_CAP));
    let mut dungeon = Dungeon::new(&grid.rooms, grid.rows, grid.cols)?;
    if let Some(cap) = cap {
        dungeon = dungeon.with_cap(cap)?;
    }
    let route = match dungeon.best_route() {
        Ok(route) => Ok(route),
        Err(Error::NoRoute) if grid.has_walls && walls_block_the_way(grid) => Err(Obstacle::Walls),
        Err(Error::NoRoute) if given_cap > 0 => Err(Obstacle::Cap(given_cap)),
        Err(Error::NoRoute) => Err(Obstacle::HealthLimit),
        Err(error) => return Err(error),
    };
    let needs = wants_needs.then(|| dungeon.table_vec()).transpose()?;
    Ok(Solution { grid, dungeon, cap, route, needs })
}

/// Returns true if the exit is unreachable because of walls alone, whatever the other rooms hold.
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
