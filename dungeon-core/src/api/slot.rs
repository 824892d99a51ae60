//! Outputs, which the caller provides.

use crate::error::{Error, Result, require};
use crate::scratch::{Uninit, assume_init};
use core::{mem::MaybeUninit, slice};

/// An element of an output: a `T`, or a `MaybeUninit<T>` for memory that holds nothing yet.
///
/// A call writes to the start of its output, and returns the part that it wrote.
pub trait Slot<T>: sealed::Sealed<T> {}

impl<T: Copy> Slot<T> for T {}
impl<T: Copy> Slot<T> for MaybeUninit<T> {}

mod sealed {
    pub trait Sealed<T> {}
    impl<T> Sealed<T> for T {}
    impl<T> Sealed<T> for core::mem::MaybeUninit<T> {}
}

/// The first `len` of `slots`.
///
/// # Safety
/// Only initialised values are stored through the result, since a slot may be a plain `T`.
#[inline(always)]
pub unsafe fn as_uninit<T>(slots: &mut [impl Slot<T>], len: usize) -> Result<&mut Uninit<T>> {
    require(len <= isize::MAX as usize / size_of::<T>(), Error::TooLarge)?;
    require(len <= slots.len(), Error::BufferTooSmall)?;
    // SAFETY: both kinds of slot have the layout of `T`, and the caller leaves each `T` a valid
    // one.
    Ok(unsafe { slice::from_raw_parts_mut(slots.as_mut_ptr().cast(), len) })
}

/// Has `write` fill the first `len` of `slots`, and returns its result and those slots.
///
/// # Safety
/// `write` stores only initialised values, and if it succeeds, it has stored one in every slot.
#[inline(always)]
pub unsafe fn output<T, R>(
    slots: &mut [impl Slot<T>],
    len: usize,
    write: impl FnOnce(&mut Uninit<T>) -> Result<R>,
) -> Result<(R, &mut [T])> {
    // SAFETY: `write` stores only initialised values.
    let space = unsafe { as_uninit(slots, len) }?;
    let result = write(space)?;
    // SAFETY: `write` has succeeded.
    Ok((result, unsafe { assume_init(space) }))
}
