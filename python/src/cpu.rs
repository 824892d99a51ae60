//! Lets the compiler vectorise a loop for the CPU that runs it.

/// Calls `work`, which is compiled a second time for AVX2. It must be `#[inline(always)]`.
#[inline(always)]
pub fn with_best_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: this CPU has AVX2.
        return unsafe { with_avx2(work) };
    }
    with_baseline(work)
}

#[inline(never)]
fn with_baseline<T>(work: impl FnOnce() -> T) -> T {
    work()
}
