//! The four-lane WebAssembly back end. This file is compiled only with `simd128`, as a target
//! feature or as a feature of the crate.

use super::{Job, MAX_LANES, QUAD, Vector};
use core::arch::wasm32::*;
use core::{ffi::CStr, mem::transmute};

#[derive(Clone, Copy)]
pub struct InstructionSet;

impl InstructionSet {
    #[inline(always)]
    pub fn available() -> impl Iterator<Item = Self> {
        core::iter::once(Self)
    }

    #[inline]
    pub fn name(self) -> &'static CStr {
        c"simd128"
    }

    #[inline(never)]
    #[target_feature(enable = "simd128")]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        job.run::<Simd128>(())
    }
}

/// Does nothing, because WebAssembly has no prefetch instruction.
#[inline(always)]
pub fn prefetch<T>(_address: *const T) {}

#[derive(Clone, Copy)]
struct Simd128(v128);

// SAFETY: an engine without these instructions rejects the module. The callbacks are called only
// for lanes 0 to 3, and each row load reads 16 bytes at any alignment.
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
        // SAFETY: the caller guarantees four values at each address.
        let load = |lane: usize| Self(unsafe { v128_load(row(lane).cast()) });
        transpose([load(0), load(1), load(2), load(3)])
    }

    #[inline(always)]
    fn to_rows(columns: [Self; QUAD]) -> [[i32; QUAD]; MAX_LANES] {
        // SAFETY: the sizes are equal, and every bit pattern is a valid `i32`.
        unsafe { transmute([transpose(columns); 2]) }
    }

    #[inline(always)]
    fn pack_masks([a, b, c, d]: [Self; QUAD]) -> [u16; MAX_LANES / 4] {
        let bytes = i8x16_narrow_i16x8(i16x8_narrow_i32x4(a.0, b.0), i16x8_narrow_i32x4(c.0, d.0));
        [i8x16_bitmask(bytes), 0]
    }

    lane_by_lane! {
        add: i32x4_add,
        sub: i32x4_sub,
        min: i32x4_min,
        min_unsigned: u32x4_min,
        max: i32x4_max,
        or: v128_or,
        and_not: v128_andnot,
        equals: i32x4_eq,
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
        Self(i32x4_shuffle::<3, 4, 5, 6>(i32x4_splat(value), self.0))
    }

    #[inline(always)]
    fn to_array(self) -> [i32; MAX_LANES] {
        // SAFETY: the sizes are equal, and every bit pattern is a valid `i32`.
        unsafe { transmute([self.0; 2]) }
    }
}

#[inline(always)]
fn transpose(rows: [Simd128; QUAD]) -> [Simd128; QUAD] {
    let [a, b, c, d] = rows.map(|row| row.0);
    let (ab01, ab23) = (i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<2, 6, 3, 7>(a, b));
    let (cd01, cd23) = (i32x4_shuffle::<0, 4, 1, 5>(c, d), i32x4_shuffle::<2, 6, 3, 7>(c, d));
    [
        Simd128(i64x2_shuffle::<0, 2>(ab01, cd01)),
        Simd128(i64x2_shuffle::<1, 3>(ab01, cd01)),
        Simd128(i64x2_shuffle::<0, 2>(ab23, cd23)),
        Simd128(i64x2_shuffle::<1, 3>(ab23, cd23)),
    ]
}
