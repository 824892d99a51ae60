//! Fast paths for small grids, on which setting up tiles would cost more than the rooms do.
//!
//! Each gives `None` for a grid that is not its own. The later ones would get the earlier ones'
//! grids right too, but would take 1.2 to 2.2 times as long over them.

use crate::error::{Error, Result};
use crate::grid::{Grid, View};
use crate::recurrence::{Need, cross_column};
use crate::rule::{Rule, UNREACHABLE, Uncapped, under_last_row};
use crate::scratch::Uninit;
use crate::sweep::{EdgesOnly, outer_edge, suits_lanes, sweep_needs_in_bands};
use core::mem::MaybeUninit;

/// Up to this length, a row is swept faster with no right edge than as part of a tile.
const SHORT_ROW: usize = 23;

/// A plain array of at most 4 x 4, with no cap. Each shape gets its own straight-line code,
/// inlined into the caller.
#[inline(always)]
pub fn up_to_4x4(view: View) -> Option<Result<i64>> {
    macro_rules! by_shape {
        ($($rows:literal x $cols:literal),*) => {
            match (view.rows(), view.cols()) {
                _ if view.cap().is_some() || !view.is_one_array() => None,
                $(($rows, $cols) => Some(solve_one_band::<$rows>(Uncapped, view.part(0..$rows, 0..$cols))),)*
                _ => None,
            }
        };
    }
    by_shape!(1 x 1, 1 x 2, 1 x 3, 1 x 4, 2 x 1, 2 x 2, 2 x 3, 2 x 4,
              3 x 1, 3 x 2, 3 x 3, 3 x 4, 4 x 1, 4 x 2, 4 x 3, 4 x 4)
}

/// A side of at most 4, with no cap. It needs no scratch memory.
#[inline(always)]
pub fn side_up_to_4(view: &View) -> Option<Result<i64>> {
    let wide = view.wide();
    match (view.cap(), wide.rows()) {
        (None, 1) => Some(solve_one_band::<1>(Uncapped, wide)),
        (None, 2) => Some(solve_one_band::<2>(Uncapped, wide)),
        (None, 3) => Some(solve_one_band::<3>(Uncapped, wide)),
        (None, 4) => Some(solve_one_band::<4>(Uncapped, wide)),
        _ => None,
    }
}

/// A short side, in a grid that does not suit lanes. Up to 7, that edge stays in registers.
#[inline(always)]
pub fn side_up_to_23(view: &View, space: &mut Uninit<i64>) -> Option<Result<i64>> {
    #[inline(always)]
    fn by_side(rule: impl Rule, wide: View, space: &mut Uninit<i64>) -> Result<i64> {
        match wide.rows() {
            1 => solve_one_band::<1>(rule, wide),
            2 => solve_one_band::<2>(rule, wide),
            3 => solve_one_band::<3>(rule, wide),
            4 => solve_one_band::<4>(rule, wide),
            5 => solve_one_band::<5>(rule, wide),
            6 => solve_one_band::<6>(rule, wide),
            7 => solve_one_band::<7>(rule, wide),
            _ => row_by_row(&wide.transposed_if(true), space),
        }
    }
    let wide = view.wide();
    if wide.rows() > SHORT_ROW || suits_lanes(&view.transposed_if(view.is_column_major())) {
        return None;
    }
    Some(match view.cap() {
        None => by_side(Uncapped, wide, space),
        Some(cap) => by_side(cap, wide, space),
    })
}

/// As `side_up_to_23`, for a grid that cannot be transposed. Rows this short never suit lanes.
#[inline(always)]
pub fn width_up_to_23(grid: &impl Grid) -> Option<Result<i64>> {
    let mut space = [MaybeUninit::uninit(); SHORT_ROW];
    (grid.cols() <= SHORT_ROW).then(|| row_by_row(grid, &mut space))
}

#[inline(always)]
fn row_by_row(grid: &impl Grid, space: &mut Uninit<i64>) -> Result<i64> {
    let below = outer_edge(space, grid.cols(), true)?;
    sweep_needs_in_bands(EdgesOnly, grid, below, None)?;
    below.first().copied().ok_or(Error::Internal)
}

/// Solves a dungeon of `N` rows with its one edge in registers.
#[inline(always)]
fn solve_one_band<const N: usize>(rule: impl Rule, view: View) -> Result<i64> {
    let (band, mut needs) = (view.band::<N>(0)?, [UNREACHABLE; N]);
    let last = band.cols().wrapping_sub(1);
    let mut answer =
        cross_column(Need(rule), band.column(last)?, under_last_row(true), &mut needs)?;
    for col in (0..last).rev() {
        answer = cross_column(Need(rule), band.column(col)?, under_last_row(false), &mut needs)?;
    }
    Ok(answer)
}
