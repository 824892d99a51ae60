//! Whether an x86 CPU and its operating system support AVX2.

#[cfg(target_arch = "x86")]
use core::arch::x86::{__cpuid_count, _xgetbv, CpuidResult};
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::{__cpuid_count, _xgetbv, CpuidResult};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// Proof that they do.
#[derive(Clone, Copy)]
pub struct HasAvx2(());

impl HasAvx2 {
    pub fn detect() -> Option<Self> {
        const UNKNOWN: u8 = 2;
        // Threads that race here all store the same value.
        static FOUND: AtomicU8 = AtomicU8::new(UNKNOWN);
        if FOUND.load(Relaxed) == UNKNOWN {
            // SAFETY: every CPU with SSE2 has CPUID, and XGETBV runs only once OSXSAVE is seen.
            let found = unsafe { shows_avx2(|leaf| __cpuid_count(leaf, 0), || _xgetbv(0)) };
            FOUND.store(found.into(), Relaxed);
        }
        (FOUND.load(Relaxed) == 1).then_some(Self(()))
    }
}

#[cold]
fn shows_avx2(cpuid: impl Fn(u32) -> CpuidResult, xgetbv: impl Fn() -> u64) -> bool {
    const OSXSAVE_AND_AVX: u32 = 0b11 << 27;
    const OS_SAVES_XMM_AND_YMM: u64 = 0b110;
    const AVX2: u32 = 1 << 5;
    cpuid(0).eax >= 7
        && cpuid(1).ecx & OSXSAVE_AND_AVX == OSXSAVE_AND_AVX
        && xgetbv() & OS_SAVES_XMM_AND_YMM == OS_SAVES_XMM_AND_YMM
        && cpuid(7).ebx & AVX2 != 0
}

#[test]
fn every_flag_is_needed() {
    let shows = |[eax, ecx, saved, ebx]: [u32; 4]| {
        let xgetbv = || {
            assert_ne!(ecx & 0x0800_0000, 0, "XGETBV faults without OSXSAVE");
            saved.into()
        };
        shows_avx2(|_| CpuidResult { eax, ebx, ecx, edx: 0 }, xgetbv)
    };
    let least = [7, 0x1800_0000, 6, 0x20];
    assert!(shows(least));
    for (register, flag) in [(0, 1), (1, 0x0800_0000), (1, 0x1000_0000), (2, 2), (2, 4), (3, 0x20)]
    {
        let mut lacking = least;
        lacking[register] -= flag;
        assert!(!shows(lacking), "{lacking:x?}");
    }
}
