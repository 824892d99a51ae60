//! Replaces the core's value for an unreachable need, which would wrap in the user's arithmetic.

use crate::types::Object;
use dungeon_core::UNREACHABLE;
use numpy::prelude::*;
use numpy::{PyArrayDyn, dtype};
use pyo3::exceptions::PyOverflowError;
use pyo3::{intern, prelude::*};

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
    // Only `UNREACHABLE` wraps to a negative number. Unlike `contains`, this is vectorised.
    if needs.iter().fold(0, |signs, need| signs | need.wrapping_add(1)) >= 0 {
        return Ok(array.into_any());
    }
    // Each float takes the place of its integer, which saves a second array.
    for need in needs {
        let float = if *need == UNREACHABLE { f64::INFINITY } else { *need as f64 };
        if *need > 1 << f64::MANTISSA_DIGITS && float as i64 != *need {
            return Err(PyOverflowError::new_err(
                "some needs are unreachable, and others are too large to be exact as floats. \
                 Pass masked=True, which keeps them as int64",
            ));
        }
        *need = float.to_bits() as i64;
    }
    array.call_method1(intern!(array.py(), "view"), (dtype::<f64>(array.py()),))
}
