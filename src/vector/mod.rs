//! The few vector operations that the kernels use, and the choice of instruction set.

// On a target with no back end, nothing runs a `Job`.
#![cfg_attr(not(target_feature = "sse2"), allow(dead_code))]

#[cfg(target_feature = "sse2")]
mod avx2;
#[cfg(target_feature = "sse2")]
mod cpuid;
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
mod neon;

use core::ffi::CStr;

/// No vector has more lanes than this.
pub const MAX_LANES: usize = 8;

/// Cells in a cache line.
pub const LINE: usize = 16;

/// Lanes of `i32`. Arithmetic wraps.
///
/// Making a vector takes a `Cpu`, so holding one proves that its instructions exist. Every method,
/// and every function between it and `Job::run`, must be `#[inline(always)]`: only code inlined
/// into the back end's entry point is compiled with those instructions.
pub trait Vector: Copy {
    /// Proof that this CPU has the instruction set.
    type Cpu: Copy;
    const LANES: usize;
    const NAME: &CStr;

    fn splat(cpu: Self::Cpu, value: i32) -> Self;
    fn from_fn(cpu: Self::Cpu, lane: impl Fn(usize) -> i32) -> Self;
    /// Lane `k` of vector `c` is `row(k)[c]`.
    ///
    /// # Safety
    /// For each `k < LANES`, `row(k)` points to four readable values.
    unsafe fn load_columns(cpu: Self::Cpu, row: impl Fn(usize) -> *const i32) -> [Self; 4];
    /// Hints that `address` will be read soon. It is not read, and may be any address.
    fn prefetch(cpu: Self::Cpu, address: *const i32);

    /// Returns `pointer`. A back end that is short of registers hides where it came from, or the
    /// optimiser gives every row that is loaded through it a pointer of its own.
    #[inline(always)]
    fn opaque(pointer: *const i32) -> *const i32 {
        pointer
    }

    /// The lanes, padded to `MAX_LANES`.
    fn to_array(self) -> [i32; MAX_LANES];
    fn first(self) -> i32;
    fn with_first(self, value: i32) -> Self;
    /// Lane `k` of the result is lane `order[k]` of `self`.
    fn permute(self, order: Self) -> Self;

    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn min_unsigned(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// Lane by lane, -1 where the two are equal, else 0.
    fn equals(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// Lane by lane, `if self < 0 { then } else { otherwise }`.
    fn if_negative(self, then: Self, otherwise: Self) -> Self;
    fn any_negative(self) -> bool;
}

/// Work written once for every instruction set.
pub trait Job {
    type Output;
    fn run<V: Vector>(self, cpu: V::Cpu) -> Self::Output;
}

/// Runs `job` on this CPU's vectors, if it has any that we know.
#[inline(always)]
pub fn run<J: Job>(job: J) -> Option<J::Output> {
    #[cfg(any(test, fuzzing))]
    if crate::tests::PORTABLE_ONLY.get() {
        return None;
    }
    match job {
        _ if cfg!(feature = "portable") => None,
        #[cfg(target_feature = "sse2")]
        job => avx2::run(job),
        #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
        job => neon::run(job),
        #[allow(unreachable_patterns)]
        _ => None,
    }
}

/// The name of the kernel that this CPU gets.
pub fn backend() -> &'static CStr {
    struct Name;
    impl Job for Name {
        type Output = &'static CStr;
        fn run<V: Vector>(self, _: V::Cpu) -> Self::Output {
            V::NAME
        }
    }
    run(Name).unwrap_or(c"portable")
}
