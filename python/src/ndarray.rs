//! Views and creates NumPy arrays.

use crate::array::{Array, Kind};
use crate::types::{Object, Result};
use numpy::npyffi::{_PyArray_GET_ITEM_DATA, PY_ARRAY_API};
use numpy::prelude::*;
use numpy::{Element, PyArrayDyn, PyUntypedArray};
use pyo3::prelude::*;
use std::{ffi::c_int, mem::MaybeUninit, ptr, slice};

/// Returns a view of `object`, if it is an aligned array of a supported type in native byte order.
/// A subclass is refused, because it may have a mask.
#[inline(always)]
pub fn view<'a>(object: &'a Object) -> Option<Array<'a>> {
    let array = object.cast_exact::<PyUntypedArray>().ok()?;
    let dtype = array.dtype();
    let kind = match (dtype.kind(), dtype.itemsize()) {
        (b'b', 1) => Kind::Bool,
        (b'i', 1) => Kind::I8,
        (b'u', 1) => Kind::U8,
        (b'i', 2) => Kind::I16,
        (b'u', 2) => Kind::U16,
        (b'i', 4) => Kind::I32,
        (b'u', 4) => Kind::U32,
        (b'i', 8) => Kind::I64,
        (b'u', 8) => Kind::U64,
        (b'f', 4) => Kind::F32,
        (b'f', 8) => Kind::F64,
        _ => return None,
    };
    if dtype.is_native_byteorder() == Some(false) || !array.is_aligned() {
        return None;
    }
    // SAFETY: these are the array's own address, type, shape and strides, and `object` keeps it
    // alive. As for NumPy's own functions, the user must not change it during the call.
    unsafe {
        let first = (*_PyArray_GET_ITEM_DATA(array.as_array_ptr())).data;
        Array::new(first.cast(), kind, array.shape(), array.strides())
    }
}

/// The order of a new array's items in memory.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    RowMajor,
    ColumnMajor,
}

/// Creates an array, and calls `fill` to write its items. `fill` must return the filled items.
///
/// NumPy allocates a large array in huge pages, which makes it much faster to fill than a `Vec`.
#[inline(always)]
pub fn filled_array<'py, T: Element + Copy>(
    py: Python<'py>,
    shape: &[usize],
    order: Order,
    fill: impl FnOnce(&mut [MaybeUninit<T>]) -> Result<&mut [T]>,
) -> Result<Bound<'py, PyArrayDyn<T>>> {
    // `PyArray::new` would panic if there is not enough memory.
    // SAFETY: NumPy only reads the lengths, whose layout is that of `npy_intp`. It takes over the
    // reference to the type, and returns either a new array of that type or null.
    let array: Bound<PyArrayDyn<T>> = unsafe {
        let array = PY_ARRAY_API.PyArray_Empty(
            py,
            shape.len() as c_int,
            shape.as_ptr().cast_mut().cast(),
            T::get_dtype(py).into_dtype_ptr(),
            c_int::from(order == Order::ColumnMajor),
        );
        Bound::from_owned_ptr_or_err(py, array)?.cast_into_unchecked()
    };
    let items = ptr::slice_from_raw_parts(array.data(), array.len());
    // SAFETY: the new array is contiguous, and no other code has a reference to it.
    let space = unsafe { slice::from_raw_parts_mut(array.data().cast(), array.len()) };
    assert!(ptr::eq(fill(space)?, items), "the array was not filled");
    Ok(array)
}
