//! Copies the rooms of a small grid into one contiguous array.

use super::{Band, Grid};
use crate::error::{Error, Result, require};
use crate::hooks;
use crate::scratch::{Uninit, assume_init};
use crate::vector::QUAD;
use core::{mem::MaybeUninit, slice};

/// The shortest row that `memcpy`, which has wider loads, copies faster than `copy_by_groups`.
const LONG_ROW: usize = 28;

/// Copies the rooms of `grid` to the start of `space`, row by row, and returns the copy. The grid
/// must be at least one quad wide.
#[inline(always)]
pub fn copy_rooms<'s>(grid: &impl Grid, space: &'s mut Uninit<i32>) -> Result<&'s [i32]> {
    let (grid, cols) = (*grid, grid.cols());
    require(cols >= QUAD, Error::Internal)?;
    let space = space.get_mut(..grid.rows().saturating_mul(cols)).ok_or(Error::Internal)?;
    let mut rest = &mut *space;
    for row in 0..grid.rows() {
        let (band, slots) =
            (grid.band::<1>(row)?, rest.split_off_mut(..cols).ok_or(Error::Internal)?);
        match band.across.step {
            1 if cols >= LONG_ROW => band.copy_whole(slots),
            1 => band.copy_by_groups::<QUAD>(slots, 1),
            // A loop over single quads is half as fast where it straddles two cache lines.
            -1 if cols >= 2 * QUAD => band.copy_by_groups::<{ 2 * QUAD }>(slots, -1),
            step => band.copy_by_groups::<QUAD>(slots, step),
        }?;
    }
    // SAFETY: `space` has `cols` slots for each row, and the loop has filled them all.
    Ok(unsafe { assume_init(space) })
}

impl Band<'_, 1> {
    /// Fills `slots` with the row, whose stride must be 1.
    #[inline(always)]
    fn copy_whole(&self, slots: &mut Uninit<i32>) -> Result<()> {
        require(slots.len() == self.cols() && self.across.step == 1, Error::Internal)?;
        hooks::touch(self.starts[0], slots.len());
        // SAFETY: the row is contiguous and as long as `slots`, as just checked.
        slots.copy_from_slice(unsafe { slice::from_raw_parts(self.starts[0].cast(), slots.len()) });
        Ok(())
    }

    /// Fills `slots` with the row, whose stride is `step`, `N` rooms at a time. For a constant 1 or
    /// -1, those are vector loads.
    #[inline(always)]
    fn copy_by_groups<const N: usize>(&self, slots: &mut Uninit<i32>, step: isize) -> Result<()> {
        let cols = slots.len();
        require(cols == self.cols() && cols >= N && step == self.across.step, Error::Internal)?;
        let group_at = |start: usize| {
            let mut group = [MaybeUninit::uninit(); N];
            for (col, slot) in (start..).zip(&mut group) {
                let address = self.starts[0].wrapping_offset(step.wrapping_mul(col as isize));
                hooks::touch(address, 1);
                // SAFETY: both callers pass a group within the row, and `step` is the band's
                // stride.
                slot.write(unsafe { address.read() });
            }
            group
        };
        // The last group overlaps the one before it, unless the row is a whole number of groups.
        *slots.last_chunk_mut().ok_or(Error::Internal)? = group_at(cols - N);
        for (index, group) in slots[..cols - 1].as_chunks_mut().0.iter_mut().enumerate() {
            *group = group_at(index * N);
        }
        Ok(())
    }
}

#[test]
fn a_row_is_copied_only_with_its_own_length_and_stride() {
    let cells = [7; 2 * QUAD];
    let view = super::View::of_slice(&cells, 1, cells.len(), crate::rule::Game::DEFAULT).unwrap();
    let (band, mut slots) = (view.band(0).unwrap(), [MaybeUninit::uninit(); 3 * QUAD]);
    assert_eq!(band.copy_by_groups::<QUAD>(&mut slots[..2 * QUAD], 1), Ok(()));
    assert_eq!(band.copy_by_groups::<QUAD>(&mut slots[..2 * QUAD], -1), Err(Error::Internal));
    assert_eq!(band.copy_by_groups::<QUAD>(&mut slots, 1), Err(Error::Internal));
    assert_eq!(band.copy_whole(&mut slots), Err(Error::Internal));
}
