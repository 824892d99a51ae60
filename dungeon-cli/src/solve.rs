//! Finds a grid's best route, or the reason why it has none.

use dungeon_cli::read::Grid;
use dungeon_core::{Dungeon, Error, Route};
use std::fmt;

pub struct Solution<'a> {
    pub grid: &'a Grid,
    pub dungeon: Dungeon<'a>,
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
    /// Plays the route, or yields nothing if there is none. Unlike `Dungeon::route_health`, this
    /// needs no buffer, which for a single row would be twice the size of the grid.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.route.iter().flat_map(move |route| {
            route.rooms().scan(route.min_hp(), move |health, (row, col)| {
                let room = self.grid.rooms[row * self.grid.cols + col];
                *health = self.dungeon.health_after(room, *health);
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
}

impl fmt::Display for Obstacle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "there is no route")?;
        match self {
            Self::Walls => write!(formatter, ": walls block every way to the exit"),
            Self::Cap(cap) => write!(formatter, " that the knight survives under a cap of {cap}"),
        }
    }
}

/// Solves a grid. A `max_hp` of 0 means no cap.
pub fn solve(grid: &Grid, max_hp: i32, wants_needs: bool) -> Result<Solution<'_>, Error> {
    let uncapped = Dungeon::new(&grid.rooms, grid.rows, grid.cols)?;
    let dungeon = uncapped.with_optional_cap(max_hp)?;
    let route = match dungeon.best_route() {
        Ok(route) => Ok(route),
        Err(Error::NoRoute) => match uncapped.min_hp() {
            Ok(_) => Err(Obstacle::Cap(max_hp)),
            Err(Error::NoRoute) => Err(Obstacle::Walls),
            Err(error) => return Err(error),
        },
        Err(error) => return Err(error),
    };
    let needs = wants_needs.then(|| dungeon.table_vec()).transpose()?;
    Ok(Solution { grid, dungeon, route, needs })
}
