//! Hints to the CPU's cache.

use crate::hooks;

/// Cells in a cache line.
pub const LINE: usize = 16;

/// Hints that `room` will be read soon.
///
/// A hint cannot fault, whatever the address. But it must be a room all the same: on an unmapped
/// page, it would cost a walk of the page tables every time.
#[inline(always)]
pub fn prefetch(room: *const i32) {
    hooks::touch(room, 1);
    hint(room.cast());
}

/// Hints that a slot of an output will be written soon.
#[inline(always)]
pub fn prefetch_slot<T>(slot: &T) {
    hint(core::ptr::from_ref(slot).cast());
}

#[inline(always)]
#[allow(unused_variables)] // Some targets have no such hint.
fn hint(address: *const i8) {
    #[cfg(target_feature = "sse2")]
    {
        #[cfg(target_arch = "x86")]
        use core::arch::x86::{_MM_HINT_T1, _mm_prefetch};
        #[cfg(target_arch = "x86_64")]
        use core::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        // SAFETY: the target has SSE, and a prefetch changes nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(address) }
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch changes nothing.
    unsafe {
        core::arch::asm!("prfm pldl2keep, [{}]", in(reg) address, options(readonly, nostack, preserves_flags))
    }
}

/// Marks a branch as seldom taken, so that the other one is laid out as straight-line code.
#[cold]
#[inline]
pub fn rarely() {}
