//! Four lanes in WebAssembly. This file is compiled only with the target feature `simd128`.

use super::{Job, MAX_LANES, QUAD, Vector};
use core::arch::wasm32::*;
use core::mem::transmute;

// Not inlined, so that the stack holds the buffers of one job at a time.
#[inline(never)]
pub fn run<J: Job>(job: J) -> J::Output {
    job.run::<Simd128>(())
}

#[derive(Clone, Copy)]
struct Simd128(v128);

// SAFETY: a module that uses these instructions loads only where they exist. The functions are
// called for lanes 0 to 3, and each load of a row takes 16 bytes at any alignment.
unsafe impl Vector for Simd128 {
    type Cpu = ();
    const LANES: usize = 4;

    #[inline(always)]
    fn splat((): (), value: i32) -> Self {
        Self(i32x4_splat(value))
    }

    #[inline(always)]
    fn from_fn((): (), f: impl Fn(usize) -> i32) -> Self {
        Self(i32x4(f(0), f(1), f(2), f(3)))
    }

    #[inline(always)]
    unsafe fn load_columns((): (), row: impl Fn(usize) -> *const i32) -> [Self; QUAD] {
        // SAFETY: the caller vouches for four values at each row.
        let load = |lane: usize| unsafe { v128_load(row(lane).cast()) };
        let (a, b, c, d) = (load(0), load(1), load(2), load(3));
        let (ab01, ab23) = (i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<2, 6, 3, 7>(a, b));
        let (cd01, cd23) = (i32x4_shuffle::<0, 4, 1, 5>(c, d), i32x4_shuffle::<2, 6, 3, 7>(c, d));
        [
            Self(i64x2_shuffle::<0, 2>(ab01, cd01)),
            Self(i64x2_shuffle::<1, 3>(ab01, cd01)),
            Self(i64x2_shuffle::<0, 2>(ab23, cd23)),
            Self(i64x2_shuffle::<1, 3>(ab23, cd23)),
        ]
    }

    lane_by_lane! {
        add: i32x4_add,
        sub: i32x4_sub,
        min: i32x4_min,
        min_unsigned: u32x4_min,
        max: i32x4_max,
        or: v128_or,
    }

    #[inline(always)]
    fn if_negative(self, then: Self, otherwise: Self) -> Self {
        Self(v128_bitselect(then.0, otherwise.0, i32x4_shr(self.0, 31)))
    }

    #[inline(always)]
    fn any_negative(self) -> bool {
        i32x4_bitmask(self.0) != 0
    }

    #[inline(always)]
    fn shift_in(self, value: i32) -> Self {
        Self(i32x4_shuffle::<4, 0, 1, 2>(self.0, i32x4_splat(value)))
    }

    #[inline(always)]
    fn to_array(self) -> [i32; MAX_LANES] {
        // SAFETY: the sizes are equal, and any bits make an `i32`.
        unsafe { transmute([self.0; 2]) }
    }
}
