//! Replaces the core's value for an unreachable need, which would wrap in the user's arithmetic.

use crate::cpu::with_best_instructions;
use crate::types::Object;
use dungeon_core::UNREACHABLE;
use numpy::prelude::*;
use numpy::{PyArrayDyn, dtype};
use pyo3::exceptions::PyOverflowError;
use pyo3::{intern, prelude::*};

/// The number of needs that are searched at a time, so that the search can end early.
const CHUNK: usize = 2048;

/// The integers below this one fit in the fraction of a float.
const SMALL: i64 = 1 << 52;

/// Returns a new array of needs as the user gets it. If a need is unreachable, that is an array of
/// floats in which it is infinite, unless `keeps_integers` is true. `route_len` is the number of
/// rooms on a route.
pub fn for_python<'py>(
    array: Bound<'py, PyArrayDyn<i64>>,
    route_len: usize,
    keeps_integers: bool,
) -> PyResult<Object<'py>> {
    if keeps_integers {
        return Ok(array.into_any());
    }
    // SAFETY: the array is new, so no other code has a reference to it.
    let needs = unsafe { array.as_slice_mut() }?;
    if !needs.chunks(CHUNK).any(has_unreachable) {
        return Ok(array.into_any());
    }
    // Each float takes the place of its integer, which saves a second array. A room adds less than
    // 2^31 to a need, so only a very long route can reach `SMALL`.
    if route_len <= (SMALL >> 31) as usize {
        with_best_instructions(
            #[inline(always)]
            || needs.iter_mut().for_each(|need| *need = small_to_float(*need).to_bits() as i64),
        );
    } else {
        for need in needs {
            *need = to_float(*need)?.to_bits() as i64;
        }
    }
    array.call_method1(intern!(array.py(), "view"), (dtype::<f64>(array.py()),))
}

/// Returns true if a need is `UNREACHABLE`, the only one that wraps when 1 is added. Unlike
/// `contains`, this is vectorised.
fn has_unreachable(needs: &[i64]) -> bool {
    with_best_instructions(
        #[inline(always)]
        || needs.iter().fold(0, |signs, need| signs | need.wrapping_add(1)) < 0,
    )
}

/// Converts a need to a float, or fails if that would round it.
fn to_float(need: i64) -> PyResult<f64> {
    match need {
        UNREACHABLE => Ok(f64::INFINITY),
        _ if need as f64 as i64 == need => Ok(need as f64),
        _ => Err(PyOverflowError::new_err(
            "some needs are unreachable, and others are too large to be exact as floats. \
             Pass masked=True, which keeps them as int64",
        )),
    }
}

/// Like `to_float`, for a need that is unreachable or below `SMALL`. Unlike `as f64`, this is
/// vectorised.
#[inline(always)]
fn small_to_float(need: i64) -> f64 {
    // The last bit of this float is worth 1, so ORing adds the need. `UNREACHABLE` makes it NaN.
    let base = SMALL as f64;
    let float = f64::from_bits(base.to_bits() | need as u64) - base;
    if float < f64::INFINITY { float } else { f64::INFINITY }
}
