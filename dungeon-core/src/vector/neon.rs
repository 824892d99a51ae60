//! Four lanes on 64-bit Arm. This file is compiled only for targets that always have NEON.

use super::{Job, MAX_LANES, QUAD, Vector};
use core::arch::aarch64::*;
use core::mem::transmute;

// Not inlined, so that the stack holds the buffers of one job at a time.
#[inline(never)]
pub fn run<J: Job>(job: J) -> J::Output {
    job.run::<Neon>(())
}

#[derive(Clone, Copy)]
struct Neon(int32x4_t);

// SAFETY: the target has NEON. The functions are called for lanes 0 to 3, and each load of a row
// takes four values.
unsafe impl Vector for Neon {
    type Cpu = ();
    const LANES: usize = 4;

    #[inline(always)]
    fn splat((): (), value: i32) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vdupq_n_s32(value) })
    }

    #[inline(always)]
    fn from_fn((): (), f: impl Fn(usize) -> i32) -> Self {
        // SAFETY: the target has NEON, and the array has four values.
        Self(unsafe { vld1q_s32([f(0), f(1), f(2), f(3)].as_ptr()) })
    }

    #[inline(always)]
    unsafe fn load_columns((): (), row: impl Fn(usize) -> *const i32) -> [Self; QUAD] {
        // SAFETY: the target has NEON, and the caller vouches for four values at each row.
        unsafe {
            let (a, b, c, d) =
                (vld1q_s32(row(0)), vld1q_s32(row(1)), vld1q_s32(row(2)), vld1q_s32(row(3)));
            let (ac01, ac23) = (vzip1q_s32(a, c), vzip2q_s32(a, c));
            let (bd01, bd23) = (vzip1q_s32(b, d), vzip2q_s32(b, d));
            [
                Self(vzip1q_s32(ac01, bd01)),
                Self(vzip2q_s32(ac01, bd01)),
                Self(vzip1q_s32(ac23, bd23)),
                Self(vzip2q_s32(ac23, bd23)),
            ]
        }
    }

    lane_by_lane! { add: vaddq_s32, sub: vsubq_s32, min: vminq_s32, max: vmaxq_s32, or: vorrq_s32 }

    #[inline(always)]
    fn min_unsigned(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe {
            vreinterpretq_s32_u32(vminq_u32(
                vreinterpretq_u32_s32(self.0),
                vreinterpretq_u32_s32(other.0),
            ))
        })
    }

    #[inline(always)]
    fn if_negative(self, then: Self, otherwise: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vbslq_s32(vcltzq_s32(self.0), then.0, otherwise.0) })
    }

    #[inline(always)]
    fn any_negative(self) -> bool {
        // SAFETY: the target has NEON.
        unsafe { vminvq_s32(self.0) < 0 }
    }

    #[inline(always)]
    fn shift_in(self, value: i32) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vextq_s32::<3>(vdupq_n_s32(value), self.0) })
    }

    #[inline(always)]
    fn to_array(self) -> [i32; MAX_LANES] {
        // SAFETY: the sizes are equal, and any bits make an `i32`.
        unsafe { transmute([self.0; 2]) }
    }
}
