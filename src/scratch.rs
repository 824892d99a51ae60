//! Working memory: on the stack when small, else from libc, which may refuse it.

use crate::error::{Error, Result, require};
use core::{mem::MaybeUninit, ptr, slice};

/// This many needs take no allocation.
const INLINE: usize = 512;

pub struct Scratch {
    inline: [MaybeUninit<i64>; INLINE],
    /// Null, or from `malloc`.
    heap: *mut MaybeUninit<i64>,
}

impl Scratch {
    /// Lends `work` space for `len` needs.
    #[inline(always)]
    pub fn with<T>(len: usize, work: impl FnOnce(&mut [MaybeUninit<i64>]) -> Result<T>) -> Result<T> {
        let mut scratch = Self { inline: [MaybeUninit::uninit(); INLINE], heap: ptr::null_mut() };
        let space = match scratch.inline.get_mut(..len) {
            Some(space) => space,
            None => {
                let layout = core::alloc::Layout::array::<i64>(len).or(Err(Error::NoMemory))?;
                // SAFETY: `malloc` has no preconditions.
                scratch.heap = unsafe { libc::malloc(layout.size()) }.cast();
                require(!scratch.heap.is_null(), Error::NoMemory)?;
                // SAFETY: the block has room for `len` values, is aligned for any of C's types, and
                // is freed only after `work` has returned.
                unsafe { slice::from_raw_parts_mut(scratch.heap, len) }
            }
        };
        work(space)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if !self.heap.is_null() {
            // SAFETY: the block came from `malloc`, and nothing borrows it any more.
            unsafe { libc::free(self.heap.cast()) }
        }
    }
}

/// Writes `values` to the start of `space` until either runs out, and returns the part written.
#[inline(always)]
pub fn init<T>(space: &mut [MaybeUninit<T>], values: impl IntoIterator<Item = T>) -> &mut [T] {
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
pub fn fill<T: Copy>(space: &mut [MaybeUninit<T>], len: usize, value: T) -> Result<&mut [T]> {
    Ok(init(space.get_mut(..len).ok_or(Error::Internal)?, core::iter::repeat(value)))
}
