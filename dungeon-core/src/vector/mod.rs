//! The few vector operations that the kernels use, and the choice of instruction set.

// On a target with no back end, nothing runs a `Job`.
#![cfg_attr(not(target_feature = "sse2"), allow(dead_code, unused_macros))]

/// Implements methods of the form `fn(self, Self) -> Self`, each by one intrinsic.
macro_rules! lane_by_lane {
    ($($method:ident: $intrinsic:expr),* $(,)?) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: a vector exists only on a CPU that has its instructions.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

#[cfg(target_feature = "sse2")]
mod avx2;
mod backend;
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(target_feature = "sse2")]
mod sse41;
#[cfg(target_feature = "sse2")]
mod x86;

pub use backend::Backend;

use core::cell::Cell;

/// No vector has more lanes than this.
pub const MAX_LANES: usize = 8;

/// The columns that one load takes from each row.
pub const QUAD: usize = 4;

/// Lanes of `i32`. Arithmetic wraps.
///
/// Every method, and every function between it and `Job::run`, must be `#[inline(always)]`: only
/// code inlined into the back end's entry point is compiled with its instructions.
///
/// # Safety
/// The kernels' loads are sound only if a back end keeps these duties.
///
/// - A `Cpu` can be had only where the instructions exist, and a vector only from a `Cpu`.
/// - `LANES` is from 1 to `MAX_LANES`.
/// - `from_fn` and `load_columns` call their function only for lanes below `LANES`.
/// - `load_columns` reads only the `QUAD` cells at each address, and needs only their alignment.
/// - `opaque` returns its argument.
pub unsafe trait Vector: Copy {
    /// Proof that this CPU has the instruction set.
    type Cpu: Copy;
    const LANES: usize;

    fn splat(cpu: Self::Cpu, value: i32) -> Self;
    fn from_fn(cpu: Self::Cpu, lane: impl Fn(usize) -> i32) -> Self;
    /// Lane `k` of vector `c` is `row(k)[c]`.
    ///
    /// # Safety
    /// For each `k < LANES`, `row(k)` points to `QUAD` readable values.
    unsafe fn load_columns(cpu: Self::Cpu, row: impl Fn(usize) -> *const i32) -> [Self; QUAD];

    /// Returns `value`. A back end that is short of registers hides from the optimiser where it
    /// came from, or every row that is read through it would get a moving pointer of its own.
    #[inline(always)]
    fn opaque(value: usize) -> usize {
        value
    }

    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn min_unsigned(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// Lane by lane, `if self < 0 { then } else { otherwise }`.
    fn if_negative(self, then: Self, otherwise: Self) -> Self;
    fn any_negative(self) -> bool;

    /// Moves every lane's value up to the next lane, and puts `value` in lane 0.
    fn shift_in(self, value: i32) -> Self;
    /// Writes the top lane to the last of `to`. It may write anything to the others.
    #[inline(always)]
    fn store_top(self, to: &[Cell<i32>; MAX_LANES]) {
        to[MAX_LANES - 1].set(self.to_array()[Self::LANES - 1]);
    }
    /// The lanes, padded to `MAX_LANES`.
    fn to_array(self) -> [i32; MAX_LANES];
}

/// Work written once for every instruction set.
pub trait Job {
    type Output;
    fn run<V: Vector>(self, cpu: V::Cpu) -> Self::Output;
}
