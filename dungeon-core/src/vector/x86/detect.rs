//! CPU feature detection for the two x86 back ends.

use super::intrinsics::{__cpuid_count, _xgetbv, CpuidResult};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// Proof that the CPU and its operating system support AVX2.
#[derive(Clone, Copy)]
pub struct HasAvx2(());

/// Proof that the CPU supports SSE4.1.
#[derive(Clone, Copy)]
pub struct HasSse41(());

impl HasAvx2 {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        (level() >= AVX2_LEVEL).then_some(Self(()))
    }
}

impl HasSse41 {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        (level() >= SSE41_LEVEL).then_some(Self(()))
    }
}

/// The feature levels. Each level includes the ones before it.
const UNKNOWN: u8 = 0;
const BASE_LEVEL: u8 = 1;
const SSE41_LEVEL: u8 = 2;
const AVX2_LEVEL: u8 = 3;

/// The cached level. Threads that race to detect it all store the same value.
static LEVEL: AtomicU8 = AtomicU8::new(UNKNOWN);

#[inline(always)]
fn level() -> u8 {
    match LEVEL.load(Relaxed) {
        UNKNOWN => detect_level(),
        level => level,
    }
}

#[cold]
fn detect_level() -> u8 {
    // SAFETY: every CPU with SSE2 has CPUID, and XGETBV runs only once OSXSAVE is seen.
    let level = unsafe { level_from_cpuid(|leaf| __cpuid_count(leaf, 0), || _xgetbv(0)) };
    LEVEL.store(level, Relaxed);
    level
}

/// Returns the level that the results of CPUID and XGETBV indicate.
fn level_from_cpuid(cpuid: impl Fn(u32) -> CpuidResult, xgetbv: impl Fn() -> u64) -> u8 {
    // Code compiled for SSE4.1 may also use SSE3 and SSSE3.
    const SSE3_SSSE3_AND_SSE41: u32 = 0x0008_0201;
    const OSXSAVE_AND_AVX: u32 = 0x1800_0000;
    const OS_SAVES_XMM_AND_YMM: u64 = 0b110;
    const AVX2: u32 = 0x20;
    let flags = cpuid(1).ecx;
    if flags & SSE3_SSSE3_AND_SSE41 != SSE3_SSSE3_AND_SSE41 {
        return BASE_LEVEL;
    }
    let has_avx2 = cpuid(0).eax >= 7
        && flags & OSXSAVE_AND_AVX == OSXSAVE_AND_AVX
        && xgetbv() & OS_SAVES_XMM_AND_YMM == OS_SAVES_XMM_AND_YMM
        && cpuid(7).ebx & AVX2 != 0;
    if has_avx2 { AVX2_LEVEL } else { SSE41_LEVEL }
}

#[test]
fn every_flag_is_needed() {
    let shown = |[eax, ecx, saved, ebx]: [u32; 4]| {
        let xgetbv = || {
            assert_ne!(ecx & 1 << 27, 0, "XGETBV faults without OSXSAVE");
            saved.into()
        };
        level_from_cpuid(|_| CpuidResult { eax, ebx, ecx, edx: 0 }, xgetbv)
    };
    let least = [7, 0x1808_0201, 6, 0x20];
    assert_eq!(shown(least), AVX2_LEVEL);
    let for_avx2 = [(0, 0), (1, 27), (1, 28), (2, 1), (2, 2), (3, 5)];
    for (flags, level) in [(&for_avx2[..], SSE41_LEVEL), (&[(1, 0), (1, 9), (1, 19)], BASE_LEVEL)] {
        for &(register, bit) in flags {
            let mut lacking = least;
            lacking[register] -= 1 << bit;
            assert_eq!(shown(lacking), level, "{lacking:x?}");
        }
    }
}
