//! Fast paths for small grids, where setting up tiles would cost more than sweeping the rooms.
//!
//! Each function returns `None` for a grid that it does not handle. The later functions could also
//! solve the earlier ones' grids, but would take up to 2.5 times as long.

use crate::error::{Error, Result};
use crate::grid::{Grid, View};
use crate::lanes::Walled;
use crate::recurrence::Need;
use crate::rule::{ALIVE, Game, Plain, Rule, UNREACHABLE};
use crate::sweep::{cross_band, diagonal, outer_edge, sweep_edges_in_bands, turning};
use core::mem::MaybeUninit;

/// The longest row that is faster to sweep without a right edge than as part of a tile. The turning
/// driver takes no row this short.
const SHORT_ROW: usize = 23;

/// The thresholds for `diagonal::suits`. A grid that is not contiguous must also pay for its copy.
const ROOMS_PER_STEP: usize = 4;
const COPIED_ROOMS_PER_STEP: usize = 6;

/// The shortest side for which the diagonal sweep is faster than scalar code, in a small grid and
/// in a tall one.
const MIN_DIAGONAL_SIDE: usize = 7;
const MIN_TALL_COLS: usize = 8;

/// Solves an uncapped, contiguous grid of at most 4 x 4 that has no wall. Each shape has its own
/// straight-line code, which is inlined into the caller.
#[inline(always)]
pub fn solve_tiny(view: View) -> Option<Result<i64>> {
    macro_rules! by_shape {
        ($($rows:literal x $cols:literal),*) => {
            match (view.rows(), view.cols()) {
                _ if view.game.cap().is_some() || !view.is_contiguous() => None,
                $(($rows, $cols) => solve_without_walls::<$rows, $cols>(view),)*
                _ => None,
            }
        };
    }
    by_shape!(1 x 1, 1 x 2, 1 x 3, 1 x 4, 2 x 1, 2 x 2, 2 x 3, 2 x 4,
              3 x 1, 3 x 2, 3 x 3, 3 x 4, 4 x 1, 4 x 2, 4 x 3, 4 x 4)
}

/// Solves an uncapped grid of `ROWS` x `COLS` rooms, unless it has a wall.
#[inline(always)]
fn solve_without_walls<const ROWS: usize, const COLS: usize>(view: View) -> Option<Result<i64>> {
    let view = view.part(0..ROWS, 0..COLS);
    let band = view.band::<ROWS>(0).ok()?;
    for index in 0..ROWS * COLS {
        if view.game.kills_outright(band.room(index / COLS, index % COLS).ok()?) {
            return None;
        }
    }
    // So few rooms cannot overflow a need.
    Some(solve_one_band::<ROWS>(Plain, view))
}

/// Solves a grid that suits the diagonal sweep, unless its rooms are too large.
#[inline(always)]
pub fn solve_by_diagonals(view: &View) -> Option<Result<i64>> {
    let transposed;
    let view = if view.is_column_major() {
        transposed = view.transposed_if(true);
        &transposed
    } else {
        view
    };
    let threshold = if view.is_contiguous() { ROOMS_PER_STEP } else { COPIED_ROOMS_PER_STEP };
    if view.wide().rows() < MIN_DIAGONAL_SIDE || !diagonal::suits(view, threshold) {
        return None;
    }
    diagonal::sweep_needs(view, &mut ()).transpose()
}

/// Like `solve_by_diagonals`, for a grid that is not a view.
#[inline(always)]
pub fn solve_copy_by_diagonals(grid: &impl Grid) -> Option<Result<i64>> {
    diagonal::suits(grid, COPIED_ROOMS_PER_STEP)
        .then(|| diagonal::sweep_needs(grid, &mut ()).transpose())?
}

/// Solves a tall, narrow grid that the turning driver cannot take, unless its needs are too large.
#[inline(always)]
pub fn solve_tall(grid: &impl Grid) -> Option<Result<i64>> {
    let is_narrow = (MIN_TALL_COLS..=diagonal::MAX_SIDE).contains(&grid.cols());
    if grid.rows() <= diagonal::MAX_SIDE || !is_narrow || turning::suits(grid) {
        return None;
    }
    // The taller the grid, the smaller its rooms must be for the first rule.
    diagonal::sweep_needs(grid, &mut ()).transpose().or_else(|| {
        let has_walls = matches!(grid.game(), Game::Uncapped(rule) if rule.has_walls);
        has_walls
            .then(|| diagonal::sweep(Walled, grid, (UNREACHABLE, ALIVE), &mut ()).transpose())?
    })
}

/// Solves a grid that has a side of at most 7 and does not suit SIMD. Its edge stays in registers.
#[inline(never)]
pub fn solve_thin(view: &View) -> Option<Result<i64>> {
    #[inline(always)]
    fn by_side(rule: impl Rule, view: &View) -> Option<Result<i64>> {
        let wide = view.wide();
        match wide.rows() {
            1 => Some(solve_one_band::<1>(rule, wide)),
            2 => Some(solve_one_band::<2>(rule, wide)),
            3 => Some(solve_one_band::<3>(rule, wide)),
            4 => Some(solve_one_band::<4>(rule, wide)),
            5 => Some(solve_one_band::<5>(rule, wide)),
            6 if !turning::suits(&view.row_major()) => Some(solve_one_band::<6>(rule, wide)),
            7 if !turning::suits(&view.row_major()) => Some(solve_one_band::<7>(rule, wide)),
            _ => None,
        }
    }
    match view.game {
        Game::Uncapped(rule) if !rule.has_walls => by_side(Plain, view),
        Game::Uncapped(rule) => by_side(rule, view),
        Game::Capped(rule) => by_side(rule, view),
    }
}

/// Solves a grid whose rows have at most `SHORT_ROW` rooms, in scalar code with only one edge.
#[inline(always)]
pub fn solve_short_rows(grid: &impl Grid) -> Option<Result<i64>> {
    let mut space = [MaybeUninit::uninit(); SHORT_ROW];
    (grid.cols() <= SHORT_ROW).then(|| {
        let below = outer_edge(&mut space, grid.cols(), true)?;
        sweep_edges_in_bands(grid, below, None)?;
        below.first().copied().ok_or(Error::Internal)
    })
}

/// Solves a dungeon of `N` rows with its one edge in registers.
#[inline(always)]
fn solve_one_band<const N: usize>(rule: impl Rule, view: View) -> Result<i64> {
    let mut needs = [UNREACHABLE; N];
    needs[N - 1] = ALIVE;
    cross_band(Need(rule), &view.band(0)?, |_| Ok(UNREACHABLE), &mut needs, |_, _, _| Ok(()))?;
    Ok(needs[0])
}
