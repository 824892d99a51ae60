//! Fuzzes the C functions with arbitrary sizes and strides, and compares the core with its oracles
//! on every back end.
#![no_main]

// The root crate builds only C libraries, and so cannot be a dependency.
#[allow(dead_code, unused_imports)]
#[path = "../src/ffi/mod.rs"]
mod ffi;

use dungeon_core::tests::{Dice, check_anything, reach};
use dungeon_core::{Dungeon, Error, Shape};
use ffi::*;
use std::{ptr, result::Result};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut dice = Dice::new(0, bytes);
    check_exports(&mut dice);
    check_anything(&mut dice);
});

/// Checks the C functions on a random view. A view that fits in a small array points to that array.
/// Any other view has a NULL pointer, which must not be read.
fn check_exports(dice: &mut Dice) {
    let axes = [(); 3].map(|()| (dice.any_step() as usize, dice.any_step()));
    let [(count, grid_step), (rows, row_step), (cols, col_step)] = axes;
    let (max_hp, flags, start) =
        (dice.pick(&[0, 0, 9, -1]), dice.one_in(16).into(), dice.any_step() as i64);
    let fits = |&(low, high): &(i128, i128)| high - low < 999 && (count | rows | cols) < 20;
    let (low, high) = reach(&axes).ok().filter(fits).unwrap_or((0, -1));
    let wall = low + dice.size(0..=40) as i128;
    let room = |i: i128| if i == wall { DUNGEON_WALL } else { (i % 7 - 4) as i32 };
    let array: Vec<i32> = (low..=high).map(room).collect();
    let cells =
        if array.is_empty() { ptr::null() } else { array.as_ptr().wrapping_add(-low as usize) };
    let grid = RawGrid { cells, rows, cols, row_step, col_step, max_hp, flags };

    // Returns the status that argument validation must give, for an output of this many bytes.
    let expected = |axes: &[(usize, isize)], bytes: u128| match reach(axes) {
        Err(Error::Empty) => DUNGEON_ERR_EMPTY,
        Err(_) => DUNGEON_ERR_TOO_LARGE,
        _ if bytes > isize::MAX as u128 => DUNGEON_ERR_TOO_LARGE,
        _ if cells.is_null() => DUNGEON_ERR_NULL,
        _ if max_hp < 0 || flags != 0 || axes.iter().any(|&(len, step)| len > 1 && step == 0) => {
            DUNGEON_ERR_INVALID
        }
        _ => DUNGEON_OK,
    };
    let (one, area) = (&axes[1..], (rows as u128).saturating_mul(cols as u128).saturating_mul(8));
    let core = || {
        let shape = Shape::with_steps(rows, cols, row_step, col_step).unwrap();
        let dungeon = Dungeon::view(&array, -low as usize, shape).unwrap();
        dungeon.with_cap(max_hp).unwrap_or(dungeon)
    };
    // If the arguments are valid, an export must match the core's status and first output value.
    let check = |early: Status,
                 export: &dyn Fn(*mut i64) -> Status,
                 core: &dyn Fn(&mut [i64]) -> Result<i64, Error>| {
        let mut output = [7; 400];
        let got = (export(output.as_mut_ptr()), output[0]);
        let result = if early == DUNGEON_OK {
            core(&mut [7; 400]).map_err(|error| Failure::from(error).0)
        } else {
            Err(early)
        };
        assert_eq!(got, result.map_or_else(|status| (status, 7), |first| (DUNGEON_OK, first)));
    };
    let route = [vec![b'D'; rows.clamp(1, 20) - 1], vec![b'R'; cols.clamp(1, 20) - 1]].concat();
    let (moves, len) = (route.as_ptr().cast(), route.len());
    let first_of_batch = if count == 0 { DUNGEON_OK } else { expected(&axes, 0) };

    // SAFETY: `cells` is NULL unless the array holds every room, and each output has 400 values.
    unsafe {
        check(expected(one, 0), &|out| dungeon_solve(&grid, out), &|_| core().min_hp());
        check(
            expected(one, 0),
            &|out| dungeon_route(&grid, [0; 40].as_mut_ptr(), 40, out),
            &|_| core().min_hp(),
        );
        check(expected(one, 0), &|out| dungeon_route_min_hp(&grid, moves, len, out), &|_| {
            core().route_min_hp(&route)
        });
        check(
            expected(one, 0),
            &|out| dungeon_route_health(&grid, moves, len, start, out, 400),
            &|out| Ok(core().route_health(&route, start, out)?[0]),
        );
        check(expected(one, area), &|out| dungeon_table(&grid, out, 400), &|out| {
            Ok(core().table(out)?[0])
        });
        check(
            expected(one, area),
            &|out| dungeon_health_table(&grid, start, out, 400, ptr::null_mut()),
            &|out| Ok(core().health_table(start, out)?.1[0]),
        );
        check(expected(one, 0), &|out| dungeon_sweep(&grid, out, 20, out.add(20), 20), &|out| {
            core().sweep(out, &mut [7; 20]).map(|()| out[0])
        });
        check(first_of_batch, &|out| dungeon_solve_batch(&grid, count, grid_step, out), &|out| {
            Ok(if count == 0 { 7 } else { core().table(out)?[0] })
        });

        let sizes = |step| {
            reach(&[(rows, step), (cols, 1)])
                .map_or_else(|error| Failure::from(error).0, |_| DUNGEON_ERR_NULL)
        };
        let (nothing, mut view) = (ptr::null(), grid);
        assert_eq!(dungeon_min_hp(nothing, rows, cols, &mut 0), sizes(cols as isize));
        assert_eq!(dungeon_min_hp64(nothing, rows, cols, &mut 0), sizes(cols as isize));
        assert_eq!(dungeon_grid_init(&mut view, nothing, rows, cols), sizes(cols as isize));
        assert_eq!(dungeon_solve_rows(nothing.cast(), rows, cols, max_hp, &mut 0), sizes(0));
        if col_step == 1 && flags == 0 && row_step != 0 && !cells.is_null() {
            let starts: Vec<_> = (0..rows)
                .map(|row| cells.wrapping_offset(row_step.wrapping_mul(row as isize)))
                .collect();
            check(
                expected(one, 0),
                &|out| dungeon_solve_rows(starts.as_ptr(), rows, cols, max_hp, out),
                &|_| core().min_hp(),
            );
        }
    }
}
