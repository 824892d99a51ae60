//! Replaces the core's value for an unreachable need, which would wrap in the user's arithmetic.

use crate::cpu::with_best_instructions;
use crate::types::Object;
use dungeon_core::UNREACHABLE;
use numpy::prelude::*;
use numpy::{PyArrayDyn, dtype};
use pyo3::exceptions::PyOverflowError;
use pyo3::{intern, prelude::*};

/// The number of needs that are checked and then converted, while they are in the L1 cache.
const CHUNK: usize = 2048;

/// The integers below this one fit in the fraction of a float.
const SMALL: i64 = 1 << 52;

/// Returns a new array of needs as the user gets it. If a need is unreachable, that is an array of
/// floats in which it is infinite, unless `keeps_integers` is true.
pub fn for_python<'py>(
    array: Bound<'py, PyArrayDyn<i64>>,
    keeps_integers: bool,
) -> PyResult<Object<'py>> {
    if keeps_integers {
        return Ok(array.into_any());
    }
    // SAFETY: the array is new, so no other code has a reference to it.
    let needs = unsafe { array.as_slice_mut() }?;
    if needs.chunks(CHUNK).all(|chunk| combined_bits(chunk) >= 0) {
        return Ok(array.into_any());
    }
    // Each float takes the place of its integer, which saves a second array.
    for chunk in needs.chunks_mut(CHUNK) {
        if combined_bits(chunk) & i64::MAX < SMALL {
            with_best_instructions(
                #[inline(always)]
                || chunk.iter_mut().for_each(|need| *need = small_to_float(*need).to_bits() as i64),
            );
        } else {
            for need in chunk {
                *need = to_float(*need)?.to_bits() as i64;
            }
        }
    }
    array.call_method1(intern!(array.py(), "view"), (dtype::<f64>(array.py()),))
}

/// Adds 1 to each need, and ORs the sums. Only `UNREACHABLE` sets the sign bit, and it sets no other.
/// Unlike `contains` and `max`, this is vectorised.
fn combined_bits(needs: &[i64]) -> i64 {
    with_best_instructions(
        #[inline(always)]
        || needs.iter().fold(0, |bits, need| bits | need.wrapping_add(1)),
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
