//! Plays the user's route, and reads no room that is off it.

use crate::convert::visit_rooms;
use crate::grids::Grids;
use crate::types::{Failure, Place, Result, with_capacity};
use dungeon_core::{Dungeon, Error, Shape, WALL};

/// Returns the least starting health for the route.
pub fn min_hp(grid: Grids, cap: i32, moves: &[u8]) -> Result<i64> {
    match along_route(grid, cap, moves, |dungeon| dungeon.route_min_hp(moves)) {
        Err(Failure::Core(Error::NoRoute)) => {
            visit_rooms(grid, places(moves), |place, room| {
                if room == WALL { Err(Failure::Wall(place)) } else { Ok(()) }
            })?;
            Err(Error::NoRoute.into())
        }
        result => result,
    }
}

/// Calls `play` with a dungeon of the grid's size that has the same rooms along the route.
pub fn along_route<T>(
    grid: Grids,
    cap: i32,
    moves: &[u8],
    play: impl FnOnce(Dungeon) -> std::result::Result<T, Error>,
) -> Result<T> {
    if let Some(dungeon) = grid.as_dungeon(cap)? {
        return Ok(play(dungeon)?);
    }
    let (rows, cols) = (grid.rows(), grid.cols());
    if moves.len() != rows + cols - 2 {
        return Err(Error::BadMoves.into());
    }
    let mut rooms = with_capacity(moves.len() + 1)?;
    rooms.resize(moves.len() + 1, 0);
    let slots = rooms.as_mut_slice();
    visit_rooms(grid, places(moves), |(row, col), room| {
        slots[row + col] = room;
        Ok(())
    })?;
    // With both steps 1, the room after `i` moves is `rooms[i]`.
    let dungeon = Dungeon::view(&rooms, 0, Shape::with_steps(rows, cols, 1, 1)?)?;
    Ok(play(dungeon.with_optional_cap(cap)?)?)
}

/// Returns the row and the column of the entrance, and of the room after each move. The core checks
/// the letters.
#[inline(always)]
fn places(moves: &[u8]) -> impl Iterator<Item = Place> {
    let mut row = 0;
    (0..=moves.len()).map(move |index| {
        let place = (row, index - row);
        row += moves.get(index).map_or(0, |letter| usize::from(letter | 0x20 == b'd'));
        place
    })
}
