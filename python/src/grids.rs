//! The user's rooms together with their walls.

use crate::array::{Array, COLS, GRIDS, Kind, ROWS};
use crate::types::{Failure, Result};
use dungeon_core::{Batch, Dungeon, Shape};
use std::ops::Range;

/// One grid or a batch of grids, whose rooms have not been checked yet.
#[derive(Clone, Copy)]
pub struct Grids<'a> {
    rooms: Array<'a>,
    /// Booleans with the shape of the rooms.
    walls: Option<Array<'a>>,
}

impl<'a> Grids<'a> {
    /// Checks that the rooms have `rank` dimensions and a valid size, and that the walls fit them.
    #[inline(always)]
    pub fn new(rooms: Array<'a>, walls: Option<Array<'a>>, rank: usize) -> Result<Self> {
        let [count, rows, cols] = rooms.shape();
        let walls = walls.map(|walls| walls.repeated(count));
        let walls_fit = walls.is_none_or(|walls| {
            walls.kind() == Kind::Bool && walls.rank() <= rank && walls.shape() == rooms.shape()
        });
        if rooms.kind() == Kind::Bool || rooms.rank() != rank || !walls_fit {
            return Err(Failure::Refused);
        }
        if count > 0 {
            Shape::new(rows, cols)?;
        }
        Ok(Self { rooms, walls })
    }

    pub fn rooms(&self) -> Array<'a> {
        self.rooms
    }

    pub fn walls(&self) -> Option<Array<'a>> {
        self.walls
    }

    pub fn count(&self) -> usize {
        self.rooms.shape()[GRIDS]
    }

    pub fn rows(&self) -> usize {
        self.rooms.shape()[ROWS]
    }

    pub fn cols(&self) -> usize {
        self.rooms.shape()[COLS]
    }

    /// Returns the number of rooms in all the grids.
    pub fn len(&self) -> usize {
        self.rooms.shape().iter().product()
    }

    /// Returns the rooms whose index along `axis` is in `range`.
    pub fn part(self, axis: usize, range: Range<usize>) -> Self {
        let walls = self.walls.map(|walls| walls.part(axis, &range));
        Self { rooms: self.rooms.part(axis, &range), walls }
    }

    /// Returns true if the rooms of a column are closer together in memory than those of a row.
    pub fn is_column_major(&self) -> bool {
        let strides = self.rooms.strides().map(isize::unsigned_abs);
        self.rows() > 1 && (1..strides[COLS]).contains(&strides[ROWS])
    }

    /// Transposes column-major grids, which changes no answer.
    #[inline(always)]
    pub fn row_major(self) -> Self {
        if !self.is_column_major() {
            return self;
        }
        Self { rooms: self.rooms.transposed(), walls: self.walls.map(Array::transposed) }
    }

    /// Returns the same rooms in the same order, in rows that are as long as the strides allow.
    #[inline(always)]
    pub fn joined(self) -> Self {
        let join = |Self { rooms, walls }, axis| {
            let walls = match walls {
                Some(walls) => Some(Array::joined(walls, axis)?),
                None => None,
            };
            Some(Self { rooms: Array::joined(rooms, axis)?, walls })
        };
        join(self, ROWS).map_or(self, |grids| join(grids, GRIDS).unwrap_or(grids))
    }

    /// Returns the only grid as a dungeon, if the core can read it in place.
    #[inline(always)]
    pub fn as_dungeon(&self, cap: i32) -> Result<Option<Dungeon<'a>>> {
        assert_eq!(self.count(), 1);
        let Some((first, shape, _)) = self.in_place()? else { return Ok(None) };
        // SAFETY: the pointer and the shape describe the array's own items, which are `i32`.
        let dungeon = unsafe { Dungeon::from_raw(first, shape) };
        Ok(Some(dungeon.with_optional_cap(cap)?))
    }

    /// Returns the grids as a batch, if the core can read them in place.
    pub fn as_batch(&self) -> Result<Option<Batch<'a>>> {
        let Some((first, shape, step)) = self.in_place()? else { return Ok(None) };
        // SAFETY: as in `as_dungeon`.
        Ok(Some(unsafe { Batch::from_raw(first, shape, self.count(), step) }?))
    }

    /// Returns the first room, the shape of a grid and the step between grids, if the rooms are
    /// int32 and have no separate walls.
    #[inline(always)]
    fn in_place(&self) -> Result<Option<(*const i32, Shape, isize)>> {
        if self.rooms.kind() != Kind::I32 || self.walls.is_some() {
            return Ok(None);
        }
        // The items are aligned, so each stride that is used is a whole number of cells.
        let steps = self.rooms.strides().map(|bytes| bytes / size_of::<i32>() as isize);
        let shape = Shape::with_steps(self.rows(), self.cols(), steps[ROWS], steps[COLS])?;
        Ok(Some((self.rooms.address_of(0, 0, 0).cast(), shape, steps[GRIDS])))
    }
}
