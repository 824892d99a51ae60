//! The x86 back ends, one of which is selected at run time.

mod avx2;
mod detect;
mod sse41;

#[cfg(target_arch = "x86")]
use core::arch::x86 as intrinsics;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64 as intrinsics;

use super::Job;
use core::{arch::asm, ffi::CStr};
use detect::{HasAvx2, HasSse41};

#[derive(Clone, Copy)]
pub enum InstructionSet {
    Avx2(HasAvx2),
    Sse41(HasSse41),
}

impl InstructionSet {
    #[inline(always)]
    pub fn available() -> impl Iterator<Item = Self> {
        let avx2 = HasAvx2::detect().filter(|_| !cfg!(feature = "no-avx2"));
        avx2.map(Self::Avx2).into_iter().chain(HasSse41::detect().map(Self::Sse41))
    }

    #[inline]
    pub fn name(self) -> &'static CStr {
        match self {
            Self::Avx2(_) => c"avx2",
            Self::Sse41(_) => c"sse4.1",
        }
    }

    #[inline(always)]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        match self {
            Self::Avx2(cpu) => avx2::run(cpu, job),
            Self::Sse41(cpu) => sse41::run(cpu, job),
        }
    }
}

#[inline(always)]
pub fn prefetch<T>(address: *const T) {
    // SAFETY: the target has SSE, and a prefetch cannot fault and has no visible effect.
    unsafe { intrinsics::_mm_prefetch::<{ intrinsics::_MM_HINT_T1 }>(address.cast()) }
}

/// Implements `Vector::opaque` for both back ends.
#[inline(always)]
fn opaque(mut value: usize) -> usize {
    // SAFETY: the assembly is empty, so it reads and changes nothing.
    unsafe { asm!("/* {} */", inout(reg) value, options(pure, nomem, nostack, preserves_flags)) };
    value
}
