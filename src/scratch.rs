//! Working memory: on the stack when small, else from libc, which may refuse it.

use crate::error::{Error, Result, require};
use core::{alloc::Layout, mem::MaybeUninit, slice};

/// This many needs take no allocation.
const INLINE: usize = 512;

/// Lends `work` space for `len` needs.
#[inline(always)]
pub fn with_scratch<T>(
    len: usize,
    work: impl FnOnce(&mut [MaybeUninit<i64>]) -> Result<T>,
) -> Result<T> {
    let mut inline = [MaybeUninit::uninit(); INLINE];
    if let Some(space) = inline.get_mut(..len) {
        return work(space);
    }
    let layout = Layout::array::<i64>(len).or(Err(Error::NoMemory))?;
    // SAFETY: `malloc` has no preconditions.
    let block = unsafe { libc::malloc(layout.size()) };
    require(!block.is_null(), Error::NoMemory)?;
    // SAFETY: the block has room for `len` needs and is aligned for any of C's types. `work` cannot
    // keep the borrow.
    let result = work(unsafe { slice::from_raw_parts_mut(block.cast(), len) });
    // SAFETY: the block came from `malloc`, and nothing borrows it any more.
    unsafe { libc::free(block) };
    result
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

/// # Safety
/// Every slot of `space` has been written.
pub unsafe fn assume_init<T>(space: &[MaybeUninit<T>]) -> &[T] {
    // SAFETY: the caller vouches for the values, and `MaybeUninit<T>` has the layout of `T`.
    unsafe { slice::from_raw_parts(space.as_ptr().cast(), space.len()) }
}

/// Sets the first `len` slots of `space` to `value`, and returns them.
#[inline(always)]
pub fn fill<T: Copy>(space: &mut [MaybeUninit<T>], len: usize, value: T) -> Result<&mut [T]> {
    Ok(init(space.get_mut(..len).ok_or(Error::Internal)?, core::iter::repeat(value)))
}
