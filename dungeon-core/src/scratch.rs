//! Scratch memory. A small buffer is on the stack. A larger one is allocated, which can fail.

use crate::error::{Error, Result};
use core::{mem::MaybeUninit, slice};

/// A buffer that may be uninitialised.
pub type Uninit<T> = [MaybeUninit<T>];

/// The largest buffer that stays on the stack, in needs.
const MAX_ON_STACK: usize = 512;

/// Calls `work` with a buffer for `len` needs.
#[inline(always)]
pub fn with_scratch<T>(len: usize, work: impl FnOnce(&mut Uninit<i64>) -> Result<T>) -> Result<T> {
    let mut on_the_stack = [MaybeUninit::uninit(); MAX_ON_STACK];
    match on_the_stack.get_mut(..len) {
        Some(space) => work(space),
        #[cfg(feature = "alloc")]
        None => work(heap::Allocation::new(len)?.space()),
        #[cfg(not(feature = "alloc"))]
        None => Err(Error::NoMemory),
    }
}

/// A minimal heap buffer. `Vec` would also link code for growing and for panicking.
#[cfg(feature = "alloc")]
mod heap {
    use super::{Error, Result, Uninit, slice};
    use alloc::alloc::{Layout, alloc, dealloc};
    use core::ptr::NonNull;

    pub struct Allocation(NonNull<u8>, Layout);

    impl Allocation {
        #[inline(always)]
        pub fn new(len: usize) -> Result<Self> {
            let layout = Layout::array::<i64>(len.max(1)).or(Err(Error::NoMemory))?;
            // SAFETY: the size is not 0.
            let start = NonNull::new(unsafe { alloc(layout) }).ok_or(Error::NoMemory)?;
            Ok(Self(start, layout))
        }

        #[inline(always)]
        pub fn space(&mut self) -> &mut Uninit<i64> {
            let len = self.1.size() / size_of::<i64>();
            // SAFETY: the block was allocated for `len` needs, and `self` is its only owner.
            unsafe { slice::from_raw_parts_mut(self.0.as_ptr().cast(), len) }
        }
    }

    impl Drop for Allocation {
        #[inline(always)]
        fn drop(&mut self) {
            // SAFETY: the block came from `alloc` with this layout.
            unsafe { dealloc(self.0.as_ptr(), self.1) }
        }
    }
}

/// Removes the first `len` slots from `space`, and returns them.
#[inline(always)]
pub fn take<'a, T>(space: &mut &'a mut Uninit<T>, len: usize) -> Result<&'a mut Uninit<T>> {
    space.split_off_mut(..len).ok_or(Error::Internal)
}

/// Reinterprets a buffer of needs as a buffer of 16-bit words.
#[inline(always)]
pub fn as_words(space: &mut Uninit<i64>) -> &mut Uninit<u16> {
    let len = size_of_val(space) / size_of::<u16>();
    // SAFETY: the slice covers the same bytes, `i64` is aligned for `u16`, and `MaybeUninit` allows
    // any contents.
    unsafe { slice::from_raw_parts_mut(space.as_mut_ptr().cast(), len) }
}

/// Writes `values` to the start of `space` until either runs out, and returns the part written.
#[inline(always)]
pub fn init<T>(space: &mut Uninit<T>, values: impl IntoIterator<Item = T>) -> &mut [T] {
    let mut len = 0;
    for (slot, value) in space.iter_mut().zip(values) {
        slot.write(value);
        len += 1;
    }
    // SAFETY: the first `len` slots were just written, and `MaybeUninit<T>` has the layout of `T`.
    unsafe { slice::from_raw_parts_mut(space.as_mut_ptr().cast(), len) }
}

/// Sets the first `len` slots of `space` to `value`, and returns them.
#[inline(always)]
pub fn fill<T: Copy>(space: &mut Uninit<T>, len: usize, value: T) -> Result<&mut [T]> {
    Ok(init(space.get_mut(..len).ok_or(Error::Internal)?, core::iter::repeat(value)))
}

/// Returns `space` as a slice of initialised values.
///
/// # Safety
/// Every slot of `space` must be initialised.
#[inline(always)]
pub unsafe fn assume_init<T>(space: &mut Uninit<T>) -> &mut [T] {
    // SAFETY: the caller guarantees that the slots are initialised, and `MaybeUninit<T>` has the
    // layout of `T`.
    unsafe { slice::from_raw_parts_mut(space.as_mut_ptr().cast(), space.len()) }
}
