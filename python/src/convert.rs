//! Checks rooms of any numeric type, converts them to `i32` and adds their walls, in one pass.

use crate::array::{COLS, Kind};
use crate::cpu::with_best_instructions;
use crate::grids::Grids;
use crate::types::{Failure, Place, Result};
use dungeon_core::{Error, WALL};
use std::{mem::MaybeUninit, slice};

/// A type of number that can hold a room.
pub trait Value: Copy {
    /// Returns the room, and a *fault* that is 0 if the room is valid. Under a wall, any value is
    /// valid. Vectorised code combines these words faster than booleans.
    fn to_room(self, is_wall: bool) -> (i32, u64);
}

macro_rules! integer_values {
    ($($integer:ty),*) => {$(
        impl Value for $integer {
            #[inline(always)]
            fn to_room(self, is_wall: bool) -> (i32, u64) {
                let room = if is_wall { WALL.into() } else { i64::from(self) };
                (room as i32, (room.wrapping_sub(i32::MIN.into()) as u64) >> 32)
            }
        }
    )*};
}
integer_values!(i8, u8, i16, u16, i32, u32, i64);

impl Value for u64 {
    #[inline(always)]
    fn to_room(self, is_wall: bool) -> (i32, u64) {
        if is_wall { (WALL, 0) } else { (self as i32, self >> 31) }
    }
}

impl Value for f64 {
    #[inline(always)]
    fn to_room(self, is_wall: bool) -> (i32, u64) {
        // `as i32` saturates, and so is not vectorised. Adding this constant instead leaves a whole
        // number in the low bits of the sum. Any other value differs from the result.
        const ONES_IN_LAST_BIT: f64 = (3_u64 << 51) as f64;
        let value = if is_wall | (self == f64::NEG_INFINITY) { WALL.into() } else { self };
        let room = (value + ONES_IN_LAST_BIT).to_bits() as i32;
        (room, (f64::from(room) - value).to_bits())
    }
}

impl Value for f32 {
    #[inline(always)]
    fn to_room(self, is_wall: bool) -> (i32, u64) {
        f64::from(self).to_room(is_wall)
    }
}

/// Evaluates `$body`, with `$type` as the type of the array's items. Gives `None` for booleans.
macro_rules! with_type_of {
    ($array:expr, $type:ident => $body:expr) => {
        with_type_of!($array, $type => $body;
            I8 i8, U8 u8, I16 i16, U16 u16, I32 i32, U32 u32, I64 i64, U64 u64, F32 f32, F64 f64)
    };
    ($array:expr, $type:ident => $body:expr; $($kind:ident $number:ty),*) => {
        match $array.kind() {
            Kind::Bool => None,
            $(Kind::$kind => {
                type $type = $number;
                Some($body)
            })*
        }
    };
}

/// Converts the rooms to the start of `space`, row by row, and returns that part. Fails with
/// `Failure::Refused` if a room that is not under a wall is invalid.
#[inline(always)]
pub fn convert<'s>(grids: Grids, space: &'s mut [MaybeUninit<i32>]) -> Result<&'s mut [i32]> {
    let space = &mut space[..grids.len()];
    let grids = &grids.joined();
    let is_valid = with_best_instructions(
        #[inline(always)]
        // SAFETY: `T` is the type of the rooms.
        || unsafe { with_type_of!(grids.rooms(), T => convert_rows::<T>(grids, space)) },
    );
    if is_valid != Some(true) {
        return Err(Failure::Refused);
    }
    // SAFETY: `space` has one slot for each room, and the conversion has filled them all.
    Ok(unsafe { slice::from_raw_parts_mut(space.as_mut_ptr().cast(), space.len()) })
}

/// Calls `visit` with each of these places in the first grid, and with its room. Fails with
/// `Failure::Refused` if a room is invalid, and with `BadMoves` if a place is outside the grid.
#[inline(always)]
pub fn visit_rooms(
    grid: Grids,
    mut places: impl Iterator<Item = Place>,
    mut visit: impl FnMut(Place, i32) -> Result<()>,
) -> Result<()> {
    assert!(grid.count() > 0);
    let result = with_type_of!(grid.rooms(), T => places.try_for_each(|(row, col)| {
        if row >= grid.rows() || col >= grid.cols() {
            return Err(Error::BadMoves.into());
        }
        // SAFETY: the place is in bounds, the walls have the shape of the rooms, and `T` is the
        // type of the rooms.
        let (room, fault) = unsafe {
            let is_wall = grid.walls().is_some_and(|walls| *walls.address_of(0, row, col) != 0);
            (*grid.rooms().address_of(0, row, col).cast::<T>()).to_room(is_wall)
        };
        if fault == 0 { visit((row, col), room) } else { Err(Failure::Refused) }
    }));
    result.ok_or(Failure::Refused)?
}

/// Fills one slot of `space` for each room. Returns false if a room is invalid.
///
/// # Safety
/// The rooms must have the type `T`.
#[inline(always)]
unsafe fn convert_rows<T: Value>(grids: &Grids, mut space: &mut [MaybeUninit<i32>]) -> bool {
    let (rooms, walls) = (grids.rooms(), grids.walls());
    let (step, dense) = (rooms.strides()[COLS], size_of::<T>() as isize);
    let mut is_valid = true;
    for grid in 0..grids.count() {
        for row in 0..grids.rows() {
            let slots;
            (slots, space) = space.split_at_mut(grids.cols());
            let values = rooms.address_of(grid, row, 0).cast::<T>();
            let mask = walls.map(|walls| (walls.address_of(grid, row, 0), walls.strides()[COLS]));
            // SAFETY: the pointers and the strides are those of a row of `slots.len()` items. The
            // constant strides, which let the compiler vectorise, equal the real ones.
            is_valid &= unsafe {
                match mask {
                    None if step == dense => convert_row((values, dense), None, slots),
                    Some((mask, 1)) if step == dense => {
                        convert_row((values, dense), Some((mask, 1)), slots)
                    }
                    _ => convert_row((values, step), mask, slots),
                }
            };
        }
    }
    is_valid
}

/// Converts one row. Its values and its mask each have a first item, and a stride in bytes.
///
/// # Safety
/// Both must have an aligned, readable item for each slot.
#[inline(always)]
unsafe fn convert_row<T: Value>(
    values: (*const T, isize),
    mask: Option<(*const u8, isize)>,
    slots: &mut [MaybeUninit<i32>],
) -> bool {
    let mut faults = 0;
    for (col, slot) in slots.iter_mut().enumerate() {
        // SAFETY: the caller guarantees these items.
        let (value, is_wall) = unsafe {
            let is_wall = mask.is_some_and(|(first, step)| *first.offset(col as isize * step) != 0);
            (*values.0.byte_offset(col as isize * values.1), is_wall)
        };
        let (room, fault) = value.to_room(is_wall);
        slot.write(room);
        faults |= fault;
    }
    faults == 0
}
