//! Copies nested lists or tuples, or a list of arrays, to a contiguous array.
//!
//! Only exact types are read. So no Python code runs meanwhile, and `True` is not taken for 1.

use crate::array::{Array, Kind};
use crate::convert::{Value, convert};
use crate::grids::Grids;
use crate::ndarray;
use crate::types::Object;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyBool, PyFloat, PyInt, PyList, PyTuple};

/// A room or a wall in a list.
pub trait Item: Sized {
    const KIND: Kind;

    /// Returns the value of `object`, if it is valid.
    fn read(object: &Object) -> Option<Self>;
}

impl Item for i32 {
    const KIND: Kind = Kind::I32;

    #[inline(always)]
    fn read(object: &Object) -> Option<Self> {
        let (room, fault) = if object.is_exact_instance_of::<PyInt>() {
            let mut overflow = 0;
            // SAFETY: the object is alive. For an `int`, the call cannot raise an exception.
            let value = unsafe { ffi::PyLong_AsLongAndOverflow(object.as_ptr(), &mut overflow) };
            (overflow == 0).then_some(value)?.to_room(false)
        } else {
            object.cast_exact::<PyFloat>().ok()?.value().to_room(false)
        };
        (fault == 0).then_some(room)
    }
}

impl Item for bool {
    const KIND: Kind = Kind::Bool;

    #[inline(always)]
    fn read(object: &Object) -> Option<Self> {
        Some(object.cast_exact::<PyBool>().ok()?.is_true())
    }
}

/// Copies the items of `object` to `items`, and returns a view of them. Returns `None` unless it is
/// a rectangular nest of two or three levels, with at least one item, and every item is valid.
pub fn read<'a, T: Item>(object: &Object, items: &'a mut Vec<T>) -> Option<Array<'a>> {
    let (mut lengths, mut rank) = ([len_of(object)?, 0, 0], 1);
    let mut first = item_of(object, 0)?;
    while let Some(len) = len_of(&first) {
        *lengths.get_mut(rank)? = len;
        rank += 1;
        first = item_of(&first, 0)?;
    }
    let shape = &lengths[..rank];

    let (mut strides, mut bytes) = ([0; 3], size_of::<T>());
    for (axis, len) in shape.iter().enumerate().rev() {
        strides[axis] = bytes as isize;
        bytes = bytes.checked_mul(*len)?;
    }
    items.clear();
    items.try_reserve_exact(bytes / size_of::<T>()).ok()?;
    match *shape {
        [rows, cols] => append_grid(object, rows, cols, items),
        [count, rows, cols] => (0..count)
            .try_for_each(|index| append_grid(&item_of(object, index)?, rows, cols, items)),
        _ => None,
    }?;
    // SAFETY: `items` holds one `T` for each place in `shape`, in the order of the strides.
    unsafe { Array::new(items.as_ptr().cast(), T::KIND, shape, &strides[..rank]) }
}

/// Converts a list of grids that are arrays to `rooms`, and returns a view of them. Returns `None`
/// unless they have one shape, and every room is valid.
pub fn read_arrays<'a>(object: &Object, rooms: &'a mut Vec<i32>) -> Option<Array<'a>> {
    let count = len_of(object)?;
    let [_, rows, cols] = ndarray::view(&item_of(object, 0)?)?.shape();
    rooms.clear();
    rooms.try_reserve_exact(count.checked_mul(rows * cols)?).ok()?;
    for index in 0..count {
        let array = item_of(object, index)?;
        let grid = Grids::new(ndarray::view(&array)?, None, 2).ok()?;
        ((grid.rows(), grid.cols()) == (rows, cols)).then_some(())?;
        let len = convert(grid, rooms.spare_capacity_mut()).ok()?.len();
        // SAFETY: `convert` has filled that many more slots.
        unsafe { rooms.set_len(rooms.len() + len) };
    }
    let strides = [rows * cols, cols, 1].map(|rooms| (rooms * size_of::<i32>()) as isize);
    // SAFETY: `rooms` holds each grid in turn, row by row.
    unsafe { Array::new(rooms.as_ptr().cast(), Kind::I32, &[count, rows, cols], &strides) }
}

/// Appends the items of `grid`, if it has this size.
#[inline(always)]
fn append_grid<T: Item>(grid: &Object, rows: usize, cols: usize, items: &mut Vec<T>) -> Option<()> {
    (len_of(grid)? == rows).then_some(())?;
    (0..rows).try_for_each(|row| append_row(&item_of(grid, row)?, cols, items))
}

/// Appends the items of `object`, if it has `len` of them.
#[inline(always)]
fn append_row<T: Item>(object: &Object, len: usize, items: &mut Vec<T>) -> Option<()> {
    // PyO3's iterators count a reference to each item, which takes over twice as long.
    let is_list = object.is_exact_instance_of::<PyList>();
    let borrow_item = if is_list { ffi::PyList_GetItem } else { ffi::PyTuple_GetItem };
    with_critical_section(object, || {
        (len_of(object)? == len).then_some(())?;
        for index in 0..len as isize {
            // SAFETY: `object` is a list or a tuple of `len` items. It keeps the item alive: no
            // Python code runs here, and the GIL or the critical section excludes other threads.
            let item =
                unsafe { Borrowed::from_ptr(object.py(), borrow_item(object.as_ptr(), index)) };
            items.push(T::read(&item)?);
        }
        Some(())
    })
}

/// Returns the length of a list or a tuple, or `None` for any other object.
#[inline(always)]
fn len_of(object: &Object) -> Option<usize> {
    match object.cast_exact::<PyList>() {
        Ok(list) => Some(list.len()),
        Err(_) => Some(object.cast_exact::<PyTuple>().ok()?.len()),
    }
}

#[inline(always)]
fn item_of<'py>(object: &Object<'py>, index: usize) -> Option<Object<'py>> {
    match object.cast_exact::<PyList>() {
        Ok(list) => list.get_item(index).ok(),
        Err(_) => object.cast_exact::<PyTuple>().ok()?.get_item(index).ok(),
    }
}
