//! The four-lane NEON back end for 64-bit Arm. This file is compiled only for targets that always
//! have NEON.

use super::{Job, MAX_LANES, QUAD, Vector};
use core::arch::aarch64::*;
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
        c"neon"
    }

    #[inline(never)]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        job.run::<Neon>(())
    }
}

#[inline(always)]
pub fn prefetch<T>(address: *const T) {
    // SAFETY: a prefetch cannot fault and has no visible effect.
    unsafe {
        core::arch::asm!("prfm pldl2keep, [{}]", in(reg) address, options(readonly, nostack, preserves_flags))
    }
}

#[derive(Clone, Copy)]
struct Neon(int32x4_t);

// SAFETY: the target has NEON. The callbacks are called only for lanes 0 to 3, and each row load
// reads four values.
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
        // SAFETY: the target has NEON, and the caller guarantees four values at each address.
        let load = |lane: usize| Self(unsafe { vld1q_s32(row(lane)) });
        transpose([load(0), load(1), load(2), load(3)])
    }

    #[inline(always)]
    fn to_rows(columns: [Self; QUAD]) -> [[i32; QUAD]; MAX_LANES] {
        // SAFETY: the sizes are equal, and every bit pattern is a valid `i32`.
        unsafe { transmute([transpose(columns); 2]) }
    }

    #[inline(always)]
    fn pack_masks([a, b, c, d]: [Self; QUAD]) -> [u16; MAX_LANES / 4] {
        // SAFETY: the target has NEON, and the array has four values.
        unsafe {
            // Each insertion keeps the low bits of its first vector, and fills the others from its
            // second.
            let nibbles = vsliq_n_s32::<8>(vsliq_n_s32::<4>(a.0, b.0), vsliq_n_s32::<4>(c.0, d.0));
            let own_bits = vld1q_s32([0x1111, 0x2222, 0x4444, 0x8888].as_ptr());
            [vaddvq_s32(vandq_s32(nibbles, own_bits)) as u16, 0]
        }
    }

    lane_by_lane! {
        add: vaddq_s32,
        sub: vsubq_s32,
        min: vminq_s32,
        max: vmaxq_s32,
        or: vorrq_s32,
        and_not: vbicq_s32,
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vreinterpretq_s32_u32(vceqq_s32(self.0, other.0)) })
    }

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
        // SAFETY: the sizes are equal, and every bit pattern is a valid `i32`.
        unsafe { transmute([self.0; 2]) }
    }
}

#[inline(always)]
fn transpose([a, b, c, d]: [Neon; QUAD]) -> [Neon; QUAD] {
    // SAFETY: the target has NEON.
    unsafe {
        let (ac01, ac23) = (vzip1q_s32(a.0, c.0), vzip2q_s32(a.0, c.0));
        let (bd01, bd23) = (vzip1q_s32(b.0, d.0), vzip2q_s32(b.0, d.0));
        [
            Neon(vzip1q_s32(ac01, bd01)),
            Neon(vzip2q_s32(ac01, bd01)),
            Neon(vzip1q_s32(ac23, bd23)),
            Neon(vzip2q_s32(ac23, bd23)),
        ]
    }
}
