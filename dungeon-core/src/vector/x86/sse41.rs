//! The four-lane SSE4.1 back end, for x86 CPUs without AVX2.

use super::detect::HasSse41;
use super::intrinsics::*;
use crate::vector::{Job, MAX_LANES, QUAD, Vector};
use core::mem::transmute;

#[inline(always)]
pub fn run<J: Job>(cpu: HasSse41, job: J) -> J::Output {
    #[target_feature(enable = "sse4.1")]
    #[inline(never)]
    fn with_sse41<J: Job>(cpu: HasSse41, job: J) -> J::Output {
        job.run::<Sse41>(cpu)
    }
    // SAFETY: `HasSse41` proves the feature.
    unsafe { with_sse41(cpu, job) }
}

#[derive(Clone, Copy)]
struct Sse41(__m128i);

// SAFETY: only CPU detection creates a `HasSse41`. The callbacks are called only for lanes 0 to 3,
// and each row load reads 16 bytes at any alignment.
unsafe impl Vector for Sse41 {
    type Cpu = HasSse41;
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(_: HasSse41, value: i32) -> Self {
        // SAFETY: `HasSse41` proves SSE4.1.
        Self(unsafe { _mm_set1_epi32(value) })
    }

    #[inline(always)]
    fn from_fn(_: HasSse41, f: impl Fn(usize) -> i32) -> Self {
        // SAFETY: `HasSse41` proves SSE4.1.
        Self(unsafe { _mm_setr_epi32(f(0), f(1), f(2), f(3)) })
    }

    #[inline(always)]
    unsafe fn load_columns(_: HasSse41, row: impl Fn(usize) -> *const i32) -> [Self; QUAD] {
        // SAFETY: `HasSse41` proves SSE4.1, and the caller guarantees 16 bytes at each address.
        unsafe {
            let a = _mm_loadu_si128(row(0).cast());
            let b = _mm_loadu_si128(row(1).cast());
            let c = _mm_loadu_si128(row(2).cast());
            let d = _mm_loadu_si128(row(3).cast());
            transpose([Self(a), Self(b), Self(c), Self(d)])
        }
    }

    #[inline(always)]
    fn to_rows(columns: [Self; QUAD]) -> [[i32; QUAD]; MAX_LANES] {
        // SAFETY: the sizes are equal, and every bit pattern is a valid `i32`.
        unsafe { transmute([transpose(columns); 2]) }
    }

    #[inline(always)]
    fn pack_masks([a, b, c, d]: [Self; QUAD]) -> [u16; MAX_LANES / 4] {
        // SAFETY: a vector proves SSE4.1.
        unsafe {
            let bytes = _mm_packs_epi16(_mm_packs_epi32(a.0, b.0), _mm_packs_epi32(c.0, d.0));
            [_mm_movemask_epi8(bytes) as u16, 0]
        }
    }

    #[inline(always)]
    fn opaque(value: usize) -> usize {
        super::opaque(value)
    }

    lane_by_lane! {
        add: _mm_add_epi32,
        sub: _mm_sub_epi32,
        min: _mm_min_epi32,
        min_unsigned: _mm_min_epu32,
        max: _mm_max_epi32,
        or: _mm_or_si128,
        equals: _mm_cmpeq_epi32,
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        // SAFETY: `self` proves SSE4.1.
        Self(unsafe { _mm_andnot_si128(other.0, self.0) })
    }

    #[inline(always)]
    fn if_negative(self, then: Self, otherwise: Self) -> Self {
        // SAFETY: `self` proves SSE4.1.
        Self(unsafe {
            _mm_castps_si128(_mm_blendv_ps(
                _mm_castsi128_ps(otherwise.0),
                _mm_castsi128_ps(then.0),
                _mm_castsi128_ps(self.0),
            ))
        })
    }

    #[inline(always)]
    fn any_negative(self) -> bool {
        // SAFETY: `self` proves SSE4.1.
        unsafe { _mm_movemask_ps(_mm_castsi128_ps(self.0)) != 0 }
    }

    #[inline(always)]
    fn shift_in(self, value: i32) -> Self {
        // SAFETY: `self` proves SSE4.1.
        Self(unsafe { _mm_alignr_epi8::<12>(self.0, _mm_set1_epi32(value)) })
    }

    #[inline(always)]
    fn to_array(self) -> [i32; MAX_LANES] {
        // SAFETY: the sizes are equal, and every bit pattern is a valid `i32`.
        unsafe { transmute([self.0; 2]) }
    }
}

/// Transposes a 4 x 4 block.
#[inline(always)]
fn transpose([a, b, c, d]: [Sse41; QUAD]) -> [Sse41; QUAD] {
    // SAFETY: a vector proves SSE4.1.
    unsafe {
        let (ab01, ab23) = (_mm_unpacklo_epi32(a.0, b.0), _mm_unpackhi_epi32(a.0, b.0));
        let (cd01, cd23) = (_mm_unpacklo_epi32(c.0, d.0), _mm_unpackhi_epi32(c.0, d.0));
        [
            Sse41(_mm_unpacklo_epi64(ab01, cd01)),
            Sse41(_mm_unpackhi_epi64(ab01, cd01)),
            Sse41(_mm_unpacklo_epi64(ab23, cd23)),
            Sse41(_mm_unpackhi_epi64(ab23, cd23)),
        ]
    }
}
