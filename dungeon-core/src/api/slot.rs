//! Output buffers that the caller provides.

use crate::error::{Error, Result, require};
use crate::scratch::{Uninit, assume_init};
use core::{mem::MaybeUninit, slice};

/// An element of an output buffer: a `T`, or a `MaybeUninit<T>` for uninitialised memory.
///
/// A call writes to the start of its buffer, and returns the part that it wrote.
pub trait Slot<T>: sealed::Sealed<T> {}

impl<T: Copy> Slot<T> for T {}
impl<T: Copy> Slot<T> for MaybeUninit<T> {}

mod sealed {
    pub trait Sealed<T> {}
    impl<T> Sealed<T> for T {}
    impl<T> Sealed<T> for core::mem::MaybeUninit<T> {}
}

/// Returns the first `len` slots as a `MaybeUninit` slice.
///
/// # Safety
/// The caller must store only initialised values in the result, because a slot may be a plain `T`.
#[inline(always)]
pub unsafe fn as_uninit<T>(slots: &mut [impl Slot<T>], len: usize) -> Result<&mut Uninit<T>> {
    require(len <= isize::MAX as usize / size_of::<T>(), Error::TooLarge)?;
    require(len <= slots.len(), Error::BufferTooSmall)?;
    // SAFETY: both kinds of slot have the layout of `T`, `len` is in bounds, and the caller stores
    // only initialised values.
    Ok(unsafe { slice::from_raw_parts_mut(slots.as_mut_ptr().cast(), len) })
}

/// Calls `write` to fill the first `len` slots, and returns its result and those slots.
///
/// # Safety
/// `write` must store only initialised values, and must fill every slot if it succeeds.
#[inline(always)]
pub unsafe fn output<T, R>(
    slots: &mut [impl Slot<T>],
    len: usize,
    write: impl FnOnce(&mut Uninit<T>) -> Result<R>,
) -> Result<(R, &mut [T])> {
    // SAFETY: `write` stores only initialised values.
    let space = unsafe { as_uninit(slots, len) }?;
    let result = write(space)?;
    // SAFETY: `write` succeeded, so every slot is initialised.
    Ok((result, unsafe { assume_init(space) }))
}
