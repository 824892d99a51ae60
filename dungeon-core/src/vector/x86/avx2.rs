//! The eight-lane AVX2 back end.

use super::detect::HasAvx2;
use super::intrinsics::*;
use crate::vector::{Job, MAX_LANES, QUAD, Vector};
use core::{cell::Cell, mem::transmute};

#[inline(always)]
pub fn run<J: Job>(cpu: HasAvx2, job: J) -> J::Output {
    #[target_feature(enable = "avx2")]
    #[inline(never)]
    fn with_avx2<J: Job>(cpu: HasAvx2, job: J) -> J::Output {
        job.run::<Avx2>(cpu)
    }
    // SAFETY: `HasAvx2` proves the feature.
    unsafe { with_avx2(cpu, job) }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

// SAFETY: only CPU detection creates a `HasAvx2`. The callbacks are called only for lanes 0 to 7,
// and each row load reads 16 bytes at any alignment.
unsafe impl Vector for Avx2 {
    type Cpu = HasAvx2;
    const LANES: usize = 8;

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
    unsafe fn load_columns(_: HasAvx2, row: impl Fn(usize) -> *const i32) -> [Self; QUAD] {
        // SAFETY: `HasAvx2` proves AVX2, and the caller guarantees 16 bytes at each address.
        unsafe {
            let a = _mm256_loadu2_m128i(row(4).cast(), row(0).cast());
            let b = _mm256_loadu2_m128i(row(5).cast(), row(1).cast());
            let c = _mm256_loadu2_m128i(row(6).cast(), row(2).cast());
            let d = _mm256_loadu2_m128i(row(7).cast(), row(3).cast());
            transpose([Self(a), Self(b), Self(c), Self(d)])
        }
    }

    #[inline(always)]
    fn to_rows(columns: [Self; QUAD]) -> [[i32; QUAD]; MAX_LANES] {
        // SAFETY: the sizes are equal, and every bit pattern is a valid `i32`.
        let [[a, e], [b, f], [c, g], [d, h]]: [[[i32; QUAD]; 2]; QUAD] =
            unsafe { transmute(transpose(columns)) };
        [a, b, c, d, e, f, g, h]
    }

    #[inline(always)]
    fn pack_masks([a, b, c, d]: [Self; QUAD]) -> [u16; MAX_LANES / 4] {
        // SAFETY: a vector proves AVX2.
        unsafe {
            let bytes =
                _mm256_packs_epi16(_mm256_packs_epi32(a.0, b.0), _mm256_packs_epi32(c.0, d.0));
            let bits = _mm256_movemask_epi8(bytes);
            [bits as u16, (bits >> 16) as u16]
        }
    }

    #[inline(always)]
    fn opaque(value: usize) -> usize {
        super::opaque(value)
    }

    lane_by_lane! {
        add: _mm256_add_epi32,
        sub: _mm256_sub_epi32,
        min: _mm256_min_epi32,
        min_unsigned: _mm256_min_epu32,
        max: _mm256_max_epi32,
        or: _mm256_or_si256,
        equals: _mm256_cmpeq_epi32,
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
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

    #[inline(always)]
    fn shift_in(self, value: i32) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            // `alignr` shifts each 128-bit half separately, filling from the same half of `under`.
            let under = _mm256_set_m128i(_mm256_castsi256_si128(self.0), _mm_set1_epi32(value));
            _mm256_alignr_epi8::<12>(self.0, under)
        })
    }

    #[inline(always)]
    fn store_top(self, to: &[Cell<i32>; MAX_LANES]) {
        // SAFETY: `self` proves AVX2, and the eight cells may be written through a shared
        // reference.
        unsafe { _mm256_storeu_si256(to.as_ptr().cast_mut().cast(), self.0) }
    }

    #[inline(always)]
    fn to_array(self) -> [i32; MAX_LANES] {
        // SAFETY: the sizes are equal, and every bit pattern is a valid `i32`.
        unsafe { transmute(self.0) }
    }
}

/// Transposes the two 4 x 4 blocks in the low and the high halves.
#[inline(always)]
fn transpose([a, b, c, d]: [Avx2; QUAD]) -> [Avx2; QUAD] {
    // SAFETY: a vector proves AVX2.
    unsafe {
        let (ab01, ab23) = (_mm256_unpacklo_epi32(a.0, b.0), _mm256_unpackhi_epi32(a.0, b.0));
        let (cd01, cd23) = (_mm256_unpacklo_epi32(c.0, d.0), _mm256_unpackhi_epi32(c.0, d.0));
        [
            Avx2(_mm256_unpacklo_epi64(ab01, cd01)),
            Avx2(_mm256_unpackhi_epi64(ab01, cd01)),
            Avx2(_mm256_unpacklo_epi64(ab23, cd23)),
            Avx2(_mm256_unpackhi_epi64(ab23, cd23)),
        ]
    }
}
