//! Eight lanes on x86.

use super::{Job, MAX_LANES, Vector, cpuid::HasAvx2};
#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use core::{arch::asm, ffi::CStr, mem::transmute};

#[inline(always)]
pub fn run<J: Job>(job: J) -> Option<J::Output> {
    #[target_feature(enable = "avx2")]
    unsafe fn with_avx2<J: Job>(cpu: HasAvx2, job: J) -> J::Output {
        job.run::<Avx2>(cpu)
    }
    // SAFETY: `HasAvx2` proves the feature.
    HasAvx2::detect().map(|cpu| unsafe { with_avx2(cpu, job) })
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Vector for Avx2 {
    type Cpu = HasAvx2;
    const LANES: usize = 8;
    const NAME: &CStr = c"avx2";

    #[inline(always)]
    fn splat(_: HasAvx2, value: i32) -> Self {
        // SAFETY: `HasAvx2` proves AVX2.
        Self(unsafe { _mm256_set1_epi32(value) })
    }

    #[inline(always)]
    fn from_fn(_: HasAvx2, f: impl Fn(usize) -> i32) -> Self {
        // SAFETY: `HasAvx2` proves AVX2.
        Self(unsafe { _mm256_setr_epi32(f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)) })
    }

    #[inline(always)]
    unsafe fn load_columns(_: HasAvx2, row: impl Fn(usize) -> *const i32) -> [Self; 4] {
        // SAFETY: `HasAvx2` proves AVX2, and the caller vouches for 16 bytes at each row.
        unsafe {
            let a = _mm256_loadu2_m128i(row(4).cast(), row(0).cast());
            let b = _mm256_loadu2_m128i(row(5).cast(), row(1).cast());
            let c = _mm256_loadu2_m128i(row(6).cast(), row(2).cast());
            let d = _mm256_loadu2_m128i(row(7).cast(), row(3).cast());
            let (ab01, ab23) = (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
            let (cd01, cd23) = (_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d));
            [
                Self(_mm256_unpacklo_epi64(ab01, cd01)),
                Self(_mm256_unpackhi_epi64(ab01, cd01)),
                Self(_mm256_unpacklo_epi64(ab23, cd23)),
                Self(_mm256_unpackhi_epi64(ab23, cd23)),
            ]
        }
    }

    #[inline(always)]
    fn prefetch(_: HasAvx2, address: *const i32) {
        // SAFETY: a prefetch cannot fault, whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(address.cast()) }
    }

    #[inline(always)]
    #[allow(clippy::pointers_in_nomem_asm_block)]
    fn opaque(mut pointer: *const i32) -> *const i32 {
        // SAFETY: there is no instruction, so nothing is read or changed.
        unsafe {
            asm!("/* {} */", inout(reg) pointer, options(pure, nomem, nostack, preserves_flags))
        };
        pointer
    }

    #[inline(always)]
    fn to_array(self) -> [i32; MAX_LANES] {
        // SAFETY: the sizes are equal, and any bits make an `i32`.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn first(self) -> i32 {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_cvtsi256_si32(self.0) }
    }

    #[inline(always)]
    fn with_first(self, value: i32) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_blend_epi32::<1>(self.0, _mm256_set1_epi32(value)) })
    }

    #[inline(always)]
    fn permute(self, order: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_permutevar8x32_epi32(self.0, order.0) })
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_add_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_sub_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_min_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn min_unsigned(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_min_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_max_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_cmpeq_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn if_negative(self, then: Self, otherwise: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            _mm256_castps_si256(_mm256_blendv_ps(
                _mm256_castsi256_ps(otherwise.0),
                _mm256_castsi256_ps(then.0),
                _mm256_castsi256_ps(self.0),
            ))
        })
    }

    #[inline(always)]
    fn any_negative(self) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(self.0)) != 0 }
    }
}
