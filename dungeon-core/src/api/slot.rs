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
    require(len <= isize::MAX as usize / size_of::<T>(), Error::TooLarge)?;
    require(len <= slots.len(), Error::BufferTooSmall)?;
    // SAFETY: both kinds of slot have the layout of `T`, and `write` leaves each `T` a valid one.
    let space = unsafe { slice::from_raw_parts_mut(slots.as_mut_ptr().cast(), len) };
    let result = write(space)?;
    // SAFETY: `write` has succeeded.
    Ok((result, unsafe { assume_init(space) }))
}
